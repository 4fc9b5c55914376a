package dev.wits.internal.agent.acting;

import dev.wits.agent.Plan;
import dev.wits.domain.Action;
import dev.wits.domain.Domain;
import dev.wits.domain.Goal;
import dev.wits.planner.PlanResult;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A plan that is being carried out, and how far it has come. */
public final class ActivePlan {
    int position;

    /** Whether it was made for another brain or domain. */
    boolean isMoved;

    private final Goal goal;
    private final List<Action> steps;
    private final double[] costs;

    public ActivePlan(Goal goal, List<Action> steps, double[] costs) {
        this.goal = goal;
        this.steps = steps;
        this.costs = costs;
    }

    public static ActivePlan of(PlanResult found) {
        double[] costs = new double[found.stepCount()];
        for (int i = 0; i < costs.length; i++) costs[i] = found.stepCost(i);
        return new ActivePlan(found.goal(), found.steps(), costs);
    }

    public Action current() {
        return steps.get(position);
    }

    /** Returns the current step and those after it. */
    public List<Action> remaining() {
        return steps.subList(position, steps.size());
    }

    int remainingCount() {
        return steps.size() - position;
    }

    /** Goes on to the next step, and returns whether there is one. */
    boolean advance() {
        return ++position < steps.size();
    }

    /** Returns it in another domain, with at most so many of its remaining steps, or null if none is left. */
    @Nullable
    ActivePlan movedTo(Domain domain, int most) {
        List<Action> kept = new ArrayList<>(steps.subList(0, position));
        for (Action step : remaining()) {
            Optional<Action> namesake = domain.findAction(step.name());
            if (namesake.isEmpty() || kept.size() - position == most) break;
            kept.add(namesake.get());
        }
        ActivePlan moved = new ActivePlan(goal, kept, Arrays.copyOf(costs, kept.size()));
        moved.position = position;
        moved.isMoved = true;
        return kept.size() > position ? moved : null;
    }

    Plan snapshot(boolean moving, @Nullable Object target) {
        return new Plan(
                goal,
                List.copyOf(steps),
                Arrays.stream(costs).boxed().toList(),
                position,
                moving,
                Optional.ofNullable(target));
    }
}
