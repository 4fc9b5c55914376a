package dev.wits.internal.planner.search;

import dev.wits.internal.planner.task.Job;
import dev.wits.internal.planner.task.Operator;
import dev.wits.internal.planner.task.OperatorCosts;
import dev.wits.internal.planner.task.Path;
import dev.wits.internal.planner.task.Task;

/**
 * Moves each run of a plan up to the last run of the same operator, where the plan stays valid and costs no more. So a character
 * chops all its wood at once, which reads well and saves walking.
 */
final class RunGrouping implements Job {
    /** Each try replays the plan, so a longer one is left as it is. */
    private static final int LONGEST_PLAN = 1000;

    private final Task task;
    private final OperatorCosts prices;
    private final Path plan;
    private final Path trial = new Path();
    private long[] start = new long[0];
    private long[] state = new long[0];
    private int position;
    private double cost;
    private boolean moved;

    RunGrouping(Task task, OperatorCosts prices, Path plan) {
        this.task = task;
        this.prices = prices;
        this.plan = plan;
    }

    void start(long[] from, int width, double planCost) {
        start = from;
        if (state.length != width) state = new long[width];
        position = plan.length() > LONGEST_PLAN ? plan.length() : 0;
        cost = planCost;
        moved = false;
    }

    boolean hasMoved() {
        return moved;
    }

    @Override
    public int step() {
        if (position == plan.length()) return DONE;
        int from = position;
        int operator = plan.get(from);
        while (position < plan.length() && plan.get(position) == operator) position++;
        int to = from;
        while (to > 0 && plan.get(to - 1) != operator) to--;
        if (to == 0) return 1 + from / 32;

        trial.copyFrom(plan);
        for (int i = to; i < position; i++)
            trial.set(i, i - to < position - from ? operator : plan.get(i - (position - from)));
        System.arraycopy(start, 0, state, 0, state.length);
        double sum = 0;
        for (int i = 0; i < trial.length(); i++) {
            Operator step = task.operators[trial.get(i)];
            sum += step.needs.holdsIn(state) ? prices.take(step, state) : Double.POSITIVE_INFINITY;
            if (sum > cost * (1 + ActionElimination.ROUNDING)) return 1 + i / 3;
        }
        if (task.goal.holdsIn(state)) {
            plan.copyFrom(trial);
            cost = Math.min(cost, sum);
            moved = true;
        }
        return 1 + plan.length() / 3;
    }
}
