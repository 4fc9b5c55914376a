package dev.wits.internal.agent.deciding;

import dev.wits.agent.PlanningStatistics;
import dev.wits.agent.SearchStatistics;
import dev.wits.internal.agent.scheduling.Settings;
import dev.wits.planner.Outcome;

/** The running totals behind {@link PlanningStatistics}. */
final class PlanningTotals {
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

    void searched(SearchStatistics search) {
        searches++;
        if (search.outcome() == Outcome.FEASIBLE || search.outcome() == Outcome.LIMIT) truncated++;
        expanded += search.expanded();
        searchingNanos += search.searchingNanos();
        latencyNanos += search.latencyNanos();
        worstLatencyNanos = Math.max(worstLatencyNanos, search.latencyNanos());
    }

    PlanningStatistics snapshot(int queueLength, Settings settings, int busyWorkers, LoopTotals loops) {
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
                worstLatencyNanos,
                loops.looping(),
                loops.noticed);
    }
}
