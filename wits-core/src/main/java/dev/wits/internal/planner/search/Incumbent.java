package dev.wits.internal.planner.search;

import dev.wits.internal.planner.task.Job;
import dev.wits.internal.planner.task.OperatorCosts;
import dev.wits.internal.planner.task.Path;
import dev.wits.internal.planner.task.Task;

/**
 * The best plan that a satisficing search has found. A candidate is first rid of needless steps and put in order, which is this
 * job, and then replaces the plan if it is cheaper.
 */
final class Incumbent implements Job {
    /** Sums of the same costs in another order differ by less than this share. */
    private static final double ROUNDING = 1e-12;

    private enum Phase {
        IDLE,
        ELIMINATING,
        GROUPING,
        ELIMINATING_AGAIN
    }

    final Path plan = new Path();

    private final Task task;
    private final Path candidate = new Path();
    private final ActionElimination elimination;
    private final RunGrouping grouping;
    private Phase phase = Phase.IDLE;
    private long[] start = new long[0];
    private int width;
    private double cost;
    private int offers;

    Incumbent(Task task, OperatorCosts prices) {
        this.task = task;
        elimination = new ActionElimination(task, prices, candidate);
        grouping = new RunGrouping(task, prices, candidate);
    }

    void reset(long[] from, int stateWidth) {
        start = from;
        width = stateWidth;
        phase = Phase.IDLE;
        cost = Double.POSITIVE_INFINITY;
    }

    /** Takes a valid plan from the start. The job must be done before the next. */
    void offer(Path found) {
        candidate.copyFrom(found);
        offers++;
        eliminate(Phase.ELIMINATING);
    }

    /** Returns how many plans it has been offered. */
    int offers() {
        return offers;
    }

    /** Returns the last of them as the job left it, and {@link #lastCost} its cost. */
    Path lastOffered() {
        return candidate;
    }

    double lastCost() {
        return elimination.cost();
    }

    boolean isBusy() {
        return phase != Phase.IDLE;
    }

    @Override
    public int step() {
        if (phase == Phase.IDLE) return DONE;
        int work = phase == Phase.GROUPING ? grouping.step() : elimination.step();
        if (work != DONE) return work;
        if (phase == Phase.ELIMINATING) {
            grouping.start(start, width, elimination.cost());
            phase = Phase.GROUPING;
        } else if (phase == Phase.GROUPING && grouping.hasMoved()) {
            eliminate(Phase.ELIMINATING_AGAIN);
        } else {
            phase = Phase.IDLE;
            if (isBeatenBy(elimination.cost())) accept();
        }
        return 1 + candidate.length() / 4;
    }

    private void eliminate(Phase next) {
        elimination.start(task, start, width, false);
        phase = next;
    }

    private void accept() {
        cost = elimination.cost();
        plan.copyFrom(candidate);
    }

    boolean isBeatenBy(double other) {
        return other < cost * (1 - ROUNDING);
    }

    /** Returns the plan's cost on the task's scale, or infinity while there is none. */
    double cost() {
        return cost;
    }
}
