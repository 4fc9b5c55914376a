package dev.wits.internal.runtime;

import dev.wits.names.Names;
import dev.wits.time.Clock;
import dev.wits.time.Timers;
import dev.wits.time.nanos.Durations;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The timers of one runtime that go by a handle. Each is a pooled {@link TimerEntry}. A handle is the record's place and its
 * generation, which changes when the timer is over.
 */
public final class TimerQueue implements Timers {
    /** The period of a timer that fires once. */
    public static final long ONCE = -1;

    final class Timer extends TimerEntry {
        final int place;
        int generation = 1;
        int token;
        long periodNanos;

        @Nullable
        TimerOwner owner;

        @Nullable
        Runnable callback;

        @Nullable
        String name;

        Timer(int place) {
            this.place = place;
        }

        long handle() {
            return (long) generation << Integer.SIZE | place;
        }

        @Override
        protected void fire() {
            TimerOwner toTell = owner;
            Runnable toRun = callback;
            if (periodNanos == ONCE) release(this);
            else
                wheel.set(
                        this,
                        periodNanos == 0 ? 0 : periodNanos - (clock.nanos() - wheel.dueNanos(this)) % periodNanos);
            if (toTell != null) toTell.timerFired(token);
            else if (toRun != null) toRun.run();
        }
    }

    private final Clock clock;
    private final TimerWheel wheel;
    private final List<Timer> pool = new ArrayList<>();
    private final Deque<Timer> spare = new ArrayDeque<>();

    TimerQueue(Clock clock, TimerWheel wheel) {
        this.clock = clock;
        this.wheel = wheel;
    }

    /** Sets a timer that tells its owner after a delay and then at each period, unless that is {@link #ONCE}. */
    public long set(long delayNanos, long periodNanos, TimerOwner owner, int token) {
        Timer timer = take(delayNanos, periodNanos);
        timer.owner = owner;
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

    long set(long delayNanos, long periodNanos, Runnable callback) {
        Objects.requireNonNull(callback, "callback");
        Timer timer = take(delayNanos, periodNanos);
        timer.callback = callback;
        return timer.handle();
    }

    @Override
    public long named(String name, long handle) {
        Timer timer = find(handle);
        if (timer == null) throw new IllegalArgumentException("the timer that was to be named '" + name + "' is over");
        timer.name = Names.title("a timer", name);
        return handle;
    }

    @Override
    public boolean cancel(long handle) {
        Timer timer = find(handle);
        if (timer == null) return false;
        wheel.cancel(timer);
        release(timer);
        return true;
    }

    /** Cancels every timer. */
    public void clear() {
        for (Timer timer : pool) cancel(timer.handle());
    }

    @Override
    public boolean pause(long handle) {
        Timer timer = find(handle);
        if (timer == null || timer.isPaused) return false;
        wheel.pause(timer);
        return true;
    }

    @Override
    public boolean resume(long handle) {
        Timer timer = find(handle);
        if (timer == null || !timer.isPaused) return false;
        wheel.resume(timer);
        return true;
    }

    @Override
    public boolean isSet(long handle) {
        return find(handle) != null;
    }

    @Override
    public boolean isPaused(long handle) {
        Timer timer = find(handle);
        return timer != null && timer.isPaused;
    }

    @Override
    public double secondsLeft(long handle) {
        Timer timer = find(handle);
        if (timer == null) return 0;
        return Durations.toSeconds(wheel.nanosLeft(timer));
    }

    @Override
    public int count() {
        return wheel.count();
    }

    /** Returns the entry behind a handle, or null if the timer is over. */
    public @Nullable TimerEntry entry(long handle) {
        return find(handle);
    }

    /** Returns the timers that have a callback: the game's, and those of keys that expire. */
    List<Timer> withCallbacks() {
        return pool.stream().filter(timer -> timer.callback != null).toList();
    }

    private @Nullable Timer find(long handle) {
        int place = (int) handle;
        if (place < 0 || place >= pool.size()) return null;
        Timer timer = pool.get(place);
        return timer.handle() == handle && (timer.isPaused || timer.isSet) ? timer : null;
    }

    private Timer take(long delayNanos, long periodNanos) {
        Timer timer = spare.isEmpty() ? new Timer(pool.size()) : spare.pop();
        if (timer.place == pool.size()) pool.add(timer);
        timer.periodNanos = periodNanos;
        wheel.set(timer, delayNanos);
        return timer;
    }

    private void release(Timer timer) {
        timer.owner = null;
        timer.callback = null;
        timer.name = null;
        // A record that has used up its generations is retired, so no handle ever names two timers.
        if (++timer.generation < Integer.MAX_VALUE) spare.push(timer);
    }
}
