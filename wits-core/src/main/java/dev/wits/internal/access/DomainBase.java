package dev.wits.internal.access;

import java.util.Collections;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Holds what {@link Internals} attaches to a domain. */
public abstract class DomainBase {
    /** The domain's shared planner. It is untyped because the planner depends on the domain. */
    final AtomicReference<@Nullable Object> attachment = new AtomicReference<>();

    /** By owner, such as a runtime's registry of brains. */
    final Map<Object, Object> attachmentsByOwner = Collections.synchronizedMap(new WeakHashMap<>());

    /** Set by the loader before it hands the domain out, whatever code has added to it. */
    volatile boolean fromFiles;
}
