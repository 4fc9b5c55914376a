package dev.wits.save;

import static dev.wits.save.Sentry.ALARM;
import static dev.wits.save.Sentry.AMMO;
import static dev.wits.save.Sentry.ENEMY;
import static dev.wits.save.Sentry.tick;
import static dev.wits.save.Sentry.timed;
import static dev.wits.tree.Nodes.action;
import static dev.wits.tree.Nodes.parallel;
import static dev.wits.tree.Nodes.selector;
import static dev.wits.tree.Nodes.sequence;
import static dev.wits.tree.Nodes.waitFor;
import static dev.wits.tree.Nodes.waitForever;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wits.Wits;
import dev.wits.behaviour.Behaviour;
import dev.wits.behaviour.Ending;
import dev.wits.behaviour.Run;
import dev.wits.behaviour.Status;
import dev.wits.blackboard.Blackboard;
import dev.wits.tree.Abort;
import dev.wits.tree.Decoration;
import dev.wits.tree.Node;
import dev.wits.tree.Tree;
import dev.wits.tree.TreeInstance;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class TreeSavesTest {
    private final Sentry sentry = new Sentry();
    private final NameMapping mapping = new NameMapping().with("sentry", sentry);
    private Wits wits = Sentry.runtime();

    private TreeInstance<Sentry> start(Node<Sentry> root, int seconds) {
        Tree<Sentry> tree = Tree.of("guard", root);
        mapping.with(tree);
        TreeInstance<Sentry> instance = wits.start(tree, sentry);
        tick(wits, seconds);
        sentry.take();
        return instance;
    }

    /** Goes on in a new runtime, with a patched tree if one is given. */
    private Restored reload(Node<Sentry> patched) throws IOException {
        byte[] save = mapping.save(wits);
        if (patched != null) mapping.with(Tree.of("guard", patched));
        wits = Sentry.runtime();
        return mapping.restore(wits, save);
    }

    private List<String> after(int seconds) {
        tick(wits, seconds);
        return sentry.take();
    }

    private static Node<Sentry> onTicket(String name) {
        return action(name, () -> new Sentry.Logged(name) {
            @Override
            Status begin(Run<Sentry> run) {
                run.actor().ticket = run.ticket();
                return Status.WAITING;
            }
        });
    }

    @Test
    void aWholeGameGoesOnAsIfItHadNeverStoppedAndSavingChangesNothing() throws IOException {
        Sentry.Game unsaved = new Sentry.Game(Sentry.runtime());
        unsaved.begin();
        List<String> expected = unsaved.playOn();
        Sentry.Game saved = new Sentry.Game(Sentry.runtime());
        saved.begin();
        byte[] save = saved.mapping.save(saved.wits);
        assertThat(saved.playOn()).isEqualTo(expected);

        Sentry.Game fresh = new Sentry.Game(Sentry.runtime());
        for (Sentry.Game game : List.of(fresh, saved)) {
            Restored restored = game.mapping.restore(game.wits, save);
            game.first.take();
            game.second.take();
            assertThat(restored.dropped()).isEmpty();
            assertThat(restored.trees()).extracting(TreeInstance::label).containsExactly("Ada", "watch #2");
            assertThat(game.wits.timers().secondsLeft(restored.timers().get("bell")))
                    .isEqualTo(2);
            assertThat(game.wits.clock().seconds()).isEqualTo(5);
            assertThat(game.wits.board("weather").get(AMMO)).isEqualTo(3);
            assertThat(game.playOn()).isEqualTo(expected);
            assertThat(game.wits.timers().count())
                    .isEqualTo(unsaved.wits.timers().count());
        }
    }

    @Test
    void aWaitThatIsNoLongerForEverEnds() throws IOException {
        start(sequence(waitForever(), timed("Go", 99)), 5);
        assertThat(reload(sequence(waitFor(2), timed("Go", 99))).dropped())
                .extracting(Restored.Dropped::why)
                .containsExactly("it starts again, as it no longer waits for ever");
        assertThat(after(2)).isEmpty();
        assertThat(after(1)).containsExactly("start Go");
    }

    private static Node<Sentry> orRest(Node<Sentry> first) {
        return selector(first, waitFor(1));
    }

    @Test
    void aCooldownThatIsNoLongerForEverEnds() throws IOException {
        start(orRest(timed("Roar", 1).cooldownForever()), 5);
        reload(orRest(timed("Roar", 1).cooldown(3)));
        assertThat(after(2)).isEmpty();
        assertThat(after(1)).containsExactly("start Roar");
    }

    @Test
    void soDoesOneInANestedTree() throws IOException {
        start(action("Act", Tree.of(orRest(timed("Roar", 1).cooldownForever())).asBehaviour()), 5);
        reload(action("Act", Tree.of(orRest(timed("Roar", 1).cooldown(3))).asBehaviour()));
        assertThat(after(2)).isEmpty();
        assertThat(after(4)).contains("start Roar");
    }

    @Test
    void aCooldownThatGainsAKeyKeepsItsTimeLeft() throws IOException {
        start(orRest(timed("Roar", 1).cooldown(10)), 5);
        reload(orRest(timed("Roar", 1).cooldown(10, ALARM, Abort.NONE)));
        assertThat(after(6)).isEmpty();
        assertThat(after(2)).contains("start Roar");
    }

    @Test
    void whatAStoppingBehaviourStartsDoesNotOutliveARestore() throws IOException {
        Tree<Sentry> leftOver = Tree.of("left over", timed("Linger", 99));
        Behaviour<Sentry> handsOver = new Behaviour<>() {
            @Override
            public Status start(Run<Sentry> run) {
                return Status.WAITING;
            }

            @Override
            public void stop(Run<Sentry> run, Ending ending) {
                wits.start(leftOver, sentry);
            }
        };
        start(action("Stand", handsOver), 1);
        mapping.restore(wits, mapping.save(wits));
        assertThat(after(2)).isEmpty();
    }

    @Test
    void aBehaviourKeepsItsStateWhileItIsNotRunning() throws IOException {
        start(sequence(action("Patrol", Sentry.Patrol::new), timed("Rest", 2)), 10);
        assertThat(reload(null).dropped()).isEmpty();
        assertThat(after(1)).containsExactly("success Rest", "to post 3");
    }

    @Test
    void onlyTheTasksThatCannotBeSavedStartAgain() throws IOException {
        Node<Sentry> stateful = action("Dig", () -> new Sentry.Logged("Dig") {
            @Override
            Status begin(Run<Sentry> run) {
                return Status.RUNNING;
            }

            @Override
            public Status perform(Run<Sentry> run, double deltaSeconds) {
                return Status.RUNNING;
            }
        });
        Node<Sentry> shared = action("Look", Behaviour.<Sentry>eachTick((run, delta) -> Status.RUNNING));
        start(parallel(onTicket("Path"), stateful, shared, timed("Craft", 5)), 3);
        assertThat(reload(null).dropped())
                .extracting(Object::toString)
                .containsExactly(
                        "tree 'guard' #1, parallel > Path[1]: it starts again, as it waited on a ticket",
                        "tree 'guard' #1, parallel > Dig[2]: it starts again, as its behaviour is not Saveable");
        assertThat(reload(null).dropped()).isEmpty();
        assertThat(sentry.take()).isEmpty();
        assertThat(after(3)).containsExactly("start Path", "start Dig", "success Craft");
    }

    @Test
    void aResultThatHasNotLandedYetIsSaved() throws IOException {
        start(sequence(onTicket("Path"), waitForever()), 2);
        sentry.ticket.succeed();
        assertThat(reload(null).dropped()).isEmpty();
        assertThat(after(1)).containsExactly("success Path");
    }

    @Test
    void aCharacterThatIsTakenOutKeepsItsTimeLeftInAnotherRuntime() throws IOException {
        TreeInstance<Sentry> instance =
                start(selector(timed("Roar", 1).cooldown(6, Abort.LOWER_PRIORITY), timed("Craft", 4)), 4);
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        wits.saves(mapping).takeOut(instance, out);
        out.write(42);
        assertThat(sentry.take()).containsExactly("aborted Craft");
        assertThat(wits.timers().count()).isZero();

        wits = Sentry.runtime();
        wits.tick(3600);
        InputStream in = new ByteArrayInputStream(out.toByteArray());
        assertThat(wits.saves(mapping).restore(in).trees()).hasSize(1);
        assertThat(in.read()).isEqualTo(42);
        assertThat(after(1)).isEmpty();
        assertThat(after(1)).containsExactly("success Craft", "start Craft");
        assertThat(after(1)).isEmpty();
        assertThat(after(1)).containsExactly("aborted Craft", "start Roar");
    }

    @Test
    void anEndCallbackGoesWithItsCharacterAndIsCalledOnce() throws IOException {
        List<Ending> endings = new ArrayList<>();
        Consumer<Ending> onEnd = endings::add;
        Tree<Sentry> tree = Tree.of("guard", timed("Craft", 2));
        TreeInstance<Sentry> instance =
                wits.trees().launch(tree, sentry).once(onEnd).start();
        mapping.with(tree);
        assertThatThrownBy(() -> mapping.save(wits))
                .hasMessageContaining("tree 'guard' #1, its end callback: the mapping has no id");
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        wits.saves(mapping.with("done", onEnd)).takeOut(instance, out);
        mapping.restore(wits, out.toByteArray());
        tick(wits, 9);
        assertThat(endings).containsExactly(Ending.SUCCESS);
    }

    @Test
    void whatStillFitsAPatchedTreeGoesOn() throws IOException {
        start(
                selector(
                        timed("Roar", 1).cooldown(60),
                        sequence(timed("Walk", 1), timed("Craft", 9).loop(5))),
                5);
        Restored restored = reload(selector(
                sequence(timed("Flee", 1), timed("Hide", 1)).when(ALARM.isTrue(), Abort.BOTH),
                timed("Roar", 1).cooldown(30),
                sequence(
                        timed("Stretch", 1), timed("Walk", 1), timed("Craft", 9).loop(1), timed("Tidy", 1))));
        assertThat(restored.dropped()).isEmpty();
        assertThat(after(6)).isEmpty();
        assertThat(after(2)).containsExactly("success Craft", "start Tidy", "success Tidy", "start Stretch");
        restored.trees().get(0).board().set(ALARM, true);
        assertThat(after(1)).containsExactly("aborted Stretch", "start Flee");
    }

    @Test
    void whatAPatchHasRemovedIsListedAndItsParentStartsAfresh() throws IOException {
        TreeInstance<Sentry> instance = start(
                parallel(
                        timed("Hum", 9),
                        sequence(timed("Walk", 1), timed("Craft", 9).when(AMMO.isNotSet()))),
                3);
        instance.board().set(AMMO, 2);
        assertThat(reload(parallel(timed("Hum", 9), sequence(timed("Walk", 1), timed("Forge", 9))))
                        .dropped())
                .extracting(Object::toString)
                .containsExactly(
                        "tree 'guard' #1, key 'ammo': the tree no longer has that number as its own",
                        "tree 'guard' #1, Craft, 'when ammo is not set': the tree no longer has it there",
                        "tree 'guard' #1, Craft: the tree no longer has it there",
                        "tree 'guard' #1, parallel > sequence[2]: it starts again, as the tree has changed there");
        assertThat(after(1)).containsExactly("start Walk");
    }

    @Test
    void anObjectThatNoLongerExistsIsUnsetAndItsGuardAborts() throws IOException {
        Object wolf = new Object();
        mapping.with("wolf", wolf);
        start(selector(timed("Fight", 9).when(ENEMY.isSet(), Abort.BOTH), waitForever()), 0)
                .board()
                .set(ENEMY, wolf);
        after(2);
        byte[] save = mapping.save(wits);
        wits = Sentry.runtime();
        assertThat(mapping.with("wolf", null).restore(wits, save).dropped())
                .extracting(Object::toString)
                .containsExactly("tree 'guard' #1, key 'enemy': 'wolf' no longer exists, so the key is unset");
        assertThat(after(1)).containsExactly("aborted Fight");

        assertThat(mapping.with("sentry", null).restore(wits, save).dropped())
                .extracting(Object::toString)
                .containsExactly("tree 'guard' of 'sentry': its actor no longer exists");
        assertThat(wits.trees().count() + wits.timers().count()).isZero();
    }

    @Test
    void savingNamesWhatItCannotWriteAndWritesNothing() throws IOException {
        TreeInstance<Sentry> instance = start(timed("Fight", 9).when(ENEMY.isNotSet()), 1);
        instance.board().set(ENEMY, List.of("wolf"));
        assertRefused("cannot save tree 'guard' #1, key 'enemy': the mapping has no id for the List12 '[wolf]'");
        instance.board().unset(ENEMY);

        long timer = wits.timers().after(2, () -> {});
        assertRefused("in 2.0 s: it has no name");
        wits.timers().named("dawn", timer);
        assertRefused("cannot save timer 'dawn': the mapping has no callback for it");
        wits.timers().cancel(timer);

        TreeInstance<Sentry> other = wits.trees()
                .launch(instance.tree(), sentry)
                .parent(Blackboard.of(ALARM))
                .start();
        assertRefused("tree 'guard' #2: the mapping has no id for the board with the keys [alarm]");
        other.stop();

        other = wits.start(Tree.of("guard", timed("Nap", 1)), sentry);
        assertRefused("tree 'guard' #3: the mapping finds another tree by that name");
        other.stop();
        assertThat(mapping.save(wits)).isNotEmpty();
    }

    private void assertRefused(String message) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        assertThatThrownBy(() -> wits.saves(mapping).save(out))
                .isInstanceOf(SaveException.class)
                .hasMessageContaining(message);
        assertThat(out.size()).isZero();
    }

    @Test
    void aCharacterThatComesBackToATakenSlotWaitsForIt() throws IOException {
        TreeInstance<Sentry> instance = start(
                selector(
                        timed("Attack", 9).decorate(Decoration.claim("hero", 1).abort(Abort.LOWER_PRIORITY)),
                        waitForever()),
                2);
        byte[] save = mapping.save(wits, instance);
        instance.stop();
        sentry.take();
        wits.agents().claims().claim("hero", "rival");
        assertThat(mapping.restore(wits, save).dropped())
                .singleElement()
                .asString()
                .endsWith("it starts again, as what it had claimed is gone or taken");
        assertThat(after(2)).isEmpty();
        reload(null).claims().get(0).claim().release();
        assertThat(after(1)).containsExactly("start Attack");
    }

    @Test
    void savingIsForBetweenTicks() {
        wits.post(() -> assertThatThrownBy(() -> mapping.save(wits)).hasMessageContaining("between ticks"));
        wits.post(() -> sentry.log.add("posted"));
        assertThat(after(1)).containsExactly("posted");
    }

    @Test
    void theGamesTimersKeepTheirOrderPhaseAndPause() throws IOException {
        for (String name : List.of("c", "a", "paused", "b")) {
            Runnable callback = () -> sentry.log.add(name);
            mapping.with(name, callback);
            long timer = wits.timers()
                    .named(
                            name,
                            name.equals("a")
                                    ? wits.timers().every(2, callback)
                                    : wits.timers().after(4, callback));
            if (name.equals("paused")) wits.timers().pause(timer);
        }
        after(3);
        long paused = reload(null).timers().get("paused");
        assertThat(after(3)).containsExactly("c", "b", "a", "a");
        assertThat(wits.timers().secondsLeft(paused)).isEqualTo(4);
    }

    @Test
    void aNestedTreeKeepsItsCooldownsFromRunToRunThroughSavesAndFreezes() throws IOException {
        Tree<Sentry> inner = Tree.of(selector(
                timed("Grenade", 1).cooldown(20), timed("Call", 1).cooldown(30, ALARM, Abort.NONE), timed("Shoot", 1)));
        Tree<Sentry> middle = Tree.of(action("Inner", inner.asBehaviour()));
        start(sequence(action("Fight", middle.asBehaviour()), timed("Rest", 2)), 0);
        List<Long> grenades = new ArrayList<>();
        int calls = 0;
        for (long second = 1; second <= 60; second++) {
            List<String> seen = after(1);
            if (seen.contains("start Grenade")) grenades.add(second);
            if (seen.contains("start Call")) calls++;
            reload(null).trees().get(0).freeze();
            after(50);
            Restored restored = reload(null);
            assertThat(restored.dropped()).isEmpty();
            assertThat(after(50)).isEmpty();
            restored.trees().get(0).thaw();
        }
        assertThat(grenades).containsExactly(1L, 26L, 51L);
        assertThat(calls).isEqualTo(2);
    }
}
