package dev.wits.planner;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wits.domain.Action;
import dev.wits.domain.Choice;
import dev.wits.domain.CostModel;
import dev.wits.domain.Counter;
import dev.wits.domain.Domain;
import dev.wits.domain.Fact;
import dev.wits.domain.Flag;
import dev.wits.domain.Goal;
import dev.wits.domain.WorldState;
import dev.wits.internal.planner.search.RegressionTable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Regression tables and critical paths, which answer without a search. */
class ShortcutsTest {
    private static final int SEEDS = Integer.getInteger("wits.seeds", 60);

    @Test
    void aRegressionTableAgreesWithDijkstraWhetherItIsCompleteOrCutShort() {
        int complete = 0;
        int cutShort = 0;
        int withSharedBits = 0;
        for (int seed = 0; seed < SEEDS; seed++) {
            Random random = new Random(seed);
            Domain domain = assigningDomain(random, seed % 3 == 0 ? 200 : 40);
            Goal goal = domain.goals().get(0);
            Planner planner = new Planner(domain);
            RegressionTable table =
                    planner.preparation(goal).finished().tables().regression();
            if (table.size() == 0) continue;
            if (table.isComplete()) complete++;
            else cutShort++;
            if (planner.preparation(goal).finished().task().task.atoms.length > Long.SIZE) withSharedBits++;
            for (int number = 0; number < 20; number++) {
                PlanRequest request = randomRequest(domain, random);
                PlanResult result = planner.plan(request);
                double cheapest = ReferencePlanner.cheapest(request);
                assertThat(result.outcome())
                        .as("seed %d", seed)
                        .isEqualTo(Double.isFinite(cheapest) ? Outcome.OPTIMAL : Outcome.UNREACHABLE);
                assertThat(ReferencePlanner.replay(request, result.steps()))
                        .as("seed %d", seed)
                        .isEqualTo(cheapest);
            }
        }
        assertThat(List.of(complete, cutShort, withSharedBits)).allMatch(count -> count >= SEEDS / 12);
    }

    /** Few facts move, so that the reference is quick. The others, which only the game changes, make the entries many. */
    private static Domain assigningDomain(Random random, int fixedCount) {
        Domain.Builder builder = Domain.builder();
        List<Flag> moving = new ArrayList<>();
        List<Flag> fixed = new ArrayList<>();
        for (int i = 0; i < 7; i++) moving.add(builder.flag("m" + i));
        for (int i = 0; i < fixedCount; i++) fixed.add(builder.flag("f" + i, true));
        Choice<String> place = builder.choice("place", "a", "b", "c");
        Counter health = builder.counter("health", 0, 5);
        for (int i = 15 + random.nextInt(35); i > 0; i--) {
            Action.Builder action = builder.action("A" + i).cost(0.5 * (1 + random.nextInt(6)));
            Collections.shuffle(moving, random);
            action.effects(moving.get(0).set());
            if (random.nextBoolean()) action.effects(moving.get(1).clear());
            action.requires(moving.get(1 + random.nextInt(2)).isTrue());
            if (random.nextInt(3) == 0)
                action.requires(moving.get(random.nextInt(7)).isFalse());
            for (int more = random.nextInt(4); more > 0; more--)
                action.requires(fixed.get(random.nextInt(fixedCount)).isTrue());
            String somewhere = place.values().get(random.nextInt(3));
            switch (random.nextInt(10)) {
                case 0 -> action.requires(place.isNot(somewhere));
                case 1 -> action.requires(place.is(somewhere));
                case 2 -> action.effects(place.set(somewhere));
                case 3 -> action.requires(health.atLeast(1 + random.nextInt(4)));
                case 4 -> action.effects(health.setCode(random.nextInt(6)));
                default -> {}
            }
        }
        builder.action("Begin").effects(moving.get(6).set());
        builder.goal("Goal")
                .wants(
                        moving.get(0).isTrue(),
                        moving.get(1).isTrue(),
                        moving.get(2).isTrue());
        return builder.build();
    }

    private static PlanRequest randomRequest(Domain domain, Random random) {
        WorldState start = domain.start();
        int oneIn = 2 + random.nextInt(8);
        for (Fact fact : domain.facts()) {
            if (random.nextInt(oneIn) == 0) start.setCode(fact, random.nextInt(fact.max() + 1));
        }
        PlanRequest request = new PlanRequest(start, domain.goals().get(0)).maxNodes(Integer.MAX_VALUE);
        for (int i = random.nextInt(3); i > 0; i--)
            request.unavailable(
                    domain.actions().get(random.nextInt(domain.actions().size())));
        return request;
    }

    @Test
    void aValueThatCannotHelpMakesNoPlanCheaper() {
        int tried = 0;
        for (int seed = 0; seed < 5 * SEEDS; seed++) {
            RandomProblem problem = new RandomProblem(seed, 0);
            PlanRequest request = problem.request(0);
            Preparation preparation = new Planner(problem.domain).preparation(request);
            double before = ReferencePlanner.cheapest(request);
            for (Fact fact : preparation.facts()) {
                if (!(fact instanceof Flag flag)
                        || preparation.canHelp(flag, !request.start().get(flag))) continue;
                WorldState changed =
                        request.start().copy().set(flag, !request.start().get(flag));
                assertThat(ReferencePlanner.cheapest(request.copy().start(changed)))
                        .as("%s with %s changed", problem, flag)
                        .isGreaterThanOrEqualTo(before * (1 - 1e-12));
                if (++tried % 8 == 0) break;
            }
        }
        assertThat(tried).isGreaterThan(SEEDS);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theLongestChainThatADomainCanHoldIsSolved(boolean pricedByTheGame) {
        Domain.Builder builder = Domain.builder();
        CostModel price = CostModel.fromGame("price");
        Flag last = builder.flag("has_0", true);
        for (int i = 1; i < Domain.MAX_FACTS; i++) {
            Flag next = builder.flag("has_" + i);
            Action.Builder trade =
                    builder.action("Trade" + i).requires(last.isTrue()).effects(next.set(), last.clear());
            if (pricedByTheGame) trade.costModel(price);
            last = next;
        }
        Goal goal = builder.goal("Last").wants(last.isTrue()).add();
        Domain domain = builder.build();
        PlanResult result = new Planner(domain).plan(domain.start(), goal);
        assertThat(result.outcome()).isEqualTo(Outcome.OPTIMAL);
        assertThat(result.stepCount()).isEqualTo(Domain.MAX_FACTS - 1);
    }

    @Test
    void aThousandThingsToChooseFromNeedNoSearch() {
        Domain.Builder builder = Domain.builder();
        CostModel walk = CostModel.fromGame("walk");
        Flag fed = builder.flag("fed");
        for (int i = 0; i < 1000; i++) {
            Flag has = builder.flag("has_" + i);
            builder.action("Pick" + i).costModel(walk).effects(has.set());
            builder.action("Eat" + i)
                    .cost(i == 700 ? 100 : 2000)
                    .requires(has.isTrue())
                    .effects(fed.set(), has.clear());
        }
        Goal goal = builder.goal("Eat").wants(fed.isTrue()).add();
        Domain domain = builder.build();
        PlanRequest request = new PlanRequest(domain.start(), goal);
        for (int i = 0; i < 1000; i++) request.cost(domain.action("Pick" + i), i + 0.1);
        PlanResult result = new Planner(domain).plan(request);
        assertThat(result.steps()).extracting(Action::name).containsExactly("Pick700", "Eat700");
        assertThat(result.expanded()).isLessThan(5);
    }

    @Test
    void aRegressionTableIsWrittenInShortStepsHoweverWideTheGoal() {
        Domain.Builder builder = Domain.builder();
        Goal.Builder all = builder.goal("All");
        for (int i = 0; i < 300; i++) {
            Flag done = builder.flag("done_" + i);
            all.wants(done.isTrue());
            for (int way = 1; way <= 3; way++)
                builder.action("Do" + i + "_" + way).cost(way).effects(done.set());
        }
        Goal goal = all.add();
        Preparation preparation = new Planner(builder.build()).preparation(goal);
        while (!preparation.isReady()) {
            long before = preparation.work();
            preparation.advanceTo(before);
            assertThat(preparation.work() - before).isLessThan(20_000);
        }
    }

    @Test
    void aFlagOfAnotherDomainIsRefused() {
        RandomProblem problem = new RandomProblem(0, 0);
        Preparation preparation = new Planner(problem.domain).preparation(problem.goal);
        assertThatThrownBy(() -> preparation.canHelp(Domain.builder().flag("stray"), true))
                .hasMessageContaining("another domain");
    }
}
