package dev.wits.agent.engine;

import dev.wits.agent.Plan;
import dev.wits.domain.Action;
import dev.wits.domain.Domain;
import dev.wits.domain.Goal;
import dev.wits.planner.PlanResult;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A plan that is being carried out. An agent has one for all its plans, and copies each into it as numbers. So the steps
 * lie next to the agent in memory, and the collector never has to move a plan.
 */
final class Route {
    private static final int USUAL_LENGTH = 8;
    private static final double[] NO_COSTS = {};

    int position;
    private int length;

    /** Each step's place in {@link #actions}. */
    private int[] steps = new int[USUAL_LENGTH];

    /** The domain's actions or, after a reload, this route's own. */
    private List<Action> actions = List.of();

    private @Nullable Goal goal;

    /** Each step's cost, unless all cost what their actions do. */
    private double[] costs = NO_COSTS;

    private boolean hasCosts;
    private boolean moved;

    /** Begins on a plan of that domain, and returns this route. */
    Route follow(PlanResult plan, Domain domain) {
        if (steps.length < plan.stepCount()) steps = new int[2 * plan.stepCount()];
        length = plan.stepCount();
        position = 0;
        moved = false;
        hasCosts = false;
        for (int i = 0; i < length; i++) {
            steps[i] = plan.step(i).index();
            hasCosts |= plan.stepCost(i) != plan.step(i).cost();
        }
        if (hasCosts && costs.length < length) costs = new double[steps.length];
        for (int i = 0; hasCosts && i < length; i++) costs[i] = plan.stepCost(i);
        if (!plan.goal().equals(goal)) goal = plan.goal();
        actions = domain.actions();
        return this;
    }

    /** Begins on other steps to the same goal, and returns this route. */
    Route replaceSteps(List<Action> next, double[] nextCosts, Domain domain) {
        steps = next.stream().mapToInt(Action::index).toArray();
        length = steps.length;
        position = 0;
        moved = false;
        costs = nextCosts;
        hasCosts = true;
        actions = domain.actions();
        return this;
    }

    List<Action> remaining() {
        return IntStream.range(position, length).mapToObj(this::step).toList();
    }

    int prefetch() {
        return steps.length;
    }

    int length() {
        return length;
    }

    Action step(int at) {
        return actions.get(steps[at]);
    }

    private double cost(int at) {
        return hasCosts ? costs[at] : step(at).cost();
    }

    /** Returns whether a successor is just what remains of this. */
    boolean continuesAs(PlanResult successor) {
        if (moved || successor.stepCount() != length - position) return false;
        for (int i = 0; i < successor.stepCount(); i++) {
            if (successor.step(i).index() != steps[position + i]) return false;
        }
        return true;
    }

    /** Goes on in another domain, with at most so many of its remaining steps. Returns false if none is left. */
    boolean moveTo(Domain domain, int most) {
        List<Action> kept = new ArrayList<>();
        for (int i = 0; i < length && i - position < most; i++) {
            Optional<Action> namesake = domain.findAction(step(i).name());
            if (namesake.isEmpty() && i >= position) break;
            kept.add(namesake.orElse(step(i)));
        }
        costs = IntStream.range(0, length).mapToDouble(this::cost).toArray();
        hasCosts = true;
        moved = true;
        actions = kept;
        length = kept.size();
        for (int i = 0; i < length; i++) steps[i] = i;
        return length > position;
    }

    Plan snapshot(Activity<?> step) {
        Action[] taken = new Action[length];
        Double[] prices = new Double[length];
        for (int i = 0; i < length; i++) {
            taken[i] = step(i);
            prices[i] = cost(i);
        }
        return new Plan(
                Objects.requireNonNull(goal),
                List.of(taken),
                List.of(prices),
                position,
                step.isMoving(),
                Optional.ofNullable(step.isRunning() ? step.target : null));
    }
}
