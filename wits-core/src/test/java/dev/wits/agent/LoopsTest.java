package dev.wits.agent;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.behaviour.Behaviour;
import dev.wits.behaviour.Status;
import dev.wits.domain.CostModel;
import dev.wits.domain.Flag;
import java.util.List;
import org.junit.jupiter.api.Test;

class LoopsTest extends Camp {
    private final Target<Villager, String> tree =
            Target.nearest(ask -> List.of("oak", "birch"), (who, name) -> name.length());
    private int chops;

    private void frighten(Agent<Villager> agent) {
        agent.set(wolf, true);
        tick();
        finish("Flee", Status.SUCCESS);
        tick(2);
    }

    @Test
    void oneThatIsDrivenFromItsTargetTriesAnotherThenAnotherPlanAndSaysSo() {
        Agent<Villager> agent = chopping(brain().target("Chop", tree).target("Flee", Target.of(ask -> "home")));
        for (int i = 0; i < 2; i++) frighten(agent);
        assertThat(agent.loop()).isEmpty();
        frighten(agent);
        assertThat(agent.explain())
                .contains(
                        "is doing Chop, at birch",
                        "It was dithering between Chop at oak for Stock and Flee at home for Survive, 3 times without progress.");
        assertThat(wits.statistics().planning().looping()).isEqualTo(1);
        assertThat(wits.statistics().planning().loops()).isEqualTo(1);
        for (int i = 0; i < 5; i++) frighten(agent);
        assertThat(remaining(agent)).containsExactly("Gather");
        finish("Gather", Status.SUCCESS);
        assertThat(agent.loop()).isEmpty();
        assertThat(wits.statistics().planning().looping()).isZero();
    }

    @Test
    void itStillFleesEveryTimeAndGoesBackToItsOnlyWork() {
        gather.requires(birdsong.isTrue());
        Agent<Villager> agent = chopping(brain());
        for (int i = 0; i < 30; i++) {
            frighten(agent);
            assertThat(villager.news()).containsExactly("aborted Chop", "start Flee", "success Flee", "start Chop");
        }
    }

    @Test
    void withNoOtherPlanALowerGoalGetsItsTurn() {
        gather.requires(birdsong.isTrue());
        Flag swept = camp.flag("swept");
        camp.action("Sweep").effects(swept.set());
        camp.goal("Clean").wants(swept.isTrue()).priority(1);
        Agent<Villager> agent = chopping(brain());
        for (int i = 0; i < 5; i++) frighten(agent);
        assertThat(goalOf(agent)).isEqualTo("Clean");
    }

    @Test
    void aStepWhoseEffectNeverHoldsGivesWayToAnotherPlan() {
        bind("Chop", run -> {
            chops++;
            return run.succeedAfter(1);
        });
        Agent<Villager> agent = spawn(brain().sense(wood, who -> 0)).set(hasAxe, true);
        tick(600);
        assertThat(chops).isEqualTo(32);
        assertThat(remaining(agent)).containsExactly("Gather");
        assertThat(agent.loop().orElseThrow()).hasToString("stuck on Chop for Stock, 32 times without progress");
    }

    @Test
    void longWorkThatIsOftenInterruptedIsNoLoopWhileItGetsOn() {
        stock.wants(wood.atLeast(10));
        Agent<Villager> agent = chopping(brain());
        for (int i = 0; i < 10; i++) {
            frighten(agent);
            frighten(agent);
            finish("Chop", Status.SUCCESS);
        }
        assertThat(agent.get(wood)).isEqualTo(10);
        assertThat(villager.news()).doesNotContain("start Gather");
        assertThat(wits.statistics().planning().loops()).isZero();
    }

    @Test
    void twoPlansWhoseCostsSwingWidelyDoNotTakeTurnsForEver() {
        gather.costModel(CostModel.fromGame("gathering")).requires(birdsong.isFalse());
        bind("Chop", run -> run.succeedAfter(5));
        bind("Gather", run -> run.succeedAfter(5));
        Agent<Villager> agent = spawn(
                        brain().cost("gathering", ask -> ask.clock().ticks() / 10 % 2 == 0 ? 1 : 4))
                .set(hasAxe, true);
        for (int i = 0; i < 150; i++) {
            agent.requestReplan();
            tick();
        }
        assertThat(agent.get(wood)).isEqualTo(1);
    }

    @Test
    void anEarlierStepThatSpoilsALaterOneIsDoneInAnotherWay() {
        gather.requires(birdsong.isTrue());
        camp.action("BuyAxe").cost(4).effects(hasAxe.set());
        bind("TakeAxe", Behaviour.succeed());
        bind("Chop", run -> {
            Step.of(run).agent().set(hasAxe, false);
            return Status.FAILURE;
        });
        spawn(brain());
        tick(600);
        assertThat(villager.news()).containsExactly("start BuyAxe");
    }

    @Test
    void aFightThatFactsCannotFollowIsNeverLeftForALowerGoal() {
        bind("Flee", Behaviour.succeed());
        spawn(brain().sense(wolf, who -> true));
        tick(3000);
        assertThat(villager.news()).isEmpty();
    }

    @Test
    void workOnOneNewTargetAfterAnotherIsNoLoop() {
        bind("Chop", run -> Status.of(++chops > 0));
        spawn(brain().sense(wood, who -> 0).target("Chop", Target.of(ask -> chops)))
                .set(hasAxe, true);
        tick(1000);
        assertThat(chops).isGreaterThan(900);
        assertThat(wits.statistics().planning().loops()).isZero();
    }

    @Test
    void workThatIsInterruptedOnlyAfterLongRunsIsNoLoop() {
        Agent<Villager> agent = chopping(brain().target("Chop", tree));
        for (int i = 0; i < 20; i++) {
            tick(600);
            frighten(agent);
        }
        assertThat(wits.statistics().planning().loops()).isZero();
    }

    @Test
    void aPastimeIsThereToBeInterrupted() {
        stock.priority(0);
        camp.action("Chat");
        camp.goal("Relax").does("Chat");
        Agent<Villager> agent = spawn(brain());
        for (int i = 0; i < 20; i++) frighten(agent);
        assertThat(remaining(agent)).containsExactly("Chat");
        assertThat(wits.statistics().planning().loops()).isZero();
    }
}
