package dev.wits.internal.planner.search;

import java.util.function.IntPredicate;

/**
 * The cheapest ways to a goal, cheapest first, as they were found by reasoning back from it. Immutable.
 *
 * <p>An <em>entry</em> is a step followed by an earlier entry; entry 0 is the goal itself. No way that is cheaper than the
 * last entry is missing, unless some entry that costs no more works wherever it does. So the first entry that works from a
 * state is a cheapest plan. If none works and the table is {@linkplain #isComplete complete}, there is no plan.
 *
 * <p>An entry keeps only the signature of what it needs: bit {@code i % 64} for atom {@code i}.
 */
public final class RegressionTable {
    /** The table of a goal that has none. */
    public static final RegressionTable EMPTY = new RegressionTable(new SubsetIndex(), new int[0], new int[0], false);

    private final SubsetIndex signatures;
    private final int[] firstSteps;
    private final int[] rests;
    private final boolean complete;

    /** Takes over the signatures, the first operators and the entries that follow those, each by entry. */
    public RegressionTable(SubsetIndex signatures, int[] firstSteps, int[] rests, boolean complete) {
        signatures.trim();
        this.signatures = signatures;
        this.firstSteps = firstSteps;
        this.rests = rests;
        this.complete = complete;
    }

    /** Returns the first entry that suits the signature of a state and that the test accepts, or -1. */
    public int first(long signature, IntPredicate test) {
        return signatures.first(signature, test);
    }

    /** Returns the index of the operator that an entry other than 0 begins with. */
    public int firstStep(int entry) {
        return firstSteps[entry];
    }

    /** Returns the entry that follows that step. */
    public int rest(int entry) {
        return rests[entry];
    }

    public int size() {
        return rests.length;
    }

    /** Returns whether it has an entry for every state from which the goal can be reached. */
    public boolean isComplete() {
        return complete;
    }

    public long bytes() {
        return signatures.bytes() + 2L * Integer.BYTES * rests.length;
    }
}
