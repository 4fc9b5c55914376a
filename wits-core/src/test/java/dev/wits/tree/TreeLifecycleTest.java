package dev.wits.tree;

import static dev.wits.tree.Nodes.action;
import static dev.wits.tree.Nodes.parallel;
import static dev.wits.tree.Nodes.selector;
import static dev.wits.tree.Nodes.sequence;
import static dev.wits.tree.Nodes.waitFor;
import static dev.wits.tree.Nodes.waitForever;
import static dev.wits.tree.RecordingActor.onStop;
import static dev.wits.tree.RecordingActor.task;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wits.Wits;
import dev.wits.behaviour.Behaviour;
import dev.wits.behaviour.Ending;
import dev.wits.behaviour.Status;
import dev.wits.behaviour.Ticket;
import dev.wits.blackboard.Blackboard;
import dev.wits.blackboard.FlagKey;
import dev.wits.blackboard.Key;
import dev.wits.blackboard.NumberKey;
import dev.wits.blackboard.ObjectKey;
import dev.wits.blackboard.Subscription;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TreeLifecycleTest {
    private static final FlagKey ALARM = Key.flag("alarm");
    private static final NumberKey AMMO = Key.number("ammo");

    private final List<String> errors = new ArrayList<>();
    private final Wits wits = Wits.builder()
            .onError((where, thrown) -> errors.add(where + ": " + thrown.getMessage()))
            .build();
    private final RecordingActor actor = new RecordingActor();

    private TreeInstance<RecordingActor> started(Node<? super RecordingActor> root) {
        TreeInstance<RecordingActor> instance = wits.start(Tree.<RecordingActor>of("test", root), actor);
        wits.tick(1);
        return instance;
    }

    @Test
    void aTicketFromAnotherThreadLandsInTheNextTickAndOnlyItsFirstResultCounts() throws InterruptedException {
        started(selector(task("Path"), task("Sulk")));
        Ticket first = actor.ticket;
        Thread pathfinder = new Thread(() -> {
            first.fail();
            first.succeed();
        });
        pathfinder.start();
        pathfinder.join();
        assertThat(actor.takeHistory()).containsExactly("start Path");
        wits.tick(1);
        assertThat(actor.takeHistory()).containsExactly("failure Path", "start Sulk");
        assertThat(first.isOver()).isTrue();
    }

    @Test
    void aTicketOfAnAbortedRunDoesNotEndTheNextRun() {
        TreeInstance<RecordingActor> instance =
                started(selector(task("Run").when(ALARM.isTrue(), Abort.BOTH), task("Path")));
        actor.ticket.succeed();
        instance.board().set(ALARM, true);
        wits.tick(1);
        wits.tick(1);
        assertThat(actor.takeHistory()).containsExactly("start Path", "aborted Path", "start Run");
    }

    @Test
    void anExceptionFailsItsTaskNamesItsPathAndHarmsNoOtherInstance() {
        RecordingActor other = new RecordingActor();
        wits.start(Tree.of(task("Other")), other);
        started(selector(
                task("Trip", run -> {
                    throw new IllegalStateException("a rake");
                }),
                task("GetUp")));
        assertThat(actor.takeHistory()).containsExactly("start Trip", "failure Trip", "start GetUp");
        assertThat(other.takeHistory()).containsExactly("start Other");
        assertThat(errors).containsExactly("tree 'test' #2 at selector > Trip[1]: a rake");
    }

    @Test
    void aThrowingCheckRefusesAThrowingServiceIsPassedOverAndAThrowingStopStillStops() {
        Runnable boom = () -> {
            throw new AssertionError("boom");
        };
        TreeInstance<RecordingActor> instance = started(selector(
                task("Never")
                        .check(
                                "Odd",
                                (RecordingActor hand) -> List.<Boolean>of().get(0)),
                task("Null", run -> null),
                parallel(task("A", onStop(boom)), task("B")).service("Scan", 5, (RecordingActor hand) -> boom.run())));
        instance.stop();
        assertThat(actor.takeHistory())
                .containsExactly("start Null", "failure Null", "start A", "start B", "aborted A", "aborted B");
        assertThat(errors).hasSize(4);
        assertThat(wits.timers().count()).isZero();
    }

    @Test
    void aStopFromInsideATickLandsWhenItEnds() {
        TreeInstance<RecordingActor> instance = started(sequence(
                task("Quit", run -> {
                    run.runtime(TreeInstance.class).stop();
                    return Status.SUCCESS;
                }),
                task("Next")));
        assertThat(actor.takeHistory()).containsExactly("start Quit", "success Quit", "start Next", "aborted Next");
        assertThat(instance.isRunning()).isFalse();
    }

    @Test
    void instancesThatStopEachOtherInALongChainDoNotOverflowTheStack() {
        Deque<TreeInstance<RecordingActor>> chain = new ArrayDeque<>();
        Tree<RecordingActor> domino = Tree.of(
                task("Stand", onStop(() -> Optional.ofNullable(chain.poll()).ifPresent(TreeInstance::stop))));
        for (int i = 0; i < 30_000; i++) chain.add(wits.start(domino, actor));
        wits.tick(1);
        chain.remove().stop();
        assertThat(wits.trees().count()).isZero();
        assertThat(errors).isEmpty();
    }

    @Test
    void instancesKeepTheirOrderAndTheirNumbersWhileOthersComeAndGo() {
        List<Long> turns = new ArrayList<>();
        Tree<RecordingActor> tree = Tree.of(action("Turn", Behaviour.<RecordingActor>eachTick((run, delta) -> {
            turns.add(run.runtime(TreeInstance.class).number());
            return Status.RUNNING;
        })));
        List<TreeInstance<RecordingActor>> all =
                Stream.generate(() -> wits.start(tree, actor)).limit(300).toList();
        wits.tick(1);
        all.stream().filter(instance -> instance.number() % 100 != 0).forEach(TreeInstance::stop);
        wits.start(tree, actor);
        wits.tick(1);
        wits.tick(1);
        assertThat(turns).containsExactly(100L, 200L, 300L, 100L, 200L, 300L, 301L);
    }

    @Test
    void aWriteToAParentBoardAbortsATreeOnAChildBoard() {
        Blackboard squad = wits.board("base", ALARM).child(AMMO);
        Tree<RecordingActor> tree = Tree.<RecordingActor>of(
                        selector(task("Man").when(ALARM.isTrue(), Abort.BOTH), task("Nap")))
                .sharing(ALARM);
        wits.trees().launch(tree, actor).parent(squad).start();
        wits.tick(1);
        wits.board("base").set(ALARM, true);
        wits.tick(1);
        assertThat(actor.takeHistory()).containsExactly("start Nap", "aborted Nap", "start Man");
        assertThatThrownBy(() -> wits.start(tree, actor)).hasMessageContaining("shares the flag 'alarm'");
        assertThatThrownBy(() -> wits.trees()
                        .launch(tree, actor)
                        .parent(Blackboard.of(Key.number("alarm")))
                        .start())
                .hasMessageContaining("with kind number");
    }

    @Test
    void aTouchedObjectRestartsAConditionThatNotifiesOnValue() {
        ObjectKey<Object> route = Key.object("route");
        TreeInstance<RecordingActor> instance = wits.start(
                Tree.of(task("Walk")
                        .decorate(
                                Decoration.when(route.isSet()).abort(Abort.SELF).notifyOnValue())),
                actor);
        instance.board().set(route, new ArrayList<>());
        wits.tick(1);
        instance.board().touch(route);
        wits.tick(1);
        assertThat(actor.takeHistory()).containsExactly("start Walk", "aborted Walk", "start Walk");
    }

    @Test
    void aTreeWithoutKeysHasNoBoardAndAbortsOnASignal() {
        boolean[] awake = {true};
        TreeInstance<RecordingActor> instance = started(task("Watch").check("Awake", hand -> awake[0], Abort.SELF));
        awake[0] = false;
        wits.tick(1);
        assertThat(actor.takeHistory()).containsExactly("start Watch");
        instance.signal("Awake");
        wits.tick(1);
        assertThat(actor.takeHistory()).containsExactly("aborted Watch");
        assertThat(instance.hasBoard()).isFalse();
        assertThatThrownBy(() -> instance.signal("Awak")).hasMessageContaining("did you mean 'Awake'");
    }

    @Test
    void aCheckThatSignalsItselfCannotKeepATickFromEnding() {
        int[] looks = {0};
        TreeInstance<RecordingActor> instance = started(task("Watch")
                .check(
                        "Again",
                        hand -> {
                            wits.trees().signal("Again");
                            return ++looks[0] < 100;
                        },
                        Abort.SELF));
        instance.signal("Again");
        wits.tick(1);
        assertThat(looks[0]).isEqualTo(3);
    }

    @Test
    void aTreeCarriesOutAnActionAndItsRootsResultIsTheActions() {
        Tree<RecordingActor> inner = Tree.<RecordingActor>of(
                        task("Inner").when(AMMO.above(0)).invert())
                .sharing(AMMO);
        Tree<RecordingActor> outer = Tree.<RecordingActor>of(
                        selector(action("Nested", inner.asBehaviour()), task("After")))
                .withKeys(AMMO);
        wits.start(outer, actor).board().set(AMMO, 1);
        wits.tick(1);
        actor.ticket.succeed();
        wits.tick(1);
        wits.tick(1);
        assertThat(actor.takeHistory()).containsExactly("start Inner", "success Inner", "start After");
        assertThat(wits.trees().count()).isOne();
    }

    @Test
    void aNestedTreeStopsBeforeWhatReplacesItStarts() {
        TreeInstance<RecordingActor> instance = started(selector(
                task("Run").when(ALARM.isTrue(), Abort.BOTH),
                action("Nested", Tree.<RecordingActor>of(task("Inner")).asBehaviour())));
        instance.board().set(ALARM, true);
        wits.tick(1);
        assertThat(actor.takeHistory()).containsExactly("start Inner", "aborted Inner", "start Run");
    }

    @Test
    void aTreeThatRunsItselfIsCutShortWithAnError() {
        AtomicReference<Tree<RecordingActor>> self = new AtomicReference<>();
        self.set(Tree.of(Nodes.<RecordingActor>action(
                "Again", () -> self.get().asBehaviour().get())));
        List<Ending> endings = new ArrayList<>();
        wits.trees().launch(self.get(), actor).once(endings::add).start();
        wits.tick(1);
        assertThat(endings).containsExactly(Ending.FAILURE);
        assertThat(errors).singleElement().asString().contains("more than 32 deep");
    }

    @Test
    void replacingATreeRestartsItsInstancesAndKeepsTheirBoards() {
        TreeInstance<RecordingActor> instance = started(task("Old").when(AMMO.isNotSet()));
        Blackboard board = instance.board();
        board.set(AMMO, 7);
        Tree<RecordingActor> next = Tree.of(selector(
                task("Run").when(ALARM.isTrue(), Abort.BOTH), task("New").when(AMMO.is(7))));
        assertThatThrownBy(() -> wits.trees().replace(instance.tree(), next.sharing(ALARM)))
                .hasMessageContaining("alarm");
        wits.trees().replace(instance.tree(), next);
        wits.tick(1);
        board.set(ALARM, true);
        wits.tick(1);
        assertThat(actor.takeHistory())
                .containsExactly("start Old", "aborted Old", "start New", "aborted New", "start Run");
    }

    @Test
    void aBehaviourRunsWhateverHasLastReplacedItsTree() {
        Tree<RecordingActor> first = Tree.of(task("First", run -> Status.SUCCESS));
        Tree<RecordingActor> second = Tree.of(task("Second", run -> Status.SUCCESS));
        started(action("Nested", first.asBehaviour()));
        wits.trees().replace(first, second);
        wits.tick(1);
        wits.trees().replace(second, first);
        wits.tick(1);
        assertThat(actor.takeHistory())
                .filteredOn(line -> line.startsWith("start"))
                .containsExactly("start First", "start Second", "start First");
    }

    @Test
    void theFirstTreeStaysAHandleForEveryLaterReplacement() {
        Tree<RecordingActor> first = started(task("First")).tree();
        wits.trees().replace(first, Tree.of(task("Second")));
        wits.tick(1);
        wits.trees().replace(first, Tree.of(task("Third")));
        wits.tick(1);
        assertThat(actor.takeHistory()).endsWith("start Second", "aborted Second", "start Third");
    }

    @Test
    void aStopCallbackCannotTickTheRuntime() {
        started(task("A", onStop(() -> wits.tick(1)))).stop();
        assertThat(errors).singleElement().asString().contains("while a tree was being stopped");
        assertThat(wits.clock().ticks()).isOne();
    }

    @Test
    void closingStopsEveryTask() {
        started(parallel(task("A"), task("B"), waitFor(9)));
        wits.close();
        assertThat(actor.takeHistory()).containsExactly("start A", "start B", "aborted A", "aborted B");
        assertThatThrownBy(() -> started(task("C"))).hasMessageContaining("closed");
    }

    @Test
    void argumentsAreValuesOrKeysReadWhenAskedFor() {
        Node<RecordingActor> say = action("Say", run -> {
            run.actor().note(run.text("word") + run.number("times"));
            return Status.SUCCESS;
        });
        started(sequence(
                Nodes.set(AMMO.to(3)),
                say.with("word", "hi").with("times", 2),
                say.with("word", "ho").with("times", AMMO),
                waitForever()));
        assertThat(actor.takeHistory()).containsExactly("hi2.0", "ho3.0");
    }

    @Test
    void aSnapshotShowsTheActivePathTheObserversAndTheTimeLeft() {
        TreeInstance<RecordingActor> instance = started(selector(
                task("Jab", run -> Status.FAILURE).cooldown(5, Abort.LOWER_PRIORITY),
                waitFor(8).when(ALARM.isNotTrue(), Abort.SELF).timeLimit(4)));
        instance.board().set(ALARM, false);
        wits.tick(1);
        TreeSnapshot snapshot = instance.snapshot();
        assertThat(snapshot.active()).map(TreeNode::toString).containsExactly("selector", "wait 8 s");
        assertThat(snapshot.nodes().get(2).secondsLeft()).isEqualTo(7);
        assertThat(snapshot.nodes().stream().flatMap(node -> node.decorators().stream()))
                .map(state -> state.guarding() + " " + state.watching() + " " + state.secondsLeft())
                .containsExactly("false true 4.0", "true false 0.0", "false false 3.0");
        assertThat(snapshot.board()).isEqualTo(Map.of(ALARM, false));
    }

    @Test
    void aListenerHearsWhatAbortedWhatUntilItIsCancelled() {
        TreeInstance<RecordingActor> instance =
                started(selector(task("Run").when(ALARM.isTrue(), Abort.BOTH), task("Nap")));
        List<String> heard = new ArrayList<>();
        Subscription listening = instance.listen(new TreeListener() {
            @Override
            public void entered(TreeNode node) {
                heard.add("entered " + node);
            }

            @Override
            public void exited(TreeNode node, Ending ending, Cause cause) {
                heard.add(ending + " " + node + " by " + cause.node() + ": " + cause.reason());
            }

            @Override
            public void keyChanged(Key<?> key, Object before, Object after) {
                heard.add(key + " " + before + " " + after);
            }
        });
        instance.board().set(ALARM, true);
        wits.tick(1);
        listening.cancel();
        instance.board().set(ALARM, false);
        wits.tick(1);
        assertThat(heard).containsExactly("alarm null true", "ABORTED Nap by Run: when alarm took over", "entered Run");
    }

    @Test
    void aCallbackThatKeptItsRunCannotEndTheTaskThatCameAfter() {
        Node<RecordingActor> path = task("Path", run -> {
            run.timers().after(2, () -> run.ticket().fail());
            run.timers().after(2, () -> run.succeedAfter(0));
            return Status.WAITING;
        });
        started(selector(path.timeLimit(1), task("Nap")));
        for (int i = 0; i < 4; i++) wits.tick(1);
        assertThat(actor.takeHistory()).containsExactly("start Path", "aborted Path", "start Nap");
        assertThat(errors).hasSize(2).allMatch(error -> error.contains("only in start or perform"));
    }

    @Test
    void theErrorForAMissingTargetNamesTheTaskThatAsked() {
        started(task("Aim", run -> Status.of(run.target(String.class).isEmpty())));
        assertThat(errors).singleElement().asString().contains("'Aim' has no target");
    }

    @Test
    void aServiceThatTakesASnapshotKeepsItsOwnContext() {
        List<String> names = new ArrayList<>();
        Service<RecordingActor> inspect = (unused, context) -> {
            context.runtime(TreeInstance.class).snapshot();
            names.add(context.name());
        };
        started(task("Wait").cooldown(1).service("Inspect", 5, inspect));
        assertThat(names).containsExactly("Inspect");
    }

    @Test
    void aReplacementMayWrapTheTreeThatItReplaces() {
        Tree<RecordingActor> old = started(task("Patrol")).tree();
        Tree<RecordingActor> between = Tree.of(action("Old", old.asBehaviour()));
        wits.trees().replace(old, Tree.of(parallel(task("Hum"), action("Between", between.asBehaviour()))));
        wits.tick(1);
        assertThat(actor.takeHistory()).containsExactly("start Patrol", "aborted Patrol", "start Hum", "start Patrol");
        assertThat(errors).isEmpty();
    }
}
