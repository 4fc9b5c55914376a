package dev.wits.internal.access;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The hidden operations of a world state. {@link Internals} describes each.
 *
 * @param <S> {@code WorldState}
 * @param <F> {@code Fact}
 * @param <D> {@code Domain}
 */
public abstract class WorldStateBase<S, F, D> {
    protected abstract @Nullable F find(F fact);

    protected abstract F require(F fact);

    protected abstract S movedTo(S start);

    protected abstract S startOf(D next);

    protected abstract List<String> handlesLostIn(D next);

    protected abstract @Nullable F nextDifference(S other, @Nullable F after);

    protected abstract long flags(F first, int count);

    protected abstract void setFlags(F first, int count, long bits);
}
