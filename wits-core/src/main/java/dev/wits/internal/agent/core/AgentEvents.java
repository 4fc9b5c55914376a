package dev.wits.internal.agent.core;

import dev.wits.agent.StopCause;
import dev.wits.agent.Trigger;
import dev.wits.domain.Action;
import dev.wits.domain.Fact;
import dev.wits.internal.agent.binding.BoundAction;
import org.jspecify.annotations.Nullable;

/** What sensing and acting report, and all that they may ask of deciding. It calls no code of the game's. */
public interface AgentEvents {
    /** A change is <em>planned</em> if a step's effect makes it. The fact has its new value. */
    void factChanged(Fact fact, int before, boolean planned);

    void availabilityChanged(Action action);

    /** Something may have changed that bears on the choice of a goal. */
    void markDirty();

    /** Reads the objects that an event or a request will need, and returns a number of no meaning. */
    int prefetch();

    /** Tries again the goals that a back-off or a claim blocked, and returns whether there were any. */
    boolean retry();

    /** Returns whether the next step must wait for the answer to a request. */
    boolean holdsNextStep();

    /** The next step is possible. Returns false if its plan has been dropped all the same. */
    boolean confirmStep();

    void stepStarted(Action action, @Nullable Object target);

    /** The step has succeeded, and its effects are yet to be applied. */
    void stepDone(BoundAction action, boolean wasLast);

    void stepStopped(Action action, @Nullable Object target, StopCause cause);

    void planLost(Trigger trigger);

    /** The goal in hand is about to be given up, as its subject cannot be reached. */
    void subjectUnreachable();

    boolean isPlanStale();
}
