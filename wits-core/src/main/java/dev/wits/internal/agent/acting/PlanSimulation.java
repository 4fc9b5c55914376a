package dev.wits.internal.agent.acting;

import dev.wits.domain.Action;
import dev.wits.domain.Facts;
import dev.wits.domain.WorldState;
import dev.wits.internal.agent.binding.BoundAction;
import dev.wits.internal.agent.binding.BoundGoal;
import dev.wits.internal.agent.core.AgentCore;
import dev.wits.internal.agent.core.BackOffs;
import dev.wits.internal.agent.core.Failure;
import dev.wits.planner.PlanRequest;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Plays steps through on a copy of the facts, by what an agent knows now. */
public final class PlanSimulation {
    private PlanSimulation() {}

    /** Returns whether the rest of the plan in hand meets the goal in hand. */
    public static boolean planWorks(PlanExecutor<?> executor, Facts from) {
        ActivePlan plan = executor.plan();
        return plan != null && works(executor, executor.goal(), plan.remaining(), from, true);
    }

    /** Takes whether the goal and its subject are those in hand, so that the baseline and what was polled are theirs. */
    public static boolean works(
            PlanExecutor<?> executor, @Nullable BoundGoal goal, List<Action> steps, Facts from, boolean isInHand) {
        if (goal == null) return false;
        WorldState state = executor.agent.bound().scratch.replaceWith(from);
        for (int i = 0; i < steps.size(); i++) {
            if (!canTake(executor, goal, steps.get(i), state, isInHand)) return false;
            state.merge(steps.get(i).effects());
        }
        Action last = steps.isEmpty() ? null : steps.get(steps.size() - 1);
        return goal.goal.isMetAfter(
                last, state, isInHand ? executor.baselineOr(from) : executor.baselineOfNew(goal, from));
    }

    /** Returns what each step costs under a request, with infinity among them if they do not meet the goal. */
    public static double[] costs(
            PlanExecutor<?> executor, BoundGoal goal, PlanRequest request, List<Action> steps, Facts from) {
        if (!works(executor, goal, steps, from, true)) return new double[] {Double.POSITIVE_INFINITY};
        WorldState state = from.copy();
        double[] carried = request.carried();
        double[] costs = new double[steps.size()];
        for (int i = 0; i < costs.length; i++) {
            costs[i] = request.stepCost(steps.get(i), state, carried);
            state.merge(steps.get(i).effects());
        }
        return costs;
    }

    private static boolean canTake(
            PlanExecutor<?> executor, BoundGoal goal, Action step, Facts state, boolean isInHand) {
        AgentCore<?> agent = executor.agent;
        BoundAction action = agent.bound().action(step);
        if (!action.canRun || !action.action.isPossibleIn(state)) return false;
        if (!agent.backOffs.isEmpty()) {
            Failure failure = agent.backOffs.find(Failure.Kind.ACTION, step.name(), null, goal.goal);
            if (agent.backOffs.isLeftOut(failure, BackOffs.Stakes.NONE, goal.goal)) return false;
        }
        // What was polled says nothing about another subject, nor about another goal if the check asks for that.
        boolean isUnknown = !isInHand
                && (goal.subject != null || executor.subject() != null || executor.beliefs.dependsOnGoal(action));
        return isUnknown || executor.beliefs.wasAvailable(action);
    }
}
