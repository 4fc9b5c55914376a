package dev.wits.tree;

import static dev.wits.tree.RandomTrees.CHECKS;
import static dev.wits.tree.RandomTrees.KEYS;
import static dev.wits.tree.RandomTrees.PLACES;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.Wits;
import dev.wits.agent.Claims;
import dev.wits.behaviour.Ending;
import dev.wits.blackboard.Blackboard;
import dev.wits.blackboard.Key;
import dev.wits.blackboard.Listeners;
import dev.wits.blackboard.Subscription;
import dev.wits.save.NameMapping;
import dev.wits.save.Restored;
import dev.wits.tree.RandomTrees.Spec;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

class RandomTreesTest {
    private static final int SEEDS = Boolean.getBoolean("wits.ci") ? 10_000 : 1_500;

    private static final String RIVAL = "rival";

    /** What happens to the engine's instance between two ticks, of which the reference knows nothing. */
    private interface Interruption {
        void happenTo(Play play) throws IOException;
    }

    @Test
    void theEngineAgreesWithThePlainInterpreterAndLeavesNothingBehind() throws IOException {
        compareAll(play -> {});
    }

    @Test
    void soItDoesWhenTheRuntimeIsSavedAndRestoredAtRandomTicks() throws IOException {
        compareAll(play -> assertThat(play.move(true, play.spec).dropped()).isEmpty());
    }

    @Test
    void soItDoesWhenTheInstanceMovesToAnotherRuntime() throws IOException {
        compareAll(play -> assertThat(play.move(false, play.spec).dropped()).isEmpty());
    }

    @Test
    void soItDoesWhenTheInstanceIsFrozenForAWhile() throws IOException {
        compareAll(play -> {
            play.instance.freeze();
            play.wits.tick(7);
            if (play.random.nextBoolean()) play.move(true, play.spec);
            play.wits.tick(3);
            play.instance.thaw();
        });
    }

    @Test
    void aPatchedTreeNeverStallsAndLeavesNothingBehind() throws IOException {
        int kept = 0;
        int dropped = 0;
        for (int seed = 0; seed < SEEDS; seed++) {
            Play play = new Play(seed);
            for (int patch = 0; patch < 4; patch++) {
                for (int tick = play.random.nextInt(6); tick > 0; tick--) play.tick();
                if (play.move(patch % 2 == 0, play.trees.patch(play.spec, Place.UNRANKED))
                        .dropped()
                        .isEmpty()) kept++;
                else dropped++;
            }
            play.tick();
            TreeSnapshot state = play.instance.snapshot();
            boolean taskIsActive =
                    state.active().stream().anyMatch(node -> node.children().isEmpty());
            assertThat(taskIsActive || play.wits.timers().count() > 0)
                    .as("seed %d goes on", seed)
                    .isTrue();
            play.stop();
        }
        assertThat(List.of(kept, dropped)).allMatch(count -> count > SEEDS / 4);
    }

    private static void compareAll(Interruption interruption) throws IOException {
        int aborts = 0;
        for (int seed = 0; seed < SEEDS; seed++) aborts += compare(seed, interruption);
        assertThat(aborts).isGreaterThan(5_000);
    }

    private static int compare(int seed, Interruption interruption) throws IOException {
        Play play = new Play(seed);
        Random when = new Random(~seed);
        for (int tick = 0; tick < 40; tick++) {
            play.change();
            if (when.nextInt(8) == 0) interruption.happenTo(play);
            play.reference.tick();
            play.advance();
        }
        play.reference.stop();
        play.stop();

        List<String> history = play.history;
        if (!history.equals(play.reference.history))
            assertThat(history).as("seed %d:%n%s", seed, play.instance.tree()).isEqualTo(play.reference.history);
        Set<String> running = new HashSet<>();
        for (String line : history) {
            String[] words = line.split(" ", 3);
            if (!words[1].equals("service"))
                assertThat(words[1].equals("start") ? running.add(words[2]) : running.remove(words[2]))
                        .isTrue();
        }
        assertThat(running).isEmpty();
        return (int) history.stream().filter(line -> line.contains("ABORTED")).count();
    }

    /** One random tree in the engine, and what it has done. */
    private static final class Play implements TreeListener {
        final Random random;
        final RandomTrees trees;
        final ReferenceTree reference;
        final List<String> history = new ArrayList<>();
        Spec spec;
        Wits wits = RecordingActor.strictRuntime();
        TreeInstance<?> instance;

        private final int seed;
        private final Map<Object, Claims.Claim> rivals = new HashMap<>();
        private Blackboard squad = newSquad();
        private Subscription listening;
        private int ticks;

        Play(int seed) {
            this.seed = seed;
            random = new Random(seed);
            trees = new RandomTrees(random);
            spec = trees.node(1 + seed % 4, Place.UNRANKED);
            reference = new ReferenceTree(spec, seed);
            instance = wits.trees()
                    .launch(EngineTrees.of(spec), reference.checks)
                    .parent(squad)
                    .seed(seed)
                    .start();
            KEYS.forEach(key -> instance.board().set(key, 0));
            listening = instance.listen(this);
        }

        private static Blackboard newSquad() {
            return Blackboard.of(KEYS.toArray(Key<?>[]::new));
        }

        void change() {
            int which = random.nextInt(8);
            if (which < 3) {
                reference.write(which, random.nextInt(3));
                instance.board().set(KEYS.get(which), reference.values[which]);
            } else if (which < 5) {
                reference.checks[which - 3] = random.nextInt(3) > 0;
                if (random.nextBoolean()) {
                    reference.signal(which - 3);
                    wits.trees().signal(CHECKS.get(which - 3));
                }
            } else if (which == 5) {
                reference.place = random.nextInt(6) == 0 ? null : PLACES.get(random.nextInt(2));
                instance.board().set(RandomTrees.PLACE, reference.place);
            } else if (which == 6) {
                toggleRival(PLACES.get(random.nextInt(2)));
            }
        }

        /** Has another holder give up its claim on a place, or try for one. */
        private void toggleRival(String place) {
            Claims.Claim held = rivals.remove(place);
            if (held != null) held.release();
            else wits.agents().claims().claim(place, RIVAL, 2).ifPresent(claim -> rivals.put(place, claim));
            reference.setRival(place, rivals.containsKey(place));
        }

        void advance() {
            ticks++;
            wits.tick(1);
        }

        void tick() {
            change();
            advance();
        }

        /** Goes on in a new runtime, whose clock shows another time, with a new squad and a tree that is built anew. */
        Restored move(boolean whole, Spec next) throws IOException {
            NameMapping mapping = new NameMapping()
                    .with("actor", reference.checks)
                    .with("squad", squad)
                    .with(instance.tree());
            byte[] save = whole ? mapping.save(wits) : mapping.save(wits, instance);
            Object shared = squad.value(KEYS.get(0));
            squad = newSquad();
            if (!whole) squad.setValue(KEYS.get(0), shared);
            spec = next;
            wits = RecordingActor.strictRuntime();
            wits.tick(seed % 100);
            if (!whole)
                rivals.replaceAll((place, old) ->
                        wits.agents().claims().claim(place, RIVAL, 2).orElseThrow());
            Restored restored =
                    mapping.with("squad", squad).with(EngineTrees.of(spec)).restore(wits, save);
            restored.claims().forEach(claimed -> rivals.put(claimed.thing(), claimed.claim()));
            instance = restored.trees().get(0);
            listening = instance.listen(this);
            return restored;
        }

        void stop() {
            instance.stop();
            listening.cancel();
            assertThat(wits.agents().claims().count()).isEqualTo(rivals.size());
            assertThat(wits.timers().count())
                    .as("timers left with seed %d", seed)
                    .isZero();
            assertThat(Listeners.on(squad) + Listeners.on(instance.board())).isZero();
        }

        @Override
        public void started(TreeNode node) {
            if (node.children().isEmpty()) history.add(ticks + " start " + node);
        }

        @Override
        public void stopped(TreeNode node, Ending ending, Cause cause) {
            if (node.children().isEmpty()) history.add(ticks + " " + ending + " " + node);
        }

        @Override
        public void serviceRuns(TreeNode node, ServiceCall<?> service) {
            history.add(ticks + " service " + service.name());
        }
    }
}
