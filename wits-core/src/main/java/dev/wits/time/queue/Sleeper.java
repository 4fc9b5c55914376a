package dev.wits.time.queue;

/**
 * Something that waits for one instant at a time, in a {@link Dormitory}. It holds its own timer, so setting and
 * cancelling that touch no other record.
 */
public abstract class Sleeper implements Prefetch {
    static final int NO_BED = -1;
    static final int AWAKE = 0;

    int bed = NO_BED;

    /** Tells this sleep from earlier ones, whose calls are still in the wheel. */
    int stamp = AWAKE;

    long dueNanos;

    /** How many depths {@link #prefetch} has. */
    final byte depths;

    protected Sleeper(int depths) {
        this.depths = (byte) depths;
    }

    /** Called when its time has come. It is awake by then. */
    protected abstract void wakeUp();

    @Override
    public int prefetch(int depth) {
        return 0;
    }

    public final boolean isAsleep() {
        return stamp != AWAKE;
    }
}
