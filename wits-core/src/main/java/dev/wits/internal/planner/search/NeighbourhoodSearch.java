package dev.wits.internal.planner.search;

import dev.wits.internal.planner.heuristic.FfHeuristic;
import dev.wits.internal.planner.heuristic.ResourceGraph;
import dev.wits.internal.planner.task.Job;
import dev.wits.internal.planner.task.Operator;
import dev.wits.internal.planner.task.Path;
import java.util.stream.IntStream;

/**
 * Looks for a better plan near the best one: a large neighbourhood search (Shaw, 1998) with record-to-record travel (Dueck, 1993).
 * It sees a plan as a list of runs, without the walks between them. It drops, moves, adds or resizes a few runs at random, takes
 * them as far as they work, and has a rollout do the rest.
 */
final class NeighbourhoodSearch implements Job {
    /** It goes on from a plan that costs up to this many times the best. */
    private static final double DEVIATION = 1.06;

    private static final int MOST_CHANGES = 3;

    /** It ends after so many tries in vain, for each pair of a run and an operator that is no move. */
    private static final int PATIENCE = 8;

    private final ResourceGraph graph;
    private final FfHeuristic heuristic;
    private final Lookahead lookahead;
    private final Incumbent incumbent;
    private final int[] ends;
    private final SeededRandom random = new SeededRandom();

    /** The plan that it stands at, and the changed one that it is trying, each as pairs of an operator and a count. */
    private final Path current = new Path();

    private final Path trial = new Path();

    private long[] start = new long[0];
    private int width;
    private int position;
    private double bestCost;
    private long triesLeft;
    private int plansBeforeTry;

    NeighbourhoodSearch(ResourceGraph graph, FfHeuristic heuristic, Lookahead lookahead, Incumbent incumbent) {
        this.graph = graph;
        this.heuristic = heuristic;
        this.lookahead = lookahead;
        this.incumbent = incumbent;
        ends = IntStream.range(0, graph.task.operators.length)
                .filter(operator -> !graph.onlyMoves(operator))
                .toArray();
    }

    void start(long[] from, int stateWidth) {
        start = from;
        width = stateWidth;
        random.reset();
        bestCost = Double.POSITIVE_INFINITY;
        triesLeft = 0;
        trial.resize(0);
        position = 0;
    }

    /** Returns whether it has nothing to do, until another search finds a better plan. */
    boolean hasEnded() {
        return ends.length == 0 || (triesLeft == 0 && !isReplaying() && incumbent.cost() == bestCost);
    }

    /** Returns whether it is in the middle of a try, and so needs the lookahead to itself. */
    boolean isReplaying() {
        return position < trial.length();
    }

    @Override
    public int step() {
        if (isReplaying()) return replayRun();
        if (hasEnded()) return DONE;
        if (incumbent.cost() < bestCost) {
            bestCost = incumbent.cost();
            standAt(incumbent.plan);
            triesLeft = (long) PATIENCE * ends.length * (1 + current.length() / 2);
        } else if (incumbent.offers() == plansBeforeTry + 1 && incumbent.lastCost() <= bestCost * DEVIATION) {
            standAt(incumbent.lastOffered());
        }
        triesLeft--;
        plansBeforeTry = incumbent.offers();
        trial.copyFrom(current);
        for (int changes = random.nextInt(MOST_CHANGES); changes >= 0; changes--) change();
        position = 0;
        lookahead.standAt(start, width, 0);
        return 2 + trial.length() / 8;
    }

    private void standAt(Path plan) {
        current.resize(0);
        for (int i = 0; i < plan.length(); i++) {
            if (graph.onlyMoves(plan.get(i))) continue;
            if (i > 0 && plan.get(i) == plan.get(i - 1)) {
                current.set(current.length() - 1, current.get(current.length() - 1) + 1);
            } else {
                current.add(plan.get(i));
                current.add(1);
            }
        }
    }

    private void change() {
        int runs = trial.length() / 2;
        int run = 2 * random.nextInt(Math.max(1, runs));
        switch (runs == 0 ? 0 : random.nextInt(5)) {
            case 0 -> {
                trial.add(ends[random.nextInt(ends.length)]);
                trial.add(1 + random.nextInt(2));
                move(2 * runs, 2 * random.nextInt(runs + 1));
            }
            case 1 -> trial.set(run + 1, 0);
            case 2 -> trial.set(run + 1, Math.max(0, trial.get(run + 1) + 2 * random.nextInt(2) - 1));
            default -> {
                // Runs that follow each other often belong together, so a few may move as one.
                int to = 2 * random.nextInt(runs);
                for (int left = 1 + random.nextInt(3); left > 0; left--) {
                    move(run, to);
                    if (to >= run || run + 2 == trial.length()) continue;
                    run += 2;
                    to += 2;
                }
            }
        }
    }

    private void move(int from, int to) {
        int operator = trial.get(from);
        int count = trial.get(from + 1);
        int way = to > from ? 2 : -2;
        for (int at = from; at != to; at += way) {
            trial.set(at, trial.get(at + way));
            trial.set(at + 1, trial.get(at + way + 1));
        }
        trial.set(to, operator);
        trial.set(to + 1, count);
    }

    private int replayRun() {
        Operator operator = graph.task.operators[trial.get(position)];
        int count = trial.get(position + 1);
        position += 2;
        int work = 1;
        if (count > 0
                && !operator.needs.holdsIn(lookahead.state)
                && heuristic.planWayTo(operator.index, lookahead.state)) {
            work += lookahead.carryOut(heuristic.plan());
        }
        for (int steps = 0; steps < count && lookahead.take(operator); steps++) work += steps & 1;
        if (lookahead.isTooDear()) {
            position = trial.length();
        } else if (!isReplaying()) {
            heuristic.chooseFreely();
            lookahead.beginRollout();
        }
        return work;
    }
}
