package dev.wits.planner.table;

import java.util.function.IntPredicate;

/**
 * The cheapest ways to a goal, cheapest first, as they were found by reasoning back from it. Immutable.
 *
 * <p>A <em>play</em> is a step followed by an earlier play; play 0 is the goal itself. No way that is cheaper than the
 * last play is missing, unless some play that costs no more works wherever it does. So the first play that works from a
 * state is a cheapest plan. If none works and the book is {@linkplain #isComplete complete}, there is no plan.
 *
 * <p>A play keeps only the signature of what it needs: bit {@code i % 64} for atom {@code i}.
 */
public final class Playbook {
    /** The book of a goal that has none. */
    public static final Playbook EMPTY = new Playbook(new SubsetIndex(), new int[0], new int[0], false);

    private final SubsetIndex signatures;
    private final int[] firstSteps;
    private final int[] rests;
    private final boolean complete;

    /** Takes over the signatures, the first operators and the plays that follow those, each by play. */
    public Playbook(SubsetIndex signatures, int[] firstSteps, int[] rests, boolean complete) {
        signatures.trim();
        this.signatures = signatures;
        this.firstSteps = firstSteps;
        this.rests = rests;
        this.complete = complete;
    }

    /** Returns the first play that suits the signature of a state and that the test accepts, or -1. */
    public int first(long signature, IntPredicate test) {
        return signatures.first(signature, test);
    }

    /** Returns the index of the operator that a play other than 0 begins with. */
    public int firstStep(int play) {
        return firstSteps[play];
    }

    /** Returns the play that follows that step. */
    public int rest(int play) {
        return rests[play];
    }

    public int size() {
        return rests.length;
    }

    /** Returns whether it has a play for every state from which the goal can be reached. */
    public boolean isComplete() {
        return complete;
    }

    public long bytes() {
        return signatures.bytes() + 2L * Integer.BYTES * rests.length;
    }
}
