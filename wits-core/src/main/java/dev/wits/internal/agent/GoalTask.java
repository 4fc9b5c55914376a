package dev.wits.internal.agent;

import dev.wits.agent.Brain;
import dev.wits.behaviour.Ending;
import dev.wits.behaviour.Run;
import dev.wits.behaviour.Status;
import dev.wits.behaviour.Ticket;
import dev.wits.internal.agent.binding.BoundGoal;
import dev.wits.internal.runtime.BehaviourRun;
import dev.wits.internal.runtime.NestedBehaviour;
import dev.wits.internal.runtime.Restoring;
import dev.wits.internal.runtime.Saving;
import dev.wits.internal.runtime.TimerBatch;
import dev.wits.internal.save.SaveReader;
import org.jspecify.annotations.Nullable;

/** A tree's task that is an agent. Between entries the agent is out of the runtime, so nothing outlives the tree. */
final class GoalTask<A> implements NestedBehaviour<A> {
    private final AgentRuntime runtime;
    private final Brain<A> brain;
    private final @Nullable String goal;
    private @Nullable LiveAgent<A> agent;
    private @Nullable Ticket ticket;

    /** The agent's record while a save is being restored. */
    private @Nullable AgentRecord<A> record;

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
        LiveAgent<A> running = agent != null
                ? agent
                : new LiveAgent<>(runtime, brain, run.actor(), runtime.services.host.nextNumber());
        adopt(running);
        if (run instanceof BehaviourRun<A> outer) running.setInterval(outer.turnIntervalNanos());
        if (run.hasBoard()) running.board(run.board());
        running.catchUp();
        ticket = run.ticket();
        running.join(isNew);
        if (!running.isRemoved()) running.beliefs.refresh(true);
        BoundGoal pursued = goal == null ? null : running.bound().goal(goal);
        return pursued != null && pursued.goal.isMetIn(running.beliefs.facts()) ? Status.SUCCESS : Status.WAITING;
    }

    private void adopt(LiveAgent<A> own) {
        agent = own;
        own.decider.endTask = this::end;
        own.decider.pursued = goal;
    }

    @Override
    public void freeze() {
        if (agent != null) agent.hold();
    }

    @Override
    public void thaw(TimerBatch timers) {
        if (agent != null) agent.letGo(timers);
    }

    @Override
    public void tickEvery(long nanos) {
        if (agent != null) agent.setInterval(nanos);
    }

    @Override
    public void saveKept(Saving saving) {
        if (agent != null) AgentRecord.writeKept(agent, brain, saving);
    }

    @Override
    public void restoreKept(SaveReader in, Restoring restoring) {
        if (!in.hasMore()) return;
        AgentRecord<A> kept = AgentRecord.readKept(runtime, brain, in, restoring);
        restoring.afterwards(Long.MAX_VALUE, () -> record = null);
        record = kept;
        adopt(kept.agent);
    }

    @Override
    public boolean saveRun(Saving saving) {
        if (agent == null || agent.isRemoved()) return false;
        AgentRecord.writeRun(agent, saving);
        return true;
    }

    @Override
    public void restoreRun(Run<A> run, SaveReader in, Restoring restoring) {
        if (record == null) throw new IllegalArgumentException("its agent was not saved");
        if (run.hasBoard()) record.agent.board(run.board());
        record.readRun(in, restoring);
        ticket = run.ticket();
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
