package dev.wits.planner;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.wits.domain.Action;
import dev.wits.domain.Counter;
import dev.wits.domain.Domain;
import dev.wits.domain.Flag;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A good plan first, then better ones, then the proof. */
class AnytimeSearchTest {
    private static final int SEEDS = Integer.getInteger("wits.seeds", 60);

    @Test
    void agreesWithDijkstraOnRecipesWithToolsMoneyAndCircles() {
        int unreachable = 0;
        int improved = 0;
        for (int seed = 0; seed < SEEDS; seed++) {
            Domain domain = Economies.small(seed);
            PlanRequest request = Economies.request(domain, seed).maxNodes(Integer.MAX_VALUE);
            double cheapest = ReferencePlanner.cheapest(request);

            Search search = new Planner(domain).newSearch().start(request);
            if (followImprovements(search, request, 200) > 1) improved++;

            assertThat(search.result().outcome())
                    .as("seed %d", seed)
                    .isEqualTo(Double.isFinite(cheapest) ? Outcome.OPTIMAL : Outcome.UNREACHABLE);
            if (Double.isInfinite(cheapest)) unreachable++;
            else
                assertThat(ReferencePlanner.replay(request, search.result().steps()))
                        .as("seed %d", seed)
                        .isCloseTo(cheapest, within(1e-9));
        }
        assertThat(improved).isPositive();
        assertThat(unreachable).isLessThan(SEEDS / 2);
    }

    /** Runs a search, checks all that it says on the way, and returns how many plans it had. */
    private static int followImprovements(Search search, PlanRequest request, long slice) {
        double least = Double.POSITIVE_INFINITY;
        int plans = 0;
        while (!search.advance(slice)) {
            PlanResult best = search.bestSoFar().orElse(null);
            if (best == null || best.cost() == least) continue;
            assertThat(best.outcome()).isEqualTo(Outcome.FEASIBLE);
            assertThat(ReferencePlanner.replay(request, best.steps()))
                    .isEqualTo(best.cost())
                    .isLessThan(least);
            assertThat(search.lowerBound()).isLessThanOrEqualTo(best.cost() * (1 + 1e-9));
            least = best.cost();
            plans++;
        }
        return plans;
    }

    @Test
    void domainsTooLargeForDijkstraGetValidPlansWithNoStepToSpare() {
        for (int seed = 0; seed < SEEDS; seed++) {
            Domain domain = Economies.large(seed);
            PlanRequest request = Economies.request(domain, seed / 3);
            Search search = new Planner(domain).newSearch().start(request);
            search.advance(100_000);

            PlanResult best = search.bestSoFar().orElseThrow();
            assertThat(ReferencePlanner.replay(request, best.steps()))
                    .as("seed %d", seed)
                    .isFinite()
                    .isEqualTo(best.cost());
            for (int dropped = 0; dropped < best.stepCount(); dropped++) {
                List<Action> fewer = new ArrayList<>(best.steps());
                fewer.remove(dropped);
                assertThat(ReferencePlanner.replay(request, fewer))
                        .as("seed %d", seed)
                        .isGreaterThan(best.cost());
            }
        }
    }

    @Test
    void aHigherLimitNeverGivesAWorseAnswer() {
        for (int seed = 0; seed < SEEDS / 15; seed++) {
            Domain domain = Economies.large(seed);
            Planner planner = new Planner(domain);
            PlanRequest request = Economies.request(domain, seed);
            double byNodes = Double.POSITIVE_INFINITY;
            double byWork = Double.POSITIVE_INFINITY;
            for (int limit = 1; limit < 12_000; limit = limit * 5 / 2) {
                double cost = planner.plan(request.copy().maxNodes(limit)).cost();
                assertThat(cost).as("seed %d, %d nodes", seed, limit).isLessThanOrEqualTo(byNodes);
                byNodes = cost;
                cost = planner.plan(request.copy().maxImprovementWork(50L * limit))
                        .cost();
                assertThat(cost).as("seed %d, %d work", seed, 50 * limit).isLessThanOrEqualTo(byWork);
                byWork = cost;
            }
        }
    }

    @Test
    void theResultDependsOnNeitherSlicesNorWhatWasPrepared() {
        for (int seed = 0; seed < SEEDS / 12; seed++) {
            Domain domain = Economies.large(seed);
            PlanRequest request = Economies.request(domain, seed).maxNodes(2_000);
            Planner planner = new Planner(domain);
            Search cold = planner.newSearch().start(request);
            followImprovements(cold, request, 777);
            Search warm = planner.newSearch().start(request);
            warm.advance(Long.MAX_VALUE);

            assertThat(cold.result()).hasToString(warm.result().toString());
            assertThat(List.of(cold.work(), cold.expanded())).isEqualTo(List.of(warm.work(), warm.expanded()));
            assertThat(cold.totalWork()).isGreaterThan(warm.totalWork());
        }
    }

    @Test
    void aFirstPlanDoesNotWaitForTheTables() {
        Domain domain = Economies.merchant().build();
        Planner planner = new Planner(domain);
        Search search = planner.newSearch().start(PlannerTest.request(domain));
        assertThat(search.advance(20_000)).isFalse();
        assertThat(search.bestSoFar())
                .hasValueSatisfying(best -> assertThat(best.hasPlan()).isTrue());
        assertThat(planner.preparation(domain.goal("Goal")).isReady()).isFalse();
    }

    @Test
    void improvementEndsAtItsBoundAndSaysSo() {
        Domain domain = Economies.merchant().build();
        Planner planner = new Planner(domain);
        PlanResult first = planner.plan(PlannerTest.request(domain).maxImprovementWork(0));
        assertThat(first.limit()).contains(PlanResult.Limit.WORK);
        assertThat(first.steps()).map(Action::name).containsOnly("Work", "BuyHouse");
        assertThat(planner.plan(PlannerTest.request(domain)).cost()).isLessThan(first.cost() / 10);
    }

    @Test
    void thingsThatCanBeTakenOnlyOnceAreCountedOneByOne() {
        Domain.Builder cave = Domain.builder();
        Counter loot = cave.counter("loot", 0, 100);
        for (int chest = 0; chest < 60; chest++) {
            Flag open = cave.flag("open" + chest);
            cave.action("Open" + chest).cost(1 + chest).requires(open.isFalse()).effects(open.set(), loot.add(1));
        }
        cave.goal("Goal").wants(loot.atLeast(30));
        Domain domain = cave.build();
        assertThat(new Planner(domain)
                        .plan(PlannerTest.request(domain).maxNodes(1))
                        .cost())
                .isEqualTo(30 * 31 / 2);
    }

    @Test
    void aPlanThatMustMakeRoomIsFoundAndNotTakenForUnreachable() {
        Domain.Builder shed = Domain.builder();
        Counter planks = shed.counter("planks", 0, 10, 7);
        Flag built = shed.flag("built");
        shed.action("Saw").effects(planks.add(4));
        shed.action("Burn").effects(planks.subtract(1));
        shed.action("Build").effects(planks.subtract(9), built.set());
        shed.goal("Goal").wants(built.isTrue());
        Domain domain = shed.build();
        Search search = new Planner(domain).newSearch().start(PlannerTest.request(domain));
        while (!search.advance(1))
            search.bestSoFar().ifPresent(best -> assertThat(best.hasPlan()).isTrue());
        assertThat(search.result()).hasToString("Goal: optimal, cost 3.0, [Burn, Saw, Build]");
    }

    @Test
    void aLaterEditionKeepsTheTablesOfTheGoalsThatItDidNotChange() {
        Planner first = new Planner(Economies.merchant().build());
        Preparation original = first.preparation(first.domain().goal("Goal")).finish();

        Domain.Builder grown = Economies.merchant();
        grown.action("Whistle").effects(grown.flag("cheerful").set());
        Planner unchanged = new Planner(grown.build()).reuse(first);
        Search search = unchanged.newSearch().start(PlannerTest.request(unchanged.domain()));
        search.advance(Long.MAX_VALUE);
        assertThat(search.totalWork() - search.work()).isLessThan(original.work() / 20);
        assertThat(search.result())
                .hasToString(first.plan(PlannerTest.request(first.domain())).toString());

        Domain.Builder lucky = Economies.merchant();
        lucky.action("Inherit").effects(lucky.declared().flag("house").set());
        Planner changed = new Planner(lucky.build()).reuse(unchanged);
        assertThat(changed.plan(PlannerTest.request(changed.domain())))
                .hasToString("Goal: optimal, cost 1.0, [Inherit]");
    }

    @Test
    void anIsolatedPlannerTakesTheSameSlicesWhateverOthersHavePrepared() {
        Domain domain = Economies.large(1);
        Planner shared = new Planner(domain);
        List<List<String>> runs = new ArrayList<>();
        for (int run = 0; run < 2; run++) {
            Search search = shared.isolated()
                    .newSearch()
                    .start(Economies.request(domain, 0).maxNodes(500));
            List<String> slices = new ArrayList<>();
            while (!search.advance(5_000))
                slices.add(search.totalWork() + ": " + search.bestSoFar().map(PlanResult::cost));
            runs.add(slices);
        }
        assertThat(runs.get(1)).hasSizeGreaterThan(10).isEqualTo(runs.get(0));
    }
}
