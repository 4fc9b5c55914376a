package dev.wits.internal.access;

import java.util.List;

/**
 * The hidden operation of a condition.
 *
 * @param <C> {@code Condition}
 */
public abstract class ConditionBase<C> {
    /** Does {@link Internals#compiled} for conditions of this one's domain. */
    protected abstract List<C> compile(List<C> conditions);
}
