package dev.wits.tree;

import static dev.wits.tree.Nodes.action;
import static dev.wits.tree.Nodes.selector;
import static dev.wits.tree.Nodes.sequence;
import static dev.wits.tree.Nodes.set;
import static dev.wits.tree.Nodes.waitFor;
import static dev.wits.tree.RecordingActor.task;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wits.Wits;
import dev.wits.behaviour.Behaviour;
import dev.wits.behaviour.Status;
import dev.wits.blackboard.FlagKey;
import dev.wits.blackboard.Key;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PacingTest {
    private static final FlagKey ALARM = Key.flag("alarm");

    private final Wits wits = RecordingActor.strictRuntime();
    private final RecordingActor actor = new RecordingActor();

    private List<String> after(int seconds) {
        for (int i = 0; i < seconds; i++) wits.tick(1);
        return actor.takeHistory();
    }

    @Test
    void aFrozenTreeHearsOfResultsAndKeysOnceItThaws() {
        Tree<RecordingActor> inner = Tree.of(task("Craft", run -> run.succeedAfter(3)));
        TreeInstance<RecordingActor> instance = wits.start(
                Tree.of(selector(
                        task("Flee").when(ALARM.isTrue(), Abort.BOTH),
                        sequence(task("Path"), task("Wrap", inner.asBehaviour().get())))),
                actor);
        after(1);
        instance.freeze();
        actor.ticket.succeed();
        assertThat(after(9)).isEmpty();
        instance.thaw();
        assertThat(after(2)).containsExactly("success Path", "start Wrap", "start Craft");
        instance.freeze();
        assertThat(after(9)).isEmpty();
        instance.thaw();
        assertThat(after(1)).isEmpty();
        instance.freeze();
        instance.board().set(ALARM, true);
        assertThat(after(9)).isEmpty();
        assertThat(instance.isFrozen()).isTrue();
        instance.thaw();
        assertThat(after(1)).containsExactly("aborted Wrap", "aborted Craft", "start Flee");
    }

    @Test
    void anExpiryThatIsSetOnAFrozenTreeWaitsForTheThaw() {
        TreeInstance<RecordingActor> instance =
                wits.start(Tree.of(selector(task("Flee").when(ALARM.isTrue(), Abort.BOTH), task("Talk"))), actor);
        after(1);
        instance.freeze();
        instance.board().set(ALARM, true);
        instance.board().expire(ALARM, 3, wits.timers());
        assertThat(after(9)).isEmpty();
        instance.thaw();
        assertThat(after(2)).containsExactly("aborted Talk", "start Flee");
        assertThat(after(1)).containsExactly("aborted Flee", "start Talk");
    }

    @Test
    void aTaskMayFreezeItsOwnTreeWhichStaysFrozenThroughAReload() {
        Tree<RecordingActor> tree = Tree.of(task("Talk", run -> {
            run.runtime(TreeInstance.class).freeze();
            return run.succeedAfter(1);
        }));
        TreeInstance<RecordingActor> instance = wits.start(tree, actor);
        assertThat(after(9)).containsExactly("start Talk");
        wits.trees().replace(tree, Tree.of(task("Wave")));
        assertThat(after(9)).containsExactly("aborted Talk");
        instance.thaw();
        assertThat(after(1)).containsExactly("start Wave");
    }

    @Test
    void slowedTreesPerformSeldomWithTheSummedDeltaAndInDifferentTicks() {
        int[] turnsInTick = new int[101];
        Tree<double[]> inner = Tree.of(action("Walk", Behaviour.<double[]>eachTick((run, delta) -> {
            run.actor()[0] += delta;
            turnsInTick[(int) run.clock().ticks()]++;
            return Status.RUNNING;
        })));
        Tree<double[]> outer = Tree.of(action("Nested", inner.asBehaviour()));
        List<TreeInstance<double[]>> crowd = IntStream.range(0, 200)
                .mapToObj(i -> wits.start(i % 2 == 0 ? inner : outer, new double[1]))
                .toList();
        crowd.forEach(instance -> instance.tickEvery(10));
        after(99);
        assertThat(Arrays.stream(turnsInTick, 20, 90).sum()).isEqualTo(200 * 7);
        assertThat(Arrays.stream(turnsInTick).max().orElseThrow()).isLessThan(30);
        crowd.forEach(instance -> instance.tickEvery(0));
        after(1);
        assertThat(crowd).allMatch(instance -> instance.actor()[0] == 99);
        assertThat(wits.timers().count()).isZero();
    }

    @Test
    void aHistoryHoldsTheLatestTasksWithTheKeysThatChanged() {
        Tree<Object> tree = Tree.of(sequence(set(ALARM.to(true)).named("Raise"), waitFor(1), Nodes.waitForever()));
        assertThat(wits.start(tree, actor).history()).isEmpty();
        Wits keeping = Wits.builder().history(4).build();
        TreeInstance<Object> instance = keeping.start(tree, actor);
        for (int i = 0; i < 3; i++) keeping.tick(1);
        assertThat(instance.history())
                .extracting(Object::toString)
                .containsExactly(
                        "1.0 s stopped Raise, as SUCCESS [alarm: unset -> true]",
                        "1.0 s started wait 1 s",
                        "2.0 s stopped wait 1 s, as SUCCESS",
                        "2.0 s started wait forever");
    }

    @Test
    void aReplacementThatWouldLoseAValueIsRefused() {
        Tree<Object> tree = Tree.of("guard", Nodes.waitForever()).withKeys(ALARM);
        Tree<Object> counting = Tree.of("guard", Nodes.waitForever()).withKeys(Key.number("alarm"));
        TreeInstance<Object> instance = wits.start(tree, (Object) actor).named("Bo");
        instance.board().set(ALARM, true);
        assertThatThrownBy(() -> wits.trees().replace(tree, counting))
                .hasMessageContaining("Bo has alarm = true, which would be lost");
        instance.board().unset(ALARM);
        wits.trees().replace(tree, counting);
        assertThat(instance.tree()).isSameAs(counting);
    }
}
