package dev.wits.planner.explain;

import dev.wits.domain.Action;
import dev.wits.domain.Effect;
import dev.wits.domain.Fact;
import dev.wits.domain.WorldState;
import dev.wits.planner.PlanRequest;
import dev.wits.planner.Preparation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A* for the cheapest plan that uses each capped action at most a given number of times. Among the cheapest it finds one
 * with the fewest steps.
 *
 * <p>The planner's own search cannot answer this: the remaining uses are part of the state, and its packed states and its
 * pruning know only facts. {@link AlternativeFinder} asks the planner first, and comes here when that plan exceeds a cap
 * or may contain needless steps.
 */
final class CappedSearch {
    private static final int MAX_NODES = 4_000;

    /** The lists hold the numbers that path costs carry, and the uses that are left of each capped action. */
    private record State(WorldState facts, List<Double> carried, List<Integer> usesLeft, boolean meetsGoal) {}

    private record Node(
            State state,
            double cost,
            double bound,
            int length,
            int serial,
            @Nullable Node parent,
            @Nullable Action step) {}

    private final PlanRequest request;
    private final Preparation preparation;
    private final WorkBudget budget;
    private final Map<Action, List<Effect>> moves = new LinkedHashMap<>();
    private final Map<Action, Integer> slots = new HashMap<>();
    private final Map<State, Node> best = new HashMap<>();
    private final PriorityQueue<Node> open = new PriorityQueue<>(Comparator.comparingDouble(Node::bound)
            .thenComparingInt(Node::length)
            .thenComparingInt(Node::serial));
    private int serial;

    CappedSearch(Preparation preparation, PlanRequest request, Map<Action, Integer> caps, WorkBudget budget) {
        this.request = request;
        this.preparation = preparation;
        this.budget = budget;
        Set<Fact> relevant = new HashSet<>(preparation.facts());
        List<Integer> usesLeft = new ArrayList<>();
        for (Action action : preparation.actions()) {
            Integer cap = caps.get(action);
            if (!request.isAvailable(action) || (cap != null && cap == 0)) continue;
            moves.put(
                    action,
                    action.effects().stream()
                            .filter(effect -> relevant.contains(effect.fact()))
                            .toList());
            if (cap == null) continue;
            slots.put(action, usesLeft.size());
            usesLeft.add(cap);
        }
        offer(stateAfter(null, request.start().copy(), request.carried(), usesLeft), 0, null, null);
    }

    /** Returns the plan, or nothing if there is none or the work ran out. */
    Optional<CandidatePlan> run() {
        for (int expanded = 0; !open.isEmpty() && expanded < MAX_NODES && !budget.isSpent(); expanded++) {
            Node node = open.remove();
            if (best.getOrDefault(node.state, node).serial != node.serial) continue;
            if (node.state.meetsGoal) return Optional.of(planTo(node));
            budget.spend(moves.size());
            moves.forEach((action, effects) -> take(node, action, effects));
        }
        return Optional.empty();
    }

    /** After a run without a plan, returns a cost that no plan is below: infinity if there is none. */
    double lowerBound() {
        return open.isEmpty() ? Double.POSITIVE_INFINITY : open.element().bound;
    }

    private void take(Node node, Action action, List<Effect> effects) {
        State state = node.state;
        if (!action.isPossibleIn(state.facts)) return;
        List<Integer> usesLeft = state.usesLeft;
        Integer slot = slots.get(action);
        if (slot != null) {
            if (usesLeft.get(slot) == 0) return;
            usesLeft = new ArrayList<>(usesLeft);
            usesLeft.set(slot, usesLeft.get(slot) - 1);
        }
        budget.spend(12);
        double[] carried = new double[state.carried.size()];
        Arrays.setAll(carried, state.carried::get);
        double cost = node.cost + request.stepCost(action, state.facts, carried);
        offer(stateAfter(action, state.facts.copy().merge(effects), carried, usesLeft), cost, node, action);
    }

    private State stateAfter(@Nullable Action step, WorldState facts, double[] carried, List<Integer> usesLeft) {
        return new State(facts, boxed(carried), usesLeft, request.goal().isMetAfter(step, facts, request.baseline()));
    }

    private void offer(State state, double cost, @Nullable Node parent, @Nullable Action step) {
        int length = parent == null ? 0 : parent.length + 1;
        Node known = best.get(state);
        if (known != null && (known.cost < cost || (known.cost == cost && known.length <= length))) return;
        double bound = state.meetsGoal ? cost : cost + preparation.lowerBound(state.facts, request.baseline());
        if (bound == Double.POSITIVE_INFINITY) return;
        Node node = new Node(state, cost, bound, length, serial++, parent, step);
        best.put(state, node);
        open.add(node);
    }

    private static List<Double> boxed(double[] numbers) {
        return numbers.length == 0 ? List.of() : Arrays.stream(numbers).boxed().toList();
    }

    private static CandidatePlan planTo(Node end) {
        List<Action> steps = new ArrayList<>();
        for (Node node = end; node != null && node.step != null; node = node.parent) steps.add(node.step);
        Collections.reverse(steps);
        return new CandidatePlan(steps, end.cost);
    }
}
