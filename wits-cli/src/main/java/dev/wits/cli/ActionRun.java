package dev.wits.cli;

import dev.wits.domain.Action;
import java.util.ArrayList;
import java.util.List;

/** The steps of a plan that take one action in a row: from the index {@code start} up to, but not with, {@code end}. */
record ActionRun(Action action, int start, int end) {
    /** Divides steps into the longest runs. */
    static List<ActionRun> allOf(List<Action> steps) {
        List<ActionRun> runs = new ArrayList<>();
        int start = 0;
        for (int end = 1; end <= steps.size(); end++) {
            if (end < steps.size() && steps.get(end).equals(steps.get(start))) continue;
            runs.add(new ActionRun(steps.get(start), start, end));
            start = end;
        }
        return runs;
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
