package dev.wits.internal.runtime;

/** Something that waits for one instant at a time in a {@link TimerWheel}. Setting and cancelling it touch no other object. */
public abstract class TimerEntry {
    static final int NO_SLOT = -1;
    static final int UNSET = 0;

    int slot = NO_SLOT;

    /** Tells this setting from earlier ones, whose items are still in the wheel. */
    int sequence = UNSET;

    long dueNanos;

    /** Called when its time has come. It is unset by then. */
    protected abstract void fire();

    /**
     * Reads a field of each object that firing will need, and returns their sum. In a large crowd a tick waits mostly for memory, and
     * reads in a short loop wait side by side.
     */
    protected int prefetch() {
        return 0;
    }

    final boolean isSet() {
        return sequence != UNSET;
    }
}
