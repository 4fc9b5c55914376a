package dev.wits.internal.planner.pdb;

import java.util.List;

/**
 * A constant plus the distances in some pattern tables. Immutable.
 *
 * <p>It never overestimates. Each table holds exact distances in a {@link Projection}, and every real path is a path in that
 * projection. Each was built with only the part of a step's cost that the tables before it did not need (Seipp, Keller and
 * Helmert, "Saturated cost partitioning for optimal classical planning", 2020), so together they count no step more than once.
 */
public final class CostPartitioning {
    /** Hints pay where a search is so short that choosing a step is much of it, and there tables are small. */
    private static final int MAX_HINTS = 1 << 13;

    private final int base;
    private final PerfectHash[] coders;
    private final int[][] distances;

    /** For each entry of a small, only table: the operator that begins its cheapest path. Otherwise empty. */
    private final short[] hints;

    /** Takes over the distances of finished databases. */
    public CostPartitioning(double base, List<PatternDatabase> databases) {
        this.base = (int) Math.min(PdbHeuristic.CEILING, base);
        coders = databases.stream()
                .map(database -> new PerfectHash(database.projection().pattern))
                .toArray(PerfectHash[]::new);
        distances = databases.stream().map(PatternDatabase::distances).toArray(int[][]::new);
        hints = new short[distances.length == 1 && distances[0].length <= MAX_HINTS ? distances[0].length : 0];
        for (int entry = 0; entry < hints.length; entry++)
            hints[entry] = (short) databases.get(0).firstOperator(entry);
    }

    /** Returns the sum, on the task's scale, or {@link PdbHeuristic#DEAD_END}. */
    public int estimate(long[] state) {
        if (coders.length == 1) return add(base, distances[0][coders[0].entryOf(state)]);
        int sum = base;
        for (int i = 0; i < coders.length; i++) {
            int distance = distances[i][coders[i].entryOf(state)];
            sum = add(sum, distance);
            if (sum == PdbHeuristic.DEAD_END) break;
        }
        return sum;
    }

    static int add(int sum, int distance) {
        return distance == PdbHeuristic.DEAD_END ? distance : Math.min(PdbHeuristic.CEILING, sum + distance);
    }

    /** Returns the index of an operator that is likely to be the best in a state, or -1. */
    public int hint(long[] state) {
        return hints.length == 0 ? -1 : hints[coders[0].entryOf(state)];
    }

    int tableCount() {
        return coders.length;
    }

    long bytes() {
        long bytes = (long) Short.BYTES * hints.length;
        for (int i = 0; i < coders.length; i++) bytes += coders[i].bytes() + (long) Integer.BYTES * distances[i].length;
        return bytes;
    }
}
