package dev.wits.internal.planner.pdb;

import java.util.Arrays;

/**
 * A priority queue for Dijkstra's algorithm, in which no key is below the last one removed. An item lies in the bucket
 * of the highest bit in which its key differs from that one.
 */
final class RadixQueue {
    private final long[][] buckets = new long[Integer.SIZE][8];
    private final int[] sizes = new int[Integer.SIZE];
    private int lastKey;
    private int size;

    void clear() {
        Arrays.fill(sizes, 0);
        lastKey = 0;
        size = 0;
    }

    boolean isEmpty() {
        return size == 0;
    }

    /** Returns the key of the item that was removed last. */
    int lastKey() {
        return lastKey;
    }

    void add(int key, int item) {
        place((long) key << Integer.SIZE | item);
        size++;
    }

    int removeLeast() {
        if (sizes[0] == 0) spreadFirstBucket();
        size--;
        return (int) buckets[0][--sizes[0]];
    }

    private void place(long pair) {
        int bucket = Integer.SIZE - Integer.numberOfLeadingZeros((int) (pair >>> Integer.SIZE) ^ lastKey);
        if (sizes[bucket] == buckets[bucket].length)
            buckets[bucket] = Arrays.copyOf(buckets[bucket], sizes[bucket] * 2);
        buckets[bucket][sizes[bucket]++] = pair;
    }

    private void spreadFirstBucket() {
        int bucket = 1;
        while (sizes[bucket] == 0) bucket++;
        long[] pairs = buckets[bucket];
        int count = sizes[bucket];
        long least = Long.MAX_VALUE;
        for (int i = 0; i < count; i++) least = Math.min(least, pairs[i]);
        lastKey = (int) (least >>> Integer.SIZE);
        sizes[bucket] = 0;
        for (int i = 0; i < count; i++) place(pairs[i]);
    }
}
