package dev.wits.bench.plan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.bench.harness.Effort;
import dev.wits.bench.harness.Finding;
import dev.wits.bench.harness.Measurement;
import dev.wits.bench.harness.Thresholds;
import dev.wits.domain.Action;
import dev.wits.planner.Outcome;
import dev.wits.planner.PlanRequest;
import dev.wits.planner.PlanResult;
import dev.wits.planner.Planner;
import java.time.Duration;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PlanWorkloadTest {
    /** Shared, as preparing a goal takes longer than planning from all its starts. */
    private static final Map<Scenario, Inputs> INPUTS = new EnumMap<>(Scenario.class);

    private static final Map<Scenario, Planner> PLANNERS = new EnumMap<>(Scenario.class);

    private static Inputs inputs(Scenario scenario) {
        return INPUTS.computeIfAbsent(scenario, Scenario::load);
    }

    private static List<Finding> quality(Scenario scenario, int maxNodes) {
        Inputs inputs = inputs(scenario);
        Planner planner = PLANNERS.computeIfAbsent(scenario, unused -> new Planner(inputs.domain()));
        return Quality.of(scenario, inputs, planner, maxNodes);
    }

    @ParameterizedTest
    @EnumSource
    void everyStartGivesItsKnownAnswerWithTheNodeLimitLifted(Scenario scenario) {
        List<Finding> quality = quality(scenario, Integer.MAX_VALUE);
        assertThat(verdicts(quality))
                .isNotEmpty()
                .allSatisfy((name, verdict) -> assertThat(verdict).as(name).isEqualTo(Thresholds.Verdict.TARGET));
    }

    @ParameterizedTest
    @EnumSource
    void qualityReachesItsFloorUnderTheDefaults(Scenario scenario) {
        List<Finding> quality = quality(scenario, PlanRequest.DEFAULT_MAX_NODES);
        assertThat(verdicts(quality))
                .as("%s", quality)
                .isNotEmpty()
                .doesNotContainValue(Thresholds.Verdict.BELOW_FLOOR);
    }

    @ParameterizedTest
    @EnumSource
    void thePeerIsRightAndGivesUpOnlyWhereItHasALimit(Scenario scenario) {
        Inputs inputs = inputs(scenario);
        Peer peer = new Peer(scenario, inputs);
        for (int start = 0; start < inputs.starts().size(); start += Boolean.getBoolean("wits.ci") ? 1 : 20) {
            PlainPlanner.Result result = peer.plan(start);
            peer.check(start, result);
            if (result.outcome() == Outcome.LIMIT) assertThat(result.expanded()).isEqualTo(scenario.peerMaxNodes());
        }
    }

    @Test
    void movingCostsAreNewForEachStartAndOneToThreeTimesTheMinimum() {
        Inputs inputs = Scenario.MOVING.load();
        Set<Double> factors = new HashSet<>();
        for (Start start : inputs.starts()) {
            for (Action action : inputs.domain().actions())
                factors.add(start.costs()[action.index()] / action.minimumCost());
        }
        assertThat(factors)
                .hasSize(inputs.starts().size() * inputs.domain().actions().size())
                .allMatch(factor -> factor >= 1 && factor <= 3);
    }

    @Test
    void aWrongAnswerIsCaught() {
        Inputs inputs = Scenario.SOLDIER.load();
        Start start = inputs.starts().get(0);
        PlanResult right = new Planner(inputs.domain()).plan(start.facts(), inputs.goal());
        List<Action> steps = right.steps();
        assertThat(start.faultIn(Outcome.OPTIMAL, steps, right.cost())).isEmpty();
        assertThat(start.faultIn(Outcome.OPTIMAL, steps, right.cost() + 1)).isPresent();
        assertThat(start.faultIn(Outcome.FEASIBLE, steps, right.cost() + 1)).isPresent();
        assertThat(start.faultIn(Outcome.UNREACHABLE, List.of(), Double.POSITIVE_INFINITY))
                .isPresent();
        assertThat(start.faultIn(Outcome.OPTIMAL, steps.subList(1, steps.size()), right.cost()))
                .isPresent();
        assertThat(start.faultIn(Outcome.OPTIMAL, steps.subList(0, 1), right.cost()))
                .isPresent();
    }

    @Test
    @Tag("ci")
    void aWorkloadRunsUnderJmh() {
        Measurement measurement =
                new PlanWorkload(Scenario.SOLDIER, 1, 1).measure(new Effort(1, 1, Duration.ofMillis(50)));
        assertThat(measurement.findings()).extracting(Finding::name).contains("optimal", "preparation size");
    }

    private static Map<String, Thresholds.Verdict> verdicts(List<Finding> findings) {
        Map<String, Thresholds.Verdict> verdicts = new HashMap<>();
        for (Finding finding : findings)
            finding.thresholds()
                    .ifPresent(thresholds -> verdicts.put(finding.name(), thresholds.judge(finding.value())));
        return verdicts;
    }
}
