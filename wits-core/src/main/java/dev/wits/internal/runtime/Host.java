package dev.wits.internal.runtime;

import dev.wits.behaviour.Context;
import dev.wits.behaviour.ErrorHandler;
import dev.wits.blackboard.Blackboard;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** What the trees and agents of one runtime share: its clock, timers, inbox, error handler and parts. */
public final class Host {
    private final ErrorHandler errorHandler;
    private final int historyLength;
    private final GameClock clock = new GameClock();
    private final TimerWheel wheel = new TimerWheel(clock, thrown -> report("a timer's callback", thrown));
    private final TimerQueue timers = new TimerQueue(clock, wheel);
    private final Map<Class<?>, Object> parts = new HashMap<>();
    private @Nullable Throwable thrownByHandler;
    private final Map<String, Blackboard> boards = new LinkedHashMap<>();

    /** The last number that an agent or an instance was given. */
    long numbered;

    private final List<Runnable> inbox = new ArrayList<>();
    private volatile boolean closed;
    private long posts;
    private int refusingTicks;

    private final AtomicReference<@Nullable Thread> ticking = new AtomicReference<>();

    public Host(ErrorHandler errorHandler, int historyLength) {
        this.historyLength = historyLength;
        this.errorHandler = errorHandler;
    }

    public GameClock clock() {
        return clock;
    }

    /** Returns how many entries of history each agent and tree instance keeps. */
    public int historyLength() {
        return historyLength;
    }

    /** Returns a number for an agent or a tree instance, which no other ever has. */
    public long nextNumber() {
        return ++numbered;
    }

    public TimerWheel wheel() {
        return wheel;
    }

    public TimerQueue timers() {
        return timers;
    }

    /** Returns the global boards by name, oldest first. */
    public Map<String, Blackboard> boards() {
        return boards;
    }

    /** Offers a part of the runtime to {@link Context#runtime}. */
    public <T> void provide(Class<T> type, T part) {
        parts.put(type, part);
    }

    public <T> T part(Class<T> type) {
        Object part = parts.get(type);
        if (part == null) throw new IllegalArgumentException("the runtime has no part " + type.getName());
        return type.cast(part);
    }

    /** Hands an exception from game code to the error handler. Never throws: see {@link #rethrowFromHandler}. */
    public void report(String where, Throwable thrown) {
        try {
            errorHandler.handle(where, thrown);
        } catch (RuntimeException | Error again) {
            if (thrownByHandler == null) thrownByHandler = again;
        }
    }

    /** Throws the first thing that the error handler has thrown since the last call, now that it is safe to. */
    public void rethrowFromHandler() {
        Throwable thrown = thrownByHandler;
        thrownByHandler = null;
        if (thrown instanceof RuntimeException exception) throw exception;
        if (thrown instanceof Error error) throw error;
    }

    /** Queues work for the start of the next tick, or drops it if the runtime is closed, and returns its serial number. Safe from any thread. */
    public long post(Runnable work) {
        Objects.requireNonNull(work, "work");
        synchronized (inbox) {
            if (!closed) inbox.add(work);
            return ++posts;
        }
    }

    /** Runs what was posted before this call, in order. */
    public void deliverPosts() {
        List<Runnable> posted;
        synchronized (inbox) {
            if (inbox.isEmpty()) return;
            posted = new ArrayList<>(inbox);
            inbox.clear();
        }
        for (Runnable work : posted) {
            try {
                work.run();
            } catch (Throwable thrown) {
                report("posted work", thrown);
            }
        }
    }

    /** Claims the runtime for a tick on this thread, or says why it cannot be ticked. */
    public void beginTick() {
        checkOpen();
        if (refusingTicks > 0)
            throw new IllegalStateException(
                    "tick was called while a tree was being stopped, or a save made or restored");
        while (!ticking.compareAndSet(null, Thread.currentThread())) {
            if (isTickingHere()) throw new IllegalStateException("tick was called from inside a tick");
            checkThread();
        }
    }

    /** Keeps a callback from ticking the runtime while trees are half aborted, which can be between ticks. */
    public void refuseTicks(boolean refuse) {
        refusingTicks += refuse ? 1 : -1;
    }

    /** Gives up the claim of {@link #beginTick}. */
    public void endTick() {
        ticking.set(null);
    }

    boolean isTickingHere() {
        return Thread.currentThread().equals(ticking.get());
    }

    public boolean isTicking() {
        return ticking.get() != null;
    }

    /** Refuses a call while another thread is ticking. */
    public void checkThread() {
        Thread other = ticking.get();
        if (other != null && !other.equals(Thread.currentThread())) throw inUseBy(other);
    }

    /** Refuses a call to a closed runtime, or while another thread is ticking. */
    public void checkUsable() {
        checkOpen();
        checkThread();
    }

    /** Refuses a call from inside a tick, or from a callback that a call between ticks has led to. */
    public void checkBetweenTicks(boolean isInAgentsCallback) {
        checkUsable();
        if (isTicking() || refusingTicks > 0 || isInAgentsCallback)
            throw new IllegalStateException("saving and restoring are for between ticks, outside every callback");
    }

    private void checkOpen() {
        if (closed) throw new IllegalStateException("this runtime is closed");
    }

    private static IllegalStateException inUseBy(Thread other) {
        return new IllegalStateException("thread '" + other.getName()
                + "' is ticking this runtime; from other threads, use post(Runnable) or a ticket");
    }

    public boolean isClosed() {
        return closed;
    }

    /** Drops what was posted, and refuses further use. */
    public void close() {
        synchronized (inbox) {
            closed = true;
            inbox.clear();
        }
    }
}
