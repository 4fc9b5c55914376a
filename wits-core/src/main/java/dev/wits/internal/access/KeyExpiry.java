package dev.wits.internal.access;

/** The callback of a timer that unsets a key. A save holds it with its board, and not as one of the game's timers. */
public interface KeyExpiry extends Runnable {
    /** The owner of a board, which may have to hold its expiries still. */
    interface Owner {
        void expiryWasSet();
    }

    /** Returns the {@code Blackboard}. */
    Object board();
}
