package dev.wits.survival.launcher;

import dev.wits.survival.Game;
import java.io.PrintWriter;
import java.util.concurrent.locks.LockSupport;

/** Runs a game with no window. */
public final class Headless {
    private static final long STEP_NANOS = (long) (Game.STEP * 1e9);
    private static final int SECONDS_BETWEEN_LINES = 10;

    private Headless() {}

    /** Simulates some game time as fast as it can. */
    public static void simulate(Game game, double seconds) {
        for (long steps = Math.round(seconds / Game.STEP); steps > 0; steps--) {
            long deadline = System.nanoTime() + STEP_NANOS;
            game.step();
            // In a real frame the workers would have had this long. Racing ahead would age the world while they think.
            while (game.wits().statistics().planning().busyWorkers() > 0 && System.nanoTime() - deadline < 0) {
                LockSupport.parkNanos(20_000);
            }
        }
    }

    /** Plays in real time until the thread is interrupted, and prints a line now and then. */
    static void play(Game game, PrintWriter out) {
        long last = System.nanoTime();
        double nextLine = 0;
        while (!Thread.currentThread().isInterrupted()) {
            if (game.world().time() >= nextLine) {
                out.println(Summary.of(game).inOneLine());
                nextLine += SECONDS_BETWEEN_LINES;
            }
            LockSupport.parkNanos(STEP_NANOS);
            long now = System.nanoTime();
            game.advance((now - last) / 1e9);
            last = now;
        }
    }
}
