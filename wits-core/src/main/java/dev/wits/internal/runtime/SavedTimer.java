package dev.wits.internal.runtime;

import dev.wits.internal.save.SaveReader;
import dev.wits.internal.save.SaveWriter;
import dev.wits.time.nanos.Durations;
import org.jspecify.annotations.Nullable;

/**
 * A timer as a save holds it.
 *
 * @param age how many timers had been set since
 */
public record SavedTimer(long nanosLeft, long age, boolean paused) {
    /** Writes an entry, or null if it is neither set nor paused. */
    static void write(SaveWriter out, TimerWheel wheel, @Nullable TimerEntry entry) {
        if (entry == null || !(entry.isSet || entry.isPaused)) {
            out.writeNull();
            return;
        }
        out.writeLong(wheel.nanosLeft(entry));
        out.writeLong(wheel.age(entry) << 1 | (entry.isPaused ? 1 : 0));
    }

    /** Reads what {@link Saving#timer} wrote. Null is no timer. */
    public static @Nullable SavedTimer read(SaveReader in) {
        if (in.readsNull()) return null;
        long nanosLeft = in.readLong(0, Durations.MAX_NANOS);
        long order = in.readLong(0, Long.MAX_VALUE);
        return new SavedTimer(nanosLeft, order >>> 1, (order & 1) != 0);
    }
}
