package dev.wits.cli;

import dev.wits.domain.Action;
import java.util.ArrayList;
import java.util.List;

/** The steps of a plan that take one action in a row: from the index {@code start} up to, but not with, {@code end}. */
record Stretch(Action action, int start, int end) {
    /** Divides steps into the longest stretches. */
    static List<Stretch> allOf(List<Action> steps) {
        List<Stretch> stretches = new ArrayList<>();
        int start = 0;
        for (int end = 1; end <= steps.size(); end++) {
            if (end < steps.size() && steps.get(end).equals(steps.get(start))) continue;
            stretches.add(new Stretch(steps.get(start), start, end));
            start = end;
        }
        return stretches;
    }

    int count() {
        return end - start;
    }

    /** Returns {@code 3} or {@code 3-10}, counting from 1. */
    String numbers() {
        return count() == 1 ? Integer.toString(end) : (start + 1) + "-" + end;
    }

    /** Returns {@code Mine} or {@code Mine ×8}. */
    @Override
    public String toString() {
        return count() == 1 ? action.name() : action.name() + " ×" + count();
    }
}
