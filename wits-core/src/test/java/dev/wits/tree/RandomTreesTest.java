package dev.wits.tree;

import static dev.wits.tree.RandomTrees.CHECKS;
import static dev.wits.tree.RandomTrees.KEYS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.Wits;
import dev.wits.behaviour.Behaviour;
import dev.wits.behaviour.Context;
import dev.wits.behaviour.Ending;
import dev.wits.behaviour.Run;
import dev.wits.behaviour.Status;
import dev.wits.blackboard.Blackboard;
import dev.wits.blackboard.Key;
import dev.wits.blackboard.Listeners;
import dev.wits.blackboard.Subscription;
import dev.wits.tree.RandomTrees.Poll;
import dev.wits.tree.RandomTrees.Spec;
import dev.wits.tree.RandomTrees.Wrap;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

class RandomTreesTest {
    @Test
    void theEngineAgreesWithThePlainInterpreterAndLeavesNothingBehind() {
        int aborts = 0;
        for (int seed = 0; seed < (Boolean.getBoolean("wits.ci") ? 10_000 : 1_500); seed++) aborts += compare(seed);
        assertThat(aborts).isGreaterThan(5_000);
    }

    private static int compare(int seed) {
        Random random = new Random(seed);
        Spec spec = new RandomTrees(random).node(1 + seed % 4, Place.UNRANKED);
        ReferenceTree reference = new ReferenceTree(spec);
        Key<?>[] keys = KEYS.toArray(Key<?>[]::new);
        Blackboard squad = Blackboard.of(keys);
        Tree<boolean[]> tree = Tree.<boolean[]>of(node(spec)).withKeys(keys).sharing(KEYS.get(0));
        Wits wits = RecordingActor.strictRuntime();
        TreeInstance<boolean[]> instance =
                wits.trees().launch(tree, reference.checks).parent(squad).start();
        KEYS.forEach(key -> instance.board().set(key, 0));
        List<String> history = new ArrayList<>();
        Subscription listening = instance.listen(recorder(wits, history));

        for (int tick = 0; tick < 40; tick++) {
            int which = random.nextInt(6);
            if (which < 3) {
                reference.values[which] = random.nextInt(3);
                instance.board().set(KEYS.get(which), reference.values[which]);
            } else if (which < 5) {
                reference.checks[which - 3] = random.nextInt(3) > 0;
                if (random.nextBoolean()) {
                    reference.signal(which - 3);
                    wits.trees().signal(CHECKS.get(which - 3));
                }
            }
            reference.tick();
            wits.tick(1);
        }
        reference.stop();
        instance.stop();

        if (!history.equals(reference.history))
            assertThat(history).as("seed %d:%n%s", seed, tree).isEqualTo(reference.history);
        Set<String> running = new HashSet<>();
        for (String line : history) {
            String[] words = line.split(" ", 3);
            if (!words[1].equals("service"))
                assertThat(words[1].equals("start") ? running.add(words[2]) : running.remove(words[2]))
                        .isTrue();
        }
        listening.cancel();
        assertThat(running).isEmpty();
        assertThat(wits.timers().count()).as("timers left with seed %d", seed).isZero();
        assertThat(Listeners.on(squad) + Listeners.on(instance.board())).isZero();
        return (int) history.stream().filter(line -> line.contains("ABORTED")).count();
    }

    private static TreeListener recorder(Wits wits, List<String> history) {
        return new TreeListener() {
            @Override
            public void started(TreeNode node) {
                if (node.children().isEmpty()) history.add(wits.clock().ticks() + " start " + node);
            }

            @Override
            public void stopped(TreeNode node, Ending ending, Cause cause) {
                if (node.children().isEmpty()) history.add(wits.clock().ticks() + " " + ending + " " + node);
            }

            @Override
            public void serviceRuns(TreeNode node, ServiceCall<?> service) {
                history.add(wits.clock().ticks() + " service " + service.name());
            }
        };
    }

    private static Node<boolean[]> node(Spec spec) {
        List<Node<boolean[]>> children =
                spec.children().stream().map(RandomTreesTest::node).toList();
        Node<boolean[]> node =
                switch (spec.kind()) {
                    // Every other selector is written as a game would write one, which must make no difference.
                    case "selector" ->
                        spec.succeeds()
                                ? Nodes.selector(children)
                                : Nodes.composite("own", OwnSelector::new, Place.RANKED, children);
                    case "sequence" -> Nodes.sequence(children);
                    case "all" -> Nodes.parallel(children);
                    case "any" -> Nodes.parallelAny(children);
                    case "immediate" -> Nodes.simpleParallel(children.get(0), children.get(1));
                    case "delayed" -> Nodes.simpleParallelDelayed(children.get(0), children.get(1));
                    case "wait" -> Nodes.waitFor(spec.seconds());
                    default -> Nodes.action(spec.name(), () -> new Act(spec));
                };
        for (Wrap wrap : spec.wraps()) node = node.decorate(decoration(wrap));
        for (Poll poll : spec.polls())
            node = node.service(poll.name(), poll.every(), (checks, context) -> bump(context, poll.key()));
        return node.named(spec.name());
    }

    private static Decoration<boolean[]> decoration(Wrap wrap) {
        return switch (wrap.kind()) {
            case "when" -> {
                Decoration<boolean[]> when = Decoration.<boolean[]>when(
                                KEYS.get(wrap.key()).atLeast(wrap.amount()))
                        .abort(wrap.abort());
                yield wrap.onValue() ? when.notifyOnValue() : when;
            }
            case "check" -> {
                Decoration<boolean[]> check = Decoration.<boolean[]>check(
                                CHECKS.get(wrap.key() % 2), (checks, context) -> checks[wrap.key() % 2])
                        .abort(wrap.abort());
                yield wrap.every() >= 0 ? check.every(wrap.every()) : check;
            }
            case "cooldown" -> Decoration.<boolean[]>cooldown(wrap.amount()).abort(wrap.abort());
            case "limit" -> Decoration.timeLimit(wrap.amount());
            case "loop" -> wrap.amount() == 0 ? Decoration.loopForever() : Decoration.loop(wrap.amount());
            case "retry" -> wrap.amount() == 0 ? Decoration.retryForever() : Decoration.retry(wrap.amount());
            case "invert" -> Decoration.invert();
            case "succeed" -> Decoration.forceSuccess();
            default -> Decoration.forceFailure();
        };
    }

    private static void bump(Context<?> context, int key) {
        if (key >= 0) context.board().set(KEYS.get(key), (context.board().get(KEYS.get(key)) + 1) % 3);
    }

    private static final class OwnSelector implements Composite<boolean[]> {
        @Override
        public int first(Scope<boolean[]> scope, int children) {
            return 0;
        }

        @Override
        public int next(Scope<boolean[]> scope, int children, int lastChild, boolean succeeded) {
            if (succeeded) return SUCCEED;
            return lastChild + 1 < children ? lastChild + 1 : FAIL;
        }
    }

    private static final class Act implements Behaviour<boolean[]> {
        private final Spec spec;
        private double left;

        Act(Spec spec) {
            this.spec = spec;
        }

        @Override
        public Status start(Run<boolean[]> run) {
            left = spec.seconds();
            return spec.kind().equals("timed") ? run.endAfter(left, Status.of(spec.succeeds())) : perform(run, 0);
        }

        @Override
        public Status perform(Run<boolean[]> run, double deltaSeconds) {
            left -= deltaSeconds;
            return left > 0 ? Status.RUNNING : Status.of(spec.succeeds());
        }

        @Override
        public void stop(Run<boolean[]> run, Ending ending) {
            bump(run, spec.key());
        }
    }
}
