package dev.wits.planner.explain;

import dev.wits.planner.PlanRequest;
import dev.wits.planner.PlanResult;
import dev.wits.planner.Search;
import java.util.Optional;

/** Bounds an explanation by counted work, not by time, so that it is the same everywhere. The units are those of a search. */
final class WorkBudget {
    private long left;

    WorkBudget(long units) {
        left = units;
    }

    void spend(long units) {
        left -= units;
    }

    boolean isSpent() {
        return left <= 0;
    }

    /** Runs a search with what is left, and pays for it. Returns nothing if that was too little. */
    Optional<PlanResult> plan(Search search, PlanRequest request) {

        boolean ended = search.start(request).advance(Math.max(1, left));
        spend(search.work() + request.start().domain().actions().size());
        return ended ? Optional.of(search.result()) : Optional.empty();
    }
}
