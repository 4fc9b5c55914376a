package dev.wits.internal.planner.heuristic;

import java.util.Arrays;

/** A binary heap of ids, ordered by a key, then by a tie-breaker, then lowest id first. Keys are not negative. */
public final class MinHeap {
    /** Two longs an item: the key's bits, which sort like the key; then the tie-breaker and the id. */
    private long[] heap = new long[0];

    private int size;

    public void clear() {
        size = 0;
    }

    public int size() {
        return size;
    }

    public int capacity() {
        return heap.length / 2;
    }

    public void growTo(int items) {
        if (items > capacity()) heap = Arrays.copyOf(heap, items * 2);
    }

    public double leastKey() {
        return Double.longBitsToDouble(heap[0]);
    }

    public int least() {
        return (int) heap[1];
    }

    public int leastTieBreaker() {
        return (int) (heap[1] >>> Integer.SIZE);
    }

    /** Adds an item. There must be room for it. */
    public void add(double key, int tieBreaker, int id) {
        siftUp(size++, Double.doubleToRawLongBits(key), (long) tieBreaker << Integer.SIZE | id);
    }

    public void addGrowing(double key, int id) {
        if (size == capacity()) growTo(size * 2 + 16);
        add(key, 0, id);
    }

    public void removeLeast() {
        size--;
        // The gap sinks to the bottom and the last item rises from there: half the comparisons of sinking that item.
        int slot = 0;
        for (int child = 1; child < size; child = slot * 2 + 1) {
            if (child + 1 < size && precedes(heap[child * 2 + 2], heap[child * 2 + 3], child)) child++;
            move(child, slot);
            slot = child;
        }
        siftUp(slot, heap[size * 2], heap[size * 2 + 1]);
    }

    private void siftUp(int from, long first, long second) {
        int slot = from;
        while (slot > 0 && precedes(first, second, (slot - 1) >>> 1)) {
            move((slot - 1) >>> 1, slot);
            slot = (slot - 1) >>> 1;
        }
        heap[slot * 2] = first;
        heap[slot * 2 + 1] = second;
    }

    private boolean precedes(long first, long second, int slot) {
        return first < heap[slot * 2] || (first == heap[slot * 2] && second < heap[slot * 2 + 1]);
    }

    private void move(int from, int to) {
        heap[to * 2] = heap[from * 2];
        heap[to * 2 + 1] = heap[from * 2 + 1];
    }

    public long bytes() {
        return (long) heap.length * Long.BYTES;
    }
}
