package dev.wits.agent.schedule;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Queue;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The jobs of one runtime, and the order in which they get slices. Thread-safe, and deterministic on one thread.
 *
 * <p>A new job gets one slice, first come first served, and most end in it. The others take turns with those at the same {@link
 * Job.Stage}. Each stage has a fixed share of the memory, and a fixed share of the work while others want it too (Waldspurger and
 * Weihl, "Stride scheduling", 1995). So no job starves, and none that somebody waits for is held up by long ones.
 */
public final class Backlog {
    /** The work of a slice: about a tenth of a millisecond. */
    public static final long SLICE = 2_000;

    /** What a slice is charged beyond its work, for starting and ending. */
    public static final long OVERHEAD = 50;

    private static final int CANCELLATIONS_A_SWEEP = 256;
    private static final Comparator<Job> BY_SEQUENCE = Comparator.comparingLong(job -> job.sequence);

    /** By stage. */
    private final StageQueue[] queues;

    private final Queue<Job> fresh;

    /** The jobs that have finished or made progress. */
    private final List<Job> forGame = new ArrayList<>();

    private int inHand;

    /** The pass of the queue that last had a slice. One that has been idle goes on from here. */
    private long pass;

    /** Only the game thread adds and cancels jobs. */
    private long added;

    private int cancellations;

    /** False only while no job waits for a slice, so that {@link #isIdle} seldom needs the lock. */
    private volatile boolean mayHaveReady;

    private long lastListed;
    private boolean outOfOrder;

    /** Takes the memory that the jobs may hold together. */
    public Backlog(long bytes) {
        queues = new StageQueue[] {
            new StageQueue(Job.Stage.NEW, 1, 0),
            new StageQueue(Job.Stage.AWAITED, 2, bytes / 8),
            new StageQueue(Job.Stage.IMPROVING, 8, bytes / 8),
            new StageQueue(Job.Stage.LONG, 16, bytes / 4 * 3)
        };
        fresh = queues[0].running;
    }

    /** Queues a job. */
    public synchronized void add(Job job) {
        job.open(added++);
        fresh.add(job);
        mayHaveReady = true;
    }

    /** Has a job end at its next slice. It must never be added again. */
    public void cancel(Job job) {
        job.cancelled = true;
        if (++cancellations % CANCELLATIONS_A_SWEEP == 0) dropCancelled();
    }

    private synchronized void dropCancelled() {
        for (StageQueue queue : queues) queue.dropCancelled();
        mayHaveReady = true;
    }

    /** Returns how many jobs have not had their first slice. */
    public synchronized int freshCount() {
        return fresh.size();
    }

    /** Returns how many jobs could take a slice now. */
    public synchronized int readyCount() {
        int count = 0;
        for (StageQueue queue : queues) count += queue.running.size();
        mayHaveReady = count > 0;
        return count;
    }

    /** Returns whether no job is owed a slice. */
    public boolean isIdle() {
        return !mayHaveReady || readyCount() == 0;
    }

    /** Returns how many jobs could take a slice now, or are taking one. */
    synchronized int openCount() {
        return readyCount() + inHand;
    }

    /** Hands over the jobs that have finished and, if asked, those that have made progress, in the order of their adding. */
    public synchronized void collect(Consumer<Job> into, boolean withProgress) {
        if (outOfOrder) forGame.sort(BY_SEQUENCE);
        int kept = 0;
        for (int i = 0; i < forGame.size(); i++) {
            Job job = forGame.get(i);
            if (withProgress || job.settled) {
                job.listedForGame = false;
                job.ended = job.settled;
                into.accept(job);
            } else {
                forGame.set(kept++, job);
            }
        }
        while (forGame.size() > kept) forGame.remove(forGame.size() - 1);
        outOfOrder = false;
        lastListed = kept == 0 ? -1 : forGame.get(kept - 1).sequence;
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
     * Gives a new job its first slice here and now, and returns the work. If that has {@linkplain Job#hasEnded ended} it, it is the
     * caller's again, and otherwise it is queued.
     */
    public long addAndTry(Job job) {
        job.open(added++);
        long done = OVERHEAD + job.slice(SLICE);
        job.ended = job.isFinished();
        if (!job.ended) putBack(job);
        return done;
    }

    /** Drops every job that no thread is working on. */
    public synchronized void clear() {
        for (StageQueue queue : queues) queue.clear();
        forGame.clear();
    }

    @SuppressWarnings("EnumOrdinal") // The queues are in the order of their stages.
    private StageQueue queueOf(Job.Stage stage) {
        return queues[stage.ordinal()];
    }

    private synchronized @Nullable Job take() {
        StageQueue next = null;
        for (StageQueue queue : queues) {
            queue.pass = Math.max(queue.pass, pass);
            if (!queue.running.isEmpty() && (next == null || queue.pass < next.pass)) next = queue;
        }
        if (next == null) return null;
        pass = next.pass;
        inHand++;
        return next.running.remove();
    }

    private synchronized void handBack(Job job, long done) {
        inHand--;
        queueOf(job.queuedAs).charge(done);
        putBack(job);
    }

    private synchronized void putBack(Job job) {
        mayHaveReady = true;
        job.settled = job.isFinished();
        if ((job.settled || job.hasNews) && !job.cancelled && !job.listedForGame) {
            job.listedForGame = true;
            forGame.add(job);
            outOfOrder |= job.sequence < lastListed;
            lastListed = job.sequence;
        }
        job.hasNews = false;

        StageQueue queue = queueOf(job.queuedAs);
        if (!job.settled && job.stage() == job.queuedAs) {
            queue.running.add(job);
            return;
        }
        if (job.queuedAs != Job.Stage.NEW) queue.leave(job);
        if (!job.settled) queueOf(job.stage()).enter(job);
    }
}
