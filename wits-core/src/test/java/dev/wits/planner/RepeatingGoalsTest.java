package dev.wits.planner;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wits.domain.Cases;
import dev.wits.domain.Counter;
import dev.wits.domain.Domain;
import dev.wits.domain.Flag;
import dev.wits.domain.Goal;
import dev.wits.planner.explain.Explainer;
import dev.wits.planner.explain.Warning;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Goals that ask for a change, or for an action. */
class RepeatingGoalsTest {
    private final Domain.Builder shop = Domain.builder();
    private final Counter wood = shop.counter("wood", 0, 10);
    private final Counter chairs = shop.counter("chairs", 0, 1000);
    private final Counter mood = shop.gauge("mood", 0, 1000, 0);
    private final Counter thirst = shop.gauge("thirst", 0, 1000, 1000);
    private final Flag knife = shop.flag("knife", true);

    RepeatingGoalsTest() {
        shop.action("Chop").effects(wood.add(1), mood.subtract(5));
        shop.action("Build").effects(wood.subtract(2), chairs.add(1));
        shop.action("Burn").effects(wood.add(1), chairs.subtract(1));
        shop.action("Whittle").requires(knife.isTrue()).effects(wood.subtract(1), mood.add(20));
        shop.action("Sip").effects(thirst.subtract(10));
        shop.action("Drink").cost(2.5).effects(thirst.set(0));
    }

    @Test
    void neitherKindIsMetBeforehand() {
        Goal furnish = shop.goal("Furnish").wants(chairs.add(1)).add();
        Goal idle = shop.goal("Idle").does("Whittle").wants(knife.isTrue()).add();
        Domain domain = shop.build();

        assertThat(domain.goalsToTry(domain.start().set(chairs, 7))).containsExactly(furnish, idle);
        assertThat(Planner.of(domain).plan(domain.start(), idle).steps()).hasToString("[Chop, Whittle]");
    }

    @Test
    void aChangeCountsFromTheBaselineWhereverTheCounterHasGoneSince() {
        Goal furnish = shop.goal("Furnish").wants(chairs.add(2)).add();
        Domain domain = shop.build();
        PlanRequest request =
                new PlanRequest(domain.start(), furnish).baseline(domain.start().set(chairs, 5));

        for (int now = 3; now <= 7; now++) {
            PlanResult result =
                    Planner.of(domain).plan(request.start(domain.start().set(chairs, now)));
            assertThat(result.cost()).isEqualTo(3 * (7 - now));
        }
        assertThat(Planner.of(domain)
                        .plan(request.reset(request.start(), furnish))
                        .cost())
                .isEqualTo(6);
    }

    @Test
    void allBaselinesShareOnePreparation() {
        Goal goal = shop.goal("Goal")
                .wants(chairs.add(1))
                .wants(thirst.subtract(30))
                .add();
        Domain domain = shop.build();
        Planner planner = new Planner(domain);

        for (int baseline = 30; baseline < 1000; baseline += 7) {
            PlanRequest request =
                    new PlanRequest(domain.start().set(chairs, baseline).set(thirst, baseline), goal);
            assertThat(planner.plan(request).cost()).isEqualTo(5.5);
            assertThat(planner.preparation(request)).isSameAs(planner.preparation(goal));
        }
    }

    @Test
    void aGaugeThatMovesBothWaysKeepsFewPreparationsAndEachIsShort() {
        Goal cheer = shop.goal("Cheer").wants(mood.add(20)).add();
        Domain domain = shop.build();
        Planner planner = new Planner(domain);
        List<WeakReference<Preparation>> made = new ArrayList<>();

        for (int baseline = 0; baseline <= 980; baseline++) {
            PlanRequest request = new PlanRequest(domain.start().set(mood, baseline), cheer);
            // At the bottom, chopping costs no mood.
            assertThat(planner.plan(request).cost()).isEqualTo(baseline == 0 ? 2 : 4);
            assertThat(planner.preparation(request).work()).isLessThan(1_000);
            made.add(new WeakReference<>(planner.preparation(request)));
        }
        System.gc();
        assertThat(made.stream().filter(each -> !each.refersTo(null)).count()).isBetween(1L, 128L);
        assertThat(planner.domain()).isSameAs(domain);
    }

    @Test
    void anIsolatedSearchCountsTheSameWorkWhateverWasAskedBefore() {
        Goal cheer = shop.goal("Cheer").wants(mood.add(20)).add();
        Domain domain = shop.build();
        Search search = new Planner(domain).isolated().newSearch();
        List<Long> work = new ArrayList<>();

        for (int i = 0; i < 2; i++) {
            search.start(new PlanRequest(domain.start().set(mood, 50), cheer)).advance(1_000_000);
            work.add(search.totalWork());
        }
        assertThat(work.get(1)).isEqualTo(work.get(0)).isGreaterThan(search.work());
    }

    @Test
    void countersAsWideAsAnIntDoNotOverflow() {
        Counter debt = shop.counter("debt", Integer.MIN_VALUE, Integer.MAX_VALUE, Integer.MAX_VALUE - 2);
        Counter gold = shop.counter("gold", 0, Integer.MAX_VALUE, Integer.MAX_VALUE - 2);
        shop.action("Borrow").effects(debt.add(1), gold.add(1));
        Goal two = shop.goal("Two").wants(debt.add(2)).wants(gold.add(2)).add();
        Goal three = shop.goal("Three").wants(debt.add(3)).add();
        Domain domain = shop.build();

        assertThat(Planner.of(domain).plan(domain.start(), two).cost()).isEqualTo(2);
        assertThat(whyNoPlan(new PlanRequest(domain.start(), three))).contains("cannot go above its max");
    }

    @Test
    void aCounterAtItsLimitSaysSo() {
        Goal furnish = shop.goal("Furnish").wants(chairs.add(1)).add();
        Domain domain = shop.build();

        assertThat(whyNoPlan(new PlanRequest(domain.start().set(chairs, 1000), furnish)))
                .isEqualTo("""
                No plan can meet Furnish.
                  'chairs += 1' cannot be met: it counts from 1000, and chairs cannot go above its max, 1000.
                Starting with 'chairs = 999' would open a plan of 3 steps that costs 3.""");
    }

    @Test
    void anActionThatCannotEndThePlanSaysWhy() {
        Goal idle = shop.goal("Idle").does("Whittle").add();
        Goal hoard = shop.goal("Hoard").does("Whittle").wants(wood.atLeast(10)).add();
        Domain domain = shop.build();

        assertThat(whyNoPlan(new PlanRequest(domain.start().set(knife, false), idle)))
                .isEqualTo("""
                No plan can meet Idle.
                  Whittle must end the plan, but needs 'knife'.
                    'knife' is unmet, and no action brings it about.
                Starting with 'knife' would open a plan of 2 steps that costs 2.""");
        assertThat(whyNoPlan(new PlanRequest(domain.start(), idle).unavailable(domain.action("Whittle"))))
                .contains("Whittle must end the plan, but is unavailable.", "Making Whittle available");
        assertThat(whyNoPlan(new PlanRequest(domain.start(), hoard)))
                .contains("Whittle must end the plan, but 'wood >= 10' cannot hold after it.");
    }

    @Test
    void onlyWhatCanNeverWorkGetsAWarning() {
        shop.goal("Furnish").wants(chairs.add(1)).wants(knife.isTrue());
        shop.goal("Idle").does("Whittle").wants(knife.isTrue());
        shop.goal("Cheer").wants(mood.add(1)).wants(thirst.subtract(1));
        shop.goal("Hoard").does("Whittle").wants(wood.atLeast(10));
        shop.goal("Heap").wants(wood.add(11));
        shop.goal("Parch").wants(thirst.add(1));

        assertThat(new Explainer(new Planner(shop.build())).warnings().list())
                .map(Warning::sentence)
                .containsExactly(
                        "Hoard can never be met: it wants 'wood >= 10', which cannot hold after Whittle.",
                        "Heap can never be met: it wants 'wood += 11', but wood runs from 0 to 10.",
                        "Parch can never be planned for: no action brings about 'thirst += 1'.");
    }

    @Test
    void aRemedyLeavesTheGoalAPriority() {
        Counter health = shop.counter("health", 0, 100, 10);
        Flag safe = shop.flag("safe");
        shop.action("Run").requires(health.atLeast(50)).effects(safe.set());
        Goal flee = shop.goal("Flee")
                .wants(safe.isTrue())
                .priority(Cases.of(9, health.below(30)))
                .add();

        assertThat(whyNoPlan(new PlanRequest(shop.build().start(), flee))).doesNotContain("Starting with");
    }

    @Test
    void aBuilderRefusesWhatIsNoChange() {
        Goal.Builder goal = shop.goal("Goal");

        assertThatThrownBy(() -> goal.wants(chairs.set(3))).hasMessageContaining("'chairs = 3', which assigns");
        assertThatThrownBy(() -> goal.commitment(Double.NaN)).hasMessageContaining("must be 0 or more");
        assertThatThrownBy(() -> goal.does("Juggle")).hasMessageEndingWith("no action 'Juggle'; declare it first");
        assertThat(goal.add().commitment()).isEmpty();
    }

    private static String whyNoPlan(PlanRequest request) {
        Planner planner = Planner.of(request.start().domain());
        return new Explainer(planner).whyNoPlan(request, planner.plan(request)).toString();
    }
}
