package dev.wits.bench.plan;

import dev.wits.bench.harness.Finding;
import dev.wits.bench.harness.Thresholds;
import dev.wits.bench.harness.Unit;
import dev.wits.planner.Outcome;
import dev.wits.planner.PlanRequest;
import dev.wits.planner.PlanResult;
import dev.wits.planner.Planner;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** How good Wits's answers to a workload are. */
final class Quality {
    private Quality() {}

    /** Plans from every start, fails on a wrong answer, and returns the counts with their floors and targets. */
    static List<Finding> of(Scenario scenario, Inputs inputs, Planner planner, int maxNodes) {
        PlanRequest request = new PlanRequest(inputs.domain().start(), inputs.goal());
        List<Outcome> outcomes = new ArrayList<>();
        double worst = 1;
        long expanded = 0;
        for (Start start : inputs.starts()) {
            PlanResult result = planner.plan(start.fill(request).maxNodes(maxNodes));
            outcomes.add(result.outcome());
            start.faultIn(result.outcome(), result.steps(), result.cost()).ifPresent(fault -> {
                throw new IllegalStateException("from start " + outcomes.size() + ", Wits " + fault);
            });
            if (result.hasPlan()) worst = Math.max(worst, start.timesCheapest(result.cost()));
            expanded += result.expanded();
        }
        int starts = outcomes.size();
        return List.of(
                Finding.of("optimal", Collections.frequency(outcomes, Outcome.OPTIMAL), Unit.NUMBER),
                Finding.of("unreachable", Collections.frequency(outcomes, Outcome.UNREACHABLE), Unit.NUMBER),
                Finding.of(
                        "feasible",
                        Collections.frequency(outcomes, Outcome.FEASIBLE),
                        Unit.NUMBER,
                        Thresholds.atMost(scenario.mayBeFeasible() ? starts : 0, 0)),
                Finding.of(
                        "limit", Collections.frequency(outcomes, Outcome.LIMIT), Unit.NUMBER, Thresholds.atMost(0, 0)),
                Finding.of("worst cost ratio", worst, Unit.NUMBER, Thresholds.atMost(1.5, 1)),
                Finding.of("mean expansions", (double) expanded / starts, Unit.NUMBER));
    }
}
