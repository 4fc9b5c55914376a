package dev.wits.planner.search;

import dev.wits.planner.task.Atom;
import dev.wits.planner.task.Change;
import dev.wits.planner.task.Operator;
import dev.wits.planner.task.Task;
import java.util.Arrays;

/**
 * Solves the task as if an atom, once true, stayed true.
 *
 * <p>Where even that has no plan, the real task has none: this is a proof. The cost of the relaxed plan is <em>not</em>
 * admissible, and only guides the search for some plan.
 */
public final class Relaxation {
    private static final double UNREACHED = Double.POSITIVE_INFINITY;

    /** Sums can double at each link of a chain. They stop here, which keeps them finite. */
    static final double FARTHEST = 1e200;

    private final OpenList queue = new OpenList();
    private double[] atomCosts = new double[0];
    private int[] supporters = new int[0];
    private int[] toVisit = new int[0];
    private int[] unmet = new int[0];
    private double[] operatorCosts = new double[0];
    private long[] uses = new long[0];

    /** Returns the cost of a relaxed plan, on the task's scale, or infinity if there is none. */
    public double estimate(Prepared prepared, Prices prices, long[] state) {
        RelaxedGraph graph = prepared.graph();
        makeRoom(graph);
        reach(graph, prices, state);
        for (Atom atom : graph.task.goal.atoms) {
            if (atomCosts[atom.index] == UNREACHED) return UNREACHED;
        }
        return planCost(graph.task, prices, state);
    }

    /** Returns whether the last relaxed plan takes an operator. */
    boolean uses(int operatorIndex) {
        return uses[operatorIndex] > 0;
    }

    private void makeRoom(RelaxedGraph graph) {
        Task task = graph.task;
        if (atomCosts.length < task.atoms.length) {
            atomCosts = new double[task.atoms.length];
            supporters = new int[task.atoms.length];
            toVisit = new int[task.atoms.length];
        }
        if (unmet.length < task.operators.length) {
            unmet = new int[task.operators.length];
            operatorCosts = new double[task.operators.length];
            uses = new long[task.operators.length];
        }
    }

    /** Gives each atom the cost of its cheapest achiever plus the costs of that achiever's needs. */
    private void reach(RelaxedGraph graph, Prices prices, long[] state) {
        Task task = graph.task;
        queue.clear();
        graph.beginPass(state, unmet, atomCosts, supporters);
        Arrays.fill(operatorCosts, 0, task.operators.length, 0);
        for (Operator operator : task.operators) {
            if (unmet[operator.index] == 0) fire(graph, prices, operator, state);
        }
        while (queue.size() > 0) {
            int atom = queue.least();
            double cost = queue.leastKey();
            queue.removeLeast();
            if (cost > atomCosts[atom]) continue;
            for (Operator user : task.users[atom]) {
                operatorCosts[user.index] += cost;
                if (--unmet[user.index] == 0) fire(graph, prices, user, state);
            }
        }
    }

    private void fire(RelaxedGraph graph, Prices prices, Operator operator, long[] state) {
        if (prices.isRuledOut(operator.index)) return;
        double price = priceOf(operator, prices);
        for (int atom : graph.achieved[operator.index]) {
            if (atomCosts[atom] == 0) continue;
            double steps = (double) repeats(operator, graph.task.atoms[atom], state);
            double cost = Math.min(FARTHEST, operatorCosts[operator.index] + price * steps);
            if (cost < atomCosts[atom]) {
                atomCosts[atom] = cost;
                supporters[atom] = operator.index;
                queue.addGrowing(cost, atom);
            }
        }
    }

    private double planCost(Task task, Prices prices, long[] state) {
        Arrays.fill(uses, 0, task.operators.length, 0);
        int waiting = 0;
        for (Atom atom : task.goal.atoms) waiting = visitLater(atom, waiting);
        double total = 0;
        while (waiting > 0) {
            Atom atom = task.atoms[toVisit[--waiting]];
            Operator operator = task.operators[supporters[atom.index]];
            long more = repeats(operator, atom, state) - uses[operator.index];
            if (more <= 0) continue;
            uses[operator.index] += more;
            total += priceOf(operator, prices) * (double) more;
            for (Atom need : operator.needs.atoms) waiting = visitLater(need, waiting);
        }
        return total;
    }

    private int visitLater(Atom atom, int waiting) {
        if (atomCosts[atom.index] == 0) return waiting;
        atomCosts[atom.index] = 0;
        toVisit[waiting] = atom.index;
        return waiting + 1;
    }

    /** Even a free step counts for something, or the search could not tell progress from standing still. */
    private static double priceOf(Operator operator, Prices prices) {
        return Math.max(1, prices.guess(operator));
    }

    /** Returns how often an operator must be taken to carry a counter to an atom that does not hold. */
    private static long repeats(Operator operator, Atom atom, long[] state) {
        if (atom.outside || atom.field.size <= 2) return 1;
        for (Change change : operator.changes) {
            if (change.field() != atom.field || change.kind() == Change.Kind.SET) continue;
            long value = atom.field.read(state);
            long gap = value < atom.low ? atom.low - value : value - atom.high;
            long stride = Math.abs(change.amount());
            return (gap + stride - 1) / stride;
        }
        return 1;
    }
}
