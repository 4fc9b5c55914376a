package dev.wits.planner;

import dev.wits.internal.planner.GoalAnalysis;
import dev.wits.internal.planner.heuristic.MaxHeuristic;
import dev.wits.internal.planner.search.SatisficingSearch;
import dev.wits.internal.planner.search.SatisficingSearches;

/** The {@link SatisficingSearch} of one request, in the terms of its domain. It needs only the goal's analysis. */
final class FirstPlans {
    private final PackedRequest packed;
    private final SatisficingSearches searches;
    private final MaxHeuristic reachability = new MaxHeuristic();
    private GoalAnalysis analysis;
    private SatisficingSearch search;

    /** Takes the request that its search fills anew for each start. */
    FirstPlans(PlanRequest request, GoalAnalysis first) {
        packed = new PackedRequest(request, first.reduced());
        searches = new SatisficingSearches(packed.prices);
        analysis = first;
        search = searches.of(first.resources());
    }

    /** Begins on the request as it now is, and returns the search. */
    SatisficingSearch start(GoalAnalysis goal) {
        analysis = goal;
        packed.pack(goal.reduced());
        search = searches.of(goal.resources());
        search.listen(null);
        search.start(packed.start(), packed.width());
        return search;
    }

    PackedRequest packed() {
        return packed;
    }

    /** Returns whether one pass proves that the request has no plan. */
    boolean isDeadEnd() {
        return analysis.isDeadEnd(reachability, packed.prices, packed.start());
    }

    long bytes() {
        return searches.bytes();
    }
}
