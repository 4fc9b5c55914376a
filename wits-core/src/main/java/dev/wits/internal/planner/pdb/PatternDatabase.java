package dev.wits.internal.planner.pdb;

import dev.wits.internal.planner.task.Job;
import java.util.Arrays;

/**
 * A pattern database (Culberson and Schaeffer, 1998; Edelkamp, "Planning with pattern databases", 2001).
 * It finds the distance of every entry in a projection, by Dijkstra's algorithm backwards from the target's entries. It can be
 * used again, and then allocates only for a larger projection.
 */
public final class PatternDatabase implements Job {
    private static final int ENTRIES_A_STEP = 256;

    private enum Phase {
        MARK_TARGETS,
        LEAVE_TARGETS,
        SETTLE,
        MEASURE_NEEDS,
        IDLE
    }

    private final BucketQueue queue;
    private Projection projection;
    private RemainingCosts pool;
    private Phase phase = Phase.IDLE;
    private int cursor;
    private int[] costs = new int[0];
    private int[] needed = new int[0];
    private int[] distances = new int[0];

    /** Of the moves into the entry at hand, those that shorten a path. */
    private int[] shortening = new int[0];

    private int shorteningCount;

    /** For each entry, the move that begins its cheapest path, plus 1; 0 for a target or a dead end. */
    private short[] firstMoves = new short[0];

    /** Takes a queue that others may use too, but not between this one's start and its last step. */
    PatternDatabase(Projection projection, RemainingCosts pool, BucketQueue queue) {
        this.queue = queue;
        this.projection = projection;
        this.pool = pool;
        start(projection, pool);
    }

    /** Makes the job find the distances with the costs that are left in the pool now. */
    void start(Projection newProjection, RemainingCosts costsLeft) {
        projection = newProjection;
        pool = costsLeft;
        int moves = projection.offsets.length;
        if (costs.length < moves) {
            costs = new int[moves];
            needed = new int[moves];
            shortening = new int[moves];
        }
        if (distances.length < projection.pattern.entries) {
            distances = new int[projection.pattern.entries];
            firstMoves = new short[projection.pattern.entries];
        }
        for (int move = 0; move < moves; move++) costs[move] = pool.leftFor(projection, move);
        queue.clear();
        enter(Phase.MARK_TARGETS);
    }

    /** Makes the job take from the pool the least cost of each operator that keeps all distances as they are. */
    public PatternDatabase startSpending() {
        Arrays.fill(needed, 0);
        enter(Phase.MEASURE_NEEDS);
        return this;
    }

    @Override
    public int step() {
        if (phase == Phase.IDLE) return DONE;
        int edges =
                switch (phase) {
                    case MARK_TARGETS -> markTargets();
                    case LEAVE_TARGETS -> leaveTargets();
                    case SETTLE -> settle();
                    default -> measureNeeds();
                };
        return 1 + (Math.min(ENTRIES_A_STEP, projection.pattern.entries) + edges) / 10;
    }

    public Projection projection() {
        return projection;
    }

    public int distanceOf(int entry) {
        return distances[entry];
    }

    /** Returns the index of the operator that begins an entry's cheapest path, or -1 at a target or a dead end. */
    public int firstOperator(int entry) {
        return firstMoves[entry] == 0 ? -1 : projection.operators[firstMoves[entry] - 1];
    }

    /** Returns the entry that {@link #firstOperator} leads to. */
    public int nextEntry(int entry) {
        return entry + projection.offsets[firstMoves[entry] - 1];
    }

    int[] distances() {
        return distances;
    }

    private int markTargets() {
        MatchIndex index = projection.index;
        int end = endOfStep();
        Arrays.fill(firstMoves, cursor, end, (short) 0);
        while (cursor < end) {
            int highPart = cursor / index.lowEntries;
            int first = highPart * index.lowEntries;
            int past = Math.min(end, first + index.lowEntries);
            for (int entry = cursor; entry < past; entry++)
                distances[entry] = index.isGoal(highPart, entry - first) ? 0 : PdbHeuristic.DEAD_END;
            cursor = past;
        }
        if (cursor == projection.pattern.entries) enter(Phase.LEAVE_TARGETS);
        return 0;
    }

    private int leaveTargets() {
        int edges = 0;
        for (int end = endOfStep(); cursor < end; cursor++) {
            if (isTarget(cursor)) edges += relaxMovesInto(cursor, true);
        }
        if (cursor == projection.pattern.entries) enter(Phase.SETTLE);
        return edges;
    }

    private int settle() {
        int edges = 0;
        for (int i = 0; i < ENTRIES_A_STEP && !queue.isEmpty(); i++) {
            int distance = queue.leastKey();
            int entry = queue.removeLeast();
            if (distances[entry] == distance) edges += 4 + relaxMovesInto(entry, false);
        }
        if (queue.isEmpty()) enter(Phase.IDLE);
        return edges;
    }

    private boolean isTarget(int entry) {
        return distances[entry] == 0 && firstMoves[entry] == 0;
    }

    /** Returns the work. Few moves shorten a path, so they are first picked out by a loop that calls nothing. */
    private int relaxMovesInto(int entry, boolean isTarget) {
        int edges = findShortening(entry, isTarget);
        for (int i = 0; i < shorteningCount; i++) relax(shortening[i], entry);
        return edges;
    }

    private int findShortening(int entry, boolean isTarget) {
        MatchIndex index = projection.index;
        int words = index.words;
        int highPart = entry / index.lowEntries;
        int highRow = highPart * words;
        int lowRow = (entry - highPart * index.lowEntries) * words;
        // The JIT compiler would read these fields again for each word.
        long[] low = index.low;
        long[] high = index.high;
        int[] offsets = projection.offsets;
        int[] costs = this.costs;
        int[] distances = this.distances;
        int distance = distances[entry];
        int edges = words;
        int count = 0;
        for (int word = 0; word < words; word++) {
            long set = low[lowRow + word] & high[highRow + word];
            if (isTarget) {
                edges += Long.bitCount(set & ~index.movesTowardsGoal(word));
                set &= index.movesTowardsGoal(word);
            }
            for (; set != 0; set &= set - 1, edges++) {
                int move = word * Long.SIZE + Long.numberOfTrailingZeros(set);
                if (distance + costs[move] < distances[entry - offsets[move]]) shortening[count++] = move;
            }
        }
        shorteningCount = count;
        return edges;
    }

    private void relax(int move, int entry) {
        int before = entry - projection.offsets[move];
        int through = Math.min(PdbHeuristic.CEILING, distances[entry] + costs[move]);
        if (through >= distances[before]) return;
        distances[before] = through;
        firstMoves[before] = (short) (move + 1);
        queue.add(through, before);
    }

    private int measureNeeds() {
        int edges = 0;
        for (int end = endOfStep(); cursor < end; cursor++) {
            if (distances[cursor] != PdbHeuristic.DEAD_END) edges += noteNeeds(cursor);
        }
        if (cursor == projection.pattern.entries) {
            spendNeeded();
            enter(Phase.IDLE);
        }
        return edges;
    }

    private int noteNeeds(int entry) {
        MatchIndex index = projection.index;
        int highPart = entry / index.lowEntries;
        int lowPart = entry - highPart * index.lowEntries;
        int distance = distances[entry];
        int edges = index.words;
        for (int word = 0; word < index.words; word++) {
            long set = index.movesInto(highPart, lowPart, word);
            edges += Long.bitCount(set);
            if (isTarget(entry)) set &= index.movesTowardsGoal(word);
            for (; set != 0; set &= set - 1) {
                int move = word * Long.SIZE + Long.numberOfTrailingZeros(set);
                needed[move] = Math.max(needed[move], distances[entry - projection.offsets[move]] - distance);
            }
        }
        return edges;
    }

    /** An operator's moves are neighbours, and it pays what the neediest of them needs. */
    private void spendNeeded() {
        int[] operators = projection.operators;
        int most = 0;
        for (int move = 0; move < operators.length; move++) {
            most = Math.max(most, needed[move]);
            if (move + 1 == operators.length || operators[move + 1] != operators[move]) {
                pool.spend(operators[move], most);
                most = 0;
            }
        }
    }

    private int endOfStep() {
        return Math.min(projection.pattern.entries, cursor + ENTRIES_A_STEP);
    }

    private void enter(Phase next) {
        phase = next;
        cursor = 0;
    }
}
