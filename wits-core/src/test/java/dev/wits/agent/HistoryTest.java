package dev.wits.agent;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.WitsListener;
import dev.wits.behaviour.HistoryEntry;
import dev.wits.behaviour.Status;
import dev.wits.domain.Action;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class HistoryTest extends Camp {
    private Agent<Villager> interrupted() {
        Agent<Villager> agent = chopping(brain().target("Chop", Target.of(ask -> "oak")));
        agent.set(birdsong, true).set(wolf, true);
        tick();
        return agent;
    }

    @Test
    void itHasTheLastDecisionsAndStepsWithTheirTargetsCausesAndChanges() {
        wits = settings().workers(0).history(5).build();
        Agent<Villager> agent = interrupted();
        finish("Flee", Status.SUCCESS);
        assertThat(agent.history())
                .extracting(HistoryEntry::toString)
                .containsExactly(
                        "0.2 s stopped Chop at oak for Stock, as another plan took over",
                        "0.2 s started Flee for Survive",
                        "0.3 s stopped Flee for Survive, as it succeeded [wolf: true -> false]",
                        "0.3 s decided on Chop for Stock, as its goal ended",
                        "0.3 s started Chop at oak for Stock");
        assertThat(agent.history().get(0).cause()).contains(StopCause.REPLANNED);
    }

    @Test
    void itIsOffByDefault() {
        assertThat(interrupted().history()).isEmpty();
    }

    @Test
    void aDecisionNamesTheFactThatLedToItAndNotAnotherThatChangedToo() {
        Agent<Villager> agent = interrupted();
        assertThat(agent.lastReport().orElseThrow().fact()).contains(wolf);
        assertThat(agent.explain()).contains("as another goal came first (wolf = true)");
    }

    @Test
    void anAlarmIsNotPutDownToTheRetryOfAnotherGoal() {
        camp.goal("Sing").wants(birdsong.isTrue()).priority(50);
        camp.action("Whistle").effects(birdsong.set());
        Agent<Villager> agent = chopping(brain().target("Whistle", Target.of(ask -> null)));
        for (int i = 0; i < 12; i++) {
            tick(10);
            agent.set(wolf, true);
            tick();
            assertThat(agent.lastReport().orElseThrow().trigger()).isEqualTo(Trigger.GOALS_REORDERED);
            agent.set(wolf, false);
        }
    }

    @Test
    void listenersAreToldTheTarget() {
        List<String> heard = new ArrayList<>();
        wits.listen(new WitsListener() {
            @Override
            public void stepStarted(Agent<?> agent, Action action, Object target) {
                heard.add(action + " " + target);
            }

            @Override
            public void stepStopped(Agent<?> agent, Action action, Object target, StopCause cause) {
                heard.add(target + " " + cause.name());
            }
        });
        chopping(brain().target("Chop", Target.of(ask -> "oak")).onSpawn(Agent::watch));
        finish("Chop", Status.SUCCESS);
        assertThat(heard).containsExactly("Chop oak", "oak SUCCEEDED");
    }

    @Test
    void aFactThatChangesDuringASearchIsNamedByTheDecisionAfterIt() {
        planOnHeldWorkers();
        Agent<Villager> agent = spawn(brain());
        tick();
        agent.set(hasAxe, true);
        answer();
        answer();
        assertThat(agent.explain()).contains("as a fact changed (has_axe = true)");
    }

    @Test
    void anAvailabilityThatChangesDuringASearchIsNotCalledAFact() {
        planOnHeldWorkers();
        Agent<Villager> agent =
                spawn(brain().available("Gather", ask -> ask.clock().ticks() < 2));
        tick(2);
        answer();
        answer();
        assertThat(agent.lastReport().orElseThrow().trigger()).isEqualTo(Trigger.AVAILABILITY_CHANGED);
    }
}
