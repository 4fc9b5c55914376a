package dev.wits.internal.tree;

import dev.wits.behaviour.Ending;
import dev.wits.internal.runtime.Restoring;
import dev.wits.internal.runtime.Saving;
import dev.wits.internal.save.SaveReader;
import dev.wits.internal.save.SaveWriter;
import dev.wits.save.SaveMapping;
import dev.wits.tree.Tree;
import dev.wits.tree.TreeInstance;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The trees' share of a save: the instances that the game started, and an outline of every tree that runs, nested or not. */
public final class TreeSaves {
    private static final int MAX_TREES = 100_000;

    /** The trees of the instances written so far. */
    static final class Written {
        private final Map<Tree<?>, Integer> indexes = new LinkedHashMap<>();
        private final Set<Tree<?>> found = new HashSet<>();

        int indexOf(Tree<?> tree) {
            return indexes.computeIfAbsent(tree, added -> indexes.size());
        }
    }

    /** The outlines of a save, each matched once against the tree that stands for it now. */
    static final class Outlines {
        private record Pair(int outline, Tree<?> tree) {}

        private final List<SaveReader> saved = new ArrayList<>();
        private final Map<Pair, StepMatch> matches = new HashMap<>();

        static Outlines of(Restoring restoring) {
            return restoring.shared(Outlines.class, Outlines::new);
        }

        StepMatch match(SaveReader in, Tree<?> tree) {
            return matches.computeIfAbsent(
                    new Pair(in.readIndex(saved.size()), tree),
                    pair -> new StepMatch(
                            Outline.read(saved.get(pair.outline).copy(), 1, 1), Outline.of(tree.root(), 1)));
        }
    }

    private final TreeRuntime trees;
    private final SaveMapping mapping;

    public TreeSaves(TreeRuntime trees, SaveMapping mapping) {
        this.trees = trees;
        this.mapping = mapping;
    }

    /** Returns the instances that the game started, oldest first. */
    public List<TreeInstance<?>> started() {
        return trees.table.list().stream()
                .filter(instance -> instance.caller == null)
                .<TreeInstance<?>>map(instance -> instance)
                .toList();
    }

    /** Refuses an instance that cannot be saved by itself. */
    public void checkIsStarted(TreeInstance<?> given) {
        if (!(given instanceof Instance<?> instance) || !instance.trees.equals(trees) || !instance.isRunning()) {
            throw new IllegalArgumentException(given + " is not running in this runtime");
        }
        if (instance.caller != null)
            throw new IllegalArgumentException(given + " runs as a behaviour; save the agent or tree that runs it");
    }

    /** Writes one of those as a group. */
    public void write(TreeInstance<?> started, Saving saving) {
        Instance<?> instance = (Instance<?>) started;
        SaveWriter out = saving.out;
        saving.about(instance, null);
        if (saving.shared(Written.class, Written::new).found.add(instance.tree())) checkIsFound(instance.tree());
        int group = out.beginGroup();
        out.writeText(instance.tree().name());
        saving.about(instance, "its actor");
        out.writeObject(instance.actor);
        saving.about(instance, "its end callback");
        out.writeObject(instance.onEnd);
        InstanceWriter.write(instance, saving);
        out.endGroup(group);
    }

    private void checkIsFound(Tree<?> tree) {
        Tree<?> found = mapping.tree(tree.name());
        if (found == null) throw new IllegalArgumentException("the mapping finds no tree of that name");
        if (Outline.of(trees.latest(found).root(), 1).hash
                == Outline.of(trees.latest(tree).root(), 1).hash) return;
        throw new IllegalArgumentException(
                "the mapping finds another tree by that name; give each its own, with Tree.of(name, root)");
    }

    /** Writes the outlines as a group, once every instance and agent has been written. */
    public static void writeOutlines(Saving saving) {
        SaveWriter out = saving.out;
        int all = out.beginGroup();
        for (Tree<?> tree : saving.shared(Written.class, Written::new).indexes.keySet()) {
            int group = out.beginGroup();
            Outline.of(tree.root(), 1).write(out);
            out.endGroup(group);
        }
        out.endGroup(all);
    }

    /** Takes that group, before any instance or agent is read. */
    public static void readOutlines(SaveReader in, Restoring restoring) {
        List<SaveReader> saved = Outlines.of(restoring).saved;
        while (in.hasMore()) {
            if (saved.size() == MAX_TREES)
                throw new IllegalArgumentException("it has more than " + MAX_TREES + " trees");
            saved.add(in.readGroup());
        }
    }

    /** Restores what {@link #write} wrote, or lists it as dropped and returns null. */
    @SuppressWarnings("unchecked") // The game's mapping vouches for the classes of the actor and the callback.
    public @Nullable TreeInstance<?> read(SaveReader in, Restoring restoring) {
        restoring.about("a tree");
        try {
            String name = in.readText();
            restoring.about("tree '" + name + "' of '"
                    + (in.peekId() != null ? in.peekId() : in.copy().readObject()) + "'");
            Object actor = in.readObject();
            boolean runsOnce = in.peekId() != null;
            Consumer<Ending> onEnd = in.readObject(Consumer.class);
            Tree<Object> tree = (Tree<Object>) mapping.tree(name);
            if (actor == null) throw new IllegalArgumentException("its actor no longer exists");
            if (tree == null) throw new IllegalArgumentException("the mapping finds no tree of that name");
            if (runsOnce && onEnd == null) restoring.drop("its end callback", "it no longer exists");
            return InstanceReader.read(
                    trees,
                    trees.latest(tree),
                    actor,
                    in,
                    restoring,
                    instance -> instance.onEnd = runsOnce && onEnd == null ? ending -> {} : onEnd);
        } catch (RuntimeException unfit) {
            restoring.drop(null, unfit);
            return null;
        }
    }

    /** Stops an instance that goes on elsewhere. */
    public void discard(TreeInstance<?> instance, String reason) {
        trees.runNow(() -> ((Instance<?>) instance).discard(reason));
    }

    /** Ends the restoring of a whole runtime, whose nested instances came back in the order of those that run them. */
    public void sortByAge() {
        trees.table.sortByAge();
    }
}
