package dev.wits.internal.planner.search;

import dev.wits.internal.planner.heuristic.AchieverPolicy;
import dev.wits.internal.planner.heuristic.FfHeuristic;
import dev.wits.internal.planner.heuristic.ResourceGraph;
import dev.wits.internal.planner.task.Atom;
import dev.wits.internal.planner.task.Job;
import dev.wits.internal.planner.task.RelaxedGraph;

/**
 * Looks for better ways to make things: which recipe, which fuel, and whether a better tool pays for itself. It is an iterated
 * local search (Lourenço, Martin and Stützle, 2003) over an {@link AchieverPolicy}, which it judges by the cost of the start's
 * relaxed plan. A promising local optimum is rolled out, to see what it really costs.
 */
final class AchieverSearch implements Job {
    /** It ends after so many local optima in a row that are no better than the best. */
    private static final int PATIENCE = 30;

    private static final int CHOICES_A_PERTURBATION = 3;

    private final RelaxedGraph graph;
    private final FfHeuristic heuristic;
    private final Lookahead lookahead;
    private final Incumbent incumbent;

    /** The policy with the cheapest relaxed plan so far. */
    private final AchieverPolicy best;

    private final AchieverPolicy current;
    private final AchieverPolicy trial;
    private final SeededRandom random = new SeededRandom();

    private long[] start = new long[0];
    private int width;

    private double bestCost;
    private double currentCost;
    private int failures;
    private boolean ended;

    /** The neighbour to try next, and how many subgoals in a row have had no better one. */
    private int subgoal;

    private int alternative;
    private int subgoalsInVain;

    AchieverSearch(ResourceGraph resources, FfHeuristic heuristic, Lookahead lookahead, Incumbent incumbent) {
        this.graph = resources.relaxed;
        this.heuristic = heuristic;
        this.lookahead = lookahead;
        this.incumbent = incumbent;
        best = new AchieverPolicy(resources);
        current = new AchieverPolicy(resources);
        trial = new AchieverPolicy(resources);
    }

    void start(long[] from, int stateWidth) {
        start = from;
        width = stateWidth;
        best.clear();
        current.clear();
        random.reset();
        bestCost = Double.POSITIVE_INFINITY;
        currentCost = Double.NaN;
        failures = 0;
        ended = false;
    }

    /** Returns whether it has yet to reach its first local optimum. */
    boolean isDescending() {
        return !ended && bestCost == Double.POSITIVE_INFINITY;
    }

    /** Returns the cost of the cheapest relaxed plan at a local optimum. */
    double bestCost() {
        return bestCost;
    }

    boolean hasEnded() {
        return ended;
    }

    @Override
    public int step() {
        if (ended) return DONE;
        if (Double.isNaN(currentCost)) {
            currentCost = evaluate(current);
            subgoal = 0;
            alternative = 0;
            subgoalsInVain = 0;
            ended = current.visitedCount() == 0;
            if (ended) bestCost = Math.min(bestCost, currentCost);
        } else if (subgoalsInVain >= current.visitedCount()) {
            leaveOptimum();
        } else {
            tryNeighbour();
        }
        return 2;
    }

    private double evaluate(AchieverPolicy policy) {
        heuristic.follow(policy);
        return heuristic.estimate(start);
    }

    private void tryNeighbour() {
        Atom atom = current.visited(subgoal % current.visitedCount());
        int[] achievers = graph.achievers[atom.index];
        if (alternative >= 2 * achievers.length) {
            subgoal = (subgoal + 1) % current.visitedCount();
            alternative = 0;
            subgoalsInVain++;
            return;
        }
        int operator = achievers[alternative / 2];
        int choice = AchieverPolicy.choiceOf(operator, alternative++ % 2 == 1);
        if (choice == current.choiceFor(atom) || !heuristic.isReached(operator)) return;
        trial.copyFrom(current);
        trial.choose(atom, choice);
        double cost = evaluate(trial);
        if (cost >= currentCost * (1 - 1e-9)) return;
        current.copyFrom(trial);
        currentCost = cost;
        subgoalsInVain = 0;
    }

    private void leaveOptimum() {
        boolean better = currentCost < bestCost * (1 - 1e-9);
        if (incumbent.isBeatenBy(currentCost)) {
            trial.copyFrom(current);
            heuristic.follow(trial);
            lookahead.standAt(start, width, 0);

            lookahead.beginRollout();
        }
        failures = better ? 0 : failures + 1;
        ended = failures == PATIENCE;
        if (currentCost <= bestCost) {
            best.copyFrom(current);
            bestCost = currentCost;
        }
        current.copyFrom(best);
        for (int i = 0; i < CHOICES_A_PERTURBATION && current.visitedCount() > 0; i++) {
            Atom atom = current.visited(random.nextInt(current.visitedCount()));
            int[] achievers = graph.achievers[atom.index];
            current.choose(
                    atom, AchieverPolicy.choiceOf(achievers[random.nextInt(achievers.length)], random.nextInt(2) == 0));
        }
        currentCost = Double.NaN;
    }
}
