package dev.wits.tree.engine;

import dev.wits.behaviour.Ending;
import dev.wits.blackboard.Blackboard;
import dev.wits.blackboard.Key;
import dev.wits.blackboard.Keys;
import dev.wits.blackboard.Subscription;
import dev.wits.internal.access.BoardInternals;
import dev.wits.names.Names;
import dev.wits.tree.Tree;
import dev.wits.tree.TreeInstance;
import dev.wits.tree.TreeListener;
import dev.wits.tree.TreeSnapshot;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A {@link Machine} as the game sees it: its tree, its boards, its beginning and its end. */
final class Instance<A> extends Machine implements TreeInstance<A> {
    final Ties ties;
    private final long number;
    private Tree<A> tree;

    Instance(Forest forest, Tree<A> tree, A actor, Ties ties, long number) {
        super(forest, forest.programOf(tree), actor);
        this.tree = tree;
        this.ties = ties;
        this.number = number;
        randomState = number;
        board = ties.parent;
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
        return board != null && !board.equals(ties.parent);
    }

    private void connect(Keys ownKeys) {
        if (ownsBoard()) BoardInternals.redeclare(board(), ownKeys);
        else if (!ownKeys.list().isEmpty()) board = BoardInternals.newBoard(ownKeys, ties.parent, this);
        if (program.observedSharedKeys.isEmpty()) return;
        ties.onSharedKeys = program.observedSharedKeys.stream()
                .map(key -> board().listen(key, this))
                .toList();
    }

    private void disconnect() {
        ties.onSharedKeys.forEach(Subscription::cancel);
        ties.onSharedKeys = List.of();
    }

    /** Aborts the tree and starts another in its place. Called only while no instance is moving. */
    void switchTo(Tree<A> replacement) {
        if (reporter != null) reporter.blame(null, "the tree was replaced");
        abortToRestart();
        if (!isRunning()) return;
        disconnect();
        Keys before = program.ownKeys;
        tree = replacement;
        load(forest.programOf(replacement));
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
        return ties.onEnd != null;
    }

    @Override
    void over(Ending ending) {
        disconnect();
        dismissLanes();
        if (reporter != null) reporter.leaveKeys();
        forest.remove(this);
        try {
            if (ties.onEnd != null) ties.onEnd.accept(ending);
        } catch (Throwable thrown) {
            forest.host.report("the end callback of " + this, thrown);
        }
    }

    @Override
    void log(String text) {
        forest.log.accept(this, text);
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
        forest.host.checkThread();
        if (offerSignal(check) || offerSignal(Names.normalise(check))) return;
        throw new IllegalArgumentException("tree '" + tree.name() + "' has no check '" + check + "'"
                + Names.suggestion(check, program.gatesByName.keySet()));
    }

    /** Signals a check, and returns whether the tree has it. */
    boolean offerSignal(String check) {
        GateStep[] gates = program.gatesByName.get(check);
        if (gates == null) return false;
        for (GateStep gate : gates) owe(gate);
        return true;
    }

    @Override
    public void stop() {
        if (isRunning()) forest.outsideTick(() -> halt("the instance was stopped"));
    }

    @Override
    public boolean isRunning() {
        return seat != Step.NONE;
    }

    @Override
    public TreeSnapshot snapshot() {
        return Snapshots.of(this);
    }

    @Override
    public Subscription listen(TreeListener listener) {
        if (reporter == null) reporter = new Reporter(this);
        return reporter.add(listener);
    }

    @Override
    public String toString() {
        return "tree '" + tree.name() + "' #" + number;
    }
}
