package dev.wits.internal.planner.search;

import dev.wits.internal.planner.heuristic.MinHeap;
import java.util.Arrays;

/**
 * The states that a best-first search has reached, the cheapest known way to each, and its open list. It allocates only when an
 * array must grow.
 *
 * <p>The arrays are indexed by a state's id in the {@link StateRegistry}. When a cheaper way turns up the state is queued
 * again, and its older place in the open list is skipped.
 */
final class SearchSpace {
    static final int NONE = -1;

    private static final int FIRST_CAPACITY = 64;
    private static final int BYTES_A_STATE = 45;
    private static final int MAX_ARRAY = 1 << 29;

    final StateRegistry states = new StateRegistry();
    final MinHeap open = new MinHeap();

    double[] costs = new double[0];
    int[] parents = new int[0];

    /** What leads to a state from its parent, and one more number. Their meaning is the search's own. */
    int[] lastSteps = new int[0];

    int[] marks = new int[0];
    boolean[] closed = new boolean[0];

    /** How many states fit without allocating, and how many the limit allows. Only the second has a say in a result. */
    private int capacity;

    private int maxStates;
    private boolean heapMayEnd;

    /** Empties it, for states of that many words. */
    void reset(int width, long maxBytes) {
        long fitting = Math.min(MAX_ARRAY / width, maxBytes / (BYTES_A_STATE + (long) Long.BYTES * width));
        maxStates = (int) Long.highestOneBit(Math.max(FIRST_CAPACITY, fitting));
        heapMayEnd = maxBytes > MemoryLimit.DEFAULT.bytes();
        states.reset(width);
        open.clear();
        capacity = Math.min(maxStates, Math.min(open.capacity(), Math.min(costs.length, states.capacity())));
        if (capacity < FIRST_CAPACITY) growTo(FIRST_CAPACITY);
    }

    /** Makes room for more states and as many places in the open list, and returns whether the limit allows that. */
    boolean makeRoomFor(int more) {
        int needed = Math.max(states.size(), open.size()) + more;
        return needed <= capacity || (needed <= maxStates && grow(needed));
    }

    private boolean grow(int needed) {
        try {
            growTo(Integer.highestOneBit(2 * needed - 1));
            return true;
        } catch (OutOfMemoryError heapIsFull) {
            // Under the default limit no answer may depend on the heap. Past it, only this one large request has
            // failed.
            if (!heapMayEnd) throw heapIsFull;
            return false;
        }
    }

    private void growTo(int size) {
        states.growTo(size);
        open.growTo(size);
        if (closed.length < size) {
            parents = Arrays.copyOf(parents, size);
            lastSteps = Arrays.copyOf(lastSteps, size);
            marks = Arrays.copyOf(marks, size);
            closed = Arrays.copyOf(closed, size);
        }
        if (costs.length < size) costs = Arrays.copyOf(costs, size);
        capacity = size;
    }

    /** Notes a way to a state and returns its id, or {@link #NONE} if one that is no dearer is known. There must be room. */
    int reach(long[] state, double cost, int parentId, int step, int mark) {
        int known = states.size();
        int stateId = states.intern(state);
        if (stateId < known && cost >= costs[stateId]) return NONE;
        costs[stateId] = cost;
        parents[stateId] = parentId;
        lastSteps[stateId] = step;
        marks[stateId] = mark;
        closed[stateId] = false;
        return stateId;
    }

    long bytes() {
        return states.bytes() + open.bytes() + costs.length * 21L;
    }
}
