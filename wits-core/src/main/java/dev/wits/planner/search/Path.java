package dev.wits.planner.search;

import java.util.Arrays;

/** A reusable list of operator indexes. */
public final class Path {
    private int[] steps = new int[16];
    private int length;

    public int length() {
        return length;
    }

    public int get(int position) {
        return steps[position];
    }

    void set(int position, int operatorIndex) {
        steps[position] = operatorIndex;
    }

    void add(int operatorIndex) {
        resize(length + 1);
        steps[length - 1] = operatorIndex;
    }

    void resize(int newLength) {
        if (newLength > steps.length) steps = Arrays.copyOf(steps, newLength * 2);
        length = newLength;
    }
}
