package dev.wits.internal.agent;

import dev.wits.agent.Brain;
import dev.wits.behaviour.Ending;
import dev.wits.behaviour.Run;
import dev.wits.behaviour.Status;
import dev.wits.behaviour.Ticket;
import dev.wits.internal.agent.binding.BoundGoal;
import dev.wits.internal.runtime.NestedBehaviour;
import org.jspecify.annotations.Nullable;

/** A tree's task that is an agent. Between entries the agent is out of the runtime, so nothing outlives the tree. */
final class GoalTask<A> implements NestedBehaviour<A> {
    private final AgentRuntime runtime;
    private final Brain<A> brain;
    private final @Nullable String goal;
    private @Nullable LiveAgent<A> agent;
    private @Nullable Ticket ticket;

    GoalTask(AgentRuntime runtime, Brain<A> brain, @Nullable String goal) {
        this.runtime = runtime;
        this.brain = brain;
        this.goal = goal;
    }

    @Override
    public String kind() {
        return "goal";
    }

    @Override
    public Status start(Run<A> run) {
        runtime.services.host.checkUsable();
        boolean isNew = agent == null;
        LiveAgent<A> running = agent != null ? agent : new LiveAgent<>(runtime, brain, run.actor());
        agent = running;
        running.decider.endTask = this::end;
        running.decider.pursued = goal;
        if (run.hasBoard()) running.board(run.board());
        running.catchUp();
        ticket = run.ticket();
        running.join(isNew);
        if (!running.isRemoved()) running.beliefs.refresh(true);
        BoundGoal pursued = goal == null ? null : running.bound().goal(goal);
        return pursued != null && pursued.goal.isMetIn(running.beliefs.facts()) ? Status.SUCCESS : Status.WAITING;
    }

    /** Gives the task its result, and takes the agent out so that it does nothing more before that lands. */
    private void end(boolean succeeded) {
        Ticket ending = ticket;
        ticket = null;
        if (ending != null) ending.complete(succeeded);
        if (agent != null) agent.remove();
    }

    @Override
    public void stop(Run<A> run, Ending ending) {
        ticket = null;
        if (agent != null) agent.remove();
    }
}
