package dev.wits.internal.runtime;

import dev.wits.behaviour.Behaviour;
import dev.wits.behaviour.Ending;
import dev.wits.behaviour.Run;
import dev.wits.behaviour.Status;
import dev.wits.behaviour.Ticket;
import dev.wits.time.nanos.Durations;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The one lifecycle of a {@link Behaviour}, for a plan's step and a tree's task alike: each start gets one stop, with which the
 * run's timer and ticket end. What the behaviour throws is reported. It is used again for each run, and is its own timer.
 */
public abstract class BehaviourRun<A> extends TimerEntry implements Run<A>, ForwardingContext<A> {
    private @Nullable Behaviour<A> behaviour;
    private @Nullable PostedTicket ticket;
    private boolean inCall;
    private boolean performs;
    private boolean timerSucceeds;

    /** The low half of the tick's number. It recurs after years, and then costs the run one turn. */
    private int startedInTick;

    protected abstract Host host();

    protected abstract Behaviour<A> behaviourToStart();

    protected abstract void report(Throwable thrown);

    /** Has its owner give it a turn in the coming ticks, for as long as it {@link #wantsTurn}. */
    protected abstract void requestTurn();

    /** Starts the behaviour, and returns its answer, or null if it threw. */
    public final @Nullable Status start() {
        startedInTick = (int) host().clock().ticks();
        inCall = true;
        try {
            behaviour = behaviourToStart();
            Status status = answered(behaviour.start(this));
            if (performs) requestTurn();
            return status;
        } catch (Throwable thrown) {
            return threw(thrown);
        }
    }

    /** Returns the ticket's result, or else performs if the behaviour asked for that. Returns null if it threw. */
    public final @Nullable Status takeTurn(double deltaSeconds) {
        if (ticket != null && ticket.result != null) return ticket.result;
        if (!performs) return Status.WAITING;
        inCall = true;
        try {
            return answered(Objects.requireNonNull(behaviour).perform(this, deltaSeconds));
        } catch (Throwable thrown) {
            return threw(thrown);
        }
    }

    private Status answered(Status status) {
        inCall = false;
        performs = Objects.requireNonNull(status, "the behaviour answered null instead of a Status") == Status.RUNNING;
        return status;
    }

    private @Nullable Status threw(Throwable thrown) {
        inCall = false;
        report(thrown);
        return null;
    }

    /** Stops the behaviour, if one has started. */
    public final void stop(Ending ending) {
        Behaviour<A> stopping = behaviour;
        behaviour = null;
        performs = false;
        if (ticket != null) ticket.run = null;
        ticket = null;
        host().wheel().cancel(this);
        try {
            if (stopping != null) stopping.stop(this, ending);
        } catch (Throwable thrown) {
            report(thrown);
        }
    }

    public final boolean wantsTurn() {
        return performs || (ticket != null && ticket.result != null);
    }

    public final boolean startedIn(long tick) {
        return startedInTick == (int) tick;
    }

    /** Returns whether its ticket has been completed, though the result may not have landed yet. */
    public final boolean hasAnsweredTicket() {
        return ticket != null && ticket.answered;
    }

    public final boolean timerSucceeds() {
        return timerSucceeds;
    }

    @Override
    public Status endAfter(double seconds, Status result) {
        if (!result.isDone()) throw new IllegalArgumentException("a run ends with SUCCESS or FAILURE, not " + result);
        checkInCall();
        host().wheel().set(this, Durations.toNanos(seconds));
        timerSucceeds = result == Status.SUCCESS;
        return Status.WAITING;
    }

    @Override
    public final Ticket ticket() {
        checkInCall();
        if (ticket == null) ticket = new PostedTicket(host(), this);
        return ticket;
    }

    /** A callback that kept this object could otherwise end whichever run it is by then. */
    private void checkInCall() {
        if (inCall) return;
        throw new IllegalStateException("a run gives its ticket and sets its timer only in start or perform, as the"
                + " object is reused; take the ticket there, and let the callback keep that");
    }

    protected final void checkStarted() {
        host().checkThread();
        if (behaviour == null) throw new IllegalStateException("this run is over; a callback should keep its ticket");
    }
}
