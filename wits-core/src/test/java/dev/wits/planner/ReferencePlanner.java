package dev.wits.planner;

import dev.wits.domain.Action;
import dev.wits.domain.Effect;
import dev.wits.domain.Facts;
import dev.wits.domain.WorldState;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The plain answers that the planner is held against. */
final class ReferencePlanner {
    @SuppressWarnings("ArrayRecordComponent") // Nodes are never compared.
    private record Node(WorldState facts, double[] carried, double cost, boolean meetsGoal) {}

    private ReferencePlanner() {}

    /** Dijkstra's algorithm over whole world states. Returns infinity if there is no plan. */
    static double cheapest(PlanRequest request) {
        PriorityQueue<Node> open = new PriorityQueue<>(Comparator.comparingDouble(Node::cost));
        Set<List<Object>> closed = new HashSet<>();
        open.add(new Node(request.start().copy(), request.carried(), 0, meets(request, null, request.start())));
        while (!open.isEmpty()) {
            Node node = open.remove();
            if (node.meetsGoal) return node.cost;
            if (!closed.add(List.of(node.facts, Arrays.toString(node.carried)))) continue;
            for (Action action : node.facts.domain().actions()) {
                if (!action.isPossibleIn(node.facts)) continue;
                double[] carried = node.carried.clone();
                double cost = node.cost + request.stepCost(action, node.facts, carried);
                WorldState next = node.facts.copy().merge(action.effects());
                if (Double.isFinite(cost)) open.add(new Node(next, carried, cost, meets(request, action, next)));
            }
        }
        return Double.POSITIVE_INFINITY;
    }

    /** Returns the cost of some steps, or infinity if they are no plan. */
    static double replay(PlanRequest request, List<Action> steps) {
        WorldState facts = request.start().copy();
        double[] carried = request.carried();
        double cost = 0;
        for (Action step : steps) {
            if (!step.isPossibleIn(facts)) return Double.POSITIVE_INFINITY;
            cost += request.stepCost(step, facts, carried);
            facts.merge(step.effects());
        }
        return meets(request, steps.isEmpty() ? null : steps.get(steps.size() - 1), facts)
                ? cost
                : Double.POSITIVE_INFINITY;
    }

    static boolean meets(PlanRequest request, @Nullable Action last, Facts facts) {
        for (Effect change : request.goal().changes()) {
            int made = facts.code(change.fact()) - request.baseline().code(change.fact());
            if (made * Integer.signum(change.value()) < Math.abs(change.value())) return false;
        }
        return facts.satisfies(request.goal().wants())
                && request.goal().action().stream().allMatch(action -> action.equals(last));
    }
}
