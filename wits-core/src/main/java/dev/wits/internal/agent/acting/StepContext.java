package dev.wits.internal.agent.acting;

import dev.wits.agent.Agent;
import dev.wits.agent.Step;
import dev.wits.behaviour.Status;
import dev.wits.domain.Goal;
import dev.wits.internal.agent.core.GameQuery;
import dev.wits.internal.claims.ClaimRegistry;
import dev.wits.internal.definition.TargetRule;
import dev.wits.internal.runtime.BehaviourRun;
import dev.wits.internal.runtime.Host;
import dev.wits.time.Clock;
import dev.wits.time.Timers;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a mover or behaviour sees of a {@link TargetedRun}: whom and what it is about, and the claims that it may take. */
abstract class StepContext<A> extends BehaviourRun<A> implements Step<A> {
    final StepScheduler steps;
    private final A actor;

    @Nullable
    TargetRule rule;

    @Nullable
    Object target;

    @Nullable
    Object subject;

    /** The goal that it is for. */
    @Nullable
    Goal goal;

    final List<ClaimRegistry.Hold> claims = new ArrayList<>(0);

    /** Whether its behaviour has put its failure down to the target. */
    boolean blamesTarget;

    StepContext(StepScheduler steps, A actor) {
        this.steps = steps;
        this.actor = actor;
    }

    abstract boolean isRunning();

    /** Returns the executor whose plan it serves, if any. */
    abstract @Nullable PlanExecutor<?> executor();

    /** A probe of the range may call between the mover's run and the behaviour's. */
    private void checkRunning() {
        if (isRunning()) host().checkThread();
        else checkStarted();
    }

    /** Keeps a claim until it stops or its plan ends, and returns whether there was one. */
    final boolean keep(ClaimRegistry.@Nullable Hold claim, boolean untilPlanEnds) {
        PlanExecutor<?> executor = untilPlanEnds ? executor() : null;
        return claim != null && (executor != null && executor.plan() != null ? executor.planClaims : claims).add(claim);
    }

    /** Its {@link RoutineTurn} is equal to it, as a behaviour may keep its state in a map by run. */
    @Override
    public final boolean equals(@Nullable Object other) {
        return this == (other instanceof RoutineTurn<?> routine ? routine.context() : other);
    }

    @Override
    public final int hashCode() {
        return System.identityHashCode(this);
    }

    @Override
    protected final Host host() {
        return steps.host;
    }

    @Override
    public final A actor() {
        return actor;
    }

    @Override
    public final Clock clock() {
        return host().clock();
    }

    @Override
    public final Timers timers() {
        return host().timers();
    }

    @Override
    public final boolean hasTarget() {
        return target != null;
    }

    @Override
    public final <T> T target(Class<T> type) {
        return type.isInstance(target) ? type.cast(target) : GameQuery.target(this, target, type);
    }

    @Override
    public final double range() {
        return rule == null ? Double.POSITIVE_INFINITY : rule.range;
    }

    @Override
    public final <T> @Nullable T subject(Class<T> type) {
        return GameQuery.as(type, subject);
    }

    @Override
    public final boolean claim(Object thing, int holders) {
        checkRunning();
        return keep(steps.services.claims.take(thing, actor(), holders), false);
    }

    @Override
    public final boolean claimUntilPlanEnds(Object thing, int holders) {
        checkRunning();
        return keep(steps.services.claims.take(thing, actor(), holders), true);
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
        PlanExecutor<?> executor = executor();
        if (executor == null) throw new IllegalStateException("'" + name() + "' is a task outside any agent's plan");
        return (Agent<A>) executor.agent;
    }
}
