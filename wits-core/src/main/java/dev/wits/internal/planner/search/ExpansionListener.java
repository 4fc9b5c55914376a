package dev.wits.internal.planner.search;

import dev.wits.internal.planner.task.Path;

/** Hears of each state that a search expands. */
public interface ExpansionListener {
    /** The state lies after the first so many steps of a path, and a whole plan through it is expected to cost that much. */
    void expanding(Path way, int steps, double scaledEstimate);
}
