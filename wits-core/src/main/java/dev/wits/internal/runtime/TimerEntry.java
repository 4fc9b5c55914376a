package dev.wits.internal.runtime;

/** Something that waits for one instant at a time in a {@link TimerWheel}. */
public abstract class TimerEntry {
    static final int NO_SLOT = -1;

    int slot = NO_SLOT;

    /** It counts down. */
    boolean isSet;

    /** It keeps its time left, and does not count down. */
    boolean isPaused;

    /** Greater for a timer that was set later. */
    long sequence;

    /** Called when its time has come. It is unset by then. */
    protected abstract void fire();

    /**
     * Reads a field of each object that firing will need, and returns their sum. In a large crowd a tick waits mostly for memory, and
     * reads in a short loop wait side by side.
     */
    protected int prefetch() {
        return 0;
    }

    protected final boolean isCountingDown() {
        return isSet;
    }
}
