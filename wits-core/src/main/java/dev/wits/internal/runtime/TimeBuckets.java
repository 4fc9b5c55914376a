package dev.wits.internal.runtime;

import java.util.Arrays;

/**
 * Numbers that are due at some time, in a ring of buckets of about 8 ms each. Adding one takes constant time. One that is
 * due in more than a turn of the ring, about 4 seconds, may be put back once in each turn. Those with equal times share a
 * bucket, and keep their order.
 *
 * <p>A bucket is a chain of chunks, which all lie in one array and are used again.
 */
final class TimeBuckets {
    /** Takes what a bucket held. It may add to the wheel. */
    interface Receiver {
        void take(long dueNanos, long item);
    }

    private static final int BUCKETS = 512;
    private static final int NANOS_BITS = 23;
    private static final int CHUNK = 32;
    private static final int NONE = -1;

    /** Two longs for each item: its time, and itself. */
    private long[] pairs = new long[0];

    /** By chunk: where the next of its chain, or the next spare one, begins in {@link #pairs}. */
    private int[] links = new int[0];

    /** By bucket: where its first pair lies, where its last one ends, and its earliest time. */
    private final int[] starts = new int[BUCKETS];

    private final int[] ends = new int[BUCKETS];
    private final long[] earliest = new long[BUCKETS];
    private int firstSpare = NONE;
    private long sweptToNanos;
    private int nextToEmpty;
    private int size;

    TimeBuckets() {
        Arrays.fill(earliest, Long.MAX_VALUE);
    }

    int size() {
        return size;
    }

    /** Adds an item that is due no sooner than the last sweep. */
    void add(long dueNanos, long item) {
        int bucket = (int) (dueNanos >>> NANOS_BITS) & (BUCKETS - 1);
        int at = ends[bucket];
        if ((at & (CHUNK - 1)) == 0) at = extend(bucket);
        pairs[at] = dueNanos;
        pairs[at + 1] = item;
        ends[bucket] = at + 2;
        earliest[bucket] = Math.min(earliest[bucket], dueNanos);
        size++;
    }

    private int extend(int bucket) {
        if (firstSpare == NONE) grow();
        int chunk = firstSpare;
        firstSpare = links[chunk / CHUNK];
        if (ends[bucket] == 0) starts[bucket] = chunk;
        else links[ends[bucket] / CHUNK - 1] = chunk;
        return chunk;
    }

    private void grow() {
        int chunks = links.length;
        links = Arrays.copyOf(links, chunks + chunks / 4 + 8);
        pairs = Arrays.copyOf(pairs, links.length * CHUNK);
        for (int chunk = links.length - 1; chunk >= chunks; chunk--) release(chunk * CHUNK);
    }

    private void release(int chunk) {
        links[chunk / CHUNK] = firstSpare;
        firstSpare = chunk;
    }

    /** Empties each bucket that has something due by now. The receiver must put back what is not. */
    void sweep(long nowNanos, Receiver receiver) {
        long last = nowNanos >>> NANOS_BITS;
        for (long turn = Math.max(sweptToNanos >>> NANOS_BITS, last - BUCKETS + 1); turn <= last; turn++) {
            int bucket = (int) turn & (BUCKETS - 1);
            if (earliest[bucket] <= nowNanos) empty(bucket, receiver);
        }
        sweptToNanos = nowNanos;
    }

    /** Empties one bucket, each in its turn. */
    void emptyNext(Receiver receiver) {
        nextToEmpty = (nextToEmpty + 1) & (BUCKETS - 1);
        empty(nextToEmpty, receiver);
    }

    private void empty(int bucket, Receiver receiver) {
        int end = ends[bucket];
        int chunk = end == 0 ? NONE : starts[bucket];
        ends[bucket] = 0;
        earliest[bucket] = Long.MAX_VALUE;
        while (chunk != NONE) {
            boolean isLast = end > chunk && end <= chunk + CHUNK;
            int next = isLast ? NONE : links[chunk / CHUNK];
            int stop = isLast ? end : chunk + CHUNK;
            size -= (stop - chunk) / 2;
            for (int at = chunk; at < stop; at += 2) receiver.take(pairs[at], pairs[at + 1]);
            release(chunk);
            chunk = next;
        }
    }
}
