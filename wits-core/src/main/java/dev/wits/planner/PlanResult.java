package dev.wits.planner;

import dev.wits.domain.Action;
import dev.wits.domain.Goal;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a search found. Immutable. */
public final class PlanResult {
    /** What can end a search before its proof. {@code toString} says it in words. */
    public enum Limit {
        /** It expanded {@link PlanRequest#maxNodes()} states. */
        NODES("its node limit"),
        /** It had a plan, and spent {@link PlanRequest#maxImprovementWork()} on better ones. */
        WORK("its limit of work"),
        /** It took all the memory that its node limit allows, or a third of the heap. */
        MEMORY("its limit of memory");

        private final String words;

        Limit(String words) {
            this.words = words;
        }

        @Override
        public String toString() {
            return words;
        }
    }

    private final Outcome outcome;
    private final Goal goal;
    private final Action[] steps;
    /** Null if each step costs its action's own cost. */
    private final double @Nullable [] stepCosts;

    private final int expanded;
    private final @Nullable Limit limit;

    PlanResult(Outcome outcome, Goal goal, int expanded, @Nullable Limit limit) {
        this(outcome, goal, new Action[0], null, expanded, limit);
    }

    PlanResult(
            Outcome outcome,
            Goal goal,
            Action[] steps,
            double @Nullable [] stepCosts,
            int expanded,
            @Nullable Limit limit) {
        this.outcome = outcome;
        this.goal = goal;
        this.steps = steps;
        this.stepCosts = stepCosts;
        this.expanded = expanded;
        this.limit = limit;
    }

    /** Returns how the search ended. */
    public Outcome outcome() {
        return outcome;
    }

    /** Returns whether there is a plan. A goal that already holds has the empty one. */
    public boolean hasPlan() {
        return outcome.hasPlan();
    }

    /** Returns the goal that was asked for. */
    public Goal goal() {
        return goal;
    }

    /** Returns the plan's actions in order, or an empty list if there is no plan. */
    public List<Action> steps() {
        return List.of(steps);
    }

    /** Returns the number of steps. Allocates nothing. */
    public int stepCount() {
        return steps.length;
    }

    /** Returns one step's action, counting from 0. Allocates nothing. */
    public Action step(int position) {
        return steps[position];
    }

    /** Returns one step's cost, counting from 0. */
    public double stepCost(int position) {
        return stepCosts == null ? steps[position].cost() : stepCosts[position];
    }

    /** Returns the sum of the steps' costs, or infinity if there is no plan. */
    public double cost() {
        if (!hasPlan()) return Double.POSITIVE_INFINITY;
        double sum = 0;
        for (int position = 0; position < steps.length; position++) sum += stepCost(position);
        return sum;
    }

    /** Returns how many states were expanded, which is at most the node limit. */
    public int expanded() {
        return expanded;
    }

    /** Returns what ended a search whose outcome is {@link Outcome#FEASIBLE} or {@link Outcome#LIMIT}. */
    public Optional<Limit> limit() {
        return Optional.ofNullable(limit);
    }

    @Override
    public String toString() {
        return goal + ": " + outcome + (hasPlan() ? ", cost " + cost() + ", " + steps() : "");
    }
}
