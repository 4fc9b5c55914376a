package dev.wits.agent;

/**
 * A snapshot of the planning of all a runtime's agents. Times are real time, not the game's.
 *
 * @param queueLength how many agents are {@linkplain Agent#isPlanning() planning} now
 * @param workers how many searches may run at once off the game thread
 * @param busyWorkers how many workers are busy now
 * @param budgetNanos the game thread's budget for a tick
 * @param lastTickNanos the game thread's time on planning in the last tick
 * @param overruns the ticks in which that time passed the budget
 * @param searches the searches that ended
 * @param truncated those that a limit cut short
 * @param expanded the states that they expanded
 * @param preparingNanos the time spent preparing goals
 * @param searchingNanos the time spent searching
 * @param latencyNanos the sum of the searches' latencies
 * @param worstLatencyNanos the longest of them
 * @param looping how many agents are {@linkplain Agent#loop() stuck or dithering} now
 * @param loops how many loops were noticed
 */
public record PlanningStatistics(
        int queueLength,
        int workers,
        int busyWorkers,
        long budgetNanos,
        long lastTickNanos,
        long overruns,
        long searches,
        long truncated,
        long expanded,
        long preparingNanos,
        long searchingNanos,
        long latencyNanos,
        long worstLatencyNanos,
        int looping,
        long loops) {
    /** Returns by how much the last tick passed the budget, or 0. */
    public long lastOverrunNanos() {
        return Math.max(0, lastTickNanos - budgetNanos);
    }
}
