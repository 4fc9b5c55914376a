package dev.wits.internal.access;

/** The hidden operation of a domain's builder, which {@link Internals#releaseHandles} describes. */
public abstract class DomainBuilderBase {
    protected abstract void releaseHandles();
}
