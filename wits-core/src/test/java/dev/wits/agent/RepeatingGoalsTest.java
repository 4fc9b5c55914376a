package dev.wits.agent;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.behaviour.Status;
import dev.wits.domain.Goal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class RepeatingGoalsTest extends Camp {
    private final List<Integer> metAt = new ArrayList<>();

    private Agent<Villager> choppingThreeMore() {
        stock.priority(0);
        camp.goal("More").wants(wood.add(3));
        gather.requires(birdsong.isTrue());
        return chopping(brain().onGoalMet((agent, goal) -> {
            if (goal.name().equals("More")) metAt.add(agent.get(wood));
        }));
    }

    private void chop(int times) {
        for (int i = 0; i < times; i++) finish("Chop", Status.SUCCESS);
    }

    @Test
    void aChangeIsCountedFromWhenItsGoalIsTakenUpAndRepeatsUntilTheCounterIsFull() {
        Agent<Villager> agent = choppingThreeMore();
        chop(9);
        assertThat(metAt).containsExactly(3, 6, 9);
        assertThat(decided(agent, "More").verdict()).isEqualTo(Report.Verdict.NO_PLAN);
    }

    @Test
    void theBaselineOutlastsReplanningAFailureAndAReload() {
        Agent<Villager> agent = choppingThreeMore();
        chop(1);
        agent.requestReplan();
        finish("Chop", Status.FAILURE);
        tick(10);
        agent.switchTo(
                brain().onGoalMet((same, goal) -> metAt.add(same.get(wood))).build());
        tick();
        chop(2);
        assertThat(metAt).containsExactly(3);
    }

    @Test
    void theBaselineIsNewAfterTheGoalHasGivenWay() {
        Agent<Villager> agent = choppingThreeMore();
        chop(2);
        agent.set(wolf, true);
        tick();
        finish("Flee", Status.SUCCESS);
        chop(3);
        assertThat(metAt).containsExactly(5);
    }

    @Test
    void aGoalThatNamesAnActionIsMetByEachPlanThatEndsWithItWhileItIsValid() {
        stock.priority(0);
        camp.goal("Work").does("Chop").wants(wood.atLeast(2)).when(wood.below(4));
        Agent<Villager> agent = spawn(brain().onGoalMet((same, goal) -> metAt.add(same.get(wood))));
        tick();
        finish("TakeAxe", Status.SUCCESS);
        chop(4);
        assertThat(metAt).containsExactly(2, 3, 4);
        assertThat(decided(agent, "Work").verdict()).isEqualTo(Report.Verdict.INVALID);
        assertThat(wits.statistics().planning().loops()).isZero();
    }

    @Test
    void aCheckThatAsksForTheGoalCanAllowAnActionToOneGoalAlone() {
        camp.goal("Tidy").does("Chop").priority(5);
        gather.requires(birdsong.isTrue());
        Agent<Villager> agent = chopping(
                brain().available("Chop", ask -> ask.goal().map(Goal::name).equals(Optional.of("Tidy"))));
        tick(30);
        assertThat(goalOf(agent)).isEqualTo("Tidy");
        assertThat(villager.news()).isEmpty();
        assertThat(searches()).isLessThan(8);
    }
}
