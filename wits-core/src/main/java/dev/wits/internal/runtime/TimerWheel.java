package dev.wits.internal.runtime;

import dev.wits.time.Clock;
import java.util.Arrays;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Fires {@link TimerEntry timers} in order of time, and those of one instant in the order in which they were set (Varghese and
 * Lauck, "Hashed and hierarchical timing wheels", 1987).
 *
 * <p>The buckets hold an <em>item</em> for each setting: the entry's slot and sequence number, so no reference is stored.
 * Cancelling leaves the item where it is, to be dropped when it is due or when such items are most of the wheel.
 */
public final class TimerWheel {
    private static final int MOST_ITEMS_A_TIMER = 4;
    private static final int ITEMS_ALWAYS_KEPT = 1024;
    private static final int BATCH = 32;

    private final Clock clock;
    private final Consumer<Throwable> onError;
    private final TimeBuckets buckets = new TimeBuckets();
    private final DueList due = new DueList();
    private final TimeBuckets.Receiver takeIfDue = this::takeIfDue;
    private final TimeBuckets.Receiver keepIfSet = this::keepIfSet;

    private @Nullable TimerEntry[] entries = new TimerEntry[16];
    private int slotsUsed;
    private int[] freeSlots = new int[16];
    private int freeCount;
    private int lastSequence;
    private int count;

    @SuppressWarnings("UnusedVariable") // It keeps the compiler from dropping the reads.
    private int prefetched;

    TimerWheel(Clock clock, Consumer<Throwable> onError) {
        this.clock = clock;
        this.onError = onError;
    }

    int count() {
        return count;
    }

    /** Has an entry fire after a delay, instead of at any time that it had, and no sooner than the next tick. */
    public void set(TimerEntry entry, long delayNanos) {
        cancel(entry);
        if (entry.slot == TimerEntry.NO_SLOT) {
            if (freeCount == 0 && slotsUsed == entries.length)
                entries = Arrays.copyOf(entries, slotsUsed + slotsUsed / 2);
            entry.slot = freeCount > 0 ? freeSlots[--freeCount] : slotsUsed++;
            entries[entry.slot] = entry;
        }
        if (++lastSequence == TimerEntry.UNSET) lastSequence++;
        entry.sequence = lastSequence;
        entry.dueNanos = clock.nanos() + delayNanos;
        count++;
        buckets.add(entry.dueNanos, (long) entry.sequence << Integer.SIZE | entry.slot);
    }

    public void cancel(TimerEntry entry) {
        if (!entry.isSet()) return;
        entry.sequence = TimerEntry.UNSET;
        count--;
        if (buckets.size() > ITEMS_ALWAYS_KEPT + MOST_ITEMS_A_TIMER * (long) count) buckets.emptyNext(keepIfSet);
    }

    /** Cancels, and lets go of an entry. Its owner must call this when it is done with it. It may still be set again. */
    public void release(TimerEntry entry) {
        if (entry.slot == TimerEntry.NO_SLOT) return;
        cancel(entry);
        if (freeCount == freeSlots.length) freeSlots = Arrays.copyOf(freeSlots, 2 * freeCount);
        freeSlots[freeCount++] = entry.slot;
        entries[entry.slot] = null;
        entry.slot = TimerEntry.NO_SLOT;
    }

    /** Returns the time until an entry fires, or 0 if it is unset or overdue. */
    public long nanosLeft(TimerEntry entry) {
        return entry.isSet() ? Math.max(0, entry.dueNanos - clock.nanos()) : 0;
    }

    /** Settles what fires in this tick. Call it as soon as the clock has advanced. */
    public void beginTick() {
        buckets.sweep(clock.nanos(), takeIfDue);
        due.sort();
    }

    private void takeIfDue(long dueNanos, long item) {
        if (dueNanos <= clock.nanos()) due.add(dueNanos, item);
        else buckets.add(dueNanos, item);
    }

    private void keepIfSet(long dueNanos, long item) {
        if (entryOf(item) != null) buckets.add(dueNanos, item);
    }

    /** Fires those that were due as the tick began, and have not been set anew or cancelled since. */
    public void fireDue() {
        for (int i = 0; i < due.size(); i++) {
            if (i % BATCH == 0) prefetch(i, Math.min(i + BATCH, due.size()));
            TimerEntry entry = entryOf(due.item(i));
            // Sequence numbers come round again after four billion, so an old item may have the present one's.
            if (entry == null || entry.dueNanos > clock.nanos()) continue;
            entry.sequence = TimerEntry.UNSET;
            count--;
            try {
                entry.fire();
            } catch (Throwable thrown) {
                onError.accept(thrown);
            }
        }
        due.clear();
    }

    private void prefetch(int from, int to) {
        int sum = 0;
        for (int i = from; i < to; i++) sum += entryOf(due.item(i)) == null ? 0 : 1;
        for (int i = from; i < to; i++) {
            TimerEntry entry = entryOf(due.item(i));
            if (entry != null) sum += entry.prefetch();
        }
        prefetched = sum;
    }

    private @Nullable TimerEntry entryOf(long item) {
        TimerEntry entry = entries[(int) item];
        return entry != null && entry.sequence == (int) (item >>> Integer.SIZE) ? entry : null;
    }
}
