package dev.wits.agent.engine;

import dev.wits.agent.PlanningStatistics;
import dev.wits.agent.schedule.Settings;
import dev.wits.planner.Outcome;
import dev.wits.planner.PlanResult;

/** The running totals behind {@link PlanningStatistics}. */
final class Tally {
    long preparingNanos;
    private long lastTickNanos;
    private long overruns;
    private long searches;
    private long truncated;
    private long expanded;
    private long searchingNanos;
    private long latencyNanos;
    private long worstLatencyNanos;

    void ticked(long nanos, long budgetNanos) {
        lastTickNanos = nanos;
        if (nanos > budgetNanos) overruns++;
    }

    void searched(Attempt<?> attempt) {
        PlanResult result = attempt.result();
        searches++;
        if (result.outcome() == Outcome.FEASIBLE || result.outcome() == Outcome.LIMIT) truncated++;
        expanded += result.expanded();
        searchingNanos += attempt.searchingNanos;
        latencyNanos += attempt.latencyNanos;
        worstLatencyNanos = Math.max(worstLatencyNanos, attempt.latencyNanos);
    }

    PlanningStatistics snapshot(int queueLength, Settings settings, int busyWorkers) {
        return new PlanningStatistics(
                queueLength,
                settings.workers(),
                busyWorkers,
                settings.budgetNanos(),
                lastTickNanos,
                overruns,
                searches,
                truncated,
                expanded,
                preparingNanos,
                searchingNanos,
                latencyNanos,
                worstLatencyNanos);
    }
}
