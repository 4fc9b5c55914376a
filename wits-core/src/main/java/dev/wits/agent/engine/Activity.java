package dev.wits.agent.engine;

import dev.wits.agent.Agent;
import dev.wits.agent.Step;
import dev.wits.agent.StopCause;
import dev.wits.behaviour.Behaviour;
import dev.wits.behaviour.Ending;
import dev.wits.behaviour.Run;
import dev.wits.behaviour.Status;
import dev.wits.behaviour.Ticket;
import dev.wits.behaviour.host.PostedTicket;
import dev.wits.time.nanos.Durations;
import dev.wits.time.queue.Prefetch;
import dev.wits.time.queue.Sleeper;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Picks a target, moves to it and runs a behaviour, and is the {@link Run} of both the mover and the behaviour. It owns
 * their lifecycle: each start gets one stop, never while one of their methods is running, and claims end with it.
 */
abstract class Activity<A> extends Situation<A> implements Step<A> {
    private enum Phase {
        IDLE,
        PICKING,
        MOVING,
        ACTING,
        STOPPING
    }

    private final class Timer extends Sleeper {
        /** The activity, its agent, and what the agent holds. */
        private static final int DEPTHS = 3;

        Timer() {
            super(DEPTHS);
        }

        @Override
        protected void wakeUp() {
            timerRang = true;
            crowd.executive.list(Activity.this);
        }

        @Override
        public int prefetch(int depth) {
            if (depth == 0) return Activity.this.prefetch();
            LiveAgent<?> owner = owner();
            return owner == null ? 0 : owner.prefetch(depth - 1);
        }
    }

    boolean listed;
    private Phase phase = Phase.IDLE;
    private @Nullable Behaviour<A> current;
    private ClaimBook.@Nullable Hold claims;
    private long startedInTick;
    private boolean performs;
    private boolean blamesTarget;

    private boolean inCall;
    private @Nullable StopCause stopAfterCall;

    private final Timer timer = new Timer();
    private boolean timerRang;
    private boolean timerSucceeds;
    private @Nullable PostedTicket ticket;
    private @Nullable Status ticketResult;

    Activity(Crowd crowd) {
        super(crowd);
    }

    abstract @Nullable Object pick(Targeting<A, ?> by);

    abstract Behaviour<A> mover();

    abstract Behaviour<A> behaviour();

    /** Returns why it cannot go on, if it cannot. */
    abstract @Nullable StopCause obstacle();

    /** Called just before the last stop. */
    abstract void ending(StopCause cause);

    /** Called after it. */
    abstract void ended(StopCause cause);

    abstract void report(Throwable thrown);

    /** Returns the agent whose plan it serves, if any. */
    abstract @Nullable LiveAgent<?> owner();

    final boolean isRunning() {
        return phase != Phase.IDLE && phase != Phase.STOPPING;
    }

    int prefetch() {
        return Prefetch.of(crowd) + Prefetch.of(current);
    }

    final boolean isMoving() {
        return phase == Phase.MOVING;
    }

    final boolean isActing() {
        return phase == Phase.ACTING;
    }

    /** Returns whether the game has given its result, so that what the work has used up must not count against it. */
    final boolean isAnswered() {
        return isActing() && ticket != null && ticket.isAnswered();
    }

    final void begin(@Nullable Targeting<A, ?> targetRule) {
        rule = targetRule;
        phase = Phase.PICKING;
        StopCause failure = null;
        inCall = true;
        try {
            beginning();
            if (targetRule != null && stopAfterCall == null && !takeTarget(targetRule)) failure = StopCause.NO_TARGET;
        } catch (Throwable thrown) {
            report(thrown);
            failure = StopCause.THREW;
        }
        if (survivesCall(failure)) launch(Deed.moves(targetRule) ? Phase.MOVING : Phase.ACTING);
    }

    /** Called before anything else of a run. */
    void beginning() {}

    private boolean takeTarget(Targeting<A, ?> by) {
        Object picked = pick(by);
        target = picked;
        return picked != null && (by.holders() == 0 || hold(picked, by.holders(), by.isHeldUntilPlanEnds()));
    }

    private void launch(Phase next) {
        phase = next;
        startedInTick = clock().ticks();
        call(true, 0);
    }

    private void call(boolean starts, double deltaSeconds) {
        Status status = Status.FAILURE;
        StopCause failure = null;
        inCall = true;
        try {
            if (starts) current = isMoving() ? mover() : behaviour();
            Behaviour<A> behaviour = Objects.requireNonNull(current);
            Status answer = starts ? behaviour.start(this) : behaviour.perform(this, deltaSeconds);
            status = Objects.requireNonNull(answer, "the behaviour answered null instead of a Status");
        } catch (Throwable thrown) {
            report(thrown);
            failure = StopCause.THREW;
        }
        if (!survivesCall(failure)) return;
        if (status.isDone()) {
            settle(status == Status.SUCCESS);
        } else {
            performs = status == Status.RUNNING;
            if (wantsTurns()) crowd.executive.list(this);
        }
    }

    private boolean survivesCall(@Nullable StopCause failure) {
        inCall = false;
        StopCause cause = stopAfterCall != null ? stopAfterCall : failure;
        if (cause != null) finish(cause);
        return cause == null;
    }

    final boolean wantsTurns() {
        return isRunning() && (performs || timerRang || ticketResult != null || (rule != null && rule.canBeLost()));
    }

    /** Does one tick's work. */
    final void turn(double deltaSeconds) {
        if (!isRunning() || startedInTick == clock().ticks()) return;
        if (!isAnswered() && !canGoOn()) return;
        if (ticketResult != null) {
            settle(ticketResult == Status.SUCCESS);
            return;
        }
        if (performs) call(false, deltaSeconds);
        if (timerRang) settle(timerSucceeds);
    }

    private boolean canGoOn() {
        StopCause cause;
        inCall = true;
        try {
            cause = rule != null && target != null && isLost(rule, target) ? StopCause.TARGET_LOST : obstacle();
        } catch (Throwable thrown) {
            report(thrown);
            cause = StopCause.THREW;
        }
        return survivesCall(cause);
    }

    private void settle(boolean succeeded) {
        if (succeeded && isMoving()) {
            inCall = true;
            stopCurrent(Ending.SUCCESS);
            if (survivesCall(null)) launch(Phase.ACTING);
        } else if (succeeded) {
            finish(StopCause.SUCCEEDED);
        } else if (blamesTarget) {
            finish(StopCause.TARGET_LOST);
        } else {
            finish(isMoving() ? StopCause.TARGET_UNREACHABLE : StopCause.FAILED);
        }
    }

    /** Stops it now or, if the game's code for it is running, when that returns. */
    final void abort(StopCause cause) {
        if (!isRunning()) return;
        if (!inCall) finish(cause);
        else if (stopAfterCall == null) stopAfterCall = cause;
    }

    private void finish(StopCause cause) {
        phase = Phase.STOPPING;
        stopAfterCall = null;
        ending(cause);
        stopCurrent(cause.ending());
        ClaimBook.releaseChain(claims);
        claims = null;
        target = null;
        blamesTarget = false;
        phase = Phase.IDLE;
        ended(cause);
    }

    private void stopCurrent(Ending ending) {
        Behaviour<A> stopping = current;
        current = null;
        if (ticket != null) ticket.expire();
        ticket = null;
        ticketResult = null;
        cancelTimer();
        performs = false;
        try {
            if (stopping != null) stopping.stop(this, ending);
        } catch (Throwable thrown) {
            report(thrown);
        }
    }

    private void cancelTimer() {
        crowd.host.dormitory().cancel(timer);
        timerRang = false;
    }

    /** Has the runtime's timers let go of it. */
    final void dismissTimer() {
        crowd.host.dormitory().dismiss(timer);
    }

    @Override
    public final Status endAfter(double seconds, Status result) {
        if (!result.isDone()) throw new IllegalArgumentException("a run ends with SUCCESS or FAILURE, not " + result);
        if (!inCall) throw PostedTicket.askedTooLate();
        checkRunning();
        long nanos = Durations.toNanos(seconds);
        cancelTimer();
        crowd.host.dormitory().sleep(timer, nanos);
        timerSucceeds = result == Status.SUCCESS;
        return Status.WAITING;
    }

    @Override
    public final Ticket ticket() {
        if (!inCall) throw PostedTicket.askedTooLate();
        checkRunning();
        if (ticket == null) {
            ticket = new PostedTicket(crowd.host, result -> {
                ticketResult = result;
                crowd.executive.list(this);
            });
        }
        return ticket;
    }

    @Override
    public final boolean claim(Object thing, int holders) {
        checkRunning();
        return hold(thing, holders, false);
    }

    @Override
    public final boolean claimUntilPlanEnds(Object thing, int holders) {
        checkRunning();
        return hold(thing, holders, true);
    }

    private boolean hold(Object thing, int holders, boolean untilPlanEnds) {
        ClaimBook.Hold hold = crowd.claims.take(thing, actor(), holders);
        if (hold == null) return false;
        LiveAgent<?> owner = untilPlanEnds ? owner() : null;
        if (owner != null && owner.route != null) {
            hold.next = owner.planClaims;
            owner.planClaims = hold;
        } else {
            hold.next = claims;
            claims = hold;
        }
        return true;
    }

    @Override
    public final Status targetLost() {
        checkRunning();
        blamesTarget = target != null;
        return Status.FAILURE;
    }

    @Override
    @SuppressWarnings("unchecked") // An agent and the tasks in its steps have one actor.
    public final Agent<A> agent() {
        LiveAgent<?> owner = owner();
        if (owner == null) throw new IllegalStateException("'" + name() + "' is a task outside any agent's plan");
        return (Agent<A>) owner;
    }

    private void checkRunning() {
        crowd.host.checkThread();
        if (current == null) throw new IllegalStateException("this run is over; a callback should keep its ticket");
    }
}
