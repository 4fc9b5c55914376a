package dev.wits.agent;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.behaviour.Behaviour;
import dev.wits.behaviour.Status;
import dev.wits.tree.Nodes;
import dev.wits.tree.Tree;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RangeTest extends Camp {
    private double away;
    private double unit = 1;
    private final Target<Villager, String> tree = Target.<Villager, String>nearest(
                    ask -> List.of("oak"), (who, name) -> away * unit)
            .within(2);
    private final Behaviour<Villager> walk = Behaviour.eachTick((run, delta) -> {
        if (away <= run.range()) return Status.SUCCESS;
        away -= 10 * delta;
        return Status.RUNNING;
    });

    private Agent<Villager> atTheTree(BrainBuilder<Villager> brain) {
        Agent<Villager> agent = spawn(brain.mover(walk)).set(hasAxe, true);
        tick(3);
        assertThat(villager.news()).containsExactly("start Chop");
        return agent;
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.001, 1, 1000})
    void inAnyUnitANudgeWithinRangeChangesNothingAndBeingCarriedOffLeadsBack(double metre) {
        unit = metre;
        atTheTree(brain().target("Chop", tree));
        away = 1.9;
        tick(3);
        assertThat(villager.news()).isEmpty();
        away = 10;
        finish("Chop", Status.SUCCESS);
        assertThat(villager.news()).containsExactly("aborted Chop");
        tick(10);
        assertThat(villager.news()).containsExactly("start Chop", "success Chop");
        assertThat(away).isLessThanOrEqualTo(2);
    }

    @Test
    void aSubjectsDistanceServesItsTarget() {
        atTheTree(brain().subject("Stock", tree)
                .target("Chop", Target.<Villager, String>subject(String.class).within(2)));
        away = 10;
        tick();
        assertThat(villager.news()).containsExactly("aborted Chop");
    }

    @Test
    void anUninterruptibleBlowCountsThoughItKnocksItsTargetBack() {
        Agent<Villager> agent = atTheTree(brain().target("Chop", tree).uninterruptible("Chop"));
        away = 10;
        tick(5);
        assertThat(villager.news()).isEmpty();
        finish("Chop", Status.SUCCESS);
        tick(10);
        assertThat(villager.news()).containsExactly("success Chop");
        assertThat(agent.get(wood)).isEqualTo(1);
    }

    @Test
    void aBehaviourThatMayLeaveIsLeftAlone() {
        atTheTree(brain().target("Chop", tree.mayLeave()));
        away = 10;
        tick();
        finish("Chop", Status.SUCCESS);
        assertThat(villager.news()).containsExactly("success Chop");
    }

    @Test
    void oneThatIsCarriedOffEveryTimeGivesTheTargetUp() {
        Agent<Villager> agent = atTheTree(brain().target("Chop", tree));
        for (int i = 0; i < 9; i++) {
            away = 5;
            tick(6);
        }
        assertThat(remaining(agent)).containsExactly("Gather");
    }

    @Test
    void aTaskThatWaitsOnATimerGoesBackToo() {
        List<Double> starts = new ArrayList<>();
        wits.start(
                Tree.of(Nodes.action("Fell", tree.task(walk, run -> {
                    starts.add(away);
                    return run.succeedAfter(60);
                }))),
                villager);
        tick(3);
        away = 10;
        tick(20);
        assertThat(starts).containsExactly(0.0, 2.0);
    }

    @Test
    void lostWhenSeesTheActor() {
        atTheTree(brain().target("Chop", tree.lostWhen((who, name) -> who.answers.containsKey("blind to " + name))));
        villager.answers.put("blind to oak", Status.FAILURE);
        tick();
        assertThat(villager.news()).containsExactly("failure Chop", "start Gather");
    }

    @Test
    void withAMoverThatAlwaysTakesTimeNudgesRestartTheWorkOnlyOnce() {
        Agent<Villager> agent = spawn(brain().target("Chop", tree).mover(run -> {
                    away = 0;
                    return run.succeedAfter(0.2);
                }))
                .set(hasAxe, true);
        for (int i = 0; i < 10; i++) {
            tick(5);
            away = 0.05;
        }
        assertThat(villager.news()).containsExactly("start Chop", "aborted Chop", "start Chop");
        assertThat(agent.loop()).isEmpty();
    }

    @Test
    void aDistanceThatBecomesInfiniteIsOutOfRange() {
        atTheTree(brain().target("Chop", tree));
        away = Double.POSITIVE_INFINITY;
        tick();
        assertThat(villager.news()).containsExactly("aborted Chop");
    }
}
