package dev.wits.time.queue;

import dev.wits.time.Clock;
import dev.wits.time.Timers;
import dev.wits.time.nanos.Durations;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The timers of one runtime that go by a handle. Each is a pooled {@link Sleeper}. A handle is the record's slot and its
 * generation, which changes when the timer is over.
 */
public final class TimerQueue implements Timers {
    /** The period of a timer that fires once. */
    public static final long ONCE = -1;

    private static final int NOWHERE = -1;

    private final class Timer extends Sleeper {
        final int slot;
        int generation = 1;
        int nextSpare = NOWHERE;
        int token;
        long periodNanos;
        boolean paused;
        long nanosLeftWhilePaused;

        @Nullable
        Alarm alarm;

        @Nullable
        Runnable callback;

        Timer(int slot) {
            super(0);
            this.slot = slot;
        }

        long handle() {
            return (long) generation << Integer.SIZE | slot;
        }

        @Override
        protected void wakeUp() {
            Alarm toRing = alarm;
            Runnable toRun = callback;
            if (periodNanos == ONCE) release(this);
            else dormitory.sleep(this, periodNanos == 0 ? 0 : periodNanos - (clock.nanos() - dueNanos) % periodNanos);
            if (toRing != null) toRing.ring(token);
            else if (toRun != null) toRun.run();
        }
    }

    private final Clock clock;
    private final Dormitory dormitory;
    private Timer[] pool = new Timer[16];
    private int created;
    private int firstSpare = NOWHERE;
    private int pausedCount;

    /** Creates a queue whose timers sleep in that dormitory. */
    public TimerQueue(Clock clock, Dormitory dormitory) {
        this.clock = clock;
        this.dormitory = dormitory;
    }

    /** Sets a timer that rings an alarm after a delay and then at each period, unless that is {@link #ONCE}. */
    public long set(long delayNanos, long periodNanos, Alarm alarm, int token) {
        Timer timer = take(delayNanos, periodNanos);
        timer.alarm = alarm;
        timer.token = token;
        return timer.handle();
    }

    @Override
    public long after(double seconds, Runnable callback) {
        return set(Durations.toNanos(seconds), ONCE, callback);
    }

    @Override
    public long every(double seconds, Runnable callback) {
        long nanos = Durations.toNanos(seconds);
        return set(nanos, nanos, callback);
    }

    private long set(long delayNanos, long periodNanos, Runnable callback) {
        Objects.requireNonNull(callback, "callback");
        Timer timer = take(delayNanos, periodNanos);
        timer.callback = callback;
        return timer.handle();
    }

    @Override
    public boolean cancel(long handle) {
        Timer timer = find(handle);
        if (timer == null) return false;
        setPaused(timer, false);
        dormitory.cancel(timer);
        release(timer);
        return true;
    }

    /** Cancels every timer. */
    public void clear() {
        for (int slot = 0; slot < created; slot++) cancel(pool[slot].handle());
    }

    @Override
    public boolean pause(long handle) {
        Timer timer = find(handle);
        if (timer == null || timer.paused) return false;
        timer.nanosLeftWhilePaused = dormitory.nanosLeft(timer);
        dormitory.cancel(timer);
        setPaused(timer, true);
        return true;
    }

    @Override
    public boolean resume(long handle) {
        Timer timer = find(handle);
        if (timer == null || !timer.paused) return false;
        setPaused(timer, false);
        dormitory.sleep(timer, timer.nanosLeftWhilePaused);
        return true;
    }

    private void setPaused(Timer timer, boolean paused) {
        if (timer.paused != paused) pausedCount += paused ? 1 : -1;
        timer.paused = paused;
    }

    @Override
    public boolean isSet(long handle) {
        return find(handle) != null;
    }

    @Override
    public boolean isPaused(long handle) {
        Timer timer = find(handle);
        return timer != null && timer.paused;
    }

    @Override
    public double secondsLeft(long handle) {
        Timer timer = find(handle);
        if (timer == null) return 0;
        return Durations.toSeconds(timer.paused ? timer.nanosLeftWhilePaused : dormitory.nanosLeft(timer));
    }

    @Override
    public int count() {
        return dormitory.count() + pausedCount;
    }

    private @Nullable Timer find(long handle) {
        int slot = (int) handle;
        if (slot < 0 || slot >= created) return null;
        Timer timer = pool[slot];
        return timer.handle() == handle && (timer.paused || timer.isAsleep()) ? timer : null;
    }

    private Timer take(long delayNanos, long periodNanos) {
        if (firstSpare == NOWHERE) grow();
        Timer timer = pool[firstSpare];
        firstSpare = timer.nextSpare;
        timer.periodNanos = periodNanos;
        dormitory.sleep(timer, delayNanos);
        return timer;
    }

    private void release(Timer timer) {
        timer.alarm = null;
        timer.callback = null;
        // A record that has used up its generations is retired, so no handle ever names two timers.
        if (++timer.generation == Integer.MAX_VALUE) return;
        timer.nextSpare = firstSpare;
        firstSpare = timer.slot;
    }

    private void grow() {
        if (created == pool.length) pool = Arrays.copyOf(pool, 2 * created);
        pool[created] = new Timer(created);
        firstSpare = created++;
    }
}
