package dev.wits.internal.planner.search;

import dev.wits.internal.planner.heuristic.FfHeuristic;
import dev.wits.internal.planner.heuristic.ResourceGraph;
import dev.wits.internal.planner.task.Job;
import dev.wits.internal.planner.task.Operator;
import dev.wits.internal.planner.task.Path;
import dev.wits.internal.planner.task.Task;

/**
 * Finds one stage of a {@link SerializedSearch}: the way that gains most on the {@link GoalCounters} for its cost. It is a
 * uniform-cost search of the states that the {@link NoveltyTable} admits, and a successor is a walk and a run of one operator.
 */
final class StageSearch implements Job {
    /** Its memory, which searches for other goals may share. */
    static final class Memory {
        /** A quarter of a megabyte. */
        private static final int MOST_NUMBERS = 1 << 16;

        final MacroPaths paths = new MacroPaths(MemoryLimit.STAGE_BYTES - NoveltyTable.BYTES, MOST_NUMBERS);
        final NoveltyTable novelty = new NoveltyTable();

        long bytes() {
            return paths.bytes() + novelty.bytes();
        }
    }

    /** Larger batches come later, so it goes on to this many times the cost of the first gain. */
    private static final double HORIZON = 2;

    private static final int LONGEST_RUN = 64;

    private final ResourceGraph graph;
    private final Task task;
    private final GoalCounters counters;
    private final FfHeuristic heuristic;
    private final Lookahead lookahead;
    private final MacroPaths paths;
    private final SearchSpace space;
    private final NoveltyTable novelty;

    private long[] state = new long[0];

    /** The state last tested for novelty. The goal's counters are left out, or each sum spent would make all else novel again. */
    private long[] rest = new long[0];

    private double startDistance;
    private double distanceToBeat;
    private double horizon;
    private double bestRate;
    private int bestId;
    private int leastUsable;

    StageSearch(ResourceGraph graph, GoalCounters counters, FfHeuristic heuristic, Lookahead lookahead, Memory memory) {
        this.graph = graph;
        this.task = graph.task;
        this.counters = counters;
        this.heuristic = heuristic;
        this.lookahead = lookahead;
        paths = memory.paths;
        space = paths.space;
        novelty = memory.novelty;
    }

    /**
     * Begins to look for a state that is nearer than a distance, and returns the work.
     *
     * @param usable how many {@link #usableOperators} it must leave, unless it is the last stage
     */
    int start(long[] from, double nearerThan, int breadth, int usable) {
        if (state.length != from.length) {
            state = new long[from.length];
            rest = new long[from.length];
        }
        startDistance = counters.distance(from);
        distanceToBeat = nearerThan;
        leastUsable = usable;
        horizon = Double.POSITIVE_INFINITY;
        bestRate = 0;
        bestId = SearchSpace.NONE;
        paths.reset(from.length);
        space.open.add(0, 0, space.reach(from, 0, SearchSpace.NONE, 0, 0));
        return novelty.reset(breadth);
    }

    @Override
    public int step() {
        if (space.open.size() == 0 || space.open.leastKey() > horizon) return DONE;
        int stateId = space.open.least();
        space.open.removeLeast();
        if (space.closed[stateId]) return 2;
        space.closed[stateId] = true;
        space.states.read(stateId, state);
        if (space.parents[stateId] == SearchSpace.NONE) return expand(stateId);

        noteGain(stateId);
        Operator last = task.operators[paths.lastOperator(stateId)];
        int work = 3 + NoveltyTable.work(last, task.fields);
        if (!isNovel(state, last) && stateId != bestId) return work;
        novelty.add(rest, last, task.fields);
        return work + expand(stateId);
    }

    private boolean isNovel(long[] reached, Operator last) {
        counters.copyRest(reached, rest);
        return novelty.isNovel(rest, last, task.fields);
    }

    private void noteGain(int stateId) {
        double distance = counters.distance(state);
        if (distance >= distanceToBeat) return;
        double cost = space.costs[stateId];
        double rate = (startDistance - distance) / cost;
        if (distance > 0 && rate < bestRate) return;
        if (distance > 0 && leastUsable > 0 && usableOperators(state) < leastUsable) return;
        if (bestId == SearchSpace.NONE) horizon = HORIZON * cost;
        if (distance == 0) space.open.clear();
        bestRate = rate;
        bestId = stateId;
    }

    /** Returns how many operators a relaxed plan from a state could use, of those that work more than once. */
    int usableOperators(long[] from) {
        heuristic.chooseFreely();
        heuristic.estimate(from);
        int usable = 0;
        for (int operator = 0; operator < task.operators.length; operator++) {
            if (heuristic.isReached(operator) && !graph.worksOnce(operator)) usable++;
        }
        return usable;
    }

    private int expand(int stateId) {
        if (counters.distance(state) == 0) return 1;
        int work = 1 + task.operators.length / 4;
        for (Operator operator : task.operators) {
            if (graph.onlyMoves(operator.index) || !operator.alters(state)) continue;
            lookahead.standAt(state, state.length, space.costs[stateId]);
            if (!operator.needs.holdsIn(state)) {
                if (!heuristic.planWayTo(operator.index, state)) continue;
                work += lookahead.carryOut(heuristic.plan());
            }
            work += takeRuns(stateId, operator);
        }
        return work;
    }

    /** Queues the state after each step of a run from where the lookahead stands. */
    private int takeRuns(int parentId, Operator operator) {
        int work = 0;
        for (int steps = 0; steps < LONGEST_RUN && lookahead.take(operator) && lookahead.cost() <= horizon; steps++) {
            work += NoveltyTable.work(operator, task.fields);
            boolean gains = counters.distance(lookahead.state) < distanceToBeat;
            if (!gains && !isNovel(lookahead.state, operator)) continue;
            if (!paths.hasRoom()) break;
            work += 2 + (state.length >>> 3) + (lookahead.path.length() >>> 4);
            int stateId = paths.reach(lookahead.state, lookahead.cost(), parentId, lookahead.path);
            if (stateId != SearchSpace.NONE) space.open.add(lookahead.cost(), 0, stateId);
        }
        return work;
    }

    /** Writes the best stage, and returns whether there is one. */
    boolean readStage(Path steps) {
        if (bestId != SearchSpace.NONE) paths.readPath(bestId, steps);
        return bestId != SearchSpace.NONE;
    }
}
