package dev.wits.planner;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.wits.domain.Action;
import dev.wits.domain.CostModel;
import dev.wits.domain.Counter;
import dev.wits.domain.Domain;
import dev.wits.domain.Fact;
import dev.wits.domain.Flag;
import dev.wits.domain.Goal;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PlannerTest {
    private final Domain.Builder builder = Domain.builder();

    @Test
    void aGoalThatHoldsHasTheEmptyPlanAndNeedsNoPreparation() {
        Flag fed = builder.flag("fed", true);
        Goal goal = builder.goal("Eat").wants(fed.isTrue()).add();
        Domain domain = builder.build();
        Planner planner = new Planner(domain);

        assertThat(planner.plan(domain.start(), goal)).hasToString("Eat: optimal, cost 0.0, []");
        assertThat(planner.preparation(goal).work()).isZero();
    }

    @Test
    void actionsAndFactsThatCannotMatterAreLeftOut() {
        Flag axe = builder.flag("axe");
        Flag wood = builder.flag("wood");
        Flag bored = builder.flag("bored");
        builder.action("TakeAxe").requires(axe.isFalse()).effects(axe.set());
        builder.action("DropAxe").effects(axe.clear());
        builder.action("Chop").requires(axe.isTrue()).effects(wood.set(), bored.set());
        builder.action("Whistle").effects(bored.clear());
        Goal goal = builder.goal("Wood").wants(wood.isTrue()).add();
        Preparation preparation = new Planner(builder.build()).preparation(goal);

        assertThat(preparation.actions()).map(Action::name).containsExactly("Chop", "TakeAxe");
        assertThat(preparation.facts()).map(Fact::name).containsExactly("axe", "wood");
        assertThat(preparation.bytes()).as("an easy goal gets no table").isLessThan(200);
    }

    @Test
    void aDetourThatOnlyMovesTheActorIsTakenWhenItMakesThePathCheaper() {
        CostModel walking = CostModel.fromGame("walking");
        Flag fed = builder.flag("fed");
        builder.action("Eat").costModel(walking).effects(fed.set());
        builder.action("RideCart").costModel(walking);
        Goal goal = builder.goal("Eat").wants(fed.isTrue()).add();
        Domain domain = builder.build();
        PlanRequest request = new PlanRequest(domain.start(), goal)
                .carry(0)
                .pathCost(domain.action("Eat"), (action, food, at) -> Math.abs(food[0] - at[0]), 100)
                .pathCost(domain.action("RideCart"), (action, stop, at) -> (at[0] = stop[0]) / 10, 90);

        assertThat(new Planner(domain).plan(request)).hasToString("Eat: optimal, cost 19.0, [RideCart, Eat]");
    }

    @Test
    void aCostThatIsNaNOrBelowTheMinimumNamesTheActionAndLeavesThePlannerUsable() {
        Flag fed = builder.flag("fed");
        builder.action("Eat")
                .cost(3)
                .costModel(CostModel.fromGame("far").atLeast(2))
                .effects(fed.set());
        Goal goal = builder.goal("Fed").wants(fed.isTrue()).add();
        Domain domain = builder.build();
        Action eat = domain.action("Eat");
        Planner planner = new Planner(domain);
        PlanRequest request = new PlanRequest(domain.start(), goal);

        for (double bad : new double[] {Double.NaN, 1.5, -1, Double.NEGATIVE_INFINITY}) {
            assertThatThrownBy(() -> request.cost(eat, bad)).hasMessageContaining("'far' gave Eat the cost " + bad);
            assertThatThrownBy(() -> planner.plan(request.copy().pathCost(eat, (action, given, carried) -> bad)))
                    .hasMessageContaining("'far' gave Eat the cost " + bad);
        }
        assertThat(planner.plan(request).cost()).isEqualTo(3);
        assertThat(planner.plan(request.cost(eat, Double.POSITIVE_INFINITY)).outcome())
                .isEqualTo(Outcome.UNREACHABLE);
    }

    @Test
    void handlesOfAnotherDomainAreRefused() {
        Domain one = LargeDomains.errands(1);
        Domain other = LargeDomains.errands(1);

        assertThatThrownBy(() -> new Planner(one).plan(one.start(), other.goal("Goal")))
                .hasMessageContaining("goal 'Goal' belongs to another domain");
        assertThatThrownBy(() -> new Planner(one).plan(other.start(), one.goal("Goal")))
                .hasMessageContaining("another domain");
        assertThatThrownBy(() -> request(one).unavailable(other.action("Nap")))
                .hasMessageContaining("action 'Nap' belongs to another domain");
    }

    @Test
    void countersMaySpanAllInts() {
        Counter debt = builder.counter("debt", Integer.MIN_VALUE, Integer.MAX_VALUE, Integer.MAX_VALUE);
        Counter mood = builder.gauge("mood", Integer.MIN_VALUE, Integer.MAX_VALUE, 0);
        builder.action("Repay").effects(debt.subtract(Integer.MAX_VALUE), mood.add(Integer.MAX_VALUE));
        Goal goal = builder.goal("Free")
                .wants(debt.below(0), mood.is(Integer.MAX_VALUE))
                .add();
        Domain domain = builder.build();

        assertThat(new Planner(domain).plan(domain.start(), goal).stepCount()).isEqualTo(2);
    }

    @Test
    void aPlanMayUseNearlyTheWholeNodeLimit() {
        Counter gold = builder.counter("gold", 0, 1_000_000);
        builder.action("Mine").effects(gold.add(1));
        Goal goal = builder.goal("Rich").wants(gold.atLeast(9_000)).add();
        Domain domain = builder.build();

        assertThat(new Planner(domain).plan(domain.start(), goal).cost()).isEqualTo(9_000);
    }

    @Test
    void aSearchThatIsTooLargeToProveStillGivesAGoodPlan() {
        PlanRequest request = request(LargeDomains.errands(40));
        PlanResult result = new Planner(request.start().domain()).plan(request);

        // Each errand costs 3, and every pair but the last is followed by a nap.
        assertThat(result.outcome()).isEqualTo(Outcome.FEASIBLE);
        assertThat(ReferencePlanner.replay(request, result.steps()))
                .isEqualTo(result.cost())
                .isBetween(139.0, 139 * 1.5);
    }

    @Test
    void aChainTooLongForAnyTableIsStillProvedCheapest() {
        Flag last = builder.flag("link0");
        builder.action("Begin").effects(last.set());
        for (int i = 1; i < 200; i++) {
            Flag link = builder.flag("link" + i);
            builder.action("Step" + i).requires(last.isTrue()).effects(last.clear(), link.set());
            last = link;
        }
        builder.goal("Goal").wants(last.isTrue());
        Domain domain = builder.build();
        PlanResult result = new Planner(domain).plan(request(domain));

        assertThat(result.outcome()).isEqualTo(Outcome.OPTIMAL);
        assertThat(result.cost()).isEqualTo(200);
    }

    @Test
    void limitIsToldApartFromUnreachable() {
        Domain domain = LargeDomains.parity(20);

        assertThat(new Planner(domain).plan(request(domain).maxNodes(100)).outcome())
                .isEqualTo(Outcome.LIMIT);
        Domain small = LargeDomains.parity(9);
        assertThat(new Planner(small).plan(request(small)).outcome()).isEqualTo(Outcome.UNREACHABLE);
    }

    @Test
    void tablesThatARequestFillsKeepThePlanTheCheapest() {
        for (int seed = 0; seed < 6; seed++) {
            Domain domain = LargeDomains.crafting(seed, 6, true);
            PlanRequest request = withRandomCosts(domain, seed);
            PlanResult result = new Planner(domain).plan(request);

            assertThat(result.outcome()).isEqualTo(Outcome.OPTIMAL);
            assertThat(result.cost()).isCloseTo(ReferencePlanner.cheapest(request), within(1e-9));
        }
    }

    @Test
    void threadsThatShareAPlannerGetThePlanOfOneThread() {
        Domain domain = LargeDomains.crafting(1, 7, false);
        Planner shared = new Planner(domain);
        List<String> plans = IntStream.range(0, 16)
                .parallel()
                .mapToObj(i -> shared.plan(request(domain)).toString())
                .toList();

        assertThat(plans).containsOnly(new Planner(domain).plan(request(domain)).toString());
    }

    @Test
    void preparationTellsWhetherItFitsABudgetWhoeverDidTheWork() {
        Domain domain = LargeDomains.crafting(2, 6, false);
        Preparation done = new Planner(domain).preparation(domain.goal("Goal")).finish();
        Preparation fresh = new Planner(domain).preparation(domain.goal("Goal"));

        for (long budget = 0; budget < done.work(); budget += done.work() / 50) {
            assertThat(done.advanceTo(budget)).isFalse();
            assertThat(fresh.advanceTo(budget)).isFalse();
            assertThat(fresh.work()).as("a step is short").isLessThan(budget + 2_000);
        }
        assertThat(done.advanceTo(done.work())).isTrue();
        assertThat(fresh.advanceTo(done.work())).isTrue();
    }

    static PlanRequest request(Domain domain) {
        return new PlanRequest(domain.start(), domain.goal("Goal"));
    }

    static PlanRequest withRandomCosts(Domain domain, long seed) {
        Random random = new Random(seed);
        PlanRequest request = request(domain);
        for (Action action : domain.actions()) {
            if (action.isCostFromGame()) request.cost(action, 10 * random.nextDouble());
        }
        return request;
    }
}
