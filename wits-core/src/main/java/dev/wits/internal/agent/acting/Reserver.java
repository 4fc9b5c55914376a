package dev.wits.internal.agent.acting;

import dev.wits.domain.Action;
import dev.wits.domain.Facts;
import dev.wits.internal.agent.binding.BoundAction;
import dev.wits.internal.agent.binding.BoundGoal;
import dev.wits.internal.agent.core.AgentCore;
import dev.wits.internal.agent.core.GameQuery;
import dev.wits.internal.agent.core.Selection;
import dev.wits.internal.claims.ClaimRegistry;
import dev.wits.internal.definition.TargetRule;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Picks and claims the targets that a plan needs before it is installed: all of them, or none. */
public final class Reserver {
    /** A step that got no target, and whether the agent's other reservations were in its way. */
    private record Shortage(Action action, boolean isOwnDoing, boolean threw) {}

    private Reserver() {}

    /** Reserves what asks for that, and the first target if a running step would be given up for it. Returns whether it got all. */
    public static boolean reserve(
            PlanExecutor<?> executor, BoundGoal goal, @Nullable Object subject, ActivePlan plan, Facts facts) {
        AgentCore<?> agent = executor.agent;
        boolean runsOn = executor.isRunning(plan.current(), subject);
        boolean stopsStep = executor.isStepRunning() && !runsOn;
        if (!stopsStep && !agent.bound().hasReservations) return true;
        List<ClaimRegistry.Hold> givenUp = executor.claimsEndedByNextPlan(stopsStep);
        List<Integer> order = new ArrayList<>();
        for (int i = runsOn ? 1 : 0; i < plan.remainingCount(); i++) {
            TargetRule rule = actionAt(agent, plan, i).target;
            if (rule != null && (rule.isReserved || (i == 0 && stopsStep))) order.add(i);
        }
        Shortage shortage = reserveInOrder(agent, goal, subject, plan, facts, givenUp, order);
        if (shortage != null && shortage.isOwnDoing && order.size() > 1) {
            // A small amount may have been taken from the only pile that has a large one.
            order.sort(Comparator.comparingInt(i -> -amountOf(actionAt(agent, plan, i))));
            shortage = reserveInOrder(agent, goal, subject, plan, facts, givenUp, order);
        }
        // The next request sees for itself that an action has no target, but not that there is too little for all its
        // steps.
        if (shortage != null && (shortage.isOwnDoing || shortage.threw))
            Blame.ofReservation(agent, goal.goal, shortage.action, shortage.threw);
        return shortage == null;
    }

    private static BoundAction actionAt(AgentCore<?> agent, ActivePlan plan, int stepsAhead) {
        return agent.bound().action(plan.steps[plan.position + stepsAhead]);
    }

    private static int amountOf(BoundAction action) {
        return action.target == null || action.target.amount == null ? 0 : action.target.amount.amount();
    }

    private static @Nullable Shortage reserveInOrder(
            AgentCore<?> agent,
            BoundGoal goal,
            @Nullable Object subject,
            ActivePlan plan,
            Facts facts,
            List<ClaimRegistry.Hold> givenUp,
            List<Integer> order) {
        for (int stepsAhead : order) {
            BoundAction action = actionAt(agent, plan, stepsAhead);
            Shortage shortage;
            try (GameQuery<?> query = agent.query().about(action, facts, goal.goal, subject)) {
                Selection selection = query.selection();
                selection.givenUp = givenUp;
                Object target = query.pick(selection);
                if (target != null) {
                    plan.reserve(stepsAhead, new Reservation(target, selection.claim(target)));
                    continue;
                }
                shortage = new Shortage(action.action, selection.metOwnReservation, false);
            } catch (Throwable thrown) {
                agent.report("the target of " + action.action, thrown);
                shortage = new Shortage(action.action, false, true);
            }
            plan.releaseReservations();
            return shortage;
        }
        return null;
    }
}
