package dev.wits.save;

import dev.wits.agent.Brain;
import dev.wits.tree.Tree;
import org.jspecify.annotations.Nullable;

/** How a save names the game's objects and definitions, and finds them again. */
public interface SaveMapping {
    /**
     * Returns an object's id, or null if it has none, which refuses the save. It is asked for actors, targets, subjects, the values of
     * keys, and boards that the game made. Text, booleans, ints, longs and doubles need no id.
     */
    @Nullable
    String idOf(Object thing);

    /** Returns the object that has an id, or null if it no longer exists. */
    @Nullable
    Object objectOf(String id);

    /** Returns the brain of this name, or null. */
    default @Nullable Brain<?> brain(String name) {
        return null;
    }

    /** Returns the tree of this name, or null. A tree that runs as a behaviour is not asked for. */
    default @Nullable Tree<?> tree(String name) {
        return null;
    }

    /** Returns the callback of the timers that were {@linkplain dev.wits.time.Timers#named named} so, or null. */
    default @Nullable Runnable timer(String name) {
        return null;
    }
}
