package dev.wits.tree;

import dev.wits.behaviour.Behaviour;
import dev.wits.blackboard.Blackboard;
import dev.wits.blackboard.Key;
import dev.wits.blackboard.Write;
import dev.wits.internal.factory.Source;
import dev.wits.names.Names;
import dev.wits.time.nanos.Durations;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.Supplier;

/**
 * The kinds of node, for a static import. Each refuses bad input at once, with an {@link IllegalArgumentException}.
 *
 * <pre>{@code
 * selector(
 *         action("Flee", Flee::new).when(HEALTH.below(30), Abort.BOTH),
 *         sequence(action("Patrol", Patrol::new), waitFor(2)))
 * }</pre>
 */
// The arrays of children are only copied into lists.
@SuppressWarnings("varargs")
public final class Nodes {
    private Nodes() {}

    /** Enters its children in turn. Succeeds with the first that succeeds; fails if all fail. */
    @SafeVarargs
    public static <A> Node<A> selector(Node<? super A>... children) {
        return Nodes.<A>selector(List.of(children));
    }

    /** A {@link #selector(Node...)} of a list. */
    public static <A> Node<A> selector(List<? extends Node<? super A>> children) {
        return branch(new Kind.Series(false), children);
    }

    /** Enters its children in turn. Fails with the first that fails; succeeds if all succeed. */
    @SafeVarargs
    public static <A> Node<A> sequence(Node<? super A>... children) {
        return Nodes.<A>sequence(List.of(children));
    }

    /** A {@link #sequence(Node...)} of a list. */
    public static <A> Node<A> sequence(List<? extends Node<? super A>> children) {
        return branch(new Kind.Series(true), children);
    }

    /** A selector whose order is shuffled at each entry, by its children's {@linkplain Node#weight weights}, from the instance's seed. */
    @SafeVarargs
    public static <A> Node<A> randomSelector(Node<? super A>... children) {
        return Nodes.<A>randomSelector(List.of(children));
    }

    /** A {@link #randomSelector(Node...)} of a list. */
    public static <A> Node<A> randomSelector(List<? extends Node<? super A>> children) {
        double[] weights = children.stream()
                .mapToDouble(child -> child.rank().orElse(null) instanceof Rank.Weight given ? given.weight() : 1)
                .toArray();
        return composite("random_selector", () -> new BuiltIns.RandomSelector<A>(weights), Place.WEIGHTED, children);
    }

    /**
     * A selector that reads its children's {@linkplain Node#score(double) scores} on entry, and tries those above 0, the highest first.
     * {@link Node#rescoreEvery(double)} lets a better one take over.
     */
    @SafeVarargs
    public static <A> Node<A> utility(Node<? super A>... children) {
        return Nodes.<A>utility(List.of(children));
    }

    /** A {@link #utility(Node...)} of a list. */
    public static <A> Node<A> utility(List<? extends Node<? super A>> children) {
        return branch(new Kind.Utility(OptionalDouble.empty(), 0), children);
    }

    /** Enters all its children. The first failure fails it and aborts the rest; it succeeds when all have. */
    @SafeVarargs
    public static <A> Node<A> parallel(Node<? super A>... children) {
        return Nodes.<A>parallel(List.of(children));
    }

    /** A {@link #parallel(Node...)} of a list. */
    public static <A> Node<A> parallel(List<? extends Node<? super A>> children) {
        return branch(new Kind.Parallel(false), children);
    }

    /** Enters all its children. The first success ends it and aborts the rest; it fails when all have. */
    @SafeVarargs
    public static <A> Node<A> parallelAny(Node<? super A>... children) {
        return Nodes.<A>parallelAny(List.of(children));
    }

    /** A {@link #parallelAny(Node...)} of a list. */
    public static <A> Node<A> parallelAny(List<? extends Node<? super A>> children) {
        return new Node<>(new Kind.Parallel(true), "parallel any", children);
    }

    /** Runs a task and ends with its result. Meanwhile the background repeats; it is aborted when the task ends. */
    public static <A> Node<A> simpleParallel(Node<? super A> main, Node<? super A> background) {
        return branch(new Kind.SimpleParallel(false), List.of(checkTask(main), background));
    }

    /** A {@link #simpleParallel} that lets the background finish the round that is under way. */
    public static <A> Node<A> simpleParallelDelayed(Node<? super A> main, Node<? super A> background) {
        return new Node<>(
                new Kind.SimpleParallel(true), "simple_parallel delayed", List.of(checkTask(main), background));
    }

    /**
     * The game's own composite, of which each instance gets its own.
     *
     * @param placeOfChildren {@link Place#RANKED} if its children may watch, as a selector's do
     */
    public static <A> Node<A> composite(
            String name,
            Supplier<? extends Composite<A>> factory,
            Place placeOfChildren,
            List<? extends Node<? super A>> children) {
        String word = Names.title("a composite", name);
        return branch(new Kind.Picker(word, new Source<>(factory, false), placeOfChildren), children);
    }

    /** A task in game code. Each instance gets its own behaviour, so that may hold state. */
    public static <A> Node<A> action(String name, Supplier<? extends Behaviour<A>> factory) {
        return action(name, new Source<Behaviour<?>>(factory, false));
    }

    /** A task in game code. All instances share the behaviour, so it keeps its state in the actor or on the board. */
    public static <A> Node<A> action(String name, Behaviour<A> behaviour) {
        return action(name, Source.<Behaviour<?>>sharing(behaviour));
    }

    private static <A> Node<A> action(String name, Source<Behaviour<?>> source) {
        String title = Names.title("an action", name);
        return new Node<>(new Kind.Action(title, source), title, List.of());
    }

    /** A task that succeeds after some seconds. */
    public static <A> Node<A> waitFor(double seconds) {
        return waitFor(seconds, 0);
    }

    /** A wait that is shifted, each time, by a uniform draw within ± the deviation, but never below 0. */
    public static <A> Node<A> waitFor(double seconds, double deviationSeconds) {
        Kind kind = new Kind.Wait(Durations.check("a wait", seconds), Durations.check("a deviation", deviationSeconds));
        return new Node<>(kind, "wait " + BuiltIns.seconds(seconds, deviationSeconds), List.of());
    }

    /** A task that runs until it is aborted. */
    public static <A> Node<A> waitForever() {
        return new Node<>(new Kind.Wait(Double.POSITIVE_INFINITY, 0), "wait forever", List.of());
    }

    /** A task that hands a text to {@link Trees#onLog} and succeeds. */
    public static <A> Node<A> log(String text) {
        return new Node<>(new Kind.Log(text), "log " + text, List.of());
    }

    /** A task that makes these writes in order and succeeds. */
    public static <A> Node<A> set(Write... writes) {
        return writes(writes, OptionalDouble.empty(), "");
    }

    /** A {@link #set} whose keys are unset after some seconds, as by {@link Blackboard#expire}. */
    public static <A> Node<A> setFor(double seconds, Write... writes) {
        return writes(
                writes, OptionalDouble.of(Durations.check("'for'", seconds)), " for " + BuiltIns.seconds(seconds, 0));
    }

    private static <A> Node<A> writes(Write[] writes, OptionalDouble forSeconds, String suffix) {
        if (writes.length == 0) throw new IllegalArgumentException("'set' needs at least one effect");
        List<Write> all = List.of(writes);
        return new Node<>(new Kind.Writes("set", all, forSeconds), "set " + BuiltIns.list(all) + suffix, List.of());
    }

    /** A task that unsets a key and succeeds. */
    public static <A> Node<A> unset(Key<?> key) {
        return new Node<>(
                new Kind.Writes("unset", List.of(key.unset()), OptionalDouble.empty()), "unset " + key, List.of());
    }

    /** A named copy of a node. Decorators and services that are added to it go in front of those that it has. */
    public static <A> Node<A> subtree(String name, Node<A> root) {
        return root.asSubtree(Names.title("a subtree", name));
    }

    private static <A> Node<A> branch(Kind kind, List<? extends Node<?>> children) {
        return new Node<>(kind, kind.word(), children);
    }

    private static Node<?> checkTask(Node<?> main) {
        if (main.kind() instanceof Kind.Task) return main;
        throw new IllegalArgumentException("the main of a simple_parallel must be a task, not a "
                + main.kind().word());
    }
}
