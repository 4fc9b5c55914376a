package dev.wits.internal.access;

import org.jspecify.annotations.Nullable;

/**
 * The hidden operations of a set of keys. {@link BoardInternals} describes each.
 *
 * @param <B> {@code Blackboard}
 * @param <L> {@code Blackboard.Listener}
 */
public abstract class KeysBase<B, L> {
    protected abstract B newBoard(@Nullable B parent, @Nullable L owner);
}
