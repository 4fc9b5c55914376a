package dev.wits.workbench.server;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;

/**
 * Frees threads that are stuck on a connection. The JDK's server has only JVM-wide time limits, which are not a
 * library's to set; interrupting a thread closes the channel that it is blocked on.
 */
final class Watchdog {
    private final long timeoutNanos;
    private final Map<Thread, Long> armedAtNanos = new HashMap<>();

    Watchdog(Duration timeout) {
        timeoutNanos = timeout.toNanos();
    }

    /** Starts the calling thread's timeout. */
    synchronized void arm() {
        armedAtNanos.put(Thread.currentThread(), System.nanoTime());
    }

    synchronized void disarm() {
        armedAtNanos.remove(Thread.currentThread());
    }

    /** Interrupts each thread whose timeout has passed, until the calling thread is interrupted. */
    synchronized void runUntilInterrupted() {
        try {
            while (true) {
                wait(Math.max(1, timeoutNanos / 4_000_000));
                long now = System.nanoTime();
                armedAtNanos.forEach((thread, since) -> {
                    if (now - since > timeoutNanos) thread.interrupt();
                });
            }
        } catch (InterruptedException closed) {
            Thread.currentThread().interrupt();
        }
    }
}
