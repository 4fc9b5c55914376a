package dev.wits.internal.tree;

import dev.wits.behaviour.Arguments;
import dev.wits.behaviour.Context;
import dev.wits.behaviour.Ending;
import dev.wits.blackboard.Blackboard;
import dev.wits.blackboard.Key;
import dev.wits.blackboard.Keys;
import dev.wits.blackboard.Subscription;
import dev.wits.internal.access.BoardInternals;
import dev.wits.names.Names;
import dev.wits.time.Clock;
import dev.wits.time.Timers;
import dev.wits.time.nanos.Durations;
import dev.wits.tree.Tree;
import dev.wits.tree.TreeInstance;
import dev.wits.tree.TreeListener;
import dev.wits.tree.TreeSnapshot;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A {@link Machine} as the game sees it: its tree, its boards, its beginning and its end, and its code's scope. */
final class Instance<A> extends Machine implements TreeInstance<A> {
    final @Nullable Blackboard parent;
    private final @Nullable Consumer<Ending> onEnd;
    private final long number;
    private Tree<A> tree;
    private @Nullable Blackboard board;
    private List<Subscription> onSharedKeys = List.of();

    /** The run that it carries out, whose target and subject it shares. Null unless it is a behaviour. */
    @Nullable
    Context<?> caller;

    Instance(TreeRuntime trees, Tree<A> tree, A actor, @Nullable Blackboard parent, @Nullable Consumer<Ending> onEnd) {
        super(trees, trees.programOf(tree), actor);
        this.tree = tree;
        this.parent = parent;
        this.onEnd = onEnd;
        number = trees.host.nextNumber();
        randomState = number;
        board = parent;
        connect(program.ownKeys);
    }

    /** Refuses a tree whose shared keys are not all on or above a board. */
    static void checkShared(Tree<?> tree, @Nullable Blackboard parent) {
        for (Key<?> key : tree.sharedKeys().list()) {
            Key<?> found = parent == null ? null : parent.find(key.name()).orElse(null);
            if (key.equals(found)) continue;
            String lack = parent == null ? "it was given no parent board" : "no board above declares it";
            throw new IllegalArgumentException("tree '" + tree.name() + "' shares the " + key.kind() + " '" + key
                    + "', but " + (found == null ? lack : "the board above declares it with kind " + found.kind()));
        }
    }

    private boolean ownsBoard() {
        return board != null && !board.equals(parent);
    }

    private void connect(Keys ownKeys) {
        if (ownsBoard()) BoardInternals.redeclare(board(), ownKeys);
        else if (!ownKeys.list().isEmpty()) board = BoardInternals.newBoard(ownKeys, parent, this);
        if (program.observedSharedKeys.isEmpty()) return;
        onSharedKeys = program.observedSharedKeys.stream()
                .map(key -> board().listen(key, this))
                .toList();
    }

    private void disconnect() {
        onSharedKeys.forEach(Subscription::cancel);
        onSharedKeys = List.of();
    }

    /** Aborts the tree and starts another in its place. Called only while no instance is executing. */
    void switchTo(Tree<A> replacement) {
        if (reporter != null) reporter.setAbortCause(null, "the tree was replaced");
        abortToRestart();
        if (!isRunning()) return;
        disconnect();
        Keys before = program.ownKeys;
        tree = replacement;
        load(trees.programOf(replacement));
        connect(withKeysOfTheGame(before));
        program.root.enterNextTick(this);
        if (reporter != null) reporter.replaced();
    }

    /** Returns the tree's own keys, and those that the game itself has declared on the board. */
    private Keys withKeysOfTheGame(Keys ofLastTree) {
        if (!ownsBoard() || board().keys().equals(ofLastTree)) return program.ownKeys;
        Stream<Key<?>> added = board().keys().list().stream()
                .filter(key -> !ofLastTree.contains(key)
                        && tree.keys().find(key.name()).isEmpty());
        return Keys.of(Stream.concat(program.ownKeys.list().stream(), added).toList());
    }

    @Override
    boolean runsOnce() {
        return onEnd != null;
    }

    @Override
    void ended(Ending ending) {
        disconnect();
        releaseTimers();
        if (reporter != null) reporter.leaveKeys();
        trees.table.remove(this);
        try {
            if (onEnd != null) onEnd.accept(ending);
        } catch (Throwable thrown) {
            trees.host.report("the end callback of " + this, thrown);
        }
    }

    @Override
    void log(String text) {
        trees.log.accept(this, text);
    }

    @Override
    public long number() {
        return number;
    }

    @Override
    public Tree<A> tree() {
        return tree;
    }

    @Override
    @SuppressWarnings("unchecked") // The constructor took an A.
    public A actor() {
        return (A) actor;
    }

    @Override
    public void signal(String check) {
        trees.host.checkThread();
        if (offerSignal(check) || offerSignal(Names.normalise(check))) return;
        throw new IllegalArgumentException("tree '" + tree.name() + "' has no check '" + check + "'"
                + Names.suggestion(check, program.gatesByName.keySet()));
    }

    /** Signals a check, and returns whether the tree has it. */
    boolean offerSignal(String check) {
        List<GateStep> gates = program.gatesByName.get(check);
        if (gates == null) return false;
        for (int i = 0; i < gates.size(); i++) markStale(gates.get(i));
        return true;
    }

    @Override
    public void stop() {
        if (isRunning()) trees.outsideTick(() -> halt("the instance was stopped"));
    }

    @Override
    public boolean isRunning() {
        return tableIndex != Step.NONE;
    }

    @Override
    public TreeSnapshot snapshot() {
        Map<Key<?>, Object> values = new LinkedHashMap<>();
        for (Key<?> key : tree.keys().list()) values.compute(key, (unused, none) -> board().value(key));
        return new TreeSnapshot(
                program.nodes.stream().map(node -> node.stateIn(this)).toList(), Collections.unmodifiableMap(values));
    }

    @Override
    public Subscription listen(TreeListener listener) {
        if (reporter == null) reporter = new Reporter(this);
        return reporter.add(listener);
    }

    @Override
    public boolean hasBoard() {
        return board != null;
    }

    @Override
    public Blackboard board() {
        if (board != null) return board;
        throw new IllegalStateException(
                this + " has no blackboard, as it has no keys; declare some with Tree.withKeys");
    }

    // The rest of Scope, for the step that is being called.

    @Override
    public String name() {
        return calledStep().name;
    }

    @Override
    public Arguments arguments() {
        return calledStep().arguments;
    }

    @Override
    public long memory() {
        return slots[calledStep().numberSlot];
    }

    @Override
    public void remember(long value) {
        slots[calledStep().numberSlot] = value;
    }

    @Override
    public void setTimer(double seconds) {
        calledStep().setTimer(this, Durations.toNanos(seconds));
    }

    @Override
    public Clock clock() {
        return trees.clock;
    }

    @Override
    public Timers timers() {
        return trees.timers;
    }

    @Override
    public <T> T runtime(Class<T> part) {
        if (part == TreeInstance.class) return part.cast(this);
        return caller == null ? trees.host.part(part) : caller.runtime(part);
    }

    @Override
    public boolean hasTarget() {
        return caller != null && caller.hasTarget();
    }

    @Override
    public <T> T target(Class<T> type) {
        return caller == null ? super.target(type) : caller.target(type);
    }

    @Override
    public double range() {
        return caller == null ? super.range() : caller.range();
    }

    @Override
    public <T> @Nullable T subject(Class<T> type) {
        return caller == null ? null : caller.subject(type);
    }

    @Override
    public String toString() {
        return "tree '" + tree.name() + "' #" + number;
    }
}
