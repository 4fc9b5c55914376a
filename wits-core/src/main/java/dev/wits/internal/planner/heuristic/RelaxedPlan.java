package dev.wits.internal.planner.heuristic;

import java.util.Arrays;

/** Runs of one operator each, in an order that would work if no step undid another and no counter had a maximum. Reusable. */
public final class RelaxedPlan {
    private int[] operators = new int[16];
    private long[] counts = new long[16];
    private int size;

    public int size() {
        return size;
    }

    public int operator(int run) {
        return operators[run];
    }

    /** Returns how many steps a run has left. */
    public long count(int run) {
        return counts[run];
    }

    /** Takes one step from a run. */
    public void decrement(int run) {
        counts[run]--;
    }

    /** Turns round a plan of single steps. */
    void reverse() {
        for (int low = 0, high = size - 1; low < high; low++, high--) {
            int operator = operators[low];
            operators[low] = operators[high];
            operators[high] = operator;
        }
    }

    public void clear() {
        size = 0;
    }

    void add(int operator, long count) {
        if (size == operators.length) {
            operators = Arrays.copyOf(operators, 2 * size);
            counts = Arrays.copyOf(counts, 2 * size);
        }
        operators[size] = operator;
        counts[size++] = count;
    }
}
