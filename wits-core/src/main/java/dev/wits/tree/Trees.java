package dev.wits.tree;

import java.util.List;
import java.util.function.BiConsumer;

/** The running trees of one runtime. For the game thread only; any callback may use it. */
public interface Trees {
    /** Returns the settings for a new instance. */
    <A> Launch<A> launch(Tree<A> tree, A actor);

    /** Returns the running instances, oldest first, those that run as behaviours too. */
    List<TreeInstance<?>> instances();

    /** Returns how many instances are running. */
    int count();

    /** Signals a check, as {@link TreeInstance#signal} does, in every instance that has one of this name. */
    void signal(String check);

    /**
     * Moves the instances of one tree to another: at once between ticks, else when the tick ends. Each is aborted and
     * enters the new root in the next tick. It keeps its board, with the values of the keys that both trees declare.
     * Whatever starts the old tree from then on, a behaviour or the game, starts the new one, except the new
     * tree itself, which may so wrap the old. If the old tree has been replaced already, its replacement is replaced.
     *
     * @throws IllegalArgumentException if an instance has no board for a shared key, or has a value in a key that would change its
     *     kind or become shared; nothing changes then
     */
    <A> void replace(Tree<A> old, Tree<A> replacement);

    /** Sets what receives the texts of {@code log} tasks. By default they go to the {@code dev.wits} system logger. */
    void onLog(BiConsumer<TreeInstance<?>, String> log);
}
