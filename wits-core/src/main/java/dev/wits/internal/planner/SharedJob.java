package dev.wits.internal.planner;

import dev.wits.internal.planner.task.Job;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A job that any number of threads may advance, a short step each, and that is done once. It begins when first advanced. */
public final class SharedJob<T> {
    /** A job under way, and how to get its result. */
    private record Running<T>(Job job, Supplier<T> result) {}

    private final Object lock = new Object();
    private @Nullable Supplier<Running<T>> starter;
    private @Nullable Running<T> running;
    private volatile long work;
    private volatile long nanos;
    private volatile @Nullable T result;

    private SharedJob(Supplier<Running<T>> starter) {
        this.starter = starter;
    }

    public static <J extends Job, T> SharedJob<T> of(Supplier<J> maker, Function<J, T> resultOf) {
        return new SharedJob<>(() -> {
            J job = maker.get();
            return new Running<>(job, () -> resultOf.apply(job));
        });
    }

    /**
     * Works until {@link #work()} passes {@code totalWork} or all is done, and returns whether all of it fits in that much work.
     * The answer does not depend on what other callers have done.
     */
    public boolean advanceTo(long totalWork) {
        while (result == null && work <= totalWork) step();
        return result != null && work <= totalWork;
    }

    /** Returns the result, or null if the job is not done. */
    public @Nullable T result() {
        return result;
    }

    /** Does all that is left, and returns the result. */
    public T finish() {
        advanceTo(Long.MAX_VALUE);
        return Objects.requireNonNull(result);
    }

    public long work() {
        return work;
    }

    public long nanos() {
        return nanos;
    }

    @SuppressWarnings("NonAtomicVolatileUpdate") // Written only under the lock.
    private void step() {
        synchronized (lock) {
            if (starter == null) return;
            long began = System.nanoTime();
            if (running == null) work = 0;
            Running<T> current = running == null ? starter.get() : running;
            // A step that runs out of memory leaves the job half way, so the next caller starts afresh.
            running = null;
            int done = current.job.step();
            if (done == Job.DONE) {
                result = current.result.get();
                starter = null;
            } else {
                running = current;
                work += done;
            }
            nanos += System.nanoTime() - began;
        }
    }
}
