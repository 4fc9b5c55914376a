package dev.wits.agent.schedule;

import org.jspecify.annotations.Nullable;

/** Work that is done in slices. The {@link Backlog} hands it to one thread at a time. */
public abstract class Job {
    /** How far a job has come, which decides its share of the work and of the memory. It never goes back. */
    public enum Stage {
        /** It has had no slice. */
        NEW,
        /** Somebody is waiting for it. */
        AWAITED,
        /** It has given a first answer, and is still short. */
        IMPROVING,
        /** It is long or large, and nobody waits for it. */
        LONG
    }

    /** The most memory that a job holds between slices before it is {@link Stage#LONG}. */
    public static final long SMALL_BYTES = 1 << 20;

    long sequence;

    /** The stage in whose queue it is, and the memory that is set aside for it there. */
    Stage queuedAs = Stage.NEW;

    long reservedBytes;
    boolean listedForGame;

    /** Whether it has finished and been handed back. Under the backlog's lock. */
    boolean settled;

    volatile boolean cancelled;
    boolean hasNews;
    private boolean finished;
    private long nanos;
    private long endedNanos;
    private @Nullable Throwable thrown;

    /** Whether it had finished when it was last handed to the game thread. */
    boolean ended;

    /** Does about that much work, calls {@link #finish} if that was all, and returns how much it did. */
    protected abstract long advance(long work);

    /** Gives back its working memory. If it is advanced again, it starts over. */
    protected abstract void rewind();

    /** Returns its stage after a slice that did not finish it. */
    protected abstract Stage stage();

    /** Returns the most memory that it may come to hold at a stage. */
    protected abstract long maxBytes(Stage stage);

    /** Has the job handed to the game thread after this slice, though it goes on. */
    protected final void reportProgress() {
        hasNews = true;
    }

    protected final void finish() {
        finished = true;
    }

    /** Returns whether it had finished when the game thread was last given it. Only then may that read all of it. */
    public final boolean hasEnded() {
        return ended;
    }

    /** Returns the time spent on it. */
    public final long nanos() {
        return nanos;
    }

    /** Returns {@link System#nanoTime} as its last slice ended. */
    public final long endedNanos() {
        return endedNanos;
    }

    /** Returns what ended it, if it threw. */
    public final @Nullable Throwable thrown() {
        return thrown;
    }

    final void open(long number) {
        sequence = number;
        queuedAs = Stage.NEW;
        settled = false;
        ended = false;
        hasNews = false;
        finished = false;
        nanos = 0;
        thrown = null;
    }

    final boolean isFinished() {
        return finished;
    }

    final long slice(long work) {
        long began = System.nanoTime();
        long done = 0;
        try {
            if (cancelled) finish();
            else done = advance(work);
        } catch (Throwable failure) {
            thrown = failure;
            finish();
        }
        if (finished) rewind();
        endedNanos = System.nanoTime();
        nanos += endedNanos - began;
        return done;
    }
}
