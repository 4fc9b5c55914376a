package dev.wits.agent;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.behaviour.Behaviour;
import dev.wits.behaviour.Status;
import dev.wits.domain.CostModel;
import dev.wits.domain.Domain;
import dev.wits.domain.Flag;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReplanningTest extends Camp {
    @Test
    void onlyAFactThatMattersLeadsToASearch() {
        Agent<Villager> agent = chopping(brain());
        agent.set(birdsong, true).set(canRun, false);
        tick();
        assertThat(searches()).isEqualTo(1);
    }

    @Test
    void aStepsOwnEffectsLeadToNoSearch() {
        spawn(brain());
        tick();
        finish("TakeAxe", Status.SUCCESS);
        tick(3);
        assertThat(searches()).isEqualTo(1);
    }

    @Test
    void aPlanRunsOnWhileItsSuccessorIsComputedAndAnEqualOneRestartsNothing() {
        planOnHeldWorkers();
        Agent<Villager> agent = chopping(brain());
        agent.requestReplan();
        tick(3);
        assertThat(agent.isPlanning()).isTrue();
        assertThat(villager.performs).isEqualTo(3);
        answer();
        assertThat(agent.isPlanning()).isFalse();
        assertThat(searches()).isEqualTo(2);
        assertThat(villager.news()).isEmpty();
    }

    @Test
    void aSuccessorThatIsNoCheaperStopsNoStep() {
        gather.costModel(CostModel.fromGame("price"));
        AtomicInteger price = new AtomicInteger(1);
        Agent<Villager> agent = spawn(brain().cost("price", ask -> price.get())).set(hasAxe, true);
        tick();
        price.set(2);
        agent.requestReplan();
        tick();
        assertThat(villager.news()).containsExactly("start Gather");
        price.set(3);
        agent.requestReplan();
        tick();
        assertThat(villager.news()).containsExactly("aborted Gather", "start Chop");
    }

    @Test
    void aLateResultIsInstalledOnlyIfItIsStillValid() {
        planOnHeldWorkers();
        Agent<Villager> agent = spawn(brain());
        tick();
        agent.set(daylight, false);
        answer();
        assertThat(villager.news()).isEmpty();
        answer();
        assertThat(villager.news()).containsExactly("start Gather");
    }

    @Test
    void aLateResultThatIsStillValidIsInstalledAndThenImproved() {
        planOnHeldWorkers();
        Agent<Villager> agent = spawn(brain()).set(daylight, false);
        tick();
        agent.set(daylight, true);
        answer();
        assertThat(villager.news()).containsExactly("start Gather");
        answer();
        assertThat(villager.news()).containsExactly("aborted Gather", "start TakeAxe");
    }

    @Test
    void aLateResultRepeatsNoStepThatWasFinishedMeanwhile() {
        planOnHeldWorkers();
        Agent<Villager> agent = spawn(brain());
        tick();
        answer();
        agent.requestReplan();
        tick();
        finish("TakeAxe", Status.SUCCESS);
        answer();
        answer();
        assertThat(villager.news()).containsExactly("start TakeAxe", "success TakeAxe", "start Chop");
    }

    @Test
    void aLateResultForAGoalThatHasEndedIsDropped() {
        planOnHeldWorkers();
        Agent<Villager> agent = chopping(brain()).set(wolf, true);
        tick();
        agent.set(wolf, false);
        answer();
        answer();
        assertThat(villager.news()).isEmpty();
        assertThat(agent.isPlanning()).isFalse();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5})
    void factsThatFlickerEveryTickNeverLeaveAnAgentPlanless(int ticksPerAnswer) {
        gather.requires(daylight.isFalse());
        bind("Chop", Behaviour.succeed());
        bind("Gather", Behaviour.succeed());
        planOnHeldWorkers();
        Agent<Villager> agent = spawn(brain()).set(hasAxe, true);
        for (int i = 0; i < 60; i++) {
            agent.set(daylight, i % 2 == 0);
            if (i % ticksPerAnswer == 0) held.release();
            tick();
        }
        assertThat(agent.get(wood)).isEqualTo(1);
    }

    @Test
    void aHigherGoalWhoseFactsFlickerWithoutOpeningItStarvesNoLowerGoal() {
        flee.requires(birdsong.isTrue());
        planOnHeldWorkers();
        Agent<Villager> agent = spawn(brain()).set(wolf, true).set(canRun, false);
        for (int i = 0; i < 20; i++) {
            agent.set(birdsong, i % 2 == 0);
            answer();
        }
        assertThat(villager.news()).containsExactly("start TakeAxe");
    }

    @Test
    void prioritiesThatFlickerAndRequestsInEveryTickStillGetAnAnswer() {
        planOnHeldWorkers();
        Agent<Villager> agent =
                spawn(brain().priority("Stock", ask -> ask.clock().ticks() % 2 == 0 ? 1 : 200));
        agent.set(wolf, true);
        for (int i = 0; i < 20; i++) {
            if (i % 3 == 0) held.release();
            agent.requestReplan();
            tick();
        }
        assertThat(agent.currentPlan()).isPresent();
    }

    @Test
    void anEmergencyDoesNotWaitForALowerGoalsSearch() {
        planOnHeldWorkers();
        Agent<Villager> agent = spawn(brain());
        tick();
        agent.set(wolf, true);
        tick();
        answer();
        assertThat(villager.news()).containsExactly("start Flee");
    }

    @Test
    void aGoalWithNoPlanIsNotSearchedAgainUntilAFactOrAnAvailabilityCouldChangeTheAnswer() {
        AtomicBoolean open = new AtomicBoolean();
        Agent<Villager> agent = spawn(brain().available("Flee", ask -> open.get()));
        agent.set(wolf, true).set(canRun, false).set(wood, 1);
        tick();
        agent.set(birdsong, true).set(daylight, false);
        tick(100);
        assertThat(searches()).isEqualTo(1);
        agent.set(canRun, true);
        tick(100);
        assertThat(searches()).isEqualTo(2);
        open.set(true);
        tick();
        assertThat(villager.news()).containsExactly("start Flee");
    }

    @Test
    void aGoalThatACostBlockedIsRetriedEverySecondStaggered() {
        flee.costModel(CostModel.fromGame("way_out"));
        Map<Villager, List<Long>> asked = new HashMap<>();
        Brain<Villager> brain = brain().cost("way_out", ask -> {
                    asked.computeIfAbsent(ask.actor(), who -> new ArrayList<>())
                            .add(ask.clock().ticks());
                    return Double.POSITIVE_INFINITY;
                })
                .build();
        for (int i = 0; i < 20; i++) wits.spawn(brain, new Villager()).set(wolf, true);
        tick(41);
        assertThat(asked.values())
                .hasSize(20)
                .allMatch(ticks -> ticks.size() == 5 && ticks.get(3) - ticks.get(2) == 10);
        assertThat(asked.values().stream().map(ticks -> ticks.get(2)).distinct())
                .hasSizeGreaterThan(7);
    }

    @Test
    void anActionThatFailedIsLeftOutForAGrowingTimeThatSuccessResets() {
        List<Long> tries = new ArrayList<>();
        bind("Flee", run -> {
            tries.add(run.clock().ticks());
            return Status.of(tries.size() == 5);
        });
        Agent<Villager> agent = spawn(brain().backOff(1, 4)).set(wolf, true).set(wood, 1);
        tick(120);
        agent.set(wolf, true);
        tick(12);
        assertThat(tries).containsExactly(1L, 11L, 31L, 71L, 111L, 121L, 131L);
    }

    @Test
    void theEndOfABackOffDoesNotTakeAnAgentOffItsOtherWay() {
        chopping(brain());
        finish("Chop", Status.FAILURE);
        tick(100);
        assertThat(villager.news()).containsExactly("failure Chop", "start Gather");
    }

    @Test
    void aBackOffThatEndsDuringASearchDoesNotBlockTheGoalForGood() {
        planOnHeldWorkers();
        spawn(brain()).set(wolf, true).set(wood, 1);
        tick();
        answer();
        finish("Flee", Status.FAILURE);
        tick(10);
        for (int i = 0; i < 3; i++) answer();
        assertThat(villager.news()).containsExactly("start Flee", "failure Flee", "start Flee");
    }

    @Test
    void anUninterruptibleStepFinishesAndThenTheWaitingGoalComesBeforeTheNextStep() {
        planOnHeldWorkers();
        Agent<Villager> agent = spawn(brain().uninterruptible("TakeAxe").uninterruptible("Chop"));
        tick();
        answer();
        agent.set(wolf, true).requestReplan();
        tick();
        answer();
        finish("TakeAxe", Status.SUCCESS);
        answer();
        assertThat(villager.news()).containsExactly("start TakeAxe", "success TakeAxe", "start Flee");
    }

    @Test
    void suspensionAndRemovalStopAnUninterruptibleStep() {
        Agent<Villager> agent = chopping(brain().uninterruptible("Chop"));
        agent.suspend();
        agent.resume();
        tick();
        agent.remove();
        agent.resume();
        tick();
        assertThat(villager.news()).containsExactly("aborted Chop", "start Chop", "aborted Chop");
        assertThat(wits.agents().list()).isEmpty();
    }

    @Test
    void cancellingDropsTheRequestAndKeepsThePlan() {
        planOnHeldWorkers();
        Agent<Villager> agent = chopping(brain()).set(wolf, true);
        tick();
        agent.cancelPlanning();
        assertThat(agent.isPlanning()).isFalse();
        answer();
        answer();
        assertThat(villager.news()).isEmpty();
        assertThat(remaining(agent)).containsExactly("Chop");
    }

    @Test
    void anAgentWhoseOnlyRequestWasCancelledAsksAgainWithinASecond() {
        spawn(brain()).cancelPlanning();
        tick(11);
        assertThat(villager.news()).containsExactly("start TakeAxe");
    }

    @Test
    void aSuspendedAgentNeitherPlansNorObservesExceptOnRefreshAndTwiceIsAsOnce() {
        AtomicBoolean seen = new AtomicBoolean();
        Agent<Villager> agent = chopping(brain().sense(wolf, who -> seen.get()));
        agent.requestReplan();
        agent.suspend();
        agent.suspend();
        seen.set(true);
        tick(5);
        assertThat(List.of(agent.isSuspended(), agent.isPlanning(), agent.get(wolf)))
                .containsExactly(true, false, false);
        agent.refresh();
        tick();
        assertThat(agent.get(wolf)).isTrue();
        assertThat(villager.news()).containsExactly("aborted Chop");
        agent.resume();
        tick();
        agent.resume();
        tick();
        assertThat(villager.news()).containsExactly("start Flee");
    }

    @Test
    void aChangeThatOnlyRulesOutOtherPlansLeadsToNoSearch() {
        gather.requires(birdsong.isTrue());
        Agent<Villager> agent = chopping(brain());
        agent.set(birdsong, true);
        tick();
        assertThat(searches()).isEqualTo(2);
        agent.set(birdsong, false);
        tick();
        assertThat(searches()).isEqualTo(2);
        assertThat(villager.news()).isEmpty();
    }

    @Test
    void aChangeThatRulesOutALaterStepLeadsToASearchAtOnce() {
        Agent<Villager> agent = spawn(brain());
        tick();
        agent.set(daylight, false);
        tick();
        assertThat(villager.news()).containsExactly("start TakeAxe", "aborted TakeAxe", "start Gather");
    }

    @Test
    void anAgentThatOnceFailedIsSparedSuchSearchesAgainOnceItHasTheBestPlan() {
        gather.requires(birdsong.isTrue());
        Agent<Villager> agent = chopping(brain()).set(birdsong, true);
        finish("Chop", Status.FAILURE);
        tick(20);
        finish("Gather", Status.SUCCESS);
        agent.set(wood, 0);
        tick();
        long before = searches();
        agent.set(birdsong, false);
        tick();
        assertThat(remaining(agent)).containsExactly("Chop");
        assertThat(searches()).isEqualTo(before);
    }

    @Test
    void aStepThatHasPaidAndIsThenReplacedLeavesNoPlanThatCountsOnItsPayment() {
        Domain.Builder house = Domain.builder();
        Flag shut = house.flag("shut", true);
        Flag lamp = house.flag("lamp", true);
        Flag inside = house.flag("inside");
        house.action("Light").effects(lamp.set());
        house.action("Open").requires(shut.isTrue()).effects(shut.clear());
        house.action("Walk").requires(shut.isFalse(), lamp.isTrue()).effects(inside.set());
        house.goal("Enter").wants(inside.isTrue());
        Agent<Villager> agent = spawn(brainOf(house.build()));
        tick();
        agent.set(shut, false).set(lamp, false);
        tick(2);
        assertThat(remaining(agent)).containsExactly("Light", "Walk");
    }

    @Test
    void aThawAsksForAPlanOnlyIfSomethingHasComeUp() {
        Agent<Villager> agent = chopping(brain());
        long before = searches();
        agent.freeze();
        tick(3);
        agent.thaw();
        tick(3);
        assertThat(searches()).isEqualTo(before);
        agent.freeze();
        agent.requestReplan();
        tick(3);
        assertThat(searches()).isEqualTo(before);
        agent.thaw();
        tick();
        assertThat(searches()).isEqualTo(before + 1);
        assertThat(villager.news()).isEmpty();
    }
}
