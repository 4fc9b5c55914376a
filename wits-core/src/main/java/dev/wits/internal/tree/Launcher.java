package dev.wits.internal.tree;

import dev.wits.behaviour.Ending;
import dev.wits.blackboard.Blackboard;
import dev.wits.tree.Launch;
import dev.wits.tree.Tree;
import dev.wits.tree.TreeInstance;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Collects the settings of a new instance. */
final class Launcher<A> implements Launch<A> {
    private final TreeRuntime trees;
    private final Tree<A> tree;
    private final A actor;
    private @Nullable Blackboard parent;
    private @Nullable Consumer<Ending> onEnd;
    private @Nullable Long seed;

    Launcher(TreeRuntime trees, Tree<A> tree, A actor) {
        this.trees = trees;
        this.tree = Objects.requireNonNull(tree, "tree");
        this.actor = Objects.requireNonNull(actor, "actor");
    }

    @Override
    public Launch<A> parent(Blackboard board) {
        parent = Objects.requireNonNull(board, "board");
        return this;
    }

    @Override
    public Launch<A> seed(long value) {
        seed = value;
        return this;
    }

    @Override
    public Launch<A> once(Consumer<Ending> callback) {
        onEnd = Objects.requireNonNull(callback, "onEnd");
        return this;
    }

    @Override
    public TreeInstance<A> start() {
        Instance<A> instance = trees.add(tree, actor, parent);
        instance.onEnd = onEnd;
        if (seed != null) instance.randomState = seed;
        instance.program.root.enterNextTick(instance);
        return instance;
    }
}
