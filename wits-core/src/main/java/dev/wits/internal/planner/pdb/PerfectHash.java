package dev.wits.internal.planner.pdb;

import dev.wits.internal.planner.task.Field;
import java.util.Arrays;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * Finds a state's entry in a pattern, fast. Immutable.
 *
 * <p>An entry's number is a weighted sum of the state's bits. So it is found a byte at a time, from 256 ready sums for
 * each byte that the pattern touches. A field with coarse cells needs a division, and is added apart.
 */
final class PerfectHash {
    private final int[] bytePositions;
    private final int[] byteSums;
    private final Pattern pattern;

    /** The positions in the pattern of the fields with coarse cells. */
    private final int[] coarse;

    /** 2, 4 or 6 if the pattern lies within so many bytes of the first word, which then all have sums; otherwise 0. */
    private final int lowBytes;

    PerfectHash(Pattern pattern) {
        this.pattern = pattern;
        coarse = IntStream.range(0, pattern.strides.length)
                .filter(i -> pattern.fields.get(i).grain > 1)
                .toArray();
        TreeMap<Integer, int[]> weights = new TreeMap<>();
        for (int i = 0; i < pattern.strides.length; i++) {
            Field field = pattern.fields.get(i);
            for (int bit = 0; field.grain == 1 && bit < Long.bitCount(field.mask); bit++) {
                int position = field.word * Long.SIZE + field.shift + bit;
                weights.computeIfAbsent(position & ~7, unused -> new int[8])[position & 7] = pattern.strides[i] << bit;
            }
        }
        int pairs = weights.isEmpty() ? 0 : weights.lastKey() / 16 + 1;
        lowBytes = pairs <= 3 && coarse.length == 0 ? pairs * 2 : 0;
        for (int i = 0; i < lowBytes; i++) weights.putIfAbsent(i * 8, new int[8]);
        bytePositions = weights.keySet().stream().mapToInt(Integer::intValue).toArray();
        byteSums = weights.values().stream()
                .flatMapToInt(bits -> Arrays.stream(sumsOf(bits)))
                .toArray();
    }

    private static int[] sumsOf(int[] bitWeights) {
        int[] sums = new int[256];
        for (int bits = 1; bits < sums.length; bits++) {
            sums[bits] = sums[bits & (bits - 1)] + bitWeights[Integer.numberOfTrailingZeros(bits)];
        }
        return sums;
    }

    int entryOf(long[] state) {
        if (lowBytes > 0) return entryOfLowBytes(state[0]);
        int entry = 0;
        for (int i = 0; i < bytePositions.length; i++) {
            int position = bytePositions[i];
            entry += byteSums[(i << 8) + ((int) (state[position >>> 6] >>> position) & 0xff)];
        }
        for (int i : coarse) entry += pattern.fields.get(i).cellIn(state) * pattern.strides[i];
        return entry;
    }

    /** Written out, because setting up so short a loop costs more than its work. */
    private int entryOfLowBytes(long word) {
        int[] sums = byteSums;
        int entry = sums[(int) word & 0xff] + sums[256 + ((int) (word >>> 8) & 0xff)];
        if (lowBytes == 2) return entry;
        entry += sums[512 + ((int) (word >>> 16) & 0xff)] + sums[768 + ((int) (word >>> 24) & 0xff)];
        if (lowBytes == 4) return entry;
        return entry + sums[1024 + ((int) (word >>> 32) & 0xff)] + sums[1280 + ((int) (word >>> 40) & 0xff)];
    }

    long bytes() {
        return (long) Integer.BYTES * (bytePositions.length + byteSums.length);
    }
}
