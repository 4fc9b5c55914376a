package dev.wits.agent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wits.behaviour.Status;
import dev.wits.domain.Goal;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class OrdersTest extends Camp {
    private final List<String> trees = new ArrayList<>(List.of("birch", "willow"));
    private final Target<Villager, String> tree = Target.nearest(ask -> trees, (who, name) -> name.length());
    private final Goal.Builder fell = camp.goal("Fell").does("Chop").priority(0);
    private final List<String> ended = new ArrayList<>();

    private BrainBuilder<Villager> obedient() {
        return brain().onOrderEnded(
                        (agent, order) -> ended.add(order + " " + order.status().name()));
    }

    private Agent<Villager> fleeing(BrainBuilder<Villager> brain) {
        Agent<Villager> agent = spawn(brain).set(hasAxe, true).set(wood, 1).set(wolf, true);
        tick();
        assertThat(villager.news()).containsExactly("start Flee");
        return agent;
    }

    @Test
    void anOrderComesAboveAllGoalsWithItsSubjectAndTheGameHearsThatItIsDone() {
        Agent<Villager> agent = fleeing(obedient().priority("Survive", ask -> Double.POSITIVE_INFINITY));
        Order order = agent.order("Fell", "elm");
        assertThat(order.status()).isEqualTo(Order.Status.WAITING);
        tick();
        assertThat(agent.subject(String.class)).isEqualTo("elm");
        assertThat(agent.explain())
                .contains("Its order is Fell of elm: it is being carried out.", "as its orders changed");
        finish("Chop", Status.SUCCESS);
        assertThat(villager.news()).containsExactly("aborted Flee", "start Chop", "success Chop", "start Flee");
        assertThat(ended).containsExactly("Fell of elm DONE");
        assertThat(agent.orders()).isEmpty();
    }

    @Test
    void oneWithAPriorityWaitsForHigherGoals() {
        Agent<Villager> agent = fleeing(obedient());
        agent.order("Fell", null).priority(50);
        tick();
        finish("Flee", Status.SUCCESS);
        assertThat(villager.news()).containsExactly("success Flee", "start Chop");
    }

    @Test
    void queuedOrdersComeInTurnAndANewOneReplacesThemAll() {
        Agent<Villager> agent = fleeing(obedient().subject("Fell", tree.claimed()));
        for (String name : List.of("elm", "ash", "yew")) agent.queueOrder("Fell", name);
        tick();
        finish("Chop", Status.SUCCESS);
        assertThat(wits.agents().claims().holders("ash")).containsExactly(villager);
        agent.order("Fell", "fir");
        tick();
        assertThat(agent.subject(String.class)).isEqualTo("fir");
        assertThat(ended).containsExactly("Fell of elm DONE", "Fell of yew REPLACED", "Fell of ash REPLACED");
        assertThat(villager.news())
                .containsExactly(
                        "aborted Flee", "start Chop", "success Chop", "start Chop", "aborted Chop", "start Chop");
    }

    @Test
    void repeatingAnOrderEachTickDisturbsNothingAndCancellingStopsIt() {
        planOnHeldWorkers();
        Agent<Villager> agent = spawn(obedient()).set(hasAxe, true).set(wood, 1);
        for (int i = 0; i < 9; i++) {
            agent.order("Fell", "elm");
            if (i % 3 == 0) held.release();
            tick();
        }
        agent.orders().get(0).cancel();
        tick();
        assertThat(villager.news()).containsExactly("start Chop", "aborted Chop");
        assertThat(ended).containsExactly("Fell of elm CANCELLED");
    }

    @Test
    void anOrderIgnoresEarlierBackOffsAndFailsOnceItHasTriedEveryTarget() {
        gather.requires(birdsong.isTrue());
        Agent<Villager> agent = chopping(obedient().target("Chop", tree).backOff(60, 60));
        for (int i = 0; i < 2; i++) finish("Chop", Status.FAILURE);
        villager.news();
        Order order = agent.order("Stock", null);
        tick();
        assertThat(villager.news()).containsExactly("start Chop");
        for (int i = 0; i < 2; i++) finish("Chop", Status.FAILURE);
        tick(2);
        assertThat(ended).containsExactly("Stock FAILED");
        assertThat(villager.news()).containsExactly("failure Chop", "start Chop", "failure Chop");
        assertThat(order.explain()).contains("Chop is left out, as it failed a moment ago");
    }

    @Test
    void eachOtherWayOfEndingIsTold() {
        fell.when(birdsong.isFalse());
        Agent<Villager> agent = fleeing(obedient().subject("Fell", tree.lostWhen(name -> !trees.contains(name))));
        agent.order("Fell", "birch");
        agent.queueOrder("Fell", "birch");
        agent.queueOrder("Stock", null);
        tick();
        trees.clear();
        tick(5);
        trees.add("elm");
        agent.set(daylight, false).order("Fell", "elm");
        tick(2);
        agent.set(birdsong, true).order("Fell", "elm");
        tick(2);
        agent.order("Survive", null);
        agent.remove();
        assertThat(ended)
                .containsExactly(
                        "Fell of birch SUBJECT_LOST",
                        "Fell of birch SUBJECT_LOST",
                        "Stock DONE",
                        "Fell of elm NO_PLAN",
                        "Fell of elm INVALID",
                        "Survive CANCELLED");
        assertThatThrownBy(() -> agent.order("Fel", null)).hasMessageContaining("Fell");
    }

    @Test
    void retargetTurnsToABetterTargetAndOtherwiseChangesNothing() {
        Agent<Villager> agent = chopping(brain().target("Chop", tree.claimed()));
        agent.retarget();
        tick();
        assertThat(villager.news()).isEmpty();
        trees.add("oak");
        agent.retarget();
        tick();
        assertThat(villager.news()).containsExactly("aborted Chop", "start Chop");
        assertThat(wits.agents().claims().holders("oak")).containsExactly(villager);
        assertThat(wits.agents().claims().count()).isEqualTo(1);
    }

    @Test
    void retargetTurnsToABetterSubjectOnlyIfThatHasAPlan() {
        gather.requires(birdsong.isTrue());
        Agent<Villager> agent = chopping(brain().subject("Stock", tree)
                .available("Chop", ask -> !"yew".equals(ask.subject(String.class))));
        trees.add("yew");
        agent.retarget();
        tick(2);
        assertThat(villager.news()).isEmpty();
        trees.set(2, "oak");
        agent.retarget();
        tick();
        assertThat(agent.subject(String.class)).isEqualTo("oak");
    }

    @Test
    void anOrderThatIsMetAlreadyEndsThoughTheAgentIsIdleAndTheNextBegins() {
        Agent<Villager> agent = spawn(obedient()).set(hasAxe, true).set(wood, 1);
        tick(3);
        agent.order("Stock", null);
        agent.queueOrder("Fell", null);
        tick(2);
        assertThat(ended).containsExactly("Stock DONE");
        assertThat(villager.news()).containsExactly("start Chop");
    }

    @Test
    void anOrderTriesAnActionWithNoTargetThreeTimes() {
        Agent<Villager> agent = spawn(obedient()).set(hasAxe, true).set(wood, 1);
        agent.order("Fell", null);
        for (int i = 0; i < 60; i++) finish("Chop", Status.FAILURE);
        assertThat(villager.news()).filteredOn("start Chop"::equals).hasSize(3);
        assertThat(ended).containsExactly("Fell FAILED");
    }

    @Test
    void anOrderedChangeKeepsItsBaselineThroughAHigherGoal() {
        camp.goal("Batch").wants(wood.add(3)).priority(0);
        Agent<Villager> agent = spawn(obedient()).set(hasAxe, true).set(wood, 1);
        agent.order("Batch", null).priority(50);
        tick();
        for (int i = 0; i < 3; i++) {
            agent.set(wolf, true);
            tick();
            finish("Flee", Status.SUCCESS);
            finish("Chop", Status.SUCCESS);
        }
        assertThat(ended).containsExactly("Batch DONE");
    }
}
