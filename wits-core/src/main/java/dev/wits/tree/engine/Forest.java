package dev.wits.tree.engine;

import dev.wits.behaviour.Behaviour;
import dev.wits.behaviour.host.Host;
import dev.wits.blackboard.Blackboard;
import dev.wits.blackboard.Key;
import dev.wits.blackboard.Subscription;
import dev.wits.names.Names;
import dev.wits.time.queue.Dormitory;
import dev.wits.time.queue.GameClock;
import dev.wits.time.queue.Prefetch;
import dev.wits.time.queue.TimerQueue;
import dev.wits.tree.Launch;
import dev.wits.tree.Tree;
import dev.wits.tree.TreeInstance;
import dev.wits.tree.Trees;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.WeakHashMap;
import java.util.function.BiConsumer;

/**
 * The trees and blackboard observers of one runtime, and their share of its tick.
 *
 * <p>A tick visits only the instances that something has stirred or that have an awake task. Each instance is a {@link
 * Machine}, which runs a {@link Program} of {@link Step}s.
 */
public final class Forest implements Trees {
    final Host host;
    final GameClock clock;
    final TimerQueue timers;
    final Dormitory dormitory;
    final Ties noTies = new Ties(null, null, 0);
    BiConsumer<TreeInstance<?>, String> log =
            (instance, text) -> System.getLogger("dev.wits").log(System.Logger.Level.INFO, instance + ": " + text);

    /**
     * True while conditions are being looked at. What is stirred then waits for the next step of reactions, so that a
     * check that writes or signals cannot keep a tick from ending.
     */
    boolean looking;

    private final Observers observers;
    private final Roster roster = new Roster();

    private final Map<Tree<?>, Program> programs = new WeakHashMap<>();

    private final Map<Tree<?>, Tree<?>> replacements = new WeakHashMap<>();

    /** Stops and replacements, which wait until no instance is moving. */
    private final Deque<Runnable> chores = new ArrayDeque<>();

    private boolean doingChores;

    @SuppressWarnings("UnusedVariable") // See Prefetch.
    private int fetched;

    /** Creates an empty forest, and offers it to behaviours as {@link Trees}. */
    public Forest(Host host) {
        this.host = host;
        clock = host.clock();
        timers = host.timers();
        dormitory = host.dormitory();
        observers = new Observers(host);
        host.provide(Trees.class, this);
    }

    /** Adds an observer of a key. */
    public Subscription observe(Blackboard board, Key<?> key, Runnable observer) {
        return observers.add(board, key, observer);
    }

    /** Steps 1 and 2 of a tick: reacts to what changed since the last, then updates the running actions. */
    public void reactAndUpdate(double deltaSeconds) {
        beginReacting();
        reactOnce();
        Seats awake = roster.awake;
        long tick = clock.ticks();
        for (int seat = awake.next(0); seat >= 0; seat = awake.next(seat + 1)) {
            if (!roster.at(seat).update(tick, deltaSeconds)) awake.remove(seat);
        }
    }

    /** Step 4 of a tick: reacts until nothing is left, then stops the instances that were asked to. */
    public void settle() {
        beginReacting();
        while (!roster.stirred.isEmpty()) reactOnce();
        tidyUp();
    }

    /** Stops and replaces the instances that were asked to. A paused tick does only this. */
    public void tidyUp() {
        doChores();
        roster.closeGaps();
    }

    private void beginReacting() {
        observers.callChanged();
        roster.stirredForLater.moveAllTo(roster.stirred);
    }

    private void reactOnce() {
        Seats stirred = roster.stirred;
        int fetchedTo = -1;
        for (int seat = stirred.next(0); seat >= 0; seat = stirred.next(seat + 1)) {
            if (seat > fetchedTo) fetchedTo = prefetch(stirred, seat);
            stirred.remove(seat);
            roster.at(seat).react();
        }
    }

    /** Fetches a batch of instances from a seat on, and returns the last seat of it. */
    private int prefetch(Seats seats, int from) {
        int sum = 0;
        int last = from;
        for (int seat = from, left = Prefetch.BATCH; seat >= 0 && left > 0; seat = seats.next(seat + 1), left--) {
            sum += roster.at(seat).prefetch();
            last = seat;
        }
        fetched = sum;
        return last;
    }

    /** Stops every instance and observer. */
    public void close() {
        observers.cancelAll();
        for (Instance<?> instance : roster.list()) chores.add(() -> instance.halt("the runtime was closed"));
        doChores();
    }

    /** Does a chore now or, in a tick or in another chore, when that ends. */
    void outsideTick(Runnable chore) {
        host.checkThread();
        chores.add(chore);
        if (host.isTicking() || doingChores) return;
        doChores();
        roster.closeGaps();
        host.rethrowFromHandler();
    }

    private void doChores() {
        if (doingChores) return;
        doingChores = true;
        host.refuseTicks(true);
        try {
            while (!chores.isEmpty()) chores.remove().run();
        } finally {
            doingChores = false;
            host.refuseTicks(false);
        }
    }

    Program programOf(Tree<?> tree) {
        return programs.computeIfAbsent(tree, Program::new);
    }

    <A> Instance<A> add(Tree<A> tree, A actor, Ties ties) {
        host.checkUsable();
        Instance.checkShared(tree, ties.parent);
        Instance<A> instance = new Instance<>(this, tree, actor, ties, host.nextNumber());
        roster.add(instance);
        return instance;
    }

    void remove(Instance<?> instance) {
        roster.remove(instance);
    }

    void stir(Machine machine) {
        if (machine.seat != Step.NONE) (looking ? roster.stirredForLater : roster.stirred).add(machine.seat);
    }

    void wake(Machine machine) {
        roster.awake.add(machine.seat);
    }

    @Override
    public <A> Launch<A> launch(Tree<A> tree, A actor) {
        return new Launcher<>(this, latest(tree), actor);
    }

    @Override
    public List<TreeInstance<?>> instances() {
        host.checkThread();
        return Collections.unmodifiableList(roster.list());
    }

    @Override
    public int count() {
        return roster.count();
    }

    @Override
    public void signal(String check) {
        host.checkThread();
        String name = Names.normalise(check);
        for (Instance<?> instance : roster.list()) instance.offerSignal(name);
    }

    @Override
    public <A> void replace(Tree<A> old, Tree<A> replacement) {
        host.checkUsable();
        for (Instance<A> instance : instancesOf(latest(old))) Instance.checkShared(replacement, instance.ties.parent);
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
            Instance.checkShared(replacement, instance.ties.parent);
            instance.switchTo(replacement);
        } catch (IllegalArgumentException unfit) {
            host.report("replacing " + instance, unfit);
        }
    }

    @SuppressWarnings("unchecked") // An instance of a Tree<A> is an Instance<A>.
    private <A> List<Instance<A>> instancesOf(Tree<A> tree) {
        return roster.list().stream()
                .filter(instance -> instance.tree().equals(tree))
                .map(instance -> (Instance<A>) instance)
                .toList();
    }

    @Override
    public void onLog(BiConsumer<TreeInstance<?>, String> receiver) {
        log = Objects.requireNonNull(receiver, "log");
    }

    @Override
    public <A> Behaviour<A> behaviourOf(Tree<A> tree) {
        return new NestedTree<>(this, tree);
    }
}
