package dev.wits.internal.access;

/** The callback of a timer that unsets a key. A save holds it with its board, and not as one of the game's timers. */
public interface KeyExpiry extends Runnable {
    /** Returns the {@code Blackboard}. */
    Object board();
}
