package dev.wits.internal.runtime;

import dev.wits.behaviour.Status;
import dev.wits.behaviour.Ticket;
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

    PostedTicket(Host host, BehaviourRun<?> run) {
        this.host = host;
        this.run = run;
    }

    @Override
    public void complete(boolean succeeded) {
        if (host.isTickingHere()) answered = true;
        if (!isOver()) host.post(() -> deliver(Status.of(succeeded)));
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
