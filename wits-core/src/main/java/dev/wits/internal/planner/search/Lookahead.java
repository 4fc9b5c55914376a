package dev.wits.internal.planner.search;

import dev.wits.internal.planner.heuristic.FfHeuristic;
import dev.wits.internal.planner.heuristic.RelaxedPlan;
import dev.wits.internal.planner.task.Job;
import dev.wits.internal.planner.task.Operator;
import dev.wits.internal.planner.task.OperatorCosts;
import dev.wits.internal.planner.task.Path;
import dev.wits.internal.planner.task.Task;

/**
 * Carries out relaxed plans for real, as far as they go (Vidal, "A lookahead strategy for heuristic search planning", 2004). As a
 * job it is a <em>rollout</em>: it does so again and again, until it meets the goal or stops getting nearer.
 */
final class Lookahead implements Job {
    /** No plan that a relaxed plan leads to is longer. */
    static final int LONGEST_PLAN = 100_000;

    private static final int MOST_ROUNDS_WITHOUT_PROGRESS = 6;

    /** A plan that is dearer than the best by this factor is not worth ridding of its needless steps. */
    private static final double SLACK = 1.1;

    /** The way to {@link #state}. For a rollout it must begin at the request's start. */
    final Path path = new Path();

    long[] state = new long[0];

    private final Task task;
    private final OperatorCosts prices;
    private final FfHeuristic heuristic;
    private final Incumbent incumbent;
    private long[] scratch = new long[0];
    private double cost;
    private double leastEstimate;
    private int roundsLeft;

    Lookahead(Task task, OperatorCosts prices, FfHeuristic heuristic, Incumbent incumbent) {
        this.task = task;
        this.prices = prices;
        this.heuristic = heuristic;
        this.incumbent = incumbent;
    }

    /** Stands at a state that was reached at that cost. It has no {@link #path} yet. */
    void standAt(long[] from, int width, double costSoFar) {
        if (state.length != width) {
            state = new long[width];
            scratch = new long[width];
        }
        System.arraycopy(from, 0, state, 0, width);
        cost = costSoFar;
        path.resize(0);
        roundsLeft = 0;
    }

    /** Returns whether the way so far rules out a better plan. */
    boolean isTooDear() {
        return cost > incumbent.cost() * SLACK;
    }

    /** Begins a rollout from where it stands. */
    void beginRollout() {
        leastEstimate = Double.POSITIVE_INFINITY;
        roundsLeft = MOST_ROUNDS_WITHOUT_PROGRESS;
    }

    /** Returns the cost of the way to where it stands. */
    double cost() {
        return cost;
    }

    boolean isBusy() {
        return roundsLeft > 0;
    }

    @Override
    public int step() {
        if (roundsLeft == 0) return DONE;
        if (task.goal.holdsIn(state)) {
            roundsLeft = 0;
            incumbent.offer(path);
            return 1;
        }
        double estimate = heuristic.estimate(state);
        roundsLeft = estimate < leastEstimate ? MOST_ROUNDS_WITHOUT_PROGRESS : roundsLeft - 1;
        leastEstimate = Math.min(leastEstimate, estimate);
        int before = path.length();
        int work = carryOut(heuristic.plan());
        if (isTooDear() || path.length() == before) roundsLeft = 0;
        else if (task.goal.holdsIn(state)) roundsLeft = 1;
        return work;
    }

    /** Takes, while there is one, the first run that can be taken. Returns the work. */
    int carryOut(RelaxedPlan plan) {
        int looks = 0;
        int first = 0;
        for (int run = 0; run < plan.size(); looks++) {
            int taken = 0;
            for (; plan.count(run) > 0 && take(task.operators[plan.operator(run)]); taken++) {
                plan.decrement(run);
                if (task.goal.holdsIn(state)) return 1 + (looks + 2 * taken) / 4;
            }
            looks += 2 * taken;
            while (first < plan.size() && plan.count(first) == 0) first++;
            run = taken > 0 ? first : run + 1;
        }
        return 1 + looks / 4;
    }

    /** Takes a step if it can be taken and changes anything, and returns whether it did. */
    boolean take(Operator operator) {
        if (path.length() >= LONGEST_PLAN || !operator.needs.holdsIn(state) || !operator.alters(state)) return false;
        System.arraycopy(state, 0, scratch, 0, state.length);
        double price = prices.take(operator, scratch);
        if (price == Double.POSITIVE_INFINITY) return false;
        long[] before = state;
        state = scratch;
        scratch = before;
        cost += price;
        path.add(operator.index);
        return true;
    }
}
