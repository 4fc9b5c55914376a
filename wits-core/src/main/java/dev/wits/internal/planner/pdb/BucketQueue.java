package dev.wits.internal.planner.pdb;

import dev.wits.internal.planner.heuristic.MinHeap;
import java.util.Arrays;

/**
 * A priority queue for Dijkstra's algorithm, where many items share a key. It gives the least key first, and of equal keys the last
 * that was added. Keys and items are not negative.
 *
 * <p>A bucket is a linked stack of items with one key, and only buckets go through a heap. A small cache finds a key's newest
 * bucket. A key that has dropped out of it gets another, which the heap puts before the older ones.
 */
final class BucketQueue {
    private static final int CACHE_BITS = 7;
    private static final int NONE = -1;

    private final MinHeap buckets = new MinHeap();
    private final int[] cachedKeys = new int[1 << CACHE_BITS];
    private final int[] cachedBuckets = new int[1 << CACHE_BITS];

    /** By bucket: its top node. */
    private int[] tops = {};

    /** The node below in the high half, and the item in the low. */
    private long[] nodes = {};

    private int bucketCount;
    private int nodeCount;

    BucketQueue() {
        clear();
    }

    void clear() {
        buckets.clear();
        Arrays.fill(cachedKeys, NONE);
        bucketCount = 0;
        nodeCount = 0;
    }

    boolean isEmpty() {
        return buckets.size() == 0;
    }

    int leastKey() {
        return (int) buckets.leastKey();
    }

    void add(int key, int item) {
        int line = lineOf(key);
        if (cachedKeys[line] != key) openBucket(line, key);
        if (nodeCount == nodes.length) nodes = Arrays.copyOf(nodes, 2 * nodeCount + 64);
        int bucket = cachedBuckets[line];
        nodes[nodeCount] = ((long) tops[bucket] << Integer.SIZE) | item;
        tops[bucket] = nodeCount++;
    }

    int removeLeast() {
        int bucket = buckets.least();
        long node = nodes[tops[bucket]];
        tops[bucket] = (int) (node >> Integer.SIZE);
        if (tops[bucket] == NONE) closeLeastBucket();
        return (int) node;
    }

    private void openBucket(int line, int key) {
        if (bucketCount == tops.length) {
            tops = Arrays.copyOf(tops, 2 * bucketCount + 16);
            buckets.growTo(tops.length);
        }
        cachedKeys[line] = key;
        cachedBuckets[line] = bucketCount;
        tops[bucketCount] = NONE;
        buckets.add(key, Integer.MAX_VALUE - bucketCount, bucketCount);
        bucketCount++;
    }

    private void closeLeastBucket() {
        int line = lineOf(leastKey());
        if (cachedBuckets[line] == buckets.least()) cachedKeys[line] = NONE;
        buckets.removeLeast();
    }

    private static int lineOf(int key) {
        return (key * 0x9E3779B9) >>> (Integer.SIZE - CACHE_BITS);
    }
}
