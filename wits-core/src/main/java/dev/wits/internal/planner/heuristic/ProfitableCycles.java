package dev.wits.internal.planner.heuristic;

import dev.wits.internal.planner.task.Operator;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;

/**
 * Tells whether a task has a circle of conversions that gains: gold to spice to more gold. It finds each resource's cheapest
 * source by value iteration, leaving tools and places aside, and looks for a circle among those sources. Nine ingots to a block
 * and back gain nothing, so neither is the cheapest source of the other in a circle.
 */
final class ProfitableCycles {
    private static final int MOST_ROUNDS = 12;

    /** The cost of a unit that has no source yet. It is finite, so that a circle with no other way in still shows. */
    private static final double UNKNOWN = 1e150;

    private ProfitableCycles() {}

    static boolean existIn(ResourceGraph graph) {
        double[] unitCosts = new double[graph.subgoals];
        int[] sources = new int[graph.subgoals];
        Arrays.fill(unitCosts, UNKNOWN);
        Arrays.fill(sources, -1);
        int rounds = 0;
        while (rounds < MOST_ROUNDS && lower(graph, unitCosts, sources)) rounds++;
        return hasCycle(graph, sources);
    }

    private static boolean lower(ResourceGraph graph, double[] unitCosts, int[] sources) {
        boolean lowered = false;
        for (Operator operator : graph.task.operators) {
            ResourceGraph.Recipe recipe = graph.recipes[operator.index];
            double cost = operator.declaredCost;
            for (ResourceGraph.Input input : recipe.inputs)
                cost += (double) input.amount() * unitCosts[input.resource()];
            for (ResourceGraph.Output output : recipe.outputs) {
                double unitCost = cost / (double) output.amount();
                if (!graph.isResource(output.subgoal()) || unitCost >= unitCosts[output.subgoal()] * (1 - 1e-9))
                    continue;
                unitCosts[output.subgoal()] = unitCost;
                sources[output.subgoal()] = operator.index;
                lowered = true;
            }
        }
        return lowered;
    }

    /** Takes away, again and again, the resources that no source uses. Only circles and what feeds them remain. */
    private static boolean hasCycle(ResourceGraph graph, int[] sources) {
        int[] uses = new int[sources.length];
        for (int source : sources) {
            if (source >= 0) for (ResourceGraph.Input input : graph.recipes[source].inputs) uses[input.resource()]++;
        }
        Deque<Integer> unused = new ArrayDeque<>();
        for (int subgoal = 0; subgoal < uses.length; subgoal++) {
            if (uses[subgoal] == 0 && sources[subgoal] >= 0) unused.add(subgoal);
        }
        while (!unused.isEmpty()) {
            for (ResourceGraph.Input input : graph.recipes[sources[unused.remove()]].inputs) {
                if (--uses[input.resource()] == 0 && sources[input.resource()] >= 0) unused.add(input.resource());
            }
        }
        return Arrays.stream(uses).anyMatch(count -> count > 0);
    }
}
