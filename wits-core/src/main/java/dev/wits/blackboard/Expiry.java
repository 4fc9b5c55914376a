package dev.wits.blackboard;

import dev.wits.internal.access.KeyExpiry;
import dev.wits.time.Timers;
import org.jspecify.annotations.Nullable;

/** The timer that unsets one key of one board. It is kept for the next time, so that expiring allocates nothing once warm. */
final class Expiry implements KeyExpiry {
    private final Blackboard board;
    private final Key<?> key;
    private @Nullable Timers timers;
    private long timer;

    Expiry(Blackboard board, Key<?> key) {
        this.board = board;
        this.key = key;
    }

    void set(double seconds, Timers on) {
        long next = on.after(seconds, this);
        cancel();
        timers = on;
        timer = next;
    }

    void cancel() {
        if (timers != null) timers.cancel(timer);
        timers = null;
    }

    double secondsLeft() {
        return timers == null ? 0 : timers.secondsLeft(timer);
    }

    long timerOn(Object asking) {
        return asking.equals(timers) ? timer : Timers.NONE;
    }

    @Override
    public Object board() {
        return board;
    }

    @Override
    public void run() {
        board.unset(key);
    }
}
