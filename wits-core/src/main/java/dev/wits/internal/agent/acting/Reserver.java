package dev.wits.internal.agent.acting;

import dev.wits.domain.Action;
import dev.wits.domain.Facts;
import dev.wits.internal.agent.binding.BoundAction;
import dev.wits.internal.agent.binding.BoundGoal;
import dev.wits.internal.agent.core.AgentCore;
import dev.wits.internal.agent.core.GameQuery;
import dev.wits.internal.agent.core.Selection;
import dev.wits.internal.claims.ClaimRegistry;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Picks and claims the targets that a plan needs before it is installed: all of them, or none. */
public final class Reserver {
    private Reserver() {}

    /** Reserves what asks for that, and the first target if a running step would be given up for it. Returns whether it got all. */
    public static boolean reserve(
            PlanExecutor<?> executor, BoundGoal goal, @Nullable Object subject, ActivePlan plan, Facts facts) {
        AgentCore<?> agent = executor.agent;
        boolean runsOn = executor.isRunning(plan.current(), subject);
        boolean stopsStep = executor.isStepRunning() && !runsOn;
        if (!stopsStep && !agent.bound().hasReservations) return true;
        List<Action> steps = plan.remaining();
        List<ClaimRegistry.Hold> givenUp = executor.claimsEndedByNextPlan(stopsStep);
        for (int i = runsOn ? 1 : 0; i < steps.size(); i++) {
            BoundAction action = agent.bound().action(steps.get(i));
            if (action.target == null || !(action.target.isReserved || (i == 0 && stopsStep))) continue;
            boolean threw = false;
            try (GameQuery<?> query = agent.query().about(action, facts, goal.goal, subject)) {
                Selection selection = query.selection();
                selection.givenUp = givenUp;
                Object target = query.pick(selection);
                if (target != null) {
                    plan.reserve(i, new Reservation(target, selection.claim(target)));
                    continue;
                }
            } catch (Throwable thrown) {
                agent.report("the target of " + action.action, thrown);
                threw = true;
            }
            // The next request sees for itself that an action has no target, but not that there is too little for all
            // its steps.
            if (threw || competesWithEarlier(agent, steps, i))
                Blame.ofReservation(agent, goal.goal, action.action, threw);
            plan.releaseReservations();
            return false;
        }
        return true;
    }

    private static boolean competesWithEarlier(AgentCore<?> agent, List<Action> steps, int index) {
        return steps.subList(0, index + 1).stream()
                        .map(step -> agent.bound().action(step).target)
                        .filter(rule -> rule != null && rule.amount != null)
                        .count()
                > 1;
    }
}
