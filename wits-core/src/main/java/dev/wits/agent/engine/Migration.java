package dev.wits.agent.engine;

import dev.wits.agent.StopCause;
import dev.wits.agent.Trigger;
import dev.wits.internal.access.Internals;
import java.util.BitSet;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Moves an agent to another edition of its domain, or to another brain. Only while no callback of its is running. */
final class Migration {
    private Migration() {}

    /** Moves an agent to the running edition of its brain's domain, if it is not there. */
    static <A> void catchUp(LiveAgent<A> agent) {
        move(agent, agent.crowd.minds.of(agent.mind.brain));
    }

    static <A> void move(LiveAgent<A> agent, Mind<A> to) {
        if (to.equals(agent.mind)) return;
        Crowd crowd = agent.crowd;
        Aim<A> heir = agent.goal == null ? null : to.aim(agent.goal.goal.name());
        if (heir != null && (heir.subject == null) != (agent.subject == null)) heir = null;
        Deed<A> same = sameStepIn(agent, to);
        crowd.deliberation.forgetEverything(agent);
        if (same == null) {
            if (heir == null) crowd.executive.dropGoal(agent, StopCause.RELOADED);
            else crowd.executive.dropPlan(agent, StopCause.RELOADED);
            // The step's stop may have asked for a plan, or suspended the agent.
            crowd.deliberation.forgetEverything(agent);
            if (agent.goal == null) heir = null;
        } else {
            agent.step.moveTo(same, to.start);
            if (agent.route != null && !agent.route.moveTo(to.domain, heir == null ? 1 : Integer.MAX_VALUE))
                agent.route = null;
        }
        if (heir == null && agent.subject != null) {
            agent.subject.release();
            agent.subject = null;
        }
        agent.goal = heir;
        crowd.perception.cancelTimer(agent);
        moveState(agent, to);
        crowd.perception.enrol(agent);
        if (agent.suspended || agent.removed) return;
        crowd.perception.observeSoon(agent);
        crowd.deliberation.stir(agent);
        crowd.deliberation.startAfresh(agent, Trigger.RELOADED);
    }

    private static <A> @Nullable Deed<A> sameStepIn(LiveAgent<A> agent, Mind<A> to) {
        if (!agent.step.isRunning()) return null;
        Deed<A> running = agent.step.deed();
        return to.domain
                .findAction(running.action.name())
                .map(to::deed)
                .filter(deed -> deed.canRun && deed.isSameAs(running))
                .orElse(null);
    }

    private static <A> void moveState(LiveAgent<A> agent, Mind<A> to) {
        Mind<A> from = agent.mind;
        agent.facts = Internals.moved(agent.facts, to.start);
        if (agent.declared != null) {
            BitSet declared = new BitSet();
            agent.declared.stream()
                    .mapToObj(index ->
                            Internals.find(agent.facts, from.domain.facts().get(index)))
                    .filter(Objects::nonNull)
                    .forEach(fact -> declared.set(fact.index()));
            agent.declared = declared;
        }
        if (!to.brain.equals(from.brain)) {
            agent.behaviours = null;
            agent.hasSwitched = true;
            if (!agent.removed) {
                agent.crowd.minds.gainAgent(to.brain);
                agent.crowd.minds.loseAgent(from.brain);
            }
        }
        agent.mind = to;
        agent.unavailable = null;
    }
}
