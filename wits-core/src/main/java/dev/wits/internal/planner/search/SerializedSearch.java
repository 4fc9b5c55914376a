package dev.wits.internal.planner.search;

import dev.wits.internal.planner.heuristic.FfHeuristic;
import dev.wits.internal.planner.heuristic.ResourceGraph;
import dev.wits.internal.planner.task.Job;
import dev.wits.internal.planner.task.Path;
import dev.wits.internal.planner.task.Task;

/**
 * Reaches a goal that asks for a large amount in stages, each found by a {@link StageSearch} from the end of the last, as in
 * serialized iterated width (Lipovetzky and Geffner, "Width and serialization of classical planning problems", 2012). No
 * estimate guides it, so it works where relaxed plans mislead: with limits on what is carried, tools that wear out, and supplies.
 *
 * <p>When a stage ends as an earlier one began, but for the goal's counters, the cycle between them is repeated without a search.
 * Where it finds no stage it looks with more breadth, and then goes back a stage and looks past that dead end. A rollout meets the
 * rest of the goal. Then it starts over with more breadth, for as long as that gives better plans.
 */
final class SerializedSearch implements Job {
    /** A goal that is fewer steps of its counters away is left to the other searches. */
    private static final int LEAST_DISTANCE = 5;

    private static final int MOST_BREADTH = 16;
    private static final int WIDENING = 4;
    private static final int MOST_STAGES = 256;
    private static final int MOST_DEAD_ENDS = 4;

    /** Its states count as no nodes, so it has a bound of its own. */
    private static final long MOST_WORK = 4_000_000;

    private enum Phase {
        BEGINNING_STAGE,
        SEARCHING,
        REPEATING,
        ENDED
    }

    private final Task task;
    private final boolean applies;
    private final GoalCounters counters;
    private final FfHeuristic heuristic;
    private final Lookahead lookahead;
    private final Incumbent incumbent;
    private final StageSearch stage;

    /** The stages so far, end to end, and the last one that was found. */
    private final Path way = new Path();

    private final Path found = new Path();

    /** By stage: where it begins in the way, and the distance and the hash of the rest of the state there. */
    private final int[] begins = new int[MOST_STAGES];

    private final double[] distances = new double[MOST_STAGES];
    private final long[] hashes = new long[MOST_STAGES];

    private Phase phase = Phase.ENDED;
    private long[] start = new long[0];

    /** The state at the end of the way, and its cost. */
    private long[] state = new long[0];

    private double cost;
    private int stages;
    private int breadth;
    private int deadEnds;

    /** Whether the last search found no stage, so that the next has more breadth. */
    private boolean widened;

    /** The least distance that this pass has reached. The next stage must end below it. */
    private double leastDistance;

    /** The stage with which the cycle begins. It ends with the last. */
    private int cycle;

    /** How many operators each stage must leave usable. It is 0 until losing some has led to a dead end. */
    private int leastUsable;

    private long work;

    SerializedSearch(
            ResourceGraph graph,
            FfHeuristic heuristic,
            Lookahead lookahead,
            Incumbent incumbent,
            StageSearch.Memory memory) {
        this.task = graph.task;
        this.heuristic = heuristic;
        this.lookahead = lookahead;
        this.incumbent = incumbent;
        applies = !graph.hasOnlyRecipes();
        counters = new GoalCounters(graph);
        stage = new StageSearch(graph, counters, heuristic, lookahead, memory);
    }

    void start(long[] from, int width) {
        start = from;
        if (state.length != width) state = new long[width];
        work = 0;
        leastUsable = 0;
        beginPass(1);
        if (!applies || leastDistance < LEAST_DISTANCE) phase = Phase.ENDED;
    }

    private void beginPass(int nextBreadth) {
        breadth = nextBreadth;
        System.arraycopy(start, 0, state, 0, state.length);
        cost = 0;
        way.resize(0);
        stages = 0;
        deadEnds = 0;
        widened = false;
        leastDistance = counters.distance(state);
        phase = breadth > MOST_BREADTH ? Phase.ENDED : Phase.BEGINNING_STAGE;
    }

    boolean hasEnded() {
        return phase == Phase.ENDED || work >= MOST_WORK;
    }

    @Override
    public int step() {
        if (hasEnded()) return DONE;
        int done = phase == Phase.SEARCHING ? search() : phase == Phase.REPEATING ? repeat() : beginStage();
        done += (int) heuristic.takeWork();
        work += done;
        return done;
    }

    private int beginStage() {
        double distance = counters.distance(state);
        lookahead.standAt(state, state.length, cost);
        if (distance == 0 || stages >= MOST_STAGES - 1 || lookahead.isTooDear()) return endPass();
        begins[stages] = way.length();
        distances[stages] = distance;
        hashes[stages] = counters.hashOfRest(state);
        // A cycle that has led to a dead end is not taken again.
        cycle = distance == leastDistance ? stages - 1 : -1;
        while (cycle >= 0 && hashes[cycle] != hashes[stages]) cycle--;
        if (cycle < 0) return searchStage() + stages / 16;
        phase = Phase.REPEATING;
        return 1 + stages / 16;
    }

    private int searchStage() {
        phase = Phase.SEARCHING;
        return stage.start(state, leastDistance, widened ? WIDENING * breadth : breadth, leastUsable);
    }

    private int search() {
        int done = stage.step();
        if (done != DONE) return done;
        if (!stage.readStage(found) || !extend(found, 0, found.length())) {
            if (widened) return backtrack();
            widened = true;
            return searchStage();
        }
        widened = false;
        stages++;
        phase = Phase.BEGINNING_STAGE;
        return 1 + found.length() / 2;
    }

    /** Goes round the cycle once, unless less than that is left to do. */
    private int repeat() {
        int length = begins[stages] - begins[cycle];
        double gain = distances[cycle] - distances[stages];
        if (leastDistance >= gain && extend(way, begins[cycle], begins[stages])) return 1 + length / 2;
        if (way.length() == begins[stages]) return searchStage() + length / 2;
        // The last round is a stage of its own, so that going back does not undo them all.
        if (way.length() - length > begins[stages++]) {
            begins[stages] = way.length() - length;
            distances[stages] = leastDistance + gain;
            hashes[stages++] = hashes[cycle];
        }
        phase = Phase.BEGINNING_STAGE;
        return 1 + length / 2;
    }

    /** Adds steps to the way if all can be taken and they lead nearer, and returns whether it did. */
    private boolean extend(Path steps, int from, int to) {
        if (way.length() + to - from > Lookahead.LONGEST_PLAN) return false;
        lookahead.standAt(state, state.length, cost);
        for (int i = from; i < to; i++) if (!lookahead.take(task.operators[steps.get(i)])) return false;
        double distance = counters.distance(lookahead.state);
        if (distance >= leastDistance) return false;
        leastDistance = distance;
        for (int i = from; i < to; i++) way.add(steps.get(i));
        standWithLookahead();
        return true;
    }

    private int backtrack() {
        int usableAtStart = stage.usableOperators(start);
        if (leastUsable == 0 && stage.usableOperators(state) < usableAtStart) {
            leastUsable = usableAtStart;
            beginPass(breadth);
            return 1;
        }
        if (stages == 0 || ++deadEnds > MOST_DEAD_ENDS) {
            beginPass(WIDENING * breadth);
            return 1;
        }
        way.resize(begins[--stages]);
        lookahead.standAt(start, state.length, 0);
        for (int i = 0; i < way.length(); i++) lookahead.take(task.operators[way.get(i)]);
        standWithLookahead();
        phase = Phase.BEGINNING_STAGE;
        return 1 + way.length() / 2;
    }

    private void standWithLookahead() {
        System.arraycopy(lookahead.state, 0, state, 0, state.length);
        cost = lookahead.cost();
    }

    /** Has a rollout go on from where the lookahead stands, at the end of the way. */
    private int endPass() {
        int done = 1 + way.length() / 8;
        if (!lookahead.isTooDear()) {
            lookahead.path.copyFrom(way);
            heuristic.chooseFreely();
            lookahead.beginRollout();
        }
        if (incumbent.isBeatenBy(cost)) beginPass(WIDENING * breadth);
        else phase = Phase.ENDED;
        return done;
    }
}
