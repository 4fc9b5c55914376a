package dev.wits.agent.schedule;

import java.util.function.LongConsumer;

/**
 * Has the workers of a large crowd look for the next tick's jobs themselves, between naps. Thread-safe, but only the game
 * thread notes ticks.
 *
 * <p>Waking a thread can cost the waker dearly: a busy host runs the woken core of a virtual machine in place of the game
 * thread's, until its jobs are done. So workers nap only where that would be long, and where a nap is a small part of a tick.
 */
final class Lookout {
    static final int MANY_JOBS = 64;
    private static final long NAP_NANOS = 2_000_000;
    private static final long SHORTEST_TICK_NANOS = 4 * NAP_NANOS;

    /** Enough to span a tick at 20 a second. */
    private static final int MOST_NAPS = 30;

    private final Backlog backlog;
    private final LongConsumer nap;
    private volatile boolean expectsJobs;
    private long lastTickNanos;

    Lookout(Backlog backlog, LongConsumer nap) {
        this.backlog = backlog;
        this.nap = nap;
    }

    /** Takes the next tick to be like this one, which has left so many jobs. */
    void noteTick(long nowNanos, int jobs) {
        expectsJobs = jobs >= MANY_JOBS && nowNanos - lastTickNanos >= SHORTEST_TICK_NANOS;
        lastTickNanos = nowNanos;
    }

    /** Has everyone give up after the present nap. */
    void expectNothing() {
        expectsJobs = false;
    }

    /** Keeps a worker who has run out of jobs for as long as more are expected, and returns whether they came. */
    boolean awaitJobs() {
        for (int naps = 0; naps < MOST_NAPS && expectsJobs; naps++) {
            nap.accept(NAP_NANOS);
            if (backlog.readyCount() > 0) return true;
        }
        return false;
    }
}
