package dev.wits.internal.runtime;

import dev.wits.behaviour.Behaviour;
import dev.wits.behaviour.Ending;
import dev.wits.behaviour.Run;
import dev.wits.behaviour.Saveable;
import dev.wits.behaviour.Status;
import dev.wits.behaviour.Ticket;
import dev.wits.internal.save.SaveReader;
import dev.wits.internal.save.SaveWriter;
import dev.wits.time.nanos.Durations;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The one lifecycle of a {@link Behaviour}, for a plan's step and a tree's task alike: each start gets one stop, with which the
 * run's timer and ticket end. What the behaviour throws is reported. It is used again for each run, and is its own timer.
 */
public abstract class BehaviourRun<A> extends TimerEntry implements Run<A> {
    // The bits of a saved run.
    private static final int PERFORMS = 1;
    private static final int HAS_TIMER = 1 << 1;
    private static final int TIMER_SUCCEEDS = 1 << 2;
    private static final int HAS_TICKET = 1 << 3;
    private static final int SHARED = 1 << 4;

    private @Nullable PostedTicket ticket;
    private @Nullable Behaviour<A> behaviour;
    private boolean started;
    private boolean inCall;
    private boolean performs;
    private boolean hasTimer;
    private boolean timerSucceeds;

    /** The low half of the tick's number. It recurs after years, and then costs the run one turn. */
    private int startedInTick;

    protected abstract Host host();

    protected abstract Behaviour<A> behaviourToStart();

    protected abstract void report(Throwable thrown);

    /** Has its owner give it a turn in the coming ticks, for as long as it {@link #wantsTurn}. */
    protected abstract void requestTurn();

    /**
     * Returns whether {@link #behaviourToStart} gives the same object until the stop. Then one that only waits is not stored: the
     * collector's write barrier on each start slows a large crowd markedly.
     */
    protected boolean findsBehaviourAgain() {
        return false;
    }

    /** Returns the behaviour that has started and not stopped, if any. */
    private @Nullable Behaviour<A> current() {
        return behaviour == null && started ? behaviourToStart() : behaviour;
    }

    /** Starts the behaviour, and returns its answer, or null if it threw. */
    public final @Nullable Status start() {
        startedInTick = (int) host().clock().ticks();
        inCall = true;
        try {
            Behaviour<A> starting = behaviourToStart();
            started = true;
            if (!findsBehaviourAgain()) behaviour = starting;
            Status status = answered(starting.start(this));
            if (performs) {
                behaviour = starting;
                requestTurn();
            }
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
        Status status = perform(deltaSeconds);
        inCall = false;
        return status;
    }

    /** Returns whether its next turn is to {@link #perform}. */
    public final boolean performsNext() {
        return performs && !hasResult();
    }

    /**
     * Performs, and returns the answer, or null if it threw. While the behaviour goes on running this writes nothing, which spares a
     * large crowd much traffic to memory. So an owner that calls it in place of {@link #takeTurn} must answer {@link #isPerforming}.
     */
    public final @Nullable Status perform(double deltaSeconds) {
        try {
            Status status = Objects.requireNonNull(behaviour).perform(this, deltaSeconds);
            return status == Status.RUNNING ? status : answered(status);
        } catch (Throwable thrown) {
            return threw(thrown);
        }
    }

    /** Returns the behaviour, if that has asked to perform, for an owner that calls it by itself. */
    public final @Nullable Behaviour<A> performer() {
        return performs ? behaviour : null;
    }

    /** Takes the answer to such a call, and returns as {@link #perform} does. */
    protected final @Nullable Status takeAnswer(@Nullable Status status) {
        try {
            return answered(status);
        } catch (RuntimeException thrown) {
            return threw(thrown);
        }
    }

    /** Returns whether its owner is calling {@link #perform}, or the performer. */
    protected boolean isPerforming() {
        return false;
    }

    private Status answered(@Nullable Status status) {
        inCall = false;
        Status given = Objects.requireNonNull(status, "the behaviour answered null instead of a Status");
        performs = given == Status.RUNNING;
        return given;
    }

    private @Nullable Status threw(Throwable thrown) {
        inCall = false;
        report(thrown);
        return null;
    }

    /** Stops the behaviour, if one has started. */
    public final void stop(Ending ending) {
        Behaviour<A> stopping = current();
        started = false;
        behaviour = null;
        performs = false;
        hasTimer = false;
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
        return performs || hasResult();
    }

    public final boolean hasTicket() {
        return ticket != null;
    }

    /** Returns whether its ticket's result has landed. */
    public final boolean hasResult() {
        return ticket != null && ticket.result != null;
    }

    public final boolean startedIn(long tick) {
        return startedInTick == (int) tick;
    }

    /** Returns whether its ticket has been completed, though the result may not have landed yet. */
    public final boolean hasAnsweredTicket() {
        return ticket != null && ticket.answered;
    }

    public final boolean hasTimer() {
        return hasTimer;
    }

    public final boolean timerSucceeds() {
        return timerSucceeds;
    }

    @Override
    public Status endAfter(double seconds, Status result) {
        if (!result.isDone()) throw new IllegalArgumentException("a run ends with SUCCESS or FAILURE, not " + result);
        checkInCall();
        host().wheel().set(this, Durations.toNanos(seconds));
        hasTimer = true;
        timerSucceeds = result == Status.SUCCESS;
        return Status.WAITING;
    }

    @Override
    public Ticket ticket() {
        checkInCall();
        if (ticket == null) ticket = new PostedTicket(host(), this);
        return ticket;
    }

    /** A callback that kept this object could otherwise end whichever run it is by then. */
    private void checkInCall() {
        if (inCall || isPerforming()) return;
        throw new IllegalStateException("a run gives its ticket and sets its timer only in start or perform, as the"
                + " object is reused; take the ticket there, and let the callback keep that");
    }

    protected final void checkStarted() {
        host().checkThread();
        if (!started) throw new IllegalStateException("this run is over; a callback should keep its ticket");
    }

    /** Returns the least time between its turns, which a tree that it runs takes on. */
    public long turnIntervalNanos() {
        return 0;
    }

    /** Returns the tree, agent or target's task that it waits for, if any, even behind a behaviour of the game's. */
    public final @Nullable NestedBehaviour<?> nested() {
        return ticket == null ? null : ticket.nested;
    }

    /** Pauses its timer, and freezes what it waits for. Its owner must give it no turn, even if it asks for one. */
    public final void freezeRun() {
        host().wheel().pause(this);
        if (ticket != null && ticket.nested != null) ticket.nested.freeze();
    }

    public final void thawRun(TimerBatch timers) {
        timers.add(this);
        if (ticket != null && ticket.nested != null) ticket.nested.thaw(timers);
    }

    /**
     * Writes the run as one group. Its owner writes the {@linkplain Saving#state state} of the behaviour.
     *
     * @param shared whether all characters share the behaviour, so that it has no state
     */
    public final void saveRun(Saving saving, boolean shared) {
        SaveWriter out = saving.out;
        int group = out.beginGroup();
        out.writeInt((performs ? PERFORMS : 0)
                | (hasTimer ? HAS_TIMER : 0)
                | (timerSucceeds ? TIMER_SUCCEEDS : 0)
                | (ticket != null ? HAS_TICKET : 0)
                | (shared ? SHARED : 0));
        saving.timer(this);
        if (ticket != null && !ticket.save(out)) {
            NestedBehaviour<?> nested = RuntimeBehaviour.behind(current());
            int inner = out.beginGroup();
            boolean goesOn = nested != null && nested.saveRun(saving);
            out.endGroup(inner);
            out.writeBoolean(goesOn);
        }
        out.endGroup(group);
    }

    /**
     * Goes on with a saved run, in place of {@link #start}, once the behaviour has been given its state. Otherwise lists the run as
     * dropped, and returns false: the owner is then to start it again in the next tick.
     *
     * @param in the group that {@link #saveRun} wrote
     */
    public final boolean restoreRun(SaveReader in, Restoring restoring, boolean shared, Supplier<String> part) {
        try {
            int bits = in.readInt();
            SavedTimer timer = SavedTimer.read(in);
            Behaviour<A> going = behaviourToStart();
            boolean onlyWaits = (bits & (PERFORMS | HAS_TIMER)) == HAS_TIMER;
            if ((bits & HAS_TICKET) != 0) {
                restoreTicket(going, in, restoring);
            } else if (!onlyWaits && !(shared && (bits & SHARED) != 0) && !restoring.hasRestored(going)) {
                throw new IllegalArgumentException(
                        going instanceof Saveable ? "it has no saved state" : "its behaviour is not Saveable");
            } else if (going instanceof RuntimeBehaviour) {
                throw new IllegalArgumentException("it is another kind of behaviour now");
            }
            behaviour = going;
            started = true;
            startedInTick = (int) host().clock().ticks();
            performs = (bits & PERFORMS) != 0;
            hasTimer = (bits & HAS_TIMER) != 0;
            timerSucceeds = (bits & TIMER_SUCCEEDS) != 0;
            restoring.timer(timer, this);
            if (performs) requestTurn();
            return true;
        } catch (RuntimeException unfit) {
            stop(Ending.ABORTED);
            restoring.drop(part.get(), "it starts again, as " + Restoring.reason(unfit));
            return false;
        }
    }

    private void restoreTicket(Behaviour<A> going, SaveReader in, Restoring restoring) {
        PostedTicket restored = new PostedTicket(host(), this);
        ticket = restored;
        if (!in.readsNull()) {
            restored.restore(in, restoring);
            return;
        }
        SaveReader inner = in.readGroup();
        if (!in.readBoolean() || !(going instanceof RuntimeBehaviour<A> outer) || !restoring.hasRestored(going)) {
            throw new IllegalArgumentException("it waited on a ticket");
        }
        NestedBehaviour<A> nested = outer.madeBy(host().part(RuntimeBehaviour.Factory.class));
        inCall = true;
        try {
            nested.restoreRun(this, inner, restoring);
            restored.nested = nested;
        } finally {
            inCall = false;
        }
    }
}
