package dev.wits.internal.planner.search;

import dev.wits.internal.planner.task.Field;
import java.util.Arrays;

/**
 * Thins out states that differ only in their resources. They come cheapest first, and one is admitted only if it is better off
 * than all but a few like it that came before: a trader who stands in the same town later and poorer is dropped. It is dominance
 * pruning (Torralba and Hoffmann, "Simulation-based admissible dominance pruning", 2015) with one number as the measure, so it can
 * drop the only way to the goal, and serves no proof.
 */
final class DominanceFilter {
    /** States are told apart by a hash. Two kinds that share a bucket only thin each other out. */
    private static final int BUCKET_BITS = 11;

    /** For each bucket, the lowest scores so far in rising order, and the costs of their states. */
    private double[] lowest = new double[0];

    private double[] costs = new double[0];
    private int kept;

    /** Empties it, and returns the work. */
    int reset(int statesKept) {
        kept = statesKept;
        if (lowest.length < kept << BUCKET_BITS) {
            lowest = new double[kept << BUCKET_BITS];
            costs = new double[lowest.length];
        }
        Arrays.fill(lowest, 0, kept << BUCKET_BITS, Double.POSITIVE_INFINITY);
        return (kept << BUCKET_BITS) / 64;
    }

    /** Returns the bucket of the states that agree with one in those fields and in one more number. */
    static int bucketOf(long[] state, Field[] fields, int kind) {
        long hash = (kind + 2) * 0x9E3779B97F4A7C15L;
        for (Field field : fields) hash = ((hash ^ (hash >>> 29)) + field.read(state)) * 0x9E3779B97F4A7C15L;
        return (int) (hash >>> (Long.SIZE - BUCKET_BITS));
    }

    /**
     * Returns whether a state would be dropped.
     *
     * @param score of which less is better
     * @param leastRate by how much it must be better for each unit of cost that it comes later
     */
    boolean dominates(int bucket, double score, double cost, double leastRate) {
        int last = bucket * kept + kept - 1;
        return lowest[last] != Double.POSITIVE_INFINITY && score + leastRate * (cost - costs[last]) >= lowest[last];
    }

    /** Returns whether a state is admitted, and then holds later ones against it. */
    boolean admit(int bucket, double score, double cost, double leastRate) {
        if (dominates(bucket, score, cost, leastRate)) return false;
        int slot = bucket * kept + kept - 1;
        for (; slot > bucket * kept && lowest[slot - 1] > score; slot--) {
            lowest[slot] = lowest[slot - 1];
            costs[slot] = costs[slot - 1];
        }
        lowest[slot] = score;
        costs[slot] = cost;
        return true;
    }

    long bytes() {
        return (long) Double.BYTES * 2 * lowest.length;
    }
}
