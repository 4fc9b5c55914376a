package dev.wits.internal.runtime;

import dev.wits.behaviour.Arguments;
import dev.wits.behaviour.Context;
import dev.wits.blackboard.Blackboard;
import dev.wits.time.Clock;
import dev.wits.time.Timers;
import org.jspecify.annotations.Nullable;

/** A context that answers as another does. */
public interface ForwardingContext<A> extends Context<A> {
    Context<A> context();

    @Override
    default A actor() {
        return context().actor();
    }

    @Override
    default String name() {
        return context().name();
    }

    @Override
    default Arguments arguments() {
        return context().arguments();
    }

    @Override
    default boolean hasBoard() {
        return context().hasBoard();
    }

    @Override
    default Blackboard board() {
        return context().board();
    }

    @Override
    default Clock clock() {
        return context().clock();
    }

    @Override
    default Timers timers() {
        return context().timers();
    }

    @Override
    default <T> T runtime(Class<T> part) {
        return context().runtime(part);
    }

    @Override
    default boolean hasTarget() {
        return context().hasTarget();
    }

    @Override
    default <T> T target(Class<T> type) {
        return context().target(type);
    }

    @Override
    default double range() {
        return context().range();
    }

    @Override
    default <T> @Nullable T subject(Class<T> type) {
        return context().subject(type);
    }
}
