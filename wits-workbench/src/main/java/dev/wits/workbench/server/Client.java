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

    private final long id;
    private final OutputStream out;
    private final Watchdog watchdog;
    private final Semaphore news = new Semaphore(0);
    private final Map<String, Object> lastSent = new HashMap<>();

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
        if (news.availablePermits() == 0) news.release();
    }

    @SuppressWarnings("ThreadPriorityCheck") // Nothing but speed rests on the yield.
    void pollAndWait(List<Feed> feeds) throws InterruptedException {
        for (Feed feed : feeds) feed.poll(this);
        // Only a write finds out that the other end has gone.
        if (!news.tryAcquire(1, TimeUnit.SECONDS)) write(":");
        // The system may have woken this thread on the game thread's core, in the middle of a tick.
        Thread.yield();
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
