package dev.wits.internal.agent.deciding;

import dev.wits.internal.agent.binding.BoundGoal;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a running step from being dropped for a small gain. A goal that is higher as soon as it is unmet and valid interrupts at
 * once. One that was lower, and has <em>drifted</em> past, waits for the step to end or for a clear lead.
 */
final class Commitment {
    /** The lead with which a drifting goal takes over, as a share of the priority that the running goal had as its step began. */
    private static final double CLEAR_LEAD = 0.5;

    /** A plan stops a running step only if it costs at most this share of what is left. */
    static final double WORTH_STOPPING = 0.85;

    /** The rank of the goal in hand when it was last ranked, and when its step began. */
    double rank;

    double rankAtStepStart;

    /** Whether a plan that is a little cheaper is to be asked for again when the step ends. */
    boolean cheaperPlanWaits;

    /** Whether the next step waits for a request that was made after the last one ended. */
    boolean decidesFirst;

    /** The goal that has drifted past, if any. */
    @Nullable
    BoundGoal waiting;

    /**
     * The goals that have been below the one in hand since they were last met, invalid or of no priority: a bit for each of the
     * first 64, and a set for any others.
     */
    private long outranked;

    private @Nullable BitSet moreOutranked;

    /** Takes note of a rival's rank, and returns whether it is higher and yet must wait. */
    boolean holdsBack(BoundGoal rival, double rivalRank, BoundGoal inHand, double rankInHand, boolean isStepRunning) {
        boolean leads = rivalRank > rankInHand || (rivalRank == rankInHand && rival.index < inHand.index);
        if (!leads) setOutranked(rival, rivalRank > 0);
        return leads
                && isStepRunning
                && isOutranked(rival.index)
                && Double.isNaN(inHand.commitment)
                && rivalRank - rankInHand < CLEAR_LEAD * rankAtStepStart;
    }

    void setOutranked(BoundGoal goal, boolean isOutranked) {
        if (goal.index < Long.SIZE) {
            outranked = isOutranked ? outranked | 1L << goal.index : outranked & ~(1L << goal.index);
            return;
        }
        if (moreOutranked == null) moreOutranked = new BitSet();
        moreOutranked.set(goal.index, isOutranked);
    }

    boolean isOutranked(int goalIndex) {
        return goalIndex < Long.SIZE
                ? (outranked >>> goalIndex & 1) != 0
                : moreOutranked != null && moreOutranked.get(goalIndex);
    }

    boolean hasOutranked() {
        return outranked != 0 || (moreOutranked != null && !moreOutranked.isEmpty());
    }

    void forgetRivals() {
        outranked = 0;
        moreOutranked = null;
        waiting = null;
    }

    void stepStarted() {
        rankAtStepStart = rank;
        cheaperPlanWaits = false;
        decidesFirst = false;
    }
}
