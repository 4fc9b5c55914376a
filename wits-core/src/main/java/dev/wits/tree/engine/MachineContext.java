package dev.wits.tree.engine;

import dev.wits.behaviour.Context;
import dev.wits.blackboard.Blackboard;
import dev.wits.time.Clock;
import dev.wits.time.Timers;
import dev.wits.tree.TreeInstance;
import org.jspecify.annotations.Nullable;

/** The part of a {@link Context} that is the same for all code in one instance. */
interface MachineContext extends Context<Object> {
    Machine machine();

    @Override
    default Object actor() {
        return machine().actor;
    }

    @Override
    default boolean hasBoard() {
        return machine().hasBoard();
    }

    @Override
    default Blackboard board() {
        return machine().board();
    }

    @Override
    default Clock clock() {
        return machine().forest.clock;
    }

    @Override
    default Timers timers() {
        return machine().timers();
    }

    @Override
    default <T> T runtime(Class<T> part) {
        if (part == TreeInstance.class) return part.cast(machine());
        Context<?> caller = caller();
        return caller == null ? machine().forest.host.part(part) : caller.runtime(part);
    }

    @Override
    default boolean hasTarget() {
        Context<?> caller = caller();
        return caller != null && caller.hasTarget();
    }

    @Override
    default <T> T target(Class<T> type) {
        Context<?> caller = caller();
        return caller == null ? Context.super.target(type) : caller.target(type);
    }

    @Override
    default double range() {
        Context<?> caller = caller();
        return caller == null ? Context.super.range() : caller.range();
    }

    @Override
    default <T> @Nullable T subject(Class<T> type) {
        Context<?> caller = caller();
        return caller == null ? null : caller.subject(type);
    }

    /** Returns the run that this tree carries out, if it runs as a behaviour. */
    private @Nullable Context<?> caller() {
        return ((Instance<?>) machine()).ties.caller;
    }
}
