package dev.wits.agent;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.behaviour.Status;
import dev.wits.domain.CostModel;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FinishingTest extends Camp {
    private double fear;
    private double greed;
    private double gathering = 20;

    private Agent<Villager> choppingBesideAWolf(BrainBuilder<Villager> brain) {
        Agent<Villager> agent = spawn(brain.priority("Survive", ask -> fear).priority("Stock", ask -> greed))
                .set(hasAxe, true)
                .set(wolf, true);
        answer();
        answer();
        assertThat(villager.news()).containsExactly("start Chop");
        return agent;
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.001, 1, 1e6})
    void aDriftingGoalTakesOverOnceItLeadsByHalfOfWhatTheRunningOneHad(double scale) {
        fear = 5 * scale;
        greed = 40 * scale;
        Agent<Villager> agent = choppingBesideAWolf(brain());
        greed = 30 * scale;
        for (int level = 6; level < 50; level++) {
            fear = level * scale;
            agent.requestReplan();
            tick();
        }
        assertThat(villager.news()).isEmpty();
        assertThat(decided(agent, "Survive").verdict()).isEqualTo(Report.Verdict.WAITING);
        assertThat(agent.explain()).contains("Survive has drifted higher, and waits for the step to end.");
        fear = 50.1 * scale;
        tick();
        assertThat(villager.news()).containsExactly("aborted Chop", "start Flee");
    }

    @Test
    void aDriftingGoalTakesOverWhenTheStepEndsThoughItsAnswerComesLater() {
        stock.wants(wood.atLeast(5));
        planOnHeldWorkers();
        fear = 5;
        greed = 40;
        choppingBesideAWolf(brain());
        fear = 41;
        answer();
        finish("Chop", Status.SUCCESS);
        tick(3);
        answer();
        assertThat(villager.news()).containsExactly("success Chop", "start Flee");
    }

    @Test
    void aGoalThatWasMetInBetweenInterruptsAtOnce() {
        fear = 5;
        greed = 40;
        Agent<Villager> agent = choppingBesideAWolf(brain());
        agent.set(wolf, false);
        tick();
        fear = 41;
        agent.set(wolf, true);
        tick();
        assertThat(villager.news()).containsExactly("aborted Chop", "start Flee");
    }

    @Test
    void aGoalsOwnCommitmentIsABonusInPlaceOfTheBrainsAndOfTheDefault() {
        stock.commitment(2);
        fear = 5;
        greed = 40;
        choppingBesideAWolf(brain().commitment(30));
        fear = 41;
        tick();
        assertThat(villager.news()).isEmpty();
        fear = 43;
        tick();
        assertThat(villager.news()).containsExactly("aborted Chop", "start Flee");
    }

    @Test
    void aPlanThatIsALittleCheaperWaitsForTheStepToEnd() {
        stock.wants(wood.atLeast(3));
        chop.cost(10);
        gather.costModel(CostModel.fromGame("gathering"));
        Agent<Villager> agent = chopping(brain().cost("gathering", ask -> gathering));
        gathering = 9.2;
        agent.requestReplan();
        tick(3);
        assertThat(villager.news()).isEmpty();
        finish("Chop", Status.SUCCESS);
        assertThat(villager.news()).containsExactly("success Chop", "start Gather");
    }

    @Test
    void aGoalThatKeepsFailingLetsAStepOfAnyLengthEnd() {
        bind("Flee", run -> Status.FAILURE);
        bind("Chop", run -> run.succeedAfter(200));
        Agent<Villager> agent = spawn(brain()).set(hasAxe, true).set(wolf, true);
        tick(6000);
        assertThat(agent.get(wood)).isEqualTo(1);
    }

    @Test
    void anActionThatHasFailedDoesNotStopThePlanThatTookItsPlace() {
        Agent<Villager> agent = chopping(brain());
        finish("Chop", Status.FAILURE);
        tick(100);
        agent.requestReplan();
        tick();
        assertThat(villager.news()).containsExactly("failure Chop", "start Gather");
    }

    @Test
    void aGoalThatOnlyGainsAPlanWaitsLikeOneThatDrifts() {
        Agent<Villager> agent = spawn(brain().priority("Survive", ask -> 11))
                .set(hasAxe, true)
                .set(wolf, true)
                .set(canRun, false);
        tick();
        agent.set(canRun, true);
        tick(5);
        finish("Chop", Status.SUCCESS);
        assertThat(villager.news()).containsExactly("start Chop", "success Chop", "start Flee");
    }

    @Test
    void aReloadDoesNotLetADriftingGoalThrough() {
        fear = 5;
        greed = 40;
        choppingBesideAWolf(brain());
        fear = 42;
        wits.agents().replace(domain(), domain());
        tick(3);
        assertThat(villager.news()).isEmpty();
    }
}
