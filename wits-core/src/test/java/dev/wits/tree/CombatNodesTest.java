package dev.wits.tree;

import static dev.wits.tree.Nodes.action;
import static dev.wits.tree.Nodes.randomSelector;
import static dev.wits.tree.Nodes.selector;
import static dev.wits.tree.Nodes.sequence;
import static dev.wits.tree.Nodes.setFor;
import static dev.wits.tree.Nodes.utility;
import static dev.wits.tree.Nodes.waitForever;
import static dev.wits.tree.RecordingActor.task;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.wits.Wits;
import dev.wits.behaviour.Status;
import dev.wits.blackboard.Blackboard;
import dev.wits.blackboard.FlagKey;
import dev.wits.blackboard.Key;
import dev.wits.blackboard.ObjectKey;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Scores, chance, forgetting and claims, where the random trees do not reach: frequencies, squads, snapshots and misuse. */
class CombatNodesTest {
    private static final FlagKey ALARM = Key.flag("alarm");
    private static final ObjectKey<Object> ENEMY = Key.object("enemy");
    private static final int ROUNDS = 40_000;

    private final Wits wits = RecordingActor.strictRuntime();
    private final RecordingActor actor = new RecordingActor();
    private boolean alarmed;

    private void tick(int seconds) {
        for (int i = 0; i < seconds; i++) wits.tick(1);
    }

    private static Node<RecordingActor> noting(String name, Status result) {
        return action(name, run -> {
            run.actor().note(name);
            return result;
        });
    }

    /** Four standard deviations either way. The seed is fixed, so this never fails by luck. */
    private static void assertShare(List<String> seen, String what, double expected) {
        double tolerance = 4 * Math.sqrt(expected * (1 - expected) / ROUNDS);
        assertThat(Collections.frequency(seen, what) / (double) ROUNDS).as(what).isCloseTo(expected, within(tolerance));
    }

    @Test
    void aRandomSelectorDrawsByWeightWithoutReplacement() {
        wits.start(
                Tree.of(randomSelector(
                        noting("a", Status.FAILURE),
                        noting("b", Status.FAILURE).weight(3),
                        noting("x", Status.FAILURE).weight(0),
                        noting("c", Status.FAILURE).weight(6))),
                actor);
        List<String> orders = new ArrayList<>();
        for (int round = 0; round < ROUNDS; round++) {
            tick(1);
            orders.add(String.join("", actor.takeHistory()));
        }
        Map.of(
                        "abc",
                        .1 * 3 / 9,
                        "acb",
                        .1 * 6 / 9,
                        "bac",
                        .3 * 1 / 7,
                        "bca",
                        .3 * 6 / 7,
                        "cab",
                        .6 * 1 / 4,
                        "cba",
                        .6 * 3 / 4)
                .forEach((order, share) -> assertShare(orders, order, share));
        assertThat(orders).allMatch(order -> order.length() == 3);
    }

    @Test
    void aChancePassesAsOftenAsItSays() {
        wits.start(
                Tree.of(selector(
                        noting("never", Status.SUCCESS).chance(0),
                        noting("rare", Status.SUCCESS).chance(0.2),
                        noting("always", Status.SUCCESS).chance(1))),
                actor);
        tick(ROUNDS);
        List<String> seen = actor.takeHistory();
        assertShare(seen, "rare", 0.2);
        assertThat(seen).hasSize(ROUNDS).doesNotContain("never");
    }

    @Test
    void aTakeOverHasOneDrawWhichServesItsEntry() {
        Node<RecordingActor> dodge = task("Dodge").chance(0.3).check("Shot", unused -> alarmed, Abort.BOTH);
        TreeInstance<RecordingActor> instance = wits.start(Tree.of(selector(dodge, task("Walk"))), actor);
        tick(1);
        for (int round = 0; round < 2 * ROUNDS; round++) {
            alarmed = !alarmed;
            instance.signal("Shot");
            tick(1);
        }
        List<String> seen = actor.takeHistory();
        assertShare(seen, "start Dodge", 0.3);
        assertThat(Collections.frequency(seen, "aborted Walk")).isEqualTo(Collections.frequency(seen, "start Dodge"));
    }

    @Test
    void aWholeCrowdSharesTwoSlotsAndWakesAsEachComesFree() {
        Blackboard squad = Blackboard.of(ENEMY);
        squad.set(ENEMY, "hero");
        Node<RecordingActor> attack =
                task("Attack", run -> run.succeedAfter(2)).cooldownForever().claim(ENEMY, 2, Abort.LOWER_PRIORITY);
        Tree<RecordingActor> tree =
                Tree.<RecordingActor>of(selector(attack, waitForever())).sharing(ENEMY);
        List<RecordingActor> crowd =
                Stream.generate(RecordingActor::new).limit(50).toList();
        crowd.forEach(each -> wits.trees().launch(tree, each).parent(squad).start());
        for (int second = 1; second <= 50; second++) {
            tick(1);
            int pair = (second - 1) / 2 * 2;
            assertThat(wits.agents().claims().holders("hero")).containsExactlyElementsOf(crowd.subList(pair, pair + 2));
        }
        tick(1);
        assertThat(wits.agents().claims().count() + wits.timers().count()).isZero();
    }

    @Test
    void aSquadSharesACooldownThatOutlivesWhoeverBeganIt() {
        Blackboard squad = Blackboard.of(ALARM);
        Tree<RecordingActor> tree = Tree.<RecordingActor>of(selector(
                        task("Shout", run -> Status.SUCCESS).cooldown(5, ALARM, Abort.LOWER_PRIORITY), waitForever()))
                .sharing(ALARM);
        TreeInstance<RecordingActor> first =
                wits.trees().launch(tree, new RecordingActor()).parent(squad).start();
        wits.trees().launch(tree, actor).parent(squad).start();
        tick(1);
        first.stop();
        tick(4);
        assertThat(actor.takeHistory()).isEmpty();
        tick(1);
        assertThat(actor.takeHistory()).containsExactly("start Shout", "success Shout");
    }

    @Test
    void anyLaterWriteCancelsAnExpiry() {
        Blackboard board = Blackboard.of(ALARM, ENEMY).child();
        board.set(ALARM, true);
        board.set(ENEMY, "wolf");
        board.expire(ALARM, 2, wits.timers());
        board.expire(ENEMY, 9, wits.timers());
        board.expire(ENEMY, 2, wits.timers());
        board.set(ALARM, true);
        assertThat(List.of(board.secondsLeft(ALARM), board.secondsLeft(ENEMY))).containsExactly(0.0, 2.0);
        tick(2);
        assertThat(List.of(board.isSet(ALARM), board.isSet(ENEMY))).containsExactly(true, false);
        assertThat(wits.timers().count()).isZero();
    }

    @Test
    void aSnapshotHasTheScoresAndTheTimeThatAKeyHasLeft() {
        Tree<RecordingActor> tree = Tree.of(sequence(
                setFor(5, ALARM.to(true)),
                utility(
                                task("Eat").score(2),
                                task("Nap")
                                        .score(
                                                "Tired",
                                                (unused, context) ->
                                                        context.clock().seconds()))
                        .rescoreEvery(1)));
        TreeInstance<RecordingActor> instance = wits.start(tree, actor);
        tick(3);
        assertThat(instance.snapshot().secondsLeft()).isEqualTo(Map.of(ALARM, 3.0));
        assertThat(instance.snapshot().nodes().stream().flatMapToDouble(node -> node.score().stream()))
                .containsExactly(2.0, 3.0);
        assertThat(actor.takeHistory()).containsExactly("start Eat", "aborted Eat", "start Nap");
    }

    @Test
    void aScoreThatIsNoNumberIsReportedAndCountsAsZero() {
        List<String> errors = new ArrayList<>();
        Wits lenient =
                Wits.builder().onError((where, thrown) -> errors.add(where)).build();
        lenient.start(
                        Tree.<RecordingActor>of(utility(
                                task("Eat").score("Hunger", unused -> Double.NaN),
                                task("Nap").score(1))),
                        actor)
                .named("Bo");
        lenient.tick(1);
        assertThat(errors).containsExactly("tree 'utility' of Bo at utility, score from Hunger");
        assertThat(actor.takeHistory()).containsExactly("start Nap");
    }

    @Test
    void whatIsOutOfPlaceIsRefusedAsItIsBuilt() {
        Node<RecordingActor> nap = task("Nap");
        assertThatThrownBy(() -> utility(nap)).hasMessage("Nap is a child of a utility, so it needs a score");
        assertThatThrownBy(() -> selector(nap.score(1)))
                .hasMessage("'score 1' on Nap is only for a child of a utility");
        assertThatThrownBy(() -> Tree.of(nap.weight(2))).hasMessageContaining("only for a child of a random_selector");
        assertThatThrownBy(() -> utility(nap.score(1).when(ALARM.isTrue(), Abort.BOTH)))
                .hasMessageContaining("needs a child of a selector");
        assertThatThrownBy(() -> nap.rescoreEvery(1)).hasMessageContaining("only a utility");
        assertThatThrownBy(() -> nap.chance(Double.NaN)).hasMessageContaining("from 0 to 1");
        assertThatThrownBy(() -> nap.weight(-1)).hasMessageContaining("a weight must be");
        assertThatThrownBy(() -> Decoration.chance(1).abort(Abort.SELF)).hasMessage("a chance takes no abort mode");
        assertThatThrownBy(() -> Decoration.claim(ALARM, 1)).hasMessageContaining("needs an object key");
    }
}
