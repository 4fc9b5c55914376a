package dev.wits.internal.planner.task;

import java.util.Arrays;
import java.util.List;
import java.util.TreeMap;

/**
 * Tests up to 64 conjunctions at once. Immutable.
 *
 * <p>For each four bits of a state that any of them asks about, it has 16 bit sets: the conjunctions that agree with
 * each value of those bits. The AND of these leaves only ranges to be tested one by one.
 */
final class SuccessorGenerator {
    private final int[] positions;
    private final long[] agreeing;
    private final long all;
    private final long withRanges;
    private final Conjunction[] conjunctions;

    SuccessorGenerator(List<Conjunction> tested) {
        conjunctions = tested.toArray(new Conjunction[0]);
        all = -1L >>> (Long.SIZE - conjunctions.length);
        long ranged = 0;
        TreeMap<Integer, long[]> byPosition = new TreeMap<>();
        for (int i = 0; i < conjunctions.length; i++) {
            if (conjunctions[i].ranges.length > 0) ranged |= 1L << i;
            long[] exact = conjunctions[i].exact;
            for (int at = 0; at < exact.length; at += 3) {
                for (int shift = 0; shift < Long.SIZE; shift += 4) {
                    long mask = (exact[at + 1] >>> shift) & 15;
                    if (mask == 0) continue;
                    long[] sets = byPosition.computeIfAbsent((int) exact[at] * Long.SIZE + shift, unused -> fullSets());
                    for (int bits = 0; bits < sets.length; bits++) {
                        if ((bits & mask) != ((exact[at + 2] >>> shift) & 15)) sets[bits] &= ~(1L << i);
                    }
                }
            }
        }
        withRanges = ranged;
        positions = byPosition.keySet().stream().mapToInt(Integer::intValue).toArray();
        agreeing = byPosition.values().stream().flatMapToLong(Arrays::stream).toArray();
    }

    private static long[] fullSets() {
        long[] sets = new long[16];
        Arrays.fill(sets, -1L);
        return sets;
    }

    /** Returns a bit for each conjunction that holds. */
    long holding(long[] state) {
        long set = all;
        for (int i = 0; i < positions.length; i++) {
            int position = positions[i];
            set &= agreeing[(i << 4) + ((int) (state[position >>> 6] >>> position) & 15)];
        }
        for (long doubtful = set & withRanges; doubtful != 0; doubtful &= doubtful - 1) {
            if (!conjunctions[Long.numberOfTrailingZeros(doubtful)].rangesHoldIn(state)) {
                set ^= Long.lowestOneBit(doubtful);
            }
        }
        return set;
    }
}
