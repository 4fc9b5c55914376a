package dev.wits.planner;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.wits.domain.Action;
import dev.wits.domain.WorldState;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlannerPropertyTest {
    private static final int SEEDS = Integer.getInteger("wits.seeds", 600);

    @ParameterizedTest(name = "with changes and actions: {0}")
    @ValueSource(booleans = {false, true})
    void agreesWithDijkstraOnRandomDomains(boolean repeats) {
        Map<Outcome, Integer> seen = new EnumMap<>(Outcome.class);
        int wide = 0;
        int withTables = 0;
        for (int seed = 0; seed < SEEDS; seed++) {
            RandomProblem problem = new RandomProblem(seed, 0, repeats);
            Planner planner = new Planner(problem.domain);
            if (planner.preparation(problem.goal).facts().size() > 64) wide++;
            if (planner.preparation(problem.goal).bytes() > 3_000) withTables++;
            for (int number = 0; number < 5; number++) {
                PlanRequest request = problem.request(number).maxNodes(Integer.MAX_VALUE);
                PlanResult result = planner.plan(request);
                double cheapest = ReferencePlanner.cheapest(request);
                assertThat(result.outcome())
                        .as("%s", problem)
                        .isEqualTo(Double.isFinite(cheapest) ? Outcome.OPTIMAL : Outcome.UNREACHABLE);
                assertSound(problem, request, result, cheapest);
                assertThat(planner.preparation(request).lowerBound(request.start(), request.baseline()))
                        .as("%s", problem)
                        .isLessThanOrEqualTo(cheapest * (1 + 1e-12));
                seen.merge(result.outcome(), 1, Integer::sum);
            }
        }
        assertThat(seen.values()).hasSize(2).allMatch(count -> count > SEEDS / 2);
        assertThat(withTables).isGreaterThan(SEEDS / 20);
        assertThat(wide).isGreaterThan(SEEDS / 50);
    }

    @ParameterizedTest(name = "with changes and actions: {0}")
    @ValueSource(booleans = {false, true})
    void aTightNodeLimitIsKeptAndNeverMakesAFalseClaim(boolean repeats) {
        Map<Outcome, Integer> seen = new EnumMap<>(Outcome.class);
        for (int seed = 0; seed < SEEDS; seed++) {
            RandomProblem problem = new RandomProblem(seed, 0, repeats);
            Planner planner = new Planner(problem.domain);
            PlanRequest request = problem.request(0);
            double cheapest = ReferencePlanner.cheapest(request);
            for (int limit : new int[] {1, 2, 4, 8, 16, 64}) {
                PlanResult result = planner.plan(request.maxNodes(limit));
                assertThat(result.expanded()).as("%s", problem).isLessThanOrEqualTo(limit);
                assertSound(problem, request, result, cheapest);
                seen.merge(result.outcome(), 1, Integer::sum);
            }
        }
        assertThat(seen).containsOnlyKeys(Outcome.values());
    }

    @ParameterizedTest(name = "with changes and actions: {0}")
    @ValueSource(booleans = {false, true})
    void thePlanDependsOnNeitherDeclarationOrderNorSlicesNorEarlierRequests(boolean repeats) {
        for (int seed = 0; seed < SEEDS / 2; seed++) {
            RandomProblem problem = new RandomProblem(seed, 0, repeats);
            RandomProblem shuffled = new RandomProblem(seed, 1 + seed, repeats);
            Planner planner = new Planner(problem.domain);
            int limit = seed % 2 == 0 ? 12 : PlanRequest.DEFAULT_MAX_NODES;
            for (int earlier = 1; earlier < 4; earlier++) planner.plan(problem.request(earlier));
            Search whole = planner.newSearch().start(problem.request(0).maxNodes(limit));
            whole.advance(Long.MAX_VALUE);

            Search sliced = new Planner(shuffled.domain).newSearch();
            sliced.start(shuffled.request(0).maxNodes(limit));
            boolean finished = false;
            while (!finished) finished = sliced.advance(1);

            assertThat(sliced.result())
                    .as("%s", problem)
                    .hasToString(whole.result().toString());
            assertThat(sliced.expanded()).as("%s", problem).isEqualTo(whole.expanded());
            assertThat(sliced.work()).as("%s", problem).isEqualTo(whole.work());
        }
    }

    /** Checks all that a result claims. */
    private static void assertSound(RandomProblem problem, PlanRequest request, PlanResult result, double cheapest) {
        if (result.outcome() == Outcome.UNREACHABLE)
            assertThat(cheapest).as("%s", problem).isInfinite();
        if (!result.hasPlan()) return;
        assertThat(ReferencePlanner.replay(request, result.steps()))
                .as("%s", problem)
                .isFinite()
                .isEqualTo(result.cost());
        if (result.outcome() == Outcome.OPTIMAL) {
            assertThat(result.cost()).as("%s", problem).isCloseTo(cheapest, within(1e-12 * cheapest));
        }
        for (int dropped = 0; dropped < result.stepCount(); dropped++) {
            List<Action> fewer = new ArrayList<>(result.steps());
            fewer.remove(dropped);
            assertThat(ReferencePlanner.replay(request, fewer))
                    .as("%s without step %d of %s", problem, dropped, result)
                    .isGreaterThan(result.cost());
        }
    }

    @Test
    void aTraceTellsEveryExpansionWithItsCostAndChangesNothing() {
        for (int seed = 0; seed < SEEDS / 4; seed++) {
            RandomProblem problem = new RandomProblem(seed, 0);
            PlanRequest request = problem.request(0).maxNodes(seed % 2 == 0 ? 12 : 1000);
            List<Expansion> told = new ArrayList<>();
            Search search = new Planner(problem.domain).newSearch();
            search.start(request).trace(told::add).advance(Long.MAX_VALUE);
            String traced = search.result() + " in " + search.work();
            search.start(request).advance(Long.MAX_VALUE);
            assertThat(search.result() + " in " + search.work())
                    .as("%s", problem)
                    .isEqualTo(traced);
            assertThat(told).as("%s", problem).hasSize(search.expanded());
            for (Expansion expansion : told) {
                WorldState state = request.start().copy();
                double[] carried = request.carried();
                double cost = 0;
                for (Action step : expansion.steps()) {
                    assertThat(step.isPossibleIn(state)).as("%s", problem).isTrue();
                    cost += request.stepCost(step, state, carried);
                    state.merge(step.effects());
                }
                assertThat(expansion.cost()).as("%s", problem).isCloseTo(cost, withinPercentage(1e-7));
            }
        }
    }
}
