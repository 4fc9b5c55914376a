package dev.wits.time.queue;

import dev.wits.time.Clock;
import java.util.Arrays;
import java.util.function.Consumer;

/**
 * Wakes {@link Sleeper}s in order of time, and those of one instant in the order in which they fell asleep.
 *
 * <p>A sleeper keeps its bed from one sleep to the next. The {@link Wheel} holds a <em>call</em> for each sleep, which is
 * the bed's number and the sleep's stamp, so no reference is stored and the collector has nothing to note. Cancelling
 * leaves the call where it is, to be dropped when it is due or when such calls are most of the wheel.
 */
public final class Dormitory {
    private static final int MOST_CALLS_A_SLEEPER = 4;
    private static final int CALLS_ALWAYS_KEPT = 1024;
    /** Lies in each bed that is free, and is never asleep. */
    private static final Sleeper NOBODY = new Sleeper(0) {
        @Override
        protected void wakeUp() {}
    };

    private final Clock clock;
    private final Consumer<Throwable> onError;
    private final Wheel wheel = new Wheel();
    private final DueList due = new DueList();

    private final Wheel.Receiver takeIfDue = this::takeIfDue;
    private final Wheel.Receiver keepIfWanted = this::keepIfWanted;
    private final long[] batch = new long[Prefetch.BATCH];
    private Sleeper[] beds = new Sleeper[16];
    private int bedsMade;
    private int[] freeBeds = new int[16];
    private int freeBedCount;
    private int lastStamp;
    private int asleep;

    @SuppressWarnings("UnusedVariable") // See Prefetch.
    private int fetched;

    /** Creates one that hands what a waking sleeper throws to {@code onError}. */
    public Dormitory(Clock clock, Consumer<Throwable> onError) {
        this.clock = clock;
        this.onError = onError;
    }

    /** Returns how many are asleep. */
    public int count() {
        return asleep;
    }

    /** Has a sleeper wake after a delay, instead of at any time that it had, and no sooner than the next tick. */
    public void sleep(Sleeper sleeper, long delayNanos) {
        cancel(sleeper);
        if (sleeper.bed == Sleeper.NO_BED) giveBed(sleeper);
        if (++lastStamp == Sleeper.AWAKE) lastStamp++;
        sleeper.stamp = lastStamp;
        sleeper.dueNanos = clock.nanos() + delayNanos;
        asleep++;
        wheel.add(sleeper.dueNanos, (long) sleeper.stamp << Integer.SIZE | sleeper.bed);
    }

    /** Ends a sleep, if there is one, without waking. */
    public void cancel(Sleeper sleeper) {
        if (!sleeper.isAsleep()) return;
        sleeper.stamp = Sleeper.AWAKE;
        asleep--;
        if (wheel.size() > CALLS_ALWAYS_KEPT + MOST_CALLS_A_SLEEPER * (long) asleep) wheel.emptyNext(keepIfWanted);
    }

    /** Cancels, and lets go of a sleeper. Its owner must call this when it is done with it. It may still sleep again. */
    public void dismiss(Sleeper sleeper) {
        if (sleeper.bed == Sleeper.NO_BED) return;
        cancel(sleeper);
        if (freeBedCount == freeBeds.length) freeBeds = Arrays.copyOf(freeBeds, 2 * freeBedCount);
        freeBeds[freeBedCount++] = sleeper.bed;
        beds[sleeper.bed] = NOBODY;
        sleeper.bed = Sleeper.NO_BED;
    }

    private void giveBed(Sleeper sleeper) {
        if (freeBedCount == 0 && bedsMade == beds.length) beds = Arrays.copyOf(beds, bedsMade + bedsMade / 2);
        sleeper.bed = freeBedCount > 0 ? freeBeds[--freeBedCount] : bedsMade++;
        beds[sleeper.bed] = sleeper;
    }

    /** Returns the time until a sleeper wakes, or 0 if it is awake or overdue. */
    public long nanosLeft(Sleeper sleeper) {
        return sleeper.isAsleep() ? Math.max(0, sleeper.dueNanos - clock.nanos()) : 0;
    }

    /** Settles who wakes in this tick. Call it as soon as the clock has advanced. */
    public void beginTick() {
        wheel.sweep(clock.nanos(), takeIfDue);
        due.sort();
    }

    private void takeIfDue(long dueNanos, long call) {
        if (dueNanos <= clock.nanos()) due.add(dueNanos, call);
        else wheel.add(dueNanos, call);
    }

    private void keepIfWanted(long dueNanos, long call) {
        if (isWanted(call)) wheel.add(dueNanos, call);
    }

    /** Wakes those who were due as the tick began, and are still in that sleep. */
    public void wakeDue() {
        for (int from = 0; from < due.size(); from += batch.length) {
            int count = fetchBatch(from, Math.min(due.size(), from + batch.length));
            for (int i = 0; i < count; i++) wake(batch[i]);
        }
        due.clear();
    }

    /** Fills the batch with those of some due calls that are still wanted, and returns how many they are. */
    private int fetchBatch(int from, int to) {
        int count = 0;
        int depths = 0;
        for (int i = from; i < to; i++) {
            long call = due.item(i);
            batch[count] = call;
            // No branch may wait for the sleeper, or the next would not be fetched meanwhile.
            count += Integer.numberOfLeadingZeros(beds[(int) call].stamp ^ stampOf(call)) / Integer.SIZE;
            depths = Math.max(depths, beds[(int) call].depths);
        }
        int sum = 0;
        for (int depth = 0; depth < depths; depth++) {
            for (int i = 0; i < count; i++) sum += beds[(int) batch[i]].prefetch(depth);
        }
        fetched = sum;
        return count;
    }

    private void wake(long call) {
        Sleeper sleeper = beds[(int) call];
        // Stamps come round again after four billion sleeps, so an old call may have the present one's.
        if (!isWanted(call) || sleeper.dueNanos > clock.nanos()) return;
        sleeper.stamp = Sleeper.AWAKE;
        asleep--;
        try {
            sleeper.wakeUp();
        } catch (Throwable thrown) {
            onError.accept(thrown);
        }
    }

    private boolean isWanted(long call) {
        return beds[(int) call].stamp == stampOf(call);
    }

    private static int stampOf(long call) {
        return (int) (call >>> Integer.SIZE);
    }
}
