package dev.wits.internal.agent.acting;

import dev.wits.agent.BackOff;
import dev.wits.agent.Step;
import dev.wits.agent.StopCause;
import dev.wits.behaviour.Behaviour;
import dev.wits.behaviour.Ending;
import dev.wits.behaviour.Run;
import dev.wits.behaviour.Status;
import dev.wits.behaviour.Ticket;
import dev.wits.internal.agent.core.BackOffs;
import dev.wits.internal.agent.core.Failure;
import dev.wits.internal.definition.TargetRule;
import dev.wits.internal.runtime.NestedBehaviour;
import org.jspecify.annotations.Nullable;

/** A tree's task that picks a target, moves to it and runs a behaviour, as a plan's step does. */
public final class TargetTask<A> implements NestedBehaviour<A> {
    /** A target comes after the others once its task has been aborted so often in a row on it. */
    private static final int MOST_ABORTS = 3;

    /** Its own, for when it runs outside any agent's plan, and then its actor and its place among such tasks. */
    final BackOffs backOffs;

    @Nullable
    Object actor;

    long number;

    private final StepScheduler scheduler;
    private final TargetRule rule;
    private final Behaviour<A> mover;
    private final Behaviour<A> behaviour;

    private @Nullable InnerRun running;
    private @Nullable Object abortedAt;
    private int aborts;

    public TargetTask(StepScheduler scheduler, TargetRule rule, Behaviour<A> mover, Behaviour<A> behaviour) {
        this.scheduler = scheduler;
        this.rule = rule;
        this.mover = mover;
        this.behaviour = behaviour;
        backOffs = new BackOffs(scheduler.host, null);
    }

    @Override
    public String kind() {
        return "target";
    }

    @Override
    public Status start(Run<A> run) {
        InnerRun started = new InnerRun(run);
        running = started;
        started.begin(null);
        if (started.isRunning()) started.outerTicket = run.ticket();
        return started.status;
    }

    @Override
    public void stop(Run<A> run, Ending ending) {
        InnerRun stopping = running;
        running = null;
        if (stopping != null) scheduler.services.callingGame(() -> stopping.abort(StopCause.GOAL_ENDED));
    }

    private final class InnerRun extends TargetedRun<A> {
        private final Run<A> outer;
        private final StepScheduler.Owner owner;
        private final BackOffs failures;
        private @Nullable Ticket outerTicket;
        private Status status = Status.WAITING;

        InnerRun(Run<A> outer) {
            super(scheduler);
            this.outer = outer;
            owner = outer.runtime(StepScheduler.Owner.class);
            PlanExecutor<?> executor = owner.executor();
            failures = executor == null ? backOffs : executor.agent.backOffs;
            context.about(outer, rule, failures);
            if (executor == null) return;
            context.goal = executor.agent.goalInHand();
            if (rule.needsMover()) executor.leaveTarget();
        }

        @Override
        Behaviour<A> behaviour(boolean isMover) {
            return isMover ? mover : behaviour;
        }

        @Override
        @Nullable
        StopCause obstacle() {
            return null;
        }

        @Override
        void ending(StopCause cause) {
            Object target = context.target;
            if (target == null) return;
            aborts = cause.ending() != Ending.ABORTED ? 0 : target.equals(abortedAt) ? aborts + 1 : 1;
            abortedAt = aborts > 0 ? target : null;
            if (cause == StopCause.SUCCEEDED) failures.succeeded(name(), target);
            else if (aborts == 0) Blame.ofTask(failures, name(), target, cause);
            else if (aborts % MOST_ABORTS == 0)
                failures.add(Failure.Kind.TARGET, name(), target, name(), BackOff.Cause.LOOP);
            if (backOffs.isEmpty() || !scheduler.tasksWithBackOffs.add(TargetTask.this)) return;
            actor = actor();
            number = ++scheduler.tasksNumbered;
        }

        @Override
        void ended(@Nullable Object target, StopCause cause) {
            host().wheel().release(this);
            status = Status.of(cause == StopCause.SUCCEEDED);
            if (outerTicket != null) outerTicket.complete(status == Status.SUCCESS);
        }

        @Override
        protected void report(Throwable thrown) {
            host().report("task " + name() + " of " + actor(), thrown);
        }

        @Override
        @Nullable
        PlanExecutor<?> executor() {
            return owner.executor();
        }

        @Override
        public <T> T runtime(Class<T> part) {
            return part == Step.class ? part.cast(this) : outer.runtime(part);
        }
    }
}
