package dev.wits.internal.access;

import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Holds the object that {@link Internals#attachment} returns. */
public abstract class DomainBase {
    /** The domain's shared planner. It is untyped because the planner depends on the domain. */
    final AtomicReference<@Nullable Object> attachment = new AtomicReference<>();
}
