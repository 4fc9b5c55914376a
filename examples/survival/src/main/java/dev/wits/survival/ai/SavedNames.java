package dev.wits.survival.ai;

import dev.wits.agent.Brain;
import dev.wits.save.SaveMapping;
import dev.wits.survival.world.Thing;
import dev.wits.tree.Tree;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** All that Wits needs from the game to save and restore: an id for each thing, and the brain and the trees by name. */
final class SavedNames implements SaveMapping {
    /** The things that a save has named. Some are no longer in the world, and the game must save those too. */
    final Set<Thing> named = new LinkedHashSet<>();

    private final Brain<?> brain;
    private final List<Tree<?>> trees;
    private final IntFunction<@Nullable Thing> things;

    SavedNames(Brain<?> brain, List<Tree<?>> trees, IntFunction<@Nullable Thing> things) {
        this.brain = brain;
        this.trees = trees;
        this.things = things;
    }

    @Override
    public @Nullable String idOf(Object object) {
        if (!(object instanceof Thing thing)) return null;
        named.add(thing);
        return Integer.toString(thing.id());
    }

    @Override
    public @Nullable Object objectOf(String id) {
        return things.apply(Integer.parseInt(id));
    }

    @Override
    public @Nullable Brain<?> brain(String name) {
        return brain.name().equals(name) ? brain : null;
    }

    @Override
    public @Nullable Tree<?> tree(String name) {
        return trees.stream()
                .filter(tree -> tree.name().equals(name))
                .findFirst()
                .orElse(null);
    }
}
