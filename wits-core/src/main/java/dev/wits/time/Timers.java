package dev.wits.time;

/**
 * Timers on the game's clock. For the game thread only.
 *
 * <p>Timers that are due fire once a tick, earliest first and ties in the order they were set. None fires in the tick
 * that set it. A callback may set or cancel any timer, its own too; what it throws goes to the error handler.
 *
 * <p>Timers are pooled: setting, firing and cancelling allocate nothing once warm. A timer is known by a {@code long}
 * handle, which stays harmless after the timer is over.
 */
public interface Timers {
    /** The handle of no timer, and the default value of a {@code long} field. */
    long NONE = 0;

    /** Sets a timer that fires once, in the first later tick at least this many seconds from now. */
    long after(double seconds, Runnable callback);

    /**
     * Sets a timer that fires at each multiple of this many seconds from now, at most once a tick. It keeps its phase
     * and skips the beats that a long tick misses.
     */
    long every(double seconds, Runnable callback);

    /**
     * Names a timer that is set, so that a save can hold it, and returns its handle. The game's mapping gives the callback for the name.
     *
     * @throws IllegalArgumentException if the timer is over
     */
    long named(String name, long timer);

    /** Cancels a timer, and returns whether it was still set. */
    boolean cancel(long timer);

    /** Freezes a timer's time left, and returns whether it was counting down. */
    boolean pause(long timer);

    /** Lets a paused timer count down again, and returns whether it was paused. */
    boolean resume(long timer);

    /** Returns whether a timer is yet to fire, paused or not. */
    boolean isSet(long timer);

    /** Returns whether a timer is set and paused. */
    boolean isPaused(long timer);

    /** Returns the seconds until a timer is next due, or 0 if it is over. */
    double secondsLeft(long timer);

    /** Returns how many timers are set, those of trees and agents included. */
    int count();
}
