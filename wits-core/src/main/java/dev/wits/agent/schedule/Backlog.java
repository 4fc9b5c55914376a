package dev.wits.agent.schedule;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Queue;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The jobs of one runtime, and the order in which they get slices. Thread-safe, and deterministic on one thread.
 *
 * <p>A new job gets one slice, first come first served, and most end in it. The others are <em>slow</em>: they take
 * turns, and while new jobs wait they get a fifth of the work between them. So neither kind starves the other. Only a
 * few slow searches keep their memory; the rest start over when a seat is free.
 */
public final class Backlog {
    /** The work of a slice: about a tenth of a millisecond. */
    public static final long SLICE = 2_000;

    /** What a slice is charged beyond its work, for starting and ending. */
    public static final long OVERHEAD = 50;

    private static final int SEATS = 32;
    private static final int NEW_PER_SLOW = 4;
    private static final Comparator<Job> BY_SEQUENCE = Comparator.comparingLong(job -> job.sequence);

    private final Queue<Job> fresh = new ArrayDeque<>();
    private final Queue<Job> slow = new ArrayDeque<>();
    private final Queue<Job> standing = new ArrayDeque<>();
    private final List<Job> finished = new ArrayList<>();
    private int seatsTaken;
    private int inHand;
    private long owedToSlow;
    /** Only the game thread adds jobs. */
    private long added;

    /** False only while no job waits for a slice, so that {@link #addAndTry} seldom needs the lock. */
    private volatile boolean mayHaveReady;

    private long lastFinished;
    private boolean outOfOrder;

    /** Queues a job. */
    public synchronized void add(Job job) {
        job.open(added++);
        fresh.add(job);
        mayHaveReady = true;
    }

    /** Has a job end at its next slice. It must never be added again. */
    public void cancel(Job job) {
        job.cancelled = true;
    }

    /** Returns how many jobs have not had their first slice. */
    public synchronized int freshCount() {
        return fresh.size();
    }

    /** Returns how many jobs could take a slice now. */
    public synchronized int readyCount() {
        mayHaveReady = !fresh.isEmpty() || !slow.isEmpty();
        return fresh.size() + slow.size();
    }

    /** Returns how many jobs could take a slice now, or are taking one. */
    synchronized int openCount() {
        return fresh.size() + slow.size() + inHand;
    }

    /** Hands over the finished jobs, in the order in which they were added. */
    public synchronized void collect(Consumer<Job> into) {
        if (outOfOrder) finished.sort(BY_SEQUENCE);
        outOfOrder = false;
        lastFinished = -1;
        for (int i = 0; i < finished.size(); i++) into.accept(finished.get(i));
        finished.clear();
    }

    /** Gives slices on this thread until about that much work is done. Returns false if it ran out of jobs first. */
    public boolean work(long amount) {
        for (long left = amount; left > 0; ) {
            Job job = take();
            if (job == null) return false;
            long done = OVERHEAD + job.slice(SLICE);
            handBack(job, done);
            left -= done;
        }
        return true;
    }

    /**
     * Gives a new job its first slice here and now, if no other is owed one, and returns whether that finished it. If not, it
     * is queued. This spares a game thread that plans for itself the way through the queues.
     */
    public boolean addAndTry(Job job) {
        if (mayHaveReady && readyCount() > 0) {
            add(job);
            return false;
        }
        job.open(added++);

        long done = job.slice(SLICE);
        if (job.isFinished()) return true;
        putBack(job, done);
        return false;
    }

    /** Drops every job that no thread is working on. */
    public synchronized void clear() {
        fresh.clear();
        slow.clear();
        standing.clear();
        finished.clear();
    }

    private synchronized @Nullable Job take() {
        Job job = next();
        if (job != null) inHand++;
        return job;
    }

    private synchronized void handBack(Job job, long done) {
        inHand--;
        putBack(job, done);
    }

    private @Nullable Job next() {
        if (slow.isEmpty() || (owedToSlow <= 0 && !fresh.isEmpty())) return fresh.poll();
        if (!fresh.isEmpty()) owedToSlow -= NEW_PER_SLOW * SLICE;
        return slow.remove();
    }

    private synchronized void putBack(Job job, long done) {
        mayHaveReady = true;
        if (!job.hasSeat && job.needsSeat() && !slow.isEmpty()) owedToSlow += done;
        if (job.isFinished()) {
            if (!job.cancelled) finished.add(job);
            outOfOrder |= job.sequence < lastFinished;
            lastFinished = job.sequence;
            if (job.hasSeat) passSeatOn(job);
        } else if (job.hasSeat || !job.needsSeat()) {
            slow.add(job);
        } else if (seatsTaken < SEATS) {
            seat(job);
        } else {
            job.rewind();
            standing.add(job);
        }
    }

    private void seat(Job job) {
        seatsTaken++;
        job.hasSeat = true;
        slow.add(job);
    }

    private void passSeatOn(Job job) {
        seatsTaken--;
        job.hasSeat = false;
        if (!standing.isEmpty()) seat(standing.remove());
    }
}
