package dev.wits.internal.planner;

import dev.wits.internal.planner.search.Answer;
import dev.wits.internal.planner.search.GoalTables;
import dev.wits.internal.planner.search.RegressionLookup;
import dev.wits.internal.planner.task.Job;
import dev.wits.internal.planner.task.OperatorCosts;
import dev.wits.internal.planner.task.Path;
import java.util.List;

/** Looks the samples up in a regression table, to see how many it answers. */
final class CoverageTest implements Job {
    private final GoalTables prepared;
    private final OperatorCosts prices;
    private final RegressionLookup lookup;
    private final List<long[]> samples;
    private int asked;
    private int answered;

    CoverageTest(GoalTables prepared, List<long[]> samples) {
        this.prepared = prepared;
        this.prices = OperatorCosts.declared(prepared.task());
        this.lookup = new RegressionLookup(prepared.task(), new Path());
        this.samples = samples;
    }

    @Override
    public int step() {
        if (asked == samples.size()) return DONE;
        if (lookup.find(prepared, prices, samples.get(asked++)) != Answer.UNKNOWN) answered++;
        return lookup.work();
    }

    double share() {
        return (double) answered / Math.max(1, asked);
    }
}
