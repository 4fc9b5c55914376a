package dev.wits.agent.schedule;

import org.jspecify.annotations.Nullable;

/** Work that is done in slices. The {@link Backlog} hands it to one thread at a time. */
public abstract class Job {
    long sequence;
    boolean hasSeat;
    volatile boolean cancelled;
    private boolean finished;
    private long nanos;
    private long endedNanos;
    private @Nullable Throwable thrown;

    /** Does about that much work, calls {@link #finish} if that was all, and returns how much it did. */
    protected abstract long advance(long work);

    /** Gives back its working memory. If it is advanced again, it starts over. */
    protected abstract void rewind();

    /** Returns whether it holds memory of its own between slices, so that only a few such may be open at once. */
    protected abstract boolean needsSeat();

    protected final void finish() {
        finished = true;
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
