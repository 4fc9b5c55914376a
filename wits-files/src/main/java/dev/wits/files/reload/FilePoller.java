package dev.wits.files.reload;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** A daemon thread that calls back often enough for {@link Changes} to report a save within a second. Thread-safe. */
public final class FilePoller {
    /** A save is seen twice before it is reported, so it waits for two of these at the most. */
    private static final long POLL_MILLIS = 150;

    private final CountDownLatch stopped = new CountDownLatch(1);
    private final Thread thread;

    /** Makes a poller that has not started. */
    public FilePoller(String threadName, Runnable poll) {
        thread = new Thread(() -> repeat(poll), threadName);
        thread.setDaemon(true);
    }

    /** Starts the thread. Call it once. */
    public void start() {
        thread.start();
    }

    /** Stops for good, without waiting for a poll that is under way. */
    public void stop() {
        stopped.countDown();
    }

    boolean isStopped() {
        return stopped.getCount() == 0;
    }

    /** Waits for the thread to end, after {@link #stop}. */
    void join() {
        try {
            thread.join();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void repeat(Runnable poll) {
        try {
            while (!stopped.await(POLL_MILLIS, TimeUnit.MILLISECONDS)) poll.run();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
