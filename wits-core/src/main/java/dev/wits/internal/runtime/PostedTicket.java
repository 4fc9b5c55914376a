package dev.wits.internal.runtime;

import dev.wits.behaviour.Status;
import dev.wits.behaviour.Ticket;
import dev.wits.internal.save.SaveReader;
import dev.wits.internal.save.SaveWriter;
import org.jspecify.annotations.Nullable;

/** The ticket of one run. It carries a result to the game thread through the host's inbox. */
public final class PostedTicket implements Ticket {
    private final Host host;

    /** Null once the run is over, so that a ticket that is kept holds on to no character. */
    volatile @Nullable BehaviourRun<?> run;

    /** For the game thread only, so that nothing in a tick depends on when another thread answers. */
    boolean answered;

    @Nullable
    Status result;

    /** What will complete it, if the runtime made that. */
    @Nullable
    NestedBehaviour<?> nested;

    /** The result that is in the inbox, and its place there, for a save. */
    private @Nullable Status posted;

    private long postNumber;

    PostedTicket(Host host, BehaviourRun<?> run) {
        this.host = host;
        this.run = run;
    }

    @Override
    public synchronized void complete(boolean succeeded) {
        if (host.isTickingHere()) answered = true;
        if (isOver() || posted != null) return;
        posted = Status.of(succeeded);
        postNumber = host.post(() -> deliver(Status.of(succeeded)));
    }

    /** Writes its result, landed or not, and returns whether it has one. */
    synchronized boolean save(SaveWriter out) {
        Status given = result != null ? result : posted;
        out.writeObject(given == null ? null : (Object) (given == Status.SUCCESS));
        if (given != null) out.writeLong(result != null ? 0 : postNumber);
        return given != null;
    }

    /** Takes the result that {@link #save} wrote. */
    void restore(SaveReader in, Restoring restoring) {
        boolean succeeded = in.readBoolean();
        long order = in.readLong();
        if (order == 0) deliver(Status.of(succeeded));
        else restoring.afterwards(order, () -> complete(succeeded));
    }

    /** Hands over a result now, from the game thread. The run only notes it, and acts in its own turn. */
    public void deliver(Status given) {
        answered = true;
        BehaviourRun<?> waiting = run;
        if (waiting == null || result != null) return;
        result = given;
        waiting.requestTurn();
    }

    @Override
    public boolean isOver() {
        return run == null;
    }
}
