package dev.wits.internal.agent.acting;

import dev.wits.agent.Agent;
import dev.wits.agent.Claims;
import dev.wits.agent.Step;
import dev.wits.agent.StopCause;
import dev.wits.behaviour.Context;
import dev.wits.behaviour.Ending;
import dev.wits.behaviour.Status;
import dev.wits.internal.agent.core.ClaimRegistry;
import dev.wits.internal.agent.core.GameQuery;
import dev.wits.internal.definition.TargetRule;
import dev.wits.internal.runtime.BehaviourRun;
import dev.wits.internal.runtime.Host;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Picks a target, moves to it and runs a behaviour. It never stops one while a method of theirs is running, and its claims end with it. */
abstract class TargetedRun<A> extends BehaviourRun<A> implements Step<A> {
    enum Phase {
        IDLE,
        PICKING,
        MOVING,
        ACTING,
        STOPPING
    }

    final StepScheduler steps;
    final GameQuery<A> context;
    Phase phase = Phase.IDLE;

    private final List<Claims.Claim> claims = new ArrayList<>();
    private @Nullable StopCause stopAfterCall;
    private boolean inGameCode;
    private boolean blamesTarget;
    private boolean timerFired;
    private boolean listed;

    TargetedRun(StepScheduler steps) {
        this.steps = steps;
        context = new GameQuery<>(steps.services);
    }

    /** Returns why it cannot go on, if it cannot. */
    abstract @Nullable StopCause obstacle();

    /** Called just before the last stop. */
    abstract void ending(StopCause cause);

    /** Called after it. */
    abstract void ended(StopCause cause);

    /** Returns the executor whose plan it serves, if any. */
    abstract @Nullable PlanExecutor<?> executor();

    /** Called before anything else of a run. */
    void beginning() {}

    final boolean isRunning() {
        return phase != Phase.IDLE && phase != Phase.STOPPING;
    }

    /** Returns whether the game has given its result, so that what the work has used up must not count against it. */
    final boolean isAnswered() {
        return phase == Phase.ACTING && hasAnsweredTicket();
    }

    /** Begins on what its context is about. */
    final void begin() {
        TargetRule rule = context.rule;
        phase = Phase.PICKING;
        StopCause failure = null;
        inGameCode = true;
        try {
            beginning();
            if (rule != null && stopAfterCall == null && !takeTarget(rule)) failure = StopCause.NO_TARGET;
        } catch (Throwable thrown) {
            report(thrown);
            failure = StopCause.THREW;
        }
        if (survivesCall(failure)) enter(rule != null && rule.needsMover() ? Phase.MOVING : Phase.ACTING);
    }

    private boolean takeTarget(TargetRule rule) {
        Object picked = context.pick();
        return picked != null && (rule.holders() == 0 || hold(picked, rule.holders(), rule.isHeldUntilPlanEnds()));
    }

    private void enter(Phase next) {
        phase = next;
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

    private boolean needsTurns() {
        return isRunning() && (wantsTurn() || timerFired || (context.rule != null && context.rule.lost() != null));
    }

    /** Does one tick's work, and returns whether it needs another turn. */
    final boolean update(double deltaSeconds) {
        if (isRunning() && !startedIn(host().clock().ticks()) && (isAnswered() || canGoOn())) {
            inGameCode = true;
            handle(takeTurn(deltaSeconds));
            if (timerFired) complete(timerSucceeds());
        }
        listed = needsTurns();
        return listed;
    }

    private boolean canGoOn() {
        StopCause cause;
        inGameCode = true;
        try {
            boolean lost = context.rule != null && context.target != null && context.rule.isLost(context.target);
            cause = lost ? StopCause.TARGET_LOST : obstacle();
        } catch (Throwable thrown) {
            report(thrown);
            cause = StopCause.THREW;
        }
        return survivesCall(cause);
    }

    private void complete(boolean succeeded) {
        if (succeeded && phase == Phase.MOVING) {
            inGameCode = true;
            timerFired = false;
            stop(Ending.SUCCESS);
            if (survivesCall(null)) enter(Phase.ACTING);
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
        if (!inGameCode) finish(cause);
        else if (stopAfterCall == null) stopAfterCall = cause;
    }

    private void finish(StopCause cause) {
        phase = Phase.STOPPING;
        stopAfterCall = null;
        timerFired = false;
        ending(cause);
        stop(cause.ending());
        ClaimRegistry.releaseAll(claims);
        context.target = null;
        blamesTarget = false;
        phase = Phase.IDLE;
        ended(cause);
    }

    static boolean blamesTarget(StopCause cause) {
        return cause == StopCause.TARGET_LOST || cause == StopCause.TARGET_UNREACHABLE;
    }

    private boolean hold(Object thing, int holders, boolean untilPlanEnds) {
        Claims.Claim claim = steps.services.claims.take(thing, actor(), holders);
        PlanExecutor<?> executor = untilPlanEnds ? executor() : null;
        return claim != null && (executor != null && executor.plan() != null ? executor.planClaims : claims).add(claim);
    }

    @Override
    protected final Host host() {
        return steps.host;
    }

    @Override
    public final Context<A> context() {
        return context;
    }

    @Override
    protected final void requestTurn() {
        if (!listed) steps.performing.add(this);
        listed = true;
    }

    @Override
    protected final void fire() {
        timerFired = true;
        requestTurn();
    }

    @Override
    public final Status endAfter(double seconds, Status result) {
        Status waiting = super.endAfter(seconds, result);
        timerFired = false;
        return waiting;
    }

    @Override
    public final boolean claim(Object thing, int holders) {
        checkStarted();
        return hold(thing, holders, false);
    }

    @Override
    public final boolean claimUntilPlanEnds(Object thing, int holders) {
        checkStarted();
        return hold(thing, holders, true);
    }

    @Override
    public final Status targetLost() {
        checkStarted();
        blamesTarget = context.target != null;
        return Status.FAILURE;
    }

    @Override
    @SuppressWarnings("unchecked") // An agent and the tasks in its steps have one actor.
    public final Agent<A> agent() {
        PlanExecutor<?> executor = executor();
        if (executor == null) throw new IllegalStateException("'" + name() + "' is a task outside any agent's plan");
        return (Agent<A>) executor.agent;
    }
}
