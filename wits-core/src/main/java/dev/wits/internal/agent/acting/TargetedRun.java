package dev.wits.internal.agent.acting;

import dev.wits.agent.StopCause;
import dev.wits.behaviour.Behaviour;
import dev.wits.behaviour.Ending;
import dev.wits.behaviour.Status;
import dev.wits.behaviour.Ticket;
import dev.wits.internal.agent.core.GameQuery;
import dev.wits.internal.agent.core.Selection;
import dev.wits.internal.claims.ClaimRegistry;
import dev.wits.internal.definition.TargetRule;
import dev.wits.internal.runtime.NestedBehaviour;
import dev.wits.internal.runtime.RuntimeBehaviour;
import dev.wits.internal.runtime.TimerBatch;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Picks a target, moves to it and runs a behaviour. It never stops one while a method of theirs is running, and its claims end with it. */
abstract class TargetedRun<A> extends StepContext<A> {
    enum Phase {
        IDLE,
        PICKING,
        MOVING,
        ACTING,
        STOPPING
    }

    /** After going back so often in one run, it takes the target for lost. */
    private static final int MOST_RETURNS = 8;

    private @Nullable StopCause stopAfterCall;

    /**
     * Whether its last turn found nothing in its way, nothing has happened to it since, and nothing can without its being told. Then a
     * {@link RoutineTurn} serves.
     */
    private boolean isRoutine;

    Phase phase = Phase.IDLE;

    /** The distance at which it was last known to be in range, or NaN if that is not watched. */
    double distanceInRange = Double.NaN;

    /** When its behaviour began, less any time for which it was frozen. */
    long actingSinceNanos;

    int returns;
    private boolean inGameCode;
    boolean timerFired;

    int position = TurnList.NONE;

    /** Whether its mover or behaviour could not go on from a save, and starts in its next turn. */
    boolean startsAgain;

    /** Null while it has a turn in every tick. */
    @Nullable
    Pacing pacing;

    /** When it was frozen, or -1. */
    long frozenAtNanos = -1;

    TargetedRun(StepScheduler steps, A actor) {
        super(steps, actor);
    }

    /** Returns a query with which to pick its target, which the caller closes. */
    abstract GameQuery<A> query();

    /** Returns why it cannot go on, if it cannot. */
    abstract @Nullable StopCause obstacle();

    /** Returns whether {@link #obstacle} can change its answer only after {@link #endRoutine}. */
    abstract boolean isToldOfObstacles();

    /** Called just before the last stop. */
    abstract void ending(StopCause cause);

    @Override
    protected abstract void report(Throwable thrown);

    /** Called after it. */
    abstract void ended(@Nullable Object left, StopCause cause);

    /** Returns whether it has stopped for good, and needs no place among those that take turns. */
    abstract boolean isOver();

    abstract Behaviour<A> behaviour(boolean mover);

    abstract boolean isShared(boolean mover);

    /** Returns the behaviours that are its character's own, and have been made. */
    abstract List<Behaviour<?>> ownBehaviours();

    /** Called once any target is picked, before anything else of a run. */
    void beginning() {}

    /** Called before each start of the mover or the behaviour. */
    void entering() {}

    /** Returns whether its behaviour has begun and is to finish. */
    boolean isUninterruptible() {
        return false;
    }

    @Override
    protected final Behaviour<A> behaviourToStart() {
        return behaviour(phase == Phase.MOVING);
    }

    @Override
    final boolean isRunning() {
        return phase != Phase.IDLE && phase != Phase.STOPPING;
    }

    /** Returns whether the game has given its result, so that what the work has used up must not count against it. */
    final boolean isAnswered() {
        return phase == Phase.ACTING && hasAnsweredTicket();
    }

    /** Begins on what it is about, with a target that was reserved if that is still good. */
    final void begin(@Nullable Reservation reserved) {
        TargetRule rule = this.rule;
        phase = Phase.PICKING;
        returns = 0;
        // A pace that has ended is kept only for the time that the last run was still owed.
        if (pacing != null && pacing.intervalNanos == 0) pacing = null;
        StopCause failure = null;
        inGameCode = true;
        try {
            if (rule != null && !takeTarget(rule, reserved)) failure = StopCause.NO_TARGET;
        } catch (Throwable thrown) {
            report(thrown);
            failure = StopCause.THREW;
        }
        if (reserved != null && (failure != null || rule == null)) reserved.release();
        beginning();
        if (survivesCall(failure)) enter(rule != null && rule.needsMover() ? Phase.MOVING : Phase.ACTING);
    }

    private boolean takeTarget(TargetRule rule, @Nullable Reservation reserved) {
        try (GameQuery<A> query = query()) {
            if (reserved != null && query.isFree(reserved.target())) {
                target = reserved.target();
                keep(reserved.claim(), rule.isHeldUntilPlanEnds);
                return true;
            }
            if (reserved != null) reserved.release();
            Selection selection = query.selection();
            selection.givenUp = amountsGivenUp();
            Object picked = query.pick(selection);
            target = picked;
            if (picked != null) keep(selection.claim(picked), rule.isHeldUntilPlanEnds);
            return picked != null;
        }
    }

    /** Returns the actor's reservations that are not in its way, or null for all. */
    @Nullable
    List<ClaimRegistry.Hold> amountsGivenUp() {
        return null;
    }

    private void enter(Phase next) {
        phase = next;
        endRoutine();
        entering();
        startsAgain = false;
        actingSinceNanos = host().clock().nanos();
        if (pacing != null) pacing.paidUntilNanos = host().clock().nanos();
        inGameCode = true;
        handle(start());
    }

    private void handle(@Nullable Status status) {
        if (!survivesCall(status == null ? StopCause.THREW : null)) return;
        if (status != null && status.isDone()) complete(status == Status.SUCCESS);
        else if (needsTurns()) requestTurn();
    }

    private boolean survivesCall(@Nullable StopCause failure) {
        inGameCode = false;
        StopCause cause = stopAfterCall != null ? stopAfterCall : failure;
        if (cause != null) finish(cause);
        return cause == null;
    }

    boolean needsTurns() {
        return isRunning()
                && (startsAgain
                        || wantsTurn()
                        || timerFired
                        || !Double.isNaN(distanceInRange)
                        || (rule != null && rule.lost != null));
    }

    /** Reads each part of this object, and the game's objects. */
    final int prefetchOwn() {
        return (hasTicket() ? 1 : 0) + RoutineTurn.prefetch(actor(), target);
    }

    /** Does one tick's work, and returns whether it needs a turn in the next. */
    final boolean update(double deltaSeconds) {
        if (frozenAtNanos < 0) {
            if (pacing == null) work(deltaSeconds);
            else workIfDue(pacing);
        }
        return endTurn();
    }

    /** Has the next turn, which it has asked for, be a routine one if it is fit for that. Nothing may be in its way. */
    final void beginRoutine() {
        isRoutine = isFitForRoutine();
        if (isRoutine) steps.performing.beginRoutine(this);
    }

    private boolean isFitForRoutine() {
        return frozenAtNanos < 0
                && pacing == null
                && !hasTicket()
                && Double.isNaN(distanceInRange)
                && !isUninterruptible()
                && isToldOfObstacles();
    }

    /** Has its next turn be a full one, as something has happened to it. */
    final void endRoutine() {
        if (!isRoutine) return;
        isRoutine = false;
        steps.performing.endRoutine(this);
        inGameCode |= isPerforming();
    }

    @Override
    protected final boolean isPerforming() {
        return position != TurnList.NONE && steps.performing.inRoutineTurn == position;
    }

    // Each of the following finishes a routine turn that has met with something, and returns as update does.

    final boolean afterTest(boolean isLost, double deltaSeconds) {
        endRoutine();
        if (isLost ? survivesCall(StopCause.TARGET_LOST) : canGoOn(false)) goOn(deltaSeconds);
        return endTurn();
    }

    final boolean afterPerform(@Nullable Status answer) {
        endRoutine();
        inGameCode = true;
        handle(takeAnswer(answer));
        return endTurn();
    }

    final boolean afterThrow(Throwable thrown) {
        endRoutine();
        inGameCode = true;
        report(thrown);
        survivesCall(StopCause.THREW);
        return endTurn();
    }

    /** Settles whether its next turn is a routine one, and returns whether it needs that turn. */
    private boolean endTurn() {
        boolean stays =
                frozenAtNanos < 0 && (pacing == null ? needsTurns() : isRunning() && (timerFired || hasResult()));
        isRoutine &= stays;
        if (isRoutine) beginRoutine();
        return stays;
    }

    /** A result never waits for a turn. */
    private void workIfDue(Pacing paced) {
        if (paced.isDue || paced.intervalNanos == 0 || timerFired || hasResult()) work(paced.takeTurn());
        if (paced.intervalNanos == 0) pacing = null;
        else if (needsTurns()) paced.awaitTurn(steps.nextPaced);
        else paced.stop();
    }

    private void work(double deltaSeconds) {
        if (!isRunning() || startedIn(host().clock().ticks()) || !(isAnswered() || canGoOn(true))) return;
        goOn(deltaSeconds);
    }

    private void goOn(double deltaSeconds) {
        if (startsAgain) {
            enter(phase);
            return;
        }
        inGameCode = true;
        handle(takeTurn(deltaSeconds));
        if (timerFired) complete(timerSucceeds());
    }

    final void tickEvery(long nanos) {
        if (nanos == turnIntervalNanos()) return;
        if (pacing == null) pacing = new Pacing(host(), nanos(), this::requestTurn);
        pacing.stop();
        pacing.intervalNanos = nanos;
        endRoutine();
        NestedBehaviour<?> nested = nested();
        if (nested != null) nested.tickEvery(nanos);
        if (needsTurns()) requestTurn();
    }

    @Override
    public final long turnIntervalNanos() {
        return pacing == null ? 0 : pacing.intervalNanos;
    }

    /** Returns the clock's time or, while it is frozen, the time at which it froze. */
    final long nanos() {
        return frozenAtNanos >= 0 ? frozenAtNanos : clock().nanos();
    }

    final void freeze() {
        if (frozenAtNanos >= 0) return;
        frozenAtNanos = host().clock().nanos();
        endRoutine();
        if (pacing != null) pacing.stop();
        freezeRun();
        ownBehaviours().stream()
                .map(RuntimeBehaviour::behind)
                .filter(Objects::nonNull)
                .forEach(NestedBehaviour::freeze);
    }

    final void thaw(TimerBatch timers) {
        if (frozenAtNanos < 0) return;
        if (pacing != null) pacing.paidUntilNanos += host().clock().nanos() - frozenAtNanos;
        actingSinceNanos += host().clock().nanos() - frozenAtNanos;
        frozenAtNanos = -1;
        thawRun(timers);
        ownBehaviours().stream()
                .map(RuntimeBehaviour::behind)
                .filter(Objects::nonNull)
                .forEach(nested -> nested.thaw(timers));
        if (needsTurns()) requestTurn();
    }

    private boolean canGoOn(boolean testsTarget) {
        StopCause cause;
        boolean hasLeftRange = false;
        isRoutine = true;
        inGameCode = true;
        try {
            cause = testsTarget && !isUninterruptible() && isTargetLost() ? StopCause.TARGET_LOST : obstacle();
            hasLeftRange = cause == null && !isUninterruptible() && RangeProbe.isOutOfRange(this);
        } catch (Throwable thrown) {
            report(thrown);
            cause = StopCause.THREW;
        }
        if (!survivesCall(cause)) return false;
        if (hasLeftRange) goBack();
        return !hasLeftRange;
    }

    private boolean isTargetLost() {
        return rule != null && target != null && rule.isLost(actor(), target);
    }

    private void goBack() {
        if (++returns > MOST_RETURNS) {
            finish(StopCause.TARGET_LOST);
            return;
        }
        leavePhase(Ending.ABORTED);
        if (survivesCall(null)) enter(Phase.MOVING);
    }

    private void leavePhase(Ending ending) {
        inGameCode = true;
        timerFired = false;
        distanceInRange = Double.NaN;
        stop(ending);
    }

    /** Ends the mover's run, and starts the behaviour. */
    private void arrive() {
        leavePhase(Ending.SUCCESS);
        StopCause failure = null;
        try {
            RangeProbe.noteArrival(this);
        } catch (Throwable thrown) {
            report(thrown);
            failure = StopCause.THREW;
        }
        if (survivesCall(failure)) enter(Phase.ACTING);
    }

    private void complete(boolean succeeded) {
        if (succeeded && phase == Phase.MOVING) {
            arrive();
        } else if (succeeded) {
            finish(StopCause.SUCCEEDED);
        } else if (blamesTarget) {
            finish(StopCause.TARGET_LOST);
        } else {
            finish(phase == Phase.MOVING ? StopCause.TARGET_UNREACHABLE : StopCause.FAILED);
        }
    }

    /** Stops it now or, if the game's code for it is running, when that returns. */
    final void abort(StopCause cause) {
        if (!isRunning()) return;
        endRoutine();
        if (!inGameCode) finish(cause);
        else if (stopAfterCall == null) stopAfterCall = cause;
    }

    private void finish(StopCause cause) {
        boolean wasActing = phase == Phase.ACTING;
        phase = Phase.STOPPING;
        endRoutine();
        if (!wasActing) actingSinceNanos = host().clock().nanos();
        startsAgain = false;
        if (pacing != null) pacing.stop();
        stopAfterCall = null;
        timerFired = false;
        distanceInRange = Double.NaN;
        ending(cause);
        stop(cause.ending());
        ClaimRegistry.releaseAll(claims);
        Object left = target;
        target = null;
        blamesTarget = false;
        phase = Phase.IDLE;
        ended(left, cause);
    }

    @Override
    protected final void requestTurn() {
        steps.performing.request(this);
    }

    final void withdrawTurn() {
        steps.performing.withdraw(this);
    }

    /** Has the runtime's timers and lists let go of it, now that it is over. */
    final void release() {
        host().wheel().release(this);
        if (pacing != null) pacing.stop();
        if (position != TurnList.NONE) requestTurn();
    }

    @Override
    protected final void fire() {
        timerFired = true;
        endRoutine();
        requestTurn();
    }

    @Override
    public final Status endAfter(double seconds, Status result) {
        Status waiting = super.endAfter(seconds, result);
        timerFired = false;
        return waiting;
    }

    @Override
    public final Ticket ticket() {
        Ticket taken = super.ticket();
        endRoutine();
        return taken;
    }
}
