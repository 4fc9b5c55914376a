package dev.wits.workbench.live;

import dev.wits.Wits;
import dev.wits.workbench.server.HttpException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** Runs a page's commands on the game thread, and has the server's thread wait for the outcome. */
public final class GameThread {
    private static final int MOST_WAITING = 64;
    private static final int TIMEOUT_SECONDS = 10;

    private final Wits wits;
    private final Semaphore places = new Semaphore(MOST_WAITING);

    /** Runs commands in this runtime. */
    public GameThread(Wits wits) {
        this.wits = wits;
    }

    /** Throws what the command throws. One that has not begun in time is withdrawn, so that it is no surprise later. */
    public void run(Runnable command) throws InterruptedException {
        if (!places.tryAcquire()) throw notTicking();
        FutureTask<Boolean> task = new FutureTask<>(command, true);
        wits.post(() -> {
            places.release();
            task.run();
        });
        try {
            task.get(TIMEOUT_SECONDS, TimeUnit.SECONDS);
        } catch (TimeoutException e) {
            throw notTicking();
        } catch (ExecutionException e) {
            if (e.getCause() instanceof RuntimeException thrown) throw thrown;
            throw new IllegalStateException(e.getCause());
        } finally {
            task.cancel(false);
        }
    }

    private static HttpException notTicking() {
        return new HttpException(503, "The game did not answer, as no tick has ended for a while.");
    }
}
