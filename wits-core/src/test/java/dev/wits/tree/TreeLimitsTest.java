package dev.wits.tree;

import static dev.wits.tree.Nodes.action;
import static dev.wits.tree.Nodes.parallel;
import static dev.wits.tree.Nodes.randomSelector;
import static dev.wits.tree.Nodes.selector;
import static dev.wits.tree.Nodes.sequence;
import static dev.wits.tree.Nodes.simpleParallel;
import static dev.wits.tree.Nodes.waitFor;
import static dev.wits.tree.RecordingActor.task;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.ThreadMXBean;
import dev.wits.Wits;
import dev.wits.behaviour.Behaviour;
import dev.wits.behaviour.Status;
import dev.wits.blackboard.Blackboard;
import dev.wits.blackboard.FlagKey;
import dev.wits.blackboard.Key;
import dev.wits.blackboard.NumberKey;
import dev.wits.blackboard.Write;
import java.lang.management.ManagementFactory;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TreeLimitsTest {
    private final Wits wits = RecordingActor.strictRuntime();
    private final RecordingActor actor = new RecordingActor();

    @Test
    void theDeepestTreeRunsAndAbortsAndADeeperOneIsRefused() {
        Node<RecordingActor> node = task("Leaf");
        for (int depth = 1; depth < Tree.MAX_DEPTH; depth++) {
            node = depth % 2 == 0 ? parallel(node) : selector(node);
            for (int i = 0; i < Tree.MAX_ATTACHED; i++) node = node.loop(2);
        }
        TreeInstance<RecordingActor> instance = wits.start(Tree.of(node), actor);
        wits.tick(1);
        instance.stop();
        assertThat(actor.takeHistory()).containsExactly("start Leaf", "aborted Leaf");
        Node<RecordingActor> deepest = node;
        assertThatThrownBy(() -> sequence(deepest)).hasMessageContaining("more than 200 nodes deep");
    }

    @Test
    void theWidestTreeRunsOnceATickAndAWiderOneIsRefused() {
        Node<RecordingActor> leaf = task("Leaf", run -> Status.SUCCESS);
        Node<RecordingActor> wide = sequence(Collections.nCopies(Tree.MAX_SIZE - 1, leaf));
        wits.start(Tree.of(wide), actor);
        wits.tick(1);
        assertThat(actor.takeHistory()).hasSize(2 * (Tree.MAX_SIZE - 1));
        assertThatThrownBy(wide::invert).hasMessageContaining("more than 50000 nodes");
    }

    @Test
    void aCompositeThatAlwaysPicksOneChildEntersItOnceATick() {
        Composite<RecordingActor> stubborn = new Composite<>() {
            @Override
            public int first(Scope<RecordingActor> scope, int children) {
                return 0;
            }

            @Override
            public int next(Scope<RecordingActor> scope, int children, int lastChild, boolean succeeded) {
                return 0;
            }
        };
        wits.start(
                Tree.of(Nodes.composite(
                        "stubborn", () -> stubborn, Place.UNRANKED, List.of(task("A", run -> Status.SUCCESS)))),
                actor);
        wits.tick(1);
        wits.tick(1);
        assertThat(actor.takeHistory()).containsExactly("start A", "success A", "start A", "success A");
    }

    @Test
    void theBuildersRefuseWhatFilesMayNotSay() {
        Node<RecordingActor> watching = task("A").when(Key.flag("a").isTrue(), Abort.BOTH);
        assertThatThrownBy(() -> sequence(watching))
                .hasMessageContaining("'when a' on A")
                .hasMessageContaining("selector");
        assertThatThrownBy(() -> Tree.of(watching)).hasMessageContaining("selector");
        assertThatThrownBy(() -> simpleParallel(selector(watching), task("B"))).hasMessageContaining("must be a task");
        assertThatThrownBy(() -> task("A").cooldown(1, Abort.SELF)).hasMessageContaining("cooldown");
        assertThatThrownBy(() -> waitFor(Double.NaN)).hasMessageContaining("a wait");
        assertThatThrownBy(() -> Tree.of(selector(watching, Nodes.unset(Key.number("a")))))
                .hasMessageContaining("kind");
    }

    @Test
    void oneSeedGivesOneRunAndAShuffleTriesEachChildOnce() {
        Behaviour<RecordingActor> fail = run -> Status.FAILURE;
        Tree<RecordingActor> tree = Tree.of(randomSelector(task("A", fail), task("B", fail), task("C", fail)));
        Set<List<String>> orders = new HashSet<>();
        for (int seed = 0; seed < 100; seed++) {
            RecordingActor twin = new RecordingActor();
            for (RecordingActor each : List.of(actor, twin))
                wits.trees().launch(tree, each).seed(seed).once(ending -> {}).start();
            wits.tick(1);
            List<String> order = actor.takeHistory();
            assertThat(order).hasSize(6).doesNotHaveDuplicates().isEqualTo(twin.takeHistory());
            orders.add(order);
        }
        assertThat(orders).hasSize(6);
    }

    @Test
    void aWarmTickAllocatesNothing() {
        FlagKey alert = Key.flag("alert");
        NumberKey count = Key.number("count");
        Behaviour<RecordingActor> work = Behaviour.eachTick((run, delta) -> Status.RUNNING);
        Tree<RecordingActor> tree = Tree.of(selector(
                        simpleParallel(action("Aim", work).timeLimit(0.2), waitFor(0.05, 0.05))
                                .when(alert.isTrue(), Abort.BOTH),
                        waitFor(0.1)
                                .decorate(Decoration.when(count.above(2))
                                        .abort(Abort.BOTH)
                                        .notifyOnValue())
                                .cooldown(0.3, Abort.LOWER_PRIORITY),
                        randomSelector(waitFor(0.1).loop(2), parallel(waitFor(0.1), Nodes.set(count.add(1))))
                                .check("Calm", hand -> true, Abort.SELF, 0.1))
                .service(
                        "Scan",
                        0.1,
                        (hand, context) ->
                                context.board().set(count, context.board().get(count) % 7)));
        Blackboard[] boards =
                Stream.generate(() -> wits.start(tree, actor).board()).limit(40).toArray(Blackboard[]::new);
        wits.observe(boards[0], alert, () -> {});
        Runnable ticks = () -> {
            for (int tick = 0; tick < 1_000; tick++) {
                Blackboard board = boards[tick % boards.length];
                board.set(alert, !board.get(alert));
                wits.tick(1.0 / 60);
            }
        };
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        // The least of a few rounds, as pools grow at first and the compiler may allocate on this thread.
        long least = Long.MAX_VALUE;
        for (int round = 0; round < 8; round++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            ticks.run();
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        assertThat(least).isZero();
    }

    @Test
    void clausesAndEffectsCountOnceForEachUseOfTheirNode() {
        NumberKey count = Key.number("count");
        Node<RecordingActor> writes =
                Nodes.set(Collections.nCopies(1000, count.add(1)).toArray(Write[]::new));
        Node<RecordingActor> full = sequence(Collections.nCopies(Tree.MAX_TERMS / 1000, writes));
        TreeInstance<RecordingActor> instance = wits.start(Tree.of(full), actor);
        wits.tick(1);
        assertThat(instance.board().get(count)).isEqualTo(Tree.MAX_TERMS);
        assertThatThrownBy(() -> full.when(count.isSet())).hasMessageContaining("more than 500000 clauses");
        assertThatThrownBy(() -> sequence(full, task("Leaf").with("speed", 1)))
                .hasMessageContaining("more than 500000 clauses");
    }
}
