package dev.wits.internal.access;

/**
 * The hidden operation of a fact, which {@link Internals#codeFrom} describes.
 *
 * @param <F> {@code Fact}
 */
public abstract class FactBase<F> {
    protected abstract int codeFrom(F namesake, int code);
}
