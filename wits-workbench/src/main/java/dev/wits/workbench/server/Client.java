package dev.wits.workbench.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/**
 * One open page's stream of server-sent events. Nothing is queued for it: its thread fetches the latest values when it
 * is ready for more, so a page that never reads holds one message and delays nobody.
 */
public final class Client {
    private record Message(String topic, Object value) {}

    private static final long WAIT_MILLIS = 25;
    private static final int WAITS_A_SECOND = 40;

    private final long id;
    private final OutputStream out;
    private final Watchdog watchdog;
    private final Semaphore updates = new Semaphore(0);
    private final Map<String, Object> lastSent = new HashMap<>();
    private volatile boolean hasRoutineUpdate;

    Client(long id, OutputStream out, Watchdog watchdog) {
        this.id = id;
        this.out = out;
        this.watchdog = watchdog;
    }

    /** Returns the number that the page names in requests about its own stream. */
    public long id() {
        return id;
    }

    /** Sends a topic's value, unless an equal one was the last sent. For {@link Feed#poll} alone. */
    public void send(String topic, Object value) {
        if (!value.equals(lastSent.put(topic, value))) write("data:" + Json.GSON.toJson(new Message(topic, value)));
    }

    void wake() {
        if (updates.availablePermits() == 0) updates.release();
    }

    void noteRoutineUpdate() {
        hasRoutineUpdate = true;
    }

    @SuppressWarnings("ThreadPriorityCheck") // Nothing but speed rests on the yield.
    void pollAndWait(List<Feed> feeds) throws InterruptedException {
        hasRoutineUpdate = false;
        for (Feed feed : feeds) feed.poll(this);
        // Only a write finds out that the other end has gone.
        if (!awaitUpdate()) write(":");
        // The system may have woken this thread on the game thread's core, in the middle of a tick.
        Thread.yield();
    }

    private boolean awaitUpdate() throws InterruptedException {
        for (int waits = 0; waits < WAITS_A_SECOND; waits++) {
            if (updates.tryAcquire(WAIT_MILLIS, TimeUnit.MILLISECONDS) || hasRoutineUpdate) return true;
        }
        return false;
    }

    private void write(String event) {
        watchdog.arm();
        try {
            out.write((event + "\n\n").getBytes(UTF_8));
            out.flush();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            watchdog.disarm();
        }
    }
}
