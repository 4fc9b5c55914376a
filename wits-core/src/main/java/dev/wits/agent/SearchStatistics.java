package dev.wits.agent;

import dev.wits.planner.Outcome;

/**
 * What one search took. Times are real time, not the game's.
 *
 * @param outcome how it ended
 * @param expanded how many states it expanded
 * @param preparingNanos the time spent preparing its goal, if it was the first to need that
 * @param searchingNanos the time spent searching
 * @param latencyNanos the time from the agent's asking to its having the answer, queueing included
 */
public record SearchStatistics(
        Outcome outcome, int expanded, long preparingNanos, long searchingNanos, long latencyNanos) {
    /** Returns whether a limit cut it short. */
    public boolean isTruncated() {
        return outcome == Outcome.FEASIBLE || outcome == Outcome.LIMIT;
    }
}
