package dev.wits.tree;

import static dev.wits.tree.RandomTrees.CHECKS;
import static dev.wits.tree.RandomTrees.KEYS;

import dev.wits.behaviour.Behaviour;
import dev.wits.behaviour.Context;
import dev.wits.behaviour.Ending;
import dev.wits.behaviour.Run;
import dev.wits.behaviour.Saveable;
import dev.wits.behaviour.StateReader;
import dev.wits.behaviour.StateWriter;
import dev.wits.behaviour.Status;
import dev.wits.blackboard.Key;
import dev.wits.tree.RandomTrees.Poll;
import dev.wits.tree.RandomTrees.Spec;
import dev.wits.tree.RandomTrees.Wrap;
import java.util.List;

/** Builds the engine's tree for a {@link Spec}. Its actor holds the values of the checks. */
final class EngineTrees {
    private EngineTrees() {}

    static Tree<boolean[]> of(Spec spec) {
        return Tree.<boolean[]>of("random", node(spec))
                .withKeys(KEYS.toArray(Key<?>[]::new))
                .withKeys(RandomTrees.PLACE)
                .sharing(KEYS.get(0));
    }

    private static Node<boolean[]> node(Spec spec) {
        List<Node<boolean[]>> children = spec.children().stream()
                .map(child -> ranked(child, spec.kind()))
                .toList();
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
                    case "random" -> Nodes.randomSelector(children);
                    case "utility" ->
                        spec.seconds() == 0
                                ? Nodes.utility(children)
                                : Nodes.<boolean[]>utility(children).rescoreEvery(spec.seconds() - 1, spec.margin());
                    case "set" ->
                        Nodes.setFor(spec.seconds(), KEYS.get(spec.keyToSet()).to(2));
                    case "wait" -> Nodes.waitFor(spec.seconds());
                    default -> Nodes.action(spec.name(), () -> new Act(spec));
                };
        for (Wrap wrap : spec.wraps()) node = node.decorate(decoration(wrap));
        for (Poll poll : spec.polls())
            node = node.service(poll.name(), poll.every(), (checks, context) -> bump(context, poll.key()));
        return node.named(spec.name());
    }

    private static Node<boolean[]> ranked(Spec child, String parent) {
        if (parent.equals("random")) return node(child).weight(child.seconds());
        if (!parent.equals("utility")) return node(child);
        return child.key() < 0
                ? node(child).score(child.seconds())
                : node(child).score(KEYS.get(child.key()));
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
            case "chance" -> Decoration.chance(wrap.amount() / 4.0);
            case "once" -> Decoration.<boolean[]>cooldownForever().abort(wrap.abort());
            case "shared" ->
                Decoration.<boolean[]>cooldown(wrap.amount(), RandomTrees.FLAGS.get(wrap.key() % 2))
                        .abort(wrap.abort());
            case "claim" ->
                Decoration.<boolean[]>claim(RandomTrees.PLACE, wrap.amount()).abort(wrap.abort());
            case "uninterruptible" -> Decoration.uninterruptible();
            case "invert" -> Decoration.invert();
            case "succeed" -> Decoration.forceSuccess();
            default -> Decoration.forceFailure();
        };
    }

    private static void bump(Context<?> context, int key) {
        if (key >= 0) context.board().set(KEYS.get(key), (context.board().get(KEYS.get(key)) + 1) % 3);
    }

    private static final class OwnSelector implements Composite<boolean[]>, Saveable {
        @Override
        public void save(StateWriter out) {}

        @Override
        public void restore(StateReader in) {}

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

    private static final class Act implements Behaviour<boolean[]>, Saveable {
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

        @Override
        public void save(StateWriter out) {
            out.writeDouble(left);
        }

        @Override
        public void restore(StateReader in) {
            left = in.readDouble();
        }
    }
}
