package dev.wits.internal.runtime;

import dev.wits.time.Clock;
import dev.wits.time.nanos.Durations;

/** The clock that a runtime advances. It carries its rounding forward, so thirty ticks of 1/30 make a second. */
public final class GameClock implements Clock {
    private long nanos;
    private long ticks;
    private double carriedNanos;

    /**
     * Begins a tick.
     *
     * @throws IllegalArgumentException if the delta is no duration or runs the clock out; nothing changes then
     */
    public void advance(double deltaSeconds) {
        double exact = Durations.check("a tick's delta", deltaSeconds) * 1e9 + carriedNanos;
        long whole = Math.round(exact);
        if (whole >= Durations.MAX_NANOS - nanos) {
            throw new IllegalArgumentException(
                    "a delta of " + deltaSeconds + " seconds takes the clock past its end, 146 years from its start");
        }
        carriedNanos = exact - (double) whole;
        nanos += whole;
        ticks++;
    }

    @Override
    public long nanos() {
        return nanos;
    }

    @Override
    public long ticks() {
        return ticks;
    }
}
