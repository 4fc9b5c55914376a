/**
 * Estimates that solve a task as if no step undid another. Each says whether it is admissible. Not exported. Read {@link
 * dev.wits.internal.planner.heuristic.FfHeuristic} first.
 */
@NullMarked
package dev.wits.internal.planner.heuristic;

import org.jspecify.annotations.NullMarked;
