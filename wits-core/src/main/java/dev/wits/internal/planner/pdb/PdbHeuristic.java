package dev.wits.internal.planner.pdb;

import dev.wits.internal.planner.task.Conjunction;
import java.util.List;

/**
 * An admissible estimate of the cost from a state to the goal: the least over some <em>ways</em>. Immutable.
 *
 * <p>Most goals have one way, whose tables lead to the goal itself. A goal that many actions can meet, such as a dead
 * enemy, may have a way for each: that action's cost, plus tables that lead to what it needs. Every plan takes one of
 * those actions, so the least of them is still a lower bound, and each way's patterns stay small.
 */
public final class PdbHeuristic {
    /** The estimate of a state from which the goal cannot be reached. */
    public static final int DEAD_END = Integer.MAX_VALUE;

    /** Estimates stop here, so that two can be added without overflow. */
    public static final int CEILING = (1 << 30) - 1;

    final Conjunction goal;
    final CostPartitioning[] ways;
    private final int tableCount;

    public PdbHeuristic(Conjunction goal, List<CostPartitioning> ways) {
        this.goal = goal;
        this.ways = ways.toArray(new CostPartitioning[0]);
        this.tableCount = ways.stream().mapToInt(CostPartitioning::tableCount).sum();
    }

    /** Returns the estimator that always says 0. */
    public static PdbHeuristic blind(Conjunction goal) {
        return new PdbHeuristic(goal, List.of(new CostPartitioning(0, List.of())));
    }

    /** Returns the bound, on the task's scale, or {@link #DEAD_END}. */
    public int estimate(long[] state) {
        if (ways.length == 1) return ways[0].estimate(state);
        if (goal.holdsIn(state)) return 0;
        int least = DEAD_END;
        for (CostPartitioning way : ways) least = Math.min(least, way.estimate(state));
        return least;
    }

    public int tableCount() {
        return tableCount;
    }

    public long bytes() {
        long bytes = 0;
        for (CostPartitioning way : ways) bytes += way.bytes();
        return bytes;
    }
}
