package dev.wits.planner.explain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.domain.Action;
import dev.wits.domain.Condition;
import dev.wits.domain.CostModel;
import dev.wits.domain.Counter;
import dev.wits.domain.Domain;
import dev.wits.domain.Flag;
import dev.wits.domain.Goal;
import dev.wits.planner.Outcome;
import dev.wits.planner.PlanRequest;
import dev.wits.planner.Planner;
import java.util.List;
import org.junit.jupiter.api.Test;

class WhyNoPlanTest {
    private final Domain.Builder camp = Domain.builder();
    private final Flag fed = camp.flag("fed");

    private static NoPlan explain(PlanRequest request) {
        Planner planner = new Planner(request.start().domain());
        return new Explainer(planner).whyNoPlan(request, planner.plan(request));
    }

    private PlanRequest wanting(Condition... wants) {
        Goal goal = camp.goal("Live").wants(wants).add();
        return new PlanRequest(camp.build().start(), goal);
    }

    @Test
    void causesGoDownToTheRootsAndRemediesStartThere() {
        Flag bowNear = camp.flag("bow_near");
        Flag hasBow = camp.flag("has_bow");
        camp.action("TakeBow").requires(bowNear.isTrue()).effects(hasBow.set());
        camp.action("Hunt").requires(hasBow.isTrue()).effects(fed.set());
        camp.action("Fish").cost(5).effects(fed.set());
        PlanRequest request = wanting(fed.isTrue());
        request.unavailable(request.start().domain().action("Fish"));
        assertThat(explain(request)).hasToString("""
                No plan can meet Live.
                  'fed' is unmet, and each of the 2 actions that bring it about is blocked.
                    Fish is unavailable.
                    Hunt needs 'has_bow'.
                      'has_bow' is unmet, and only TakeBow brings it about.
                        TakeBow needs 'bow_near'.
                          'bow_near' is unmet, and no action brings it about.
                Starting with 'bow_near' would open a plan of 2 steps that costs 2.
                Making Fish available would open a plan of 1 step that costs 5.
                Starting with 'has_bow' would open a plan of 1 step that costs 1.""");
    }

    @Test
    void aCounterThatFallsShortSaysHowFarItGets() {
        Counter wood = camp.counter("wood", 0, 10);
        Counter stamina = camp.counter("stamina", 0, 1_000_000, 450);
        camp.action("Chop").effects(wood.add(1), stamina.subtract(200));
        assertThat(explain(wanting(wood.atLeast(4)))).hasToString("""
                No plan can meet Live.
                  'wood >= 4' is out of reach: wood starts at 0 and never gets above 2.
                    Chop does 'wood += 1', but needs 'stamina >= 200', which it uses up.
                Starting with 'stamina = 800' would open a plan of 4 steps that costs 4.
                Starting with 'wood = 2' would open a plan of 2 steps that costs 2.""");
    }

    @Test
    void conditionsThatCompeteForOneThingAreNamedTogether() {
        Flag warm = camp.flag("warm");
        Flag rested = camp.flag("rested");
        Counter wood = camp.counter("wood", 0, 5, 1);
        camp.action("Cook").effects(fed.set(), wood.subtract(1));
        camp.action("Heat").effects(warm.set(), wood.subtract(1));
        camp.action("Nap").effects(rested.set());
        assertThat(explain(wanting(fed.isTrue(), rested.isTrue(), warm.isTrue())))
                .hasToString("""
                No plan can meet Live.
                  'fed' and 'warm' can each be met, but not together.
                    Cook works toward 'fed', but needs 'wood >= 1', which cannot be had along with 'warm'.
                    Heat works toward 'warm', but needs 'wood >= 1', which cannot be had along with 'fed'.
                Starting with 'wood = 2' would open a plan of 3 steps that costs 3.""");
    }

    @Test
    void toHaveTheGoalAlreadyIsNoRemedy() {
        assertThat(explain(wanting(fed.isTrue())).remedies()).isEmpty();
    }

    @Test
    void aWantThatOnlyTheGameCanMeetIsARemedy() {
        Flag day = camp.flag("day");
        camp.action("Eat").effects(fed.set());
        assertThat(explain(wanting(fed.isTrue(), day.isTrue())).remedies())
                .extracting(Remedy::facts)
                .containsExactly(List.of(day.set()));
    }

    @Test
    void pathCostsThatRuleOutEveryWayAreTheCause() {
        camp.action("Eat").costModel(CostModel.fromGame("walk")).effects(fed.set());
        PlanRequest request = wanting(fed.isTrue());
        request.pathCost(
                request.start().domain().action("Eat"), (action, captured, carried) -> Double.POSITIVE_INFINITY);
        assertThat(explain(request).blockers()).extracting(Blocker::kind).containsExactly(Blocker.Kind.RULED_OUT);
    }

    @Test
    void manyRootCausesAreAllMendedThoughTheSetsAreTooManyToTry() {
        Action.Builder feast = camp.action("Feast").effects(fed.set());
        for (int dish = 0; dish < 12; dish++) {
            Flag before = camp.flag("dish" + dish + "_0");
            for (int stage = 1; stage < 4; stage++) {
                Flag after = camp.flag("dish" + dish + "_" + stage);
                camp.action("Make" + after).requires(before.isTrue()).effects(after.set());
                before = after;
            }
            feast.requires(before.isTrue());
        }
        NoPlan why = explain(wanting(fed.isTrue()));
        assertThat(why.cutShort()).isTrue();
        assertThat(why.remedies().get(0).facts())
                .hasSize(12)
                .allMatch(change -> change.fact().name().endsWith("_0"));
    }

    @Test
    void aVeryLongChainIsCutShortAndStillGetsARemedy() {
        Flag needed = fed;
        for (int i = 0; i < 300; i++) {
            Flag earlier = camp.flag("stage" + i);
            camp.action("Step" + i).requires(earlier.isTrue()).effects(needed.set());
            needed = earlier;
        }
        NoPlan why = explain(wanting(fed.isTrue()));
        assertThat(why.cutShort()).isTrue();
        assertThat(why.remedies().get(0).facts()).containsExactly(needed.set());
        assertThat(why.lines()).hasSizeLessThan(200);
    }

    @Test
    void aLimitSaysWhatHappenedAndWhatToDo() {
        // The two always add up to an even number, which no table of this size can tell.
        Counter wood = camp.counter("wood", 0, 100_000);
        Counter bark = camp.counter("bark", 0, 100_000);
        camp.action("Chop").effects(wood.add(1), bark.add(1));
        camp.action("Strip").effects(wood.subtract(1), bark.add(1));
        camp.action("Glue").effects(wood.add(1), bark.subtract(1));
        NoPlan why = explain(wanting(wood.is(50), bark.is(51)).maxNodes(10));
        assertThat(why.outcome()).isEqualTo(Outcome.LIMIT);
        assertThat(why.summary())
                .contains("stopped at its limit of 10 states", "may still exist", "Raise the node limit");
    }
}
