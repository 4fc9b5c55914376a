package dev.wits.agent.schedule;

import java.util.List;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Gets a backlog worked on off the game thread. The game thread calls every method. */
public final class Workers {
    /** A worker gives its thread back after this much work, so that zones that share an executor take turns. */
    private static final long SHIFT = 100 * Backlog.SLICE;

    /** An executor that starts nothing for this many ticks is taken to have lost what it was given. */
    private static final int TICKS_OF_PATIENCE = 120;

    private final Backlog backlog;
    private final Lookout lookout;
    private final int count;
    private final Consumer<Throwable> onRefusal;
    private final Executor executor;
    private final @Nullable ExecutorService own;
    private final List<Thread> threads = new CopyOnWriteArrayList<>();
    private final Runnable shift = this::workShift;
    private final AtomicInteger hired = new AtomicInteger();
    private final AtomicInteger busy = new AtomicInteger();
    private volatile int shiftsBegun;
    private volatile @Nullable Thread gameThread;
    private volatile boolean closed;
    private int shiftsSeen;
    private int ticksIgnored;
    private boolean refusing;
    private @Nullable FutureTask<?> grant;

    /** Starts no thread until there is work. */
    public Workers(Backlog backlog, Settings settings, Consumer<Throwable> onRefusal) {
        this(backlog, new Lookout(backlog, LockSupport::parkNanos), settings, onRefusal);
    }

    Workers(Backlog backlog, Lookout lookout, Settings settings, Consumer<Throwable> onRefusal) {
        this.backlog = backlog;
        this.lookout = lookout;
        this.count = settings.workers();
        this.onRefusal = onRefusal;
        Executor given = settings.executor();
        own = given == null ? Executors.newFixedThreadPool(Math.max(1, count), this::newThread) : null;
        executor = given == null ? Objects.requireNonNull(own) : given;
    }

    private Thread newThread(Runnable work) {
        Thread thread = new Thread(work, "wits-planner-" + (threads.size() + 1));
        thread.setDaemon(true);
        threads.add(thread);
        return thread;
    }

    /** Returns how many are working now, or have been given work and are yet to wake. */
    public int busy() {
        return Math.min(Math.max(busy.get(), hired.get()), backlog.openCount());
    }

    /** Sets workers to the backlog, once a tick. Returns false if the game thread must do the work instead. */
    public boolean dispatch(long nowNanos) {
        int ready = backlog.readyCount();
        // The game's own threads have other work, and are never kept waiting.
        if (own != null) lookout.noteTick(nowNanos, ready);
        if (ready == 0) return true;
        gameThread = Thread.currentThread();
        for (int wanted = Math.min(count - hired.get(), ready); wanted > 0; wanted--) {
            hired.incrementAndGet();
            if (!offer(shift)) return hired.decrementAndGet() > 0 && !isIgnored();
        }
        return !isIgnored();
    }

    private boolean isIgnored() {
        int begun = shiftsBegun;
        ticksIgnored = begun != shiftsSeen || busy.get() > 0 ? 0 : Math.min(ticksIgnored + 1, TICKS_OF_PATIENCE);
        shiftsSeen = begun;
        return ticksIgnored == TICKS_OF_PATIENCE;
    }

    // Only whether the count moves matters, and nothing but speed rests on the yield.
    @SuppressWarnings({"NonAtomicVolatileUpdate", "ThreadPriorityCheck"})
    private void workShift() {
        shiftsBegun++;
        // The system may have woken this thread on the game thread's core, in the middle of a tick.
        Thread.yield();
        boolean more = (workBusily(SHIFT) || lookout.awaitJobs())
                && !Thread.currentThread().equals(gameThread);
        if (more) {
            try {
                executor.execute(shift);
                return;
            } catch (RuntimeException refused) {
                // The next tick offers the work again, and reports a refusal on the game thread.
            }
        }
        hired.decrementAndGet();
    }

    private boolean workBusily(long amount) {
        if (closed) return false;
        busy.incrementAndGet();
        try {
            return backlog.work(amount);
        } finally {
            busy.decrementAndGet();
        }
    }

    /** Has exactly this much work done, in order and on one thread, by the time that {@link #awaitGrant} returns. */
    public void grant(long amount) {
        if (backlog.readyCount() == 0) return;
        if (count == 0) {
            backlog.work(amount);
            return;
        }
        FutureTask<?> task = new FutureTask<>(() -> workBusily(amount));
        grant = task;
        offer(task);
    }

    /** Waits for the last grant, or does its work here if no worker has begun it. */
    public void awaitGrant() {
        FutureTask<?> task = grant;
        if (task == null) return;
        grant = null;
        task.run();
        uninterruptibly(task::get);
    }

    private boolean offer(Runnable work) {
        try {
            executor.execute(work);
            refusing = false;
        } catch (RuntimeException refusal) {
            if (!refusing) onRefusal.accept(refusal);
            refusing = true;
        }
        return !refusing;
    }

    /** Drops the work, and ends the runtime's own threads. The game's executor is left running. */
    public void close() {
        closed = true;
        lookout.expectNothing();
        backlog.clear();
        if (own != null) own.shutdown();
        for (Thread thread : threads) uninterruptibly(thread::join);
    }

    private interface Wait {
        void await() throws InterruptedException, ExecutionException;
    }

    private static void uninterruptibly(Wait wait) {
        boolean interrupted = false;
        try {
            while (true) {
                try {
                    wait.await();
                    return;
                } catch (InterruptedException e) {
                    interrupted = true;
                }
            }
        } catch (ExecutionException e) {
            throw new IllegalStateException("a planning worker failed", e.getCause());
        } finally {
            if (interrupted) Thread.currentThread().interrupt();
        }
    }
}
