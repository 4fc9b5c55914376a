package dev.wits.internal.planner.heuristic;

import dev.wits.internal.planner.task.Atom;
import dev.wits.internal.planner.task.Operator;
import dev.wits.internal.planner.task.OperatorCosts;
import dev.wits.internal.planner.task.RelaxedGraph;
import dev.wits.internal.planner.task.Task;

/**
 * Gives every atom the cost of its dearest chain of needs, as if atoms stayed true: h-max (Bonet and Geffner, "Planning as
 * heuristic search", 2001). It is admissible: no plan makes the atom true for less.
 */
public final class MaxHeuristic {
    public static final double UNREACHED = Double.POSITIVE_INFINITY;
    public static final int NONE = -1;

    /** By operator: its cost, which the user may lower between passes, or infinity if it is ruled out. */
    double[] costs = new double[0];

    /** By operator: how many of its needs are unreached and, if none, the dearest that does not hold already. */
    int[] unmet = new int[0];

    public int[] dearestNeeds = new int[0];

    /** By atom: its cost, and the operator that gives it that, or NONE if it holds already. */
    public double[] atomCosts = new double[0];

    public int[] supporters = new int[0];
    private final MinHeap queue = new MinHeap();

    /** Gives each operator the least that it can cost. */
    public void price(Task task, OperatorCosts prices) {
        if (costs.length < task.operators.length) {
            costs = new double[task.operators.length];
            unmet = new int[costs.length];
            dearestNeeds = new int[costs.length];
        }
        if (atomCosts.length < task.atoms.length) {
            atomCosts = new double[task.atoms.length];
            supporters = new int[atomCosts.length];
        }
        for (Operator operator : task.operators) {
            costs[operator.index] = prices.isRuledOut(operator.index) ? UNREACHED : prices.least(operator);
        }
    }

    /** Makes a pass from a state that is no goal, and returns the dearest of the goal's atoms. */
    public int reach(RelaxedGraph graph, long[] start) {
        Task task = graph.task;
        queue.clear();
        for (Operator operator : task.operators) unmet[operator.index] = operator.needs.atoms.length;
        for (Atom atom : task.atoms) {
            boolean holds = atom.holdsIn(start);
            atomCosts[atom.index] = holds ? 0 : UNREACHED;
            supporters[atom.index] = NONE;
            if (holds) for (Operator user : task.users[atom.index]) unmet[user.index]--;
        }
        for (int operator = 0; operator < task.operators.length; operator++) {
            if (unmet[operator] == 0) fire(graph, operator, NONE, 0);
        }
        while (queue.size() > 0) {
            int atom = queue.least();
            double cost = queue.leastKey();
            queue.removeLeast();
            if (cost > atomCosts[atom]) continue;
            for (Operator user : task.users[atom]) {
                if (--unmet[user.index] == 0) fire(graph, user.index, atom, cost);
            }
        }
        int dearest = task.goal.atoms[0].index;
        for (Atom atom : task.goal.atoms) {
            if (atomCosts[atom.index] > atomCosts[dearest]) dearest = atom.index;
        }
        return dearest;
    }

    /** Returns whether the goal is out of reach even so, from a state that is no goal. That proves that it has no plan. */
    public boolean isDeadEnd(RelaxedGraph graph, OperatorCosts prices, long[] state) {
        price(graph.task, prices);
        return atomCosts[reach(graph, state)] == UNREACHED;
    }

    private void fire(RelaxedGraph graph, int operator, int dearestNeed, double costOfNeeds) {
        dearestNeeds[operator] = dearestNeed;
        double cost = costOfNeeds + costs[operator];
        for (int atom : graph.achieved[operator]) {
            if (cost >= atomCosts[atom]) continue;
            atomCosts[atom] = cost;
            supporters[atom] = operator;
            queue.addGrowing(cost, atom);
        }
    }
}
