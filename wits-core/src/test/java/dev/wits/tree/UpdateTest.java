package dev.wits.tree;

import static dev.wits.tree.Nodes.action;
import static dev.wits.tree.Nodes.sequence;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wits.Wits;
import dev.wits.agent.Agent;
import dev.wits.agent.Brain;
import dev.wits.behaviour.Behaviour;
import dev.wits.behaviour.Ending;
import dev.wits.behaviour.Run;
import dev.wits.behaviour.Status;
import dev.wits.behaviour.Ticket;
import dev.wits.blackboard.FlagKey;
import dev.wits.blackboard.Key;
import dev.wits.domain.Domain;
import dev.wits.domain.Flag;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The turns of tasks that work in every tick. */
class UpdateTest {
    private final List<String> history = new ArrayList<>();
    private final Wits wits = Wits.builder()
            .deterministic()
            .onError((where, thrown) -> history.add("error"))
            .build();

    private Node<Object> working(Consumer<Run<Object>> work) {
        return action("Work", new Behaviour<Object>() {
            @Override
            public Status start(Run<Object> run) {
                return Status.RUNNING;
            }

            @Override
            public Status perform(Run<Object> run, double deltaSeconds) {
                work.accept(run);
                history.add("worked");
                return Status.RUNNING;
            }

            @Override
            public void stop(Run<Object> run, Ending ending) {
                history.add("stopped");
            }
        });
    }

    @Test
    void aCrowdThatGrowsAndShrinksUpdatesAndReactsOldestFirst() {
        FlagKey startled = Key.flag("startled");
        List<Object> updated = new ArrayList<>();
        List<Object> reacted = new ArrayList<>();
        Node<Object> jump = action("Jump", Behaviour.<Object>instant(reacted::add));
        Node<Object> calm = Nodes.<Object>set(startled.to(false));
        Node<Object> work = working(run -> updated.add(run.actor()));
        Tree<Object> tree = Tree.of(
                "crowd", Nodes.selector(sequence(jump, calm).when(startled.isTrue(), Abort.LOWER_PRIORITY), work));
        Random random = new Random(1);
        List<TreeInstance<Object>> crowd = new ArrayList<>();
        int started = 0;
        for (int round = 0; round < 30; round++) {
            int wanted = round % 3 == 0 ? 700 : random.nextInt(200);
            while (crowd.size() < wanted) crowd.add(wits.start(tree, started++));
            wits.tick(1);
            wits.tick(1);
            List<TreeInstance<Object>> alarmed = new ArrayList<>(crowd);
            alarmed.removeIf(instance -> random.nextBoolean());
            alarmed.forEach(instance -> instance.board().set(startled, true));
            while (crowd.size() > wanted)
                crowd.remove(random.nextInt(crowd.size())).stop();
            updated.clear();
            reacted.clear();
            wits.tick(1);
            assertThat(reacted)
                    .isEqualTo(crowd.stream()
                            .filter(alarmed::contains)
                            .map(TreeInstance::actor)
                            .toList());
            assertThat(updated)
                    .isEqualTo(crowd.stream()
                            .filter(each -> !alarmed.contains(each))
                            .map(TreeInstance::actor)
                            .toList());
        }
    }

    @Test
    void aConditionReadsItsOwnFlagHoweverManyThereAre() {
        List<FlagKey> flags =
                IntStream.range(0, 40).mapToObj(i -> Key.flag("flag" + i)).toList();
        List<Node<Object>> branches = new ArrayList<>();
        for (FlagKey flag : flags)
            branches.add(working(run -> history.add(flag.name())).when(flag.isTrue(), Abort.BOTH));
        branches.add(Nodes.waitForever());
        TreeInstance<Object> instance = wits.start(Tree.of("flags", Nodes.<Object>selector(branches)), "actor");
        for (FlagKey raised : flags) {
            for (FlagKey flag : flags) instance.board().set(flag, flag.equals(raised));
            wits.tick(1);
            wits.tick(1);
            history.clear();
            wits.tick(1);
            assertThat(history).containsExactly(raised.name(), "worked");
        }
    }

    @Test
    void aRunGivesItsTicketWhileItPerformsButNotAfterwardsNorWhileAnotherDoes() {
        List<Run<Object>> kept = new ArrayList<>();
        wits.start(
                Tree.of("first", working(run -> {
                    run.ticket();
                    kept.add(run);
                })),
                "first");
        wits.start(Tree.of("second", working(run -> kept.get(0).ticket())), "second");
        wits.tick(1);
        wits.tick(1);
        assertThat(history).containsExactly("worked", "error", "stopped");
        assertThatThrownBy(() -> kept.get(0).ticket()).hasMessageContaining("only in start or perform");
    }

    @Test
    void aTaskThatHasWorkedForAWhileEndsInTheTurnAfterItsTicketIsCompleted() {
        List<Ticket> tickets = new ArrayList<>();
        wits.start(Tree.of("work", sequence(working(run -> tickets.add(run.ticket())), Nodes.waitForever())), "actor");
        for (int tick = 0; tick < 4; tick++) wits.tick(1);
        history.clear();
        tickets.get(0).complete(true);
        wits.tick(1);
        assertThat(history).containsExactly("stopped");
    }

    @Test
    void aTaskThatHasWorkedForAWhileAndThenWaitsGetsNoMoreTurns() {
        Node<Object> tiring = action("Tire", Behaviour.<Object>eachTick((run, delta) -> {
            history.add("worked");
            return history.size() < 3 ? Status.RUNNING : Status.WAITING;
        }));
        wits.start(Tree.of("tire", tiring), "actor");
        for (int tick = 0; tick < 8; tick++) wits.tick(1);
        assertThat(history).containsExactly("worked", "worked", "worked");
    }

    @Test
    void aTaskThatHasWorkedForAWhileGetsNoTurnsWhileItsTreeIsFrozen() {
        TreeInstance<Object> instance = wits.start(Tree.of("work", working(run -> {})), "actor");
        for (int tick = 0; tick < 4; tick++) wits.tick(1);
        history.clear();
        instance.freeze();
        wits.tick(1);
        assertThat(history).isEmpty();
        instance.thaw();
        wits.tick(1);
        assertThat(history).containsExactly("worked");
    }

    private Agent<Object> agentThatRuns(Node<Object> root) {
        Domain.Builder domain = Domain.builder();
        Flag done = domain.flag("done");
        domain.action("Work").effects(done.set());
        domain.goal("Finish").wants(done.isTrue());
        return wits.spawn(
                Brain.of(domain.build())
                        .behaviour("Work", Tree.of("work", root))
                        .build(),
                "worker");
    }

    @Test
    void aTaskThatRemovesItsOwnAgentIsStoppedAsSoonAsItReturns() {
        agentThatRuns(working(run -> wits.agents().list().forEach(Agent::remove)));
        for (int tick = 0; tick < 5 && history.isEmpty(); tick++) wits.tick(1);
        assertThat(history).containsExactly("worked", "stopped");
        assertThat(wits.trees().count()).isZero();
    }

    @Test
    void aTreeThatIsStoppedBeforeItsTurnDoesNotHaveIt() {
        Queue<Runnable> script = new ArrayDeque<>();
        wits.start(
                Tree.of(
                        "director",
                        working(run -> Optional.ofNullable(script.poll()).ifPresent(Runnable::run))),
                "director");
        Agent<Object> younger = agentThatRuns(working(run -> history.add("younger")));
        while (!history.contains("younger")) wits.tick(1);
        history.clear();
        script.add(younger::remove);
        wits.tick(1);
        assertThat(history).containsExactly("stopped", "worked");
    }

    @Test
    void aSlowedTreeThatStartsAmongTheUpdatesMissesNoBeat() {
        Node<Object> first = action("First", Behaviour.<Object>eachTick((run, delta) -> Status.SUCCESS));
        Node<Object> inner = action(
                "Inner", Tree.of("inner", working(run -> history.add("inner"))).asBehaviour());
        wits.start(Tree.of("outer", sequence(first, inner)), "slow").tickEvery(1);
        wits.start(Tree.of("bystander", working(run -> {})), "bystander");
        for (int tick = 0; tick < 10 && wits.trees().count() < 3; tick++) wits.tick(1);
        wits.tick(1);
        wits.tick(1);
        assertThat(history).containsOnlyOnce("inner");
    }
}
