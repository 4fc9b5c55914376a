package dev.wits.internal.agent.core;

import dev.wits.agent.Trigger;
import dev.wits.domain.Action;
import dev.wits.domain.Fact;

/** What sensing and acting report, and all that they may ask of deciding. It calls no code of the game's. */
public interface AgentEvents {
    /** A change is <em>planned</em> if a step's effect makes it. The fact has its new value. */
    void factChanged(Fact fact, int before, boolean planned);

    void availabilityChanged(Action action);

    /** Something may have changed that bears on the choice of a goal. */
    void markDirty();

    /** Tries again the goals that a back-off or a claim blocked, and returns whether there were any. */
    boolean retry();

    void stepDone(Action action, boolean wasLast);

    void planLost(Trigger trigger);

    /** The goal in hand is about to be given up, as its subject cannot be reached. */
    void subjectUnreachable();

    boolean hasRequest();

    boolean isPlanStale();
}
