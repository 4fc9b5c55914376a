package dev.wits.internal.planner.task;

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

    public void set(int position, int operatorIndex) {
        steps[position] = operatorIndex;
    }

    public void add(int operatorIndex) {
        resize(length + 1);
        steps[length - 1] = operatorIndex;
    }

    /** Makes this equal to another. */
    public void copyFrom(Path other) {
        resize(other.length);
        System.arraycopy(other.steps, 0, steps, 0, length);
    }

    public void resize(int newLength) {
        if (newLength > steps.length) steps = Arrays.copyOf(steps, newLength * 2);
        length = newLength;
    }
}
