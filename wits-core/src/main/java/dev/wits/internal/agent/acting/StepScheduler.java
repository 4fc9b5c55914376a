package dev.wits.internal.agent.acting;

import dev.wits.internal.agent.core.AgentServices;
import dev.wits.internal.runtime.Host;
import dev.wits.internal.runtime.WorkList;
import org.jspecify.annotations.Nullable;

/** A runtime's lists of the steps that want a turn in each tick, and of the agents that are to start one. */
public final class StepScheduler {
    /** What a task finds through its context when it asks whose step it is part of. */
    record Owner(@Nullable PlanExecutor<?> executor) {}

    final AgentServices services;
    final Host host;
    private double deltaSeconds;
    final WorkList<TargetedRun<?>> performing = new WorkList<>(run -> run.update(deltaSeconds));
    final WorkList<PlanExecutor<?>> starting = new WorkList<>(PlanExecutor::startStep);

    public StepScheduler(AgentServices services) {
        this.services = services;
        host = services.host;
        host.provide(Owner.class, new Owner(null));
    }

    public void performSteps(double delta) {
        deltaSeconds = delta;
        performing.visitAll();
    }

    public void startSteps() {
        starting.visitAll();
    }
}
