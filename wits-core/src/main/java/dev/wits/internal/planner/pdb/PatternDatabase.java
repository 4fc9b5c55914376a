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

    private final RadixQueue queue = new RadixQueue();
    private Projection projection;
    private RemainingCosts pool;
    private Phase phase = Phase.IDLE;
    private int cursor;
    private int[] costs = new int[0];
    private int[] needed = new int[0];
    private int[] distances = new int[0];

    /** For each entry, the move that begins its cheapest path, plus 1; 0 for a target or a dead end. */
    private short[] firstMoves = new short[0];

    public PatternDatabase(Projection projection, RemainingCosts pool) {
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
        for (int end = endOfStep(); cursor < end; cursor++) {
            boolean isTarget = index.isGoal(cursor / index.lowEntries, cursor % index.lowEntries);
            distances[cursor] = isTarget ? 0 : PdbHeuristic.DEAD_END;
            firstMoves[cursor] = 0;
        }
        if (cursor == projection.pattern.entries) enter(Phase.LEAVE_TARGETS);
        return 0;
    }

    private int leaveTargets() {
        int edges = 0;
        for (int end = endOfStep(); cursor < end; cursor++) {
            if (distances[cursor] == 0 && firstMoves[cursor] == 0) edges += relaxMovesInto(cursor);
        }
        if (cursor == projection.pattern.entries) enter(Phase.SETTLE);
        return edges;
    }

    private int settle() {
        int edges = 0;
        for (int i = 0; i < ENTRIES_A_STEP && !queue.isEmpty(); i++) {
            int entry = queue.removeLeast();
            if (distances[entry] == queue.lastKey()) edges += 4 + relaxMovesInto(entry);
        }
        if (queue.isEmpty()) enter(Phase.IDLE);
        return edges;
    }

    private int relaxMovesInto(int entry) {
        MatchIndex index = projection.index;
        int[] offsets = projection.offsets;
        int highPart = entry / index.lowEntries;
        int lowPart = entry - highPart * index.lowEntries;
        int distance = distances[entry];
        int edges = index.words;
        for (int word = 0; word < index.words; word++) {
            for (long set = index.movesInto(highPart, lowPart, word); set != 0; set &= set - 1, edges++) {
                int move = word * Long.SIZE + Long.numberOfTrailingZeros(set);
                int before = entry - offsets[move];
                int through = Math.min(PdbHeuristic.CEILING, distance + costs[move]);
                if (through < distances[before]) {
                    distances[before] = through;
                    firstMoves[before] = (short) (move + 1);
                    queue.add(through, before);
                }
            }
        }
        return edges;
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
            for (long set = index.movesInto(highPart, lowPart, word); set != 0; set &= set - 1, edges++) {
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
