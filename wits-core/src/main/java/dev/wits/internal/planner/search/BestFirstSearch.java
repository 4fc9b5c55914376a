package dev.wits.internal.planner.search;

import dev.wits.internal.planner.heuristic.FfHeuristic;
import dev.wits.internal.planner.heuristic.MinHeap;
import dev.wits.internal.planner.heuristic.RelaxedPlan;
import dev.wits.internal.planner.heuristic.ResourceGraph;
import dev.wits.internal.planner.heuristic.Wealth;
import dev.wits.internal.planner.task.Field;
import dev.wits.internal.planner.task.Job;
import dev.wits.internal.planner.task.Operator;
import dev.wits.internal.planner.task.Task;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Searches the states for plans that beat the incumbent, by one {@link SearchStrategy} at a time.
 *
 * <p>A state is estimated when it leaves the open list, and until then has its parent's estimate (Richter and Helmert, "Preferred
 * operators and deferred evaluation in satisficing planning", 2009). Beside single steps it takes <em>jumps</em>, runs of one
 * operator (Scala, Saetti, Serina and Gerevini, 2020), and the {@link Lookahead}.
 */
final class BestFirstSearch {
    private static final int ESTIMATED = 0;
    private static final int DEFERRED = 1;
    private static final int LONGEST_JUMP = 1000;

    private final ResourceGraph graph;
    private final Task task;
    private final FfHeuristic heuristic;
    private final Lookahead lookahead;
    private final Incumbent incumbent;
    private final MacroPaths paths;
    private final SearchSpace space;
    private final DominanceFilter dominance;
    private final Wealth wealth;
    private final Field[] situation;
    private final Field[] nonNumeric;
    private final int[] applicable;

    /** By operator: its steps in the relaxed plan of the state that is being expanded. */
    private final long[] plannedSteps;

    private @Nullable ExpansionListener listener;
    private long[] state = new long[0];
    private SearchStrategy strategy = SearchStrategy.USUAL.get(0);
    private boolean byWealth;
    private boolean outOfMemory;
    private int expanded;
    private int work;

    /** In a beam search: the depth of the states in hand, and the expansions before it. */
    private int depth;

    private int expandedBeforeDepth;
    private double startWealth;
    private double mostWealth;

    /** The cheapest goal among the successors of the state that is being expanded. */
    private int goalId;

    /** The least cost that a rollout was expected to reach. Only a state that promises less gets another. */
    private double leastPromise;

    BestFirstSearch(
            ResourceGraph graph, FfHeuristic heuristic, Lookahead lookahead, Incumbent incumbent, MacroPaths paths) {
        this.graph = graph;
        this.task = graph.task;
        this.heuristic = heuristic;
        this.lookahead = lookahead;
        this.incumbent = incumbent;
        this.paths = paths;
        space = paths.space;
        dominance = paths.dominance;
        wealth = new Wealth(graph, heuristic);
        situation = Arrays.stream(task.fields).filter(graph::isTransient).toArray(Field[]::new);
        nonNumeric = Arrays.stream(task.fields)
                .filter(field -> !graph.isNumeric(field))
                .toArray(Field[]::new);
        applicable = new int[task.operators.length];
        plannedSteps = new long[task.operators.length];
    }

    void listen(@Nullable ExpansionListener next) {
        listener = next;
    }

    /** Begins anew, and returns the work. */
    int start(long[] start, int width, SearchStrategy next) {
        if (state.length != width) state = new long[width];
        strategy = next;
        byWealth = next.order() == SearchStrategy.Order.RICHEST;
        outOfMemory = false;
        expanded = 0;
        depth = 0;
        expandedBeforeDepth = 0;
        leastPromise = Double.POSITIVE_INFINITY;
        heuristic.chooseFreely();
        paths.reset(width);
        space.open.add(0, DEFERRED, space.reach(start, 0, SearchSpace.NONE, 0, 0));
        work = strategy.goesByCost() ? dominance.reset(strategy.breadth()) : 1;
        if (!byWealth) return work;
        heuristic.estimate(start);
        work += wealth.appraise();
        startWealth = wealth.of(start);
        mostWealth = Double.NEGATIVE_INFINITY;
        return work;
    }

    int expanded() {
        return expanded;
    }

    /** Expands one state at the most, and may then begin a rollout from it. */
    int step(boolean mayRollOut) {
        MinHeap open = space.open;
        if (outOfMemory || open.size() == 0 || expanded == strategy.maxNodes()) return Job.DONE;
        int stateId = open.least();
        if (strategy.order() == SearchStrategy.Order.BEAM && (int) open.leastKey() > depth) {
            depth = (int) open.leastKey();
            expandedBeforeDepth = expanded;
        }
        boolean deferred = open.leastTieBreaker() == DEFERRED;
        open.removeLeast();
        double cost = space.costs[stateId];
        work = 3;
        if (space.closed[stateId] || !incumbent.isBeatenBy(cost)) return work;
        if (strategy.order() == SearchStrategy.Order.BEAM && expanded - expandedBeforeDepth >= strategy.breadth())
            return work;
        space.closed[stateId] = true;
        space.states.read(stateId, state);

        if (byWealth) {
            double worth = wealthOf(state);
            if (!dominance.admit(bucketByWealth(state), -worth, cost, leastRate(worth, cost))) return work;
            // A relaxed plan is dearer than all the rest, so only the richest so far get one.
            boolean record = worth > mostWealth || worth >= wealth.enough();
            mostWealth = Math.max(mostWealth, worth);
            if (!record) {
                heuristic.plan().clear();
                expand(stateId, cost, 0);
                offerGoal();
                return work;
            }
        }
        heuristic.chooseFreely();
        double estimate = heuristic.estimate(state);
        if (estimate == Double.POSITIVE_INFINITY) return work;
        if (strategy.order() == SearchStrategy.Order.NEAREST
                && !dominance.admit(DominanceFilter.bucketOf(state, situation, 0), estimate, cost, 0)) return work;
        if (deferred && open.size() > 0 && strategy.keyOf(depth, cost, estimate) > open.leastKey()) {
            space.closed[stateId] = false;
            open.add(strategy.keyOf(depth, cost, estimate), ESTIMATED, stateId);
            return work;
        }
        expand(stateId, cost, estimate);
        if (!offerGoal() && mayRollOut && strategy.order() != SearchStrategy.Order.GREEDY)
            rollOutIfPromising(stateId, cost + estimate);
        return work;
    }

    private double wealthOf(long[] some) {
        work += wealth.work();
        return wealth.of(some);
    }

    /** Takes the state whose wealth was asked last. */
    private int bucketByWealth(long[] some) {
        return DominanceFilter.bucketOf(some, nonNumeric, wealth.mainMerchandise());
    }

    /** A rich trader who has put in one more hour of work is no better off to speak of, until the end is in reach. */
    private double leastRate(double worth, double cost) {
        return worth >= wealth.enough() || cost == 0
                ? 0
                : strategy.shareOfRate() * Math.max(0, worth - startWealth) / cost;
    }

    private boolean offerGoal() {
        if (goalId == SearchSpace.NONE) return false;
        paths.readPath(goalId, lookahead.path);
        incumbent.offer(lookahead.path);
        return true;
    }

    private void rollOutIfPromising(int stateId, double promise) {
        if (!incumbent.isBeatenBy(promise) || promise >= leastPromise) return;
        leastPromise = promise;
        lookahead.standAt(state, state.length, space.costs[stateId]);
        paths.readPath(stateId, lookahead.path);
        lookahead.beginRollout();
    }

    private void expand(int stateId, double cost, double estimate) {
        if (listener != null) {
            paths.readPath(stateId, lookahead.path);
            listener.expanding(lookahead.path, lookahead.path.length(), cost + estimate);
        }
        expanded++;
        goalId = SearchSpace.NONE;

        RelaxedPlan plan = heuristic.plan();
        Arrays.fill(plannedSteps, 0);
        for (int run = plan.size() - 1; run >= 0; run--) plannedSteps[plan.operator(run)] = plan.count(run);
        work += (task.operators.length >>> 4) + plan.size() / 4;
        if (strategy.order() == SearchStrategy.Order.GREEDY) {
            lookahead.standAt(state, state.length, cost);
            work += lookahead.carryOut(plan);
            reach(stateId, 0);
        }
        if (strategy.skipsMoves()) walkAndJump(stateId, estimate);
        else jumpHere(stateId, estimate);
    }

    private void jumpHere(int stateId, double estimate) {
        int count = task.applicable(state, applicable);
        for (int i = 0; i < count; i++) {
            lookahead.standAt(state, state.length, space.costs[stateId]);
            jump(stateId, task.operators[applicable[i]], estimate, 0);
        }
    }

    private void walkAndJump(int stateId, double estimate) {
        work += task.operators.length >>> 3;
        for (Operator operator : task.operators) {
            if (graph.onlyMoves(operator.index) || !operator.alters(state) || !heuristic.planWayTo(operator.index))
                continue;
            lookahead.standAt(state, state.length, space.costs[stateId]);
            work += lookahead.carryOut(heuristic.plan());
            jump(stateId, operator, estimate, lookahead.cost() - space.costs[stateId]);
        }
    }

    /**
     * Reaches the states after one step, after as many as the relaxed plan takes, and after as many as the stock pays for. A trader
     * never deals in single units, but stops at what is enough.
     */
    private void jump(int parentId, Operator operator, double parentEstimate, double walk) {
        long planned = plannedSteps[operator.index];
        boolean usesUp = graph.hasInputs(operator.index);
        boolean deals = byWealth && usesUp;
        boolean lacksWealth = deals && wealthOf(state) < wealth.enough();
        long most = Math.min(LONGEST_JUMP, usesUp ? LONGEST_JUMP : Math.max(1, planned));
        int steps = 0;
        int reachedAt = 0;
        while (steps < most
                && !task.goal.holdsIn(lookahead.state)
                && incumbent.isBeatenBy(lookahead.cost())
                && lookahead.take(operator)) {
            work += ++steps & 1;
            boolean enough = lacksWealth && wealthOf(lookahead.state) >= wealth.enough();
            lacksWealth &= !enough;
            if (steps != planned && !enough && (steps > 1 || deals)) continue;
            reach(parentId, estimateAfter(parentEstimate, walk, operator, Math.min(steps, planned)));
            reachedAt = steps;
        }
        if (steps > reachedAt) reach(parentId, estimateAfter(parentEstimate, walk, operator, Math.min(steps, planned)));
    }

    private double estimateAfter(double estimate, double walk, Operator operator, long helpfulSteps) {
        return helpfulSteps == 0
                ? estimate
                : Math.max(0, estimate - walk - (double) helpfulSteps * heuristic.priceOf(operator.index));
    }

    /** Queues the state where the lookahead stands. */
    private void reach(int parentId, double estimate) {
        long[] reached = lookahead.state;
        outOfMemory |= !paths.hasRoom();
        if (outOfMemory || !incumbent.isBeatenBy(lookahead.cost())) return;
        boolean met = task.goal.holdsIn(reached);
        if (byWealth && !met) {
            double worth = wealthOf(reached);
            if (dominance.dominates(
                    bucketByWealth(reached), -worth, lookahead.cost(), leastRate(worth, lookahead.cost()))) return;
        }
        work += 2 + (state.length >>> 3) + (lookahead.path.length() >>> 4);
        int stateId = paths.reach(reached, lookahead.cost(), parentId, lookahead.path);
        if (stateId == SearchSpace.NONE) return;
        if (!met) space.open.add(strategy.keyOf(depth + 1, lookahead.cost(), estimate), DEFERRED, stateId);
        else if (goalId == SearchSpace.NONE || lookahead.cost() < space.costs[goalId]) goalId = stateId;
    }
}
