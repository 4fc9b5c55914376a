package dev.wits.internal.agent.acting;

import dev.wits.domain.Action;
import dev.wits.domain.Facts;
import dev.wits.domain.WorldState;
import dev.wits.internal.agent.binding.BoundAction;
import dev.wits.internal.agent.binding.BoundGoal;
import dev.wits.internal.agent.core.AgentCore;
import dev.wits.internal.agent.core.BackOffs;
import dev.wits.planner.PlanRequest;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Plays steps through on a copy of the facts, by what an agent knows now. */
public final class PlanSimulation {
    private PlanSimulation() {}

    /** Returns whether the rest of the plan in hand meets the goal in hand. */
    public static boolean planWorks(PlanExecutor<?> executor, Facts from) {
        ActivePlan plan = executor.plan();
        return plan != null && works(executor, executor.goal(), plan.remaining(), from);
    }

    public static boolean works(PlanExecutor<?> executor, @Nullable BoundGoal goal, List<Action> steps, Facts from) {
        if (goal == null) return false;
        WorldState state = executor.agent.bound().scratch.replaceWith(from);
        for (int i = 0; i < steps.size(); i++) {
            if (!canTake(executor, goal, steps.get(i), state)) return false;
            state.merge(steps.get(i).effects());
        }
        return goal.goal.isMetIn(state);
    }

    /** Returns what each step costs under a request, with infinity among them if they do not meet the goal. */
    public static double[] costs(
            PlanExecutor<?> executor, BoundGoal goal, PlanRequest request, List<Action> steps, Facts from) {
        if (!works(executor, goal, steps, from)) return new double[] {Double.POSITIVE_INFINITY};
        WorldState state = from.copy();
        double[] carried = request.carried();
        double[] costs = new double[steps.size()];
        for (int i = 0; i < costs.length; i++) {
            costs[i] = request.stepCost(steps.get(i), state, carried);
            state.merge(steps.get(i).effects());
        }
        return costs;
    }

    private static boolean canTake(PlanExecutor<?> executor, BoundGoal goal, Action step, Facts state) {
        AgentCore<?> agent = executor.agent;
        BoundAction action = agent.bound().action(step);
        if (!action.canRun || !action.action.isPossibleIn(state)) return false;
        if (agent.backOffs.leavesOut(BackOffs.Kind.ACTION, step.name())) return false;
        // What was polled holds for the subject in hand, and says nothing about another.
        return (goal.subject != null && !goal.equals(executor.goal())) || executor.beliefs.wasAvailable(action);
    }
}
