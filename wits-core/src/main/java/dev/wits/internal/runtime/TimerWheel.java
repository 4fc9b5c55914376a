package dev.wits.internal.runtime;

import dev.wits.time.Clock;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Fires {@link TimerEntry timers} in order of time, and those of one instant in the order in which they were set (Varghese and
 * Lauck, "Hashed and hierarchical timing wheels", 1987). Setting and cancelling take constant time.
 *
 * <p>An entry has a slot in the arrays, and is linked into one circular list while it is set. The first slots are the heads of
 * the lists: a ring of buckets of about 8 ms each, the digits of a radix sort, the timers due in this tick, and the free slots.
 */
public final class TimerWheel {
    private static final int BUCKETS = 512;
    private static final int BUCKET_BITS = 23;
    private static final int DIGIT_BITS = 6;
    private static final int DIGITS = 1 << DIGIT_BITS;
    private static final int DUE = BUCKETS + DIGITS;
    private static final int FREE = DUE + 1;
    private static final int BATCH = 32;

    private final Clock clock;
    private final Consumer<Throwable> onError;
    private @Nullable TimerEntry[] entries = {};
    private int[] next = {};
    private int[] previous = {};

    /** For a bucket, a time before which none of its timers is due. For a paused timer, its time left. */
    private long[] dueNanos = {};

    private long sweptToNanos;
    private long lastSequence;
    private int count;

    @SuppressWarnings("UnusedVariable") // It keeps the compiler from dropping the reads.
    private int prefetched;

    TimerWheel(Clock clock, Consumer<Throwable> onError) {
        this.clock = clock;
        this.onError = onError;
        grow(FREE + 1);
    }

    int count() {
        return count;
    }

    /** Has an entry fire after a delay, instead of at any time that it had, and no sooner than the next tick. */
    public void set(TimerEntry entry, long delayNanos) {
        claimSlot(entry);
        long due = clock.nanos() + delayNanos;
        int bucket = (int) (due >>> BUCKET_BITS) & (BUCKETS - 1);
        dueNanos[entry.slot] = due;
        dueNanos[bucket] = Math.min(dueNanos[bucket], due);
        append(bucket, entry.slot);
        entry.isSet = true;
        entry.sequence = ++lastSequence;
    }

    private void claimSlot(TimerEntry entry) {
        cancel(entry);
        count++;
        if (entry.slot != TimerEntry.NO_SLOT) return;
        if (next[FREE] == FREE) grow(entries.length + entries.length / 4);
        entry.slot = unlink(next[FREE]);
        entries[entry.slot] = entry;
    }

    public void cancel(TimerEntry entry) {
        if (entry.isSet) unlink(entry.slot);
        if (entry.isSet || entry.isPaused) count--;
        entry.isSet = false;
        entry.isPaused = false;
    }

    /** Has an entry keep its time left, if it is counting down. A {@link TimerBatch} resumes it. */
    public void pause(TimerEntry entry) {
        if (entry.isSet) setPaused(entry, nanosLeft(entry), entry.sequence);
    }

    void setPaused(TimerEntry entry, long nanosLeft, long sequence) {
        claimSlot(entry);
        dueNanos[entry.slot] = nanosLeft;
        entry.isPaused = true;
        entry.sequence = sequence;
    }

    void resume(TimerEntry entry) {
        if (entry.isPaused) set(entry, nanosLeft(entry));
    }

    /** Returns how many timers have been set since this one. */
    long age(TimerEntry entry) {
        return lastSequence - entry.sequence;
    }

    /** Has the clock set to another time, between ticks, while every timer keeps its time left. */
    void keepingTimeLeft(Runnable setClock) {
        TimerBatch counting = new TimerBatch(this);
        for (TimerEntry entry : entries) {
            if (entry == null || !entry.isSet) continue;
            pause(entry);
            counting.add(entry);
        }
        setClock.run();
        sweptToNanos = clock.nanos();
        counting.resumeAll();
    }

    /** Cancels, and lets go of an entry. Its owner must call this when it is done with it. It may still be set again. */
    public void release(TimerEntry entry) {
        if (entry.slot == TimerEntry.NO_SLOT) return;
        cancel(entry);
        append(FREE, entry.slot);
        entries[entry.slot] = null;
        entry.slot = TimerEntry.NO_SLOT;
    }

    /** Returns the time until an entry fires, or 0 if it is unset or overdue. */
    public long nanosLeft(TimerEntry entry) {
        if (entry.isPaused) return dueNanos(entry);
        return entry.isSet ? Math.max(0, dueNanos(entry) - clock.nanos()) : 0;
    }

    long dueNanos(TimerEntry entry) {
        return dueNanos[entry.slot];
    }

    /** Settles what fires in this tick. Call it as soon as the clock has advanced. */
    public void beginTick() {
        long last = clock.nanos() >>> BUCKET_BITS;
        for (long turn = Math.max(sweptToNanos >>> BUCKET_BITS, last - BUCKETS + 1); turn <= last; turn++) {
            int bucket = (int) turn & (BUCKETS - 1);
            if (dueNanos[bucket] <= clock.nanos()) takeDue(bucket);
        }
        for (int shift = 0; !isDueSorted(); shift += DIGIT_BITS) sortDueByDigit(shift);
        sweptToNanos = clock.nanos();
    }

    private void takeDue(int bucket) {
        dueNanos[bucket] = Long.MAX_VALUE;
        for (int slot = next[bucket], after; slot != bucket; slot = after) {
            after = next[slot];
            if (dueNanos[slot] <= clock.nanos()) append(DUE, unlink(slot));
            else dueNanos[bucket] = Math.min(dueNanos[bucket], dueNanos[slot]);
        }
    }

    private boolean isDueSorted() {
        int slot = next[DUE];
        while (next[slot] != DUE && dueNanos[slot] <= dueNanos[next[slot]]) slot = next[slot];
        return next[slot] == DUE;
    }

    /** One pass of a radix sort, which keeps the order of equal times. */
    private void sortDueByDigit(int shift) {
        while (next[DUE] != DUE) {
            int digit = (int) ((dueNanos[next[DUE]] - sweptToNanos) >>> shift) & (DIGITS - 1);
            append(BUCKETS + digit, unlink(next[DUE]));
        }
        for (int digit = BUCKETS; digit < DUE; digit++) {
            while (next[digit] != digit) append(DUE, unlink(next[digit]));
        }
    }

    /** Fires those that were due as the tick began, and have not been set anew or cancelled since. */
    public void fireDue() {
        for (int fired = 0; next[DUE] != DUE; fired++) {
            if (fired % BATCH == 0) prefetch();
            TimerEntry entry = entryAt(next[DUE]);
            cancel(entry);
            try {
                entry.fire();
            } catch (Throwable thrown) {
                onError.accept(thrown);
            }
        }
    }

    private void prefetch() {
        for (int i = 0, slot = next[DUE]; i < BATCH && slot != DUE; i++, slot = next[slot])
            prefetched += entryAt(slot).slot;
        for (int i = 0, slot = next[DUE]; i < BATCH && slot != DUE; i++, slot = next[slot])
            prefetched += entryAt(slot).prefetch();
    }

    private TimerEntry entryAt(int slot) {
        return Objects.requireNonNull(entries[slot]);
    }

    private void append(int list, int slot) {
        previous[slot] = previous[list];
        next[slot] = list;
        next[previous[list]] = slot;
        previous[list] = slot;
    }

    private int unlink(int slot) {
        next[previous[slot]] = next[slot];
        previous[next[slot]] = previous[slot];
        return slot;
    }

    private void grow(int slots) {
        int before = entries.length;
        entries = Arrays.copyOf(entries, slots);
        next = Arrays.copyOf(next, slots);
        previous = Arrays.copyOf(previous, slots);
        dueNanos = Arrays.copyOf(dueNanos, slots);
        for (int slot = before; slot < slots; slot++) {
            if (slot > FREE) append(FREE, slot);
            else next[slot] = previous[slot] = slot;
        }
    }
}
