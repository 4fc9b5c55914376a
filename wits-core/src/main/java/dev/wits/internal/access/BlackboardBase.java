package dev.wits.internal.access;

import org.jspecify.annotations.Nullable;

/**
 * The hidden operations of a blackboard. {@link BoardInternals} describes each.
 *
 * @param <K> {@code Key<?>}
 * @param <S> {@code Keys}
 */
public abstract class BlackboardBase<K, S> {
    protected abstract void redeclare(S newKeys);

    protected abstract double storedNumber(K key);

    protected abstract @Nullable Object storedObject(K key);

    protected abstract int touches(K key);
}
