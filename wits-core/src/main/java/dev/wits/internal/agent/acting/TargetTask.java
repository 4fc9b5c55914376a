package dev.wits.internal.agent.acting;

import dev.wits.agent.Step;
import dev.wits.agent.StopCause;
import dev.wits.behaviour.Behaviour;
import dev.wits.behaviour.Ending;
import dev.wits.behaviour.Run;
import dev.wits.behaviour.Status;
import dev.wits.behaviour.Ticket;
import dev.wits.internal.agent.core.BackOffs;
import dev.wits.internal.definition.BackOff;
import dev.wits.internal.definition.TargetRule;
import dev.wits.internal.runtime.NestedBehaviour;
import org.jspecify.annotations.Nullable;

/** A tree's task that picks a target, moves to it and runs a behaviour, as a plan's step does. */
public final class TargetTask<A> implements NestedBehaviour<A> {
    private final StepScheduler scheduler;
    private final TargetRule rule;
    private final Behaviour<A> mover;
    private final Behaviour<A> behaviour;
    private final BackOffs backOffs;
    private @Nullable InnerRun running;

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
        started.begin();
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
        private @Nullable Ticket outerTicket;
        private Status status = Status.WAITING;

        InnerRun(Run<A> outer) {
            super(scheduler);
            this.outer = outer;
            owner = outer.runtime(StepScheduler.Owner.class);
            context.about(outer, rule, backOffs);
        }

        @Override
        protected Behaviour<A> behaviourToStart() {
            return phase == Phase.MOVING ? mover : behaviour;
        }

        @Override
        @Nullable
        StopCause obstacle() {
            return null;
        }

        @Override
        void ending(StopCause cause) {
            if (context.target != null && blamesTarget(cause))
                backOffs.add(BackOffs.Kind.TARGET, context.target, BackOff.FOR_TARGETS);
        }

        @Override
        void ended(StopCause cause) {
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
