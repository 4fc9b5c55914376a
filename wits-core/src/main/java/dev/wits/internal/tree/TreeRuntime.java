package dev.wits.internal.tree;

import dev.wits.behaviour.Behaviour;
import dev.wits.blackboard.Blackboard;
import dev.wits.blackboard.Key;
import dev.wits.blackboard.Subscription;
import dev.wits.internal.runtime.GameClock;
import dev.wits.internal.runtime.Host;
import dev.wits.internal.runtime.Log;
import dev.wits.internal.runtime.TimerQueue;
import dev.wits.internal.runtime.TimerWheel;
import dev.wits.names.Names;
import dev.wits.tree.Launch;
import dev.wits.tree.Tree;
import dev.wits.tree.TreeInstance;
import dev.wits.tree.Trees;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.WeakHashMap;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The trees and blackboard observers of one runtime, and their share of its tick.
 *
 * <p>A tick visits only the instances that are dirty or have a task to update. Each instance is a {@link
 * Machine}, which runs a {@link Program} of {@link Step}s.
 */
public final class TreeRuntime implements Trees {
    final Host host;
    final GameClock clock;
    final TimerQueue timers;
    final TimerWheel wheel;
    BiConsumer<TreeInstance<?>, String> log = (instance, text) -> Log.info(instance + ": " + text);

    private final BlackboardObservers observers;
    final InstanceTable table = new InstanceTable();

    private final Map<Tree<?>, Program> programs = new WeakHashMap<>();
    private final Map<Tree<?>, Tree<?>> replacements = new WeakHashMap<>();

    /** Stops and replacements, which wait until no instance is executing. */
    private final Deque<Runnable> deferred = new ArrayDeque<>();

    private boolean runningDeferred;

    /** Creates one with no instances, and offers it to behaviours as {@link Trees}. */
    public TreeRuntime(Host host) {
        this.host = host;
        clock = host.clock();
        timers = host.timers();
        wheel = host.wheel();
        observers = new BlackboardObservers(host);
        host.provide(Trees.class, this);
    }

    /** Adds an observer of a key. */
    public Subscription observe(Blackboard board, Key<?> key, Runnable observer) {
        return observers.add(board, key, observer);
    }

    /** Reacts to what changed since the last tick, then updates the running actions. */
    public void reactAndUpdate(double deltaSeconds) {
        table.updatesAreOver = false;
        beginReacting();
        table.reactOnce();
        table.update(clock.ticks(), deltaSeconds);
        table.updatesAreOver = true;
    }

    /** Ends a tick: reacts until nothing is left, then stops the instances that were asked to. */
    public void settle() {
        beginReacting();
        while (table.hasDirty()) table.reactOnce();
        table.updatesAreOver = false;
        tidyUp();
    }

    /** Stops and replaces the instances that were asked to. A paused tick does only this. */
    public void tidyUp() {
        runDeferred();
        table.compact();
    }

    private void beginReacting() {
        observers.callChanged();
        table.beginReacting();
    }

    /** Stops every instance and observer. */
    public void close() {
        observers.cancelAll();
        for (Instance<?> instance : table.list()) deferred.add(() -> instance.halt("the runtime was closed"));
        runDeferred();
    }

    /** Does some work now or, in a tick or in other such work, when that ends. */
    void outsideTick(Runnable work) {
        host.checkThread();
        if (host.isTicking() || runningDeferred) {
            deferred.add(work);
            return;
        }
        runNow(work);
        host.rethrowFromHandler();
    }

    /** Does some work between ticks, and then whatever that defers. */
    void runNow(Runnable work) {
        deferred.add(work);
        tidyUp();
    }

    private void runDeferred() {
        if (runningDeferred) return;
        runningDeferred = true;
        host.refuseTicks(true);
        try {
            while (!deferred.isEmpty()) deferred.remove().run();
        } finally {
            runningDeferred = false;
            host.refuseTicks(false);
        }
    }

    Program programOf(Tree<?> tree) {
        return programs.computeIfAbsent(tree, Program::new);
    }

    <A> Instance<A> add(Tree<A> tree, A actor, @Nullable Blackboard parent) {
        host.checkUsable();
        Instance.checkShared(tree, parent);
        Instance<A> instance = new Instance<>(this, tree, actor, parent, host.nextNumber());
        instance.join(null, List.of());
        return instance;
    }

    @Override
    public <A> Launch<A> launch(Tree<A> tree, A actor) {
        return new Launcher<>(this, latest(tree), actor);
    }

    @Override
    public List<TreeInstance<?>> instances() {
        host.checkThread();
        return List.copyOf(table.list());
    }

    @Override
    public int count() {
        return table.count();
    }

    @Override
    public void signal(String check) {
        host.checkThread();
        String name = Names.normalise(check);
        for (Instance<?> instance : table.list()) instance.offerSignal(name);
    }

    @Override
    public <A> void replace(Tree<A> old, Tree<A> replacement) {
        host.checkUsable();
        for (Instance<A> instance : instancesOf(latest(old))) {
            Instance.checkShared(replacement, instance.parent);
            instance.checkKeepsValues(replacement);
        }
        outsideTick(() -> {
            Tree<A> running = latest(old);
            replacements.replaceAll((earlier, latest) -> latest.equals(running) ? replacement : latest);
            replacements.put(running, replacement);
            replacements.remove(replacement);
            instancesOf(running).forEach(instance -> switchOver(instance, replacement));
        });
    }

    /** Returns what has replaced a tree, or the tree itself. */
    @SuppressWarnings("unchecked") // Only a Tree<A> replaces a Tree<A>.
    <A> Tree<A> latest(Tree<A> tree) {
        return (Tree<A>) replacements.getOrDefault(tree, tree);
    }

    private <A> void switchOver(Instance<A> instance, Tree<A> replacement) {
        if (!instance.isRunning()) return;
        try {
            // It may have been started after the request was checked.
            Instance.checkShared(replacement, instance.parent);
            instance.switchTo(replacement);
        } catch (IllegalArgumentException mismatch) {
            host.report("replacing " + instance, mismatch);
        }
    }

    @SuppressWarnings("unchecked") // An instance of a Tree<A> is an Instance<A>.
    private <A> List<Instance<A>> instancesOf(Tree<A> tree) {
        return table.list().stream()
                .filter(instance -> instance.tree().equals(tree))
                .map(instance -> (Instance<A>) instance)
                .toList();
    }

    @Override
    public void onLog(BiConsumer<TreeInstance<?>, String> receiver) {
        log = Objects.requireNonNull(receiver, "log");
    }

    /** Returns one behaviour of {@link Tree#asBehaviour}, for one actor in this runtime. */
    public <A> Behaviour<A> behaviourOf(Tree<A> tree) {
        return new NestedTree<>(this, tree);
    }
}
