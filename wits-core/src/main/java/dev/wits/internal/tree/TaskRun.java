package dev.wits.internal.tree;

import dev.wits.behaviour.Arguments;
import dev.wits.behaviour.Behaviour;
import dev.wits.behaviour.Context;
import dev.wits.behaviour.Run;
import dev.wits.internal.runtime.BehaviourRun;
import dev.wits.internal.runtime.ForwardingContext;
import dev.wits.internal.runtime.Host;

/**
 * The {@link Run} and the timer of whichever task is active, among those of an instance that are never active together.
 */
final class TaskRun extends BehaviourRun<Object> implements ForwardingContext<Object> {
    /** First, so that it lies beside the behaviour: a routine turn reads these two alone, mostly from one cache line. */
    private final Object actor;

    final Machine machine;

    /** The active task, or {@link Step#NONE}. */
    int step = Step.NONE;

    TaskRun(Machine machine) {
        this.machine = machine;
        actor = machine.actor;
    }

    TaskStep task() {
        if (step == Step.NONE) throw new IllegalStateException("this run is over; a callback should keep its ticket");
        return (TaskStep) machine.step(step);
    }

    @Override
    protected Host host() {
        return machine.trees.host;
    }

    @Override
    protected Behaviour<Object> behaviourToStart() {
        return task().code.in(machine);
    }

    @Override
    protected boolean findsBehaviourAgain() {
        return true;
    }

    @Override
    protected void report(Throwable thrown) {
        machine.report(task(), thrown);
    }

    @Override
    protected void requestTurn() {
        machine.requestUpdate();
    }

    @Override
    protected boolean isPerforming() {
        return machine.trees.table.isPerforming(machine);
    }

    @Override
    protected int prefetch() {
        return machine.prefetch();
    }

    @Override
    protected void fire() {
        machine.timerFired(Machine.token(step == Step.NONE ? machine.program.root : task(), Step.OWN_TIMER));
    }

    @Override
    public long turnIntervalNanos() {
        return machine.pacing == null ? 0 : machine.pacing.intervalNanos;
    }

    @Override
    public Context<Object> context() {
        return machine;
    }

    @Override
    public Object actor() {
        return actor;
    }

    @Override
    public String name() {
        return task().name;
    }

    @Override
    public Arguments arguments() {
        return task().arguments;
    }

    @Override
    public <T> T target(Class<T> type) {
        // The error for a missing target names the task.
        return (hasTarget() ? machine : machine.scope(task())).target(type);
    }
}
