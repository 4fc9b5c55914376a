package dev.wits.tree;

import dev.wits.behaviour.HistoryEntry;
import dev.wits.blackboard.Blackboard;
import dev.wits.blackboard.Subscription;
import java.util.List;

/**
 * One character's run of a {@link Tree}. For the game thread only.
 *
 * @param <A> the game's class for the character
 */
public interface TreeInstance<A> {
    /** Returns its number, from 1 up in the order of starting, which its runtime never gives to another instance. */
    long number();

    /** Gives it a name for errors, saves and the workbench, and returns it. */
    TreeInstance<A> named(String name);

    /** Returns the name that it was given, or else its tree's name and its number. */
    String label();

    /** Returns the tree that it runs. */
    Tree<A> tree();

    /** Returns its character. */
    A actor();

    /** Returns whether it has a blackboard: it does if its tree has keys or it was given a parent. */
    boolean hasBoard();

    /**
     * Returns its blackboard or, if its tree has no keys of its own, the parent that it was given.
     *
     * @throws IllegalStateException if it has none
     */
    Blackboard board();

    /**
     * Has the guarding and watching checks of this name tested again, when the tree next reacts.
     *
     * @throws IllegalArgumentException if the tree has no check of this name
     */
    void signal(String check);

    /** Aborts the root: at once between ticks, else when the tick ends. Twice is as once. */
    void stop();

    /**
     * Holds it still with its tasks, claims, timers and cooldowns, and whatever it runs: at once between ticks, else when the tick ends.
     * It reacts to what has changed once it thaws. Twice is as once.
     */
    void freeze();

    /** Lets it go on from where it was frozen, likewise. */
    void thaw();

    /** Returns whether it is frozen. */
    boolean isFrozen();

    /**
     * Has its running actions perform only once in this many seconds, with the summed delta, in other ticks than those of most other
     * instances. Its timers and reactions keep their time. With 0, the default, they perform in every tick.
     */
    void tickEvery(double seconds);

    /** Returns the latest starts and stops of its tasks, oldest first: as many as {@code Wits.Builder.history} asks for. */
    List<HistoryEntry> history();

    /** Returns whether it has yet to stop or, if it runs once, to end. */
    boolean isRunning();

    /** Returns a copy of its state, for display. */
    TreeSnapshot snapshot();

    /** Adds a listener. An instance without one pays nothing for this. */
    Subscription listen(TreeListener listener);
}
