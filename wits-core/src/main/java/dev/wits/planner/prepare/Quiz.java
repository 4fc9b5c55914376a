package dev.wits.planner.prepare;

import dev.wits.planner.search.Answer;
import dev.wits.planner.search.Lookup;
import dev.wits.planner.search.Path;
import dev.wits.planner.search.Prepared;
import dev.wits.planner.search.Prices;
import dev.wits.planner.task.Job;
import java.util.List;

/** Looks the samples up in a playbook, to see how many it answers. */
final class Quiz implements Job {
    private final Prepared prepared;
    private final Prices prices;
    private final Lookup lookup;
    private final List<long[]> samples;
    private int asked;
    private int answered;

    Quiz(Prepared prepared, List<long[]> samples) {
        this.prepared = prepared;
        this.prices = Prices.declared(prepared);
        this.lookup = new Lookup(prepared.task(), new Path());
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
