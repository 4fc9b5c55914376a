package dev.wits.internal.runtime;

import dev.wits.behaviour.Behaviour;
import dev.wits.behaviour.Run;
import dev.wits.internal.save.SaveReader;

/** A behaviour that the runtime makes, and that runs something with state and timers of its own: a tree, an agent or a target's task. */
public interface NestedBehaviour<A> extends Behaviour<A> {
    /** Returns a word for what it runs. A save holds that, so that no patch hands one kind the state of another. */
    String kind();

    /** Writes what it keeps from one run to the next. */
    default void saveKept(Saving saving) {}

    default void restoreKept(SaveReader in, Restoring restoring) {}

    /** Writes the run that is under way, or returns false if that is to start again. */
    default boolean saveRun(Saving saving) {
        return false;
    }

    /** Goes on with a run, in place of {@link #start}, and takes its ticket. If it throws, it must have left nothing running. */
    default void restoreRun(Run<A> run, SaveReader in, Restoring restoring) {
        throw new IllegalArgumentException("it cannot go on from a save");
    }

    /** Holds it still, whether or not it runs. It is never called from inside it. Twice is as once. */
    default void freeze() {}

    /** Lets it go on, once the batch resumes. Twice is as once. */
    default void thaw(TimerBatch timers) {}

    /** Tells the run under way that its caller's {@link BehaviourRun#turnIntervalNanos} has changed. */
    default void tickEvery(long nanos) {}
}
