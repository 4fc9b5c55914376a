package dev.wits.internal.access;

import org.jspecify.annotations.Nullable;

/**
 * The hidden operations of a request, which {@link Internals#captured} and {@link Internals#result} describe.
 *
 * @param <R> {@code PlanResult}
 */
public abstract class PlanRequestBase<R> {
    protected abstract double @Nullable [] captured(int actionIndex);

    protected abstract R result(Enum<?> outcome, int[] steps, double[] costs, int expanded, @Nullable Enum<?> limit);
}
