package dev.wits.internal.planner.heuristic;

import dev.wits.internal.planner.task.Atom;
import dev.wits.internal.planner.task.Change;
import dev.wits.internal.planner.task.Field;
import dev.wits.internal.planner.task.Operator;
import java.util.Arrays;

/**
 * What a state's stock is worth towards the goal: a weighted sum, so it is far quicker than a relaxed plan. What the goal is made
 * from, such as gold, is worth what it costs to make, up to the amount that is needed. Any other resource is <em>merchandise</em>,
 * and worth the most that it can be turned into.
 */
public final class Wealth {
    /** Merchandise may be this many conversions from what is needed: ore to iron to swords to gold. */
    private static final int MOST_CONVERSIONS = 4;

    private final ResourceGraph graph;
    private final FfHeuristic heuristic;
    private final Field[] counters;

    /** By field: the worth of a unit, and the amount that is needed, which is 0 for merchandise. */
    private final double[] values;

    private final long[] needed;

    /** By subgoal: whether the goal's supporters lead to it. */
    private final boolean[] supportsGoal;

    private final int[] toVisit;
    private double enough;
    private int mainMerchandise;

    public Wealth(ResourceGraph graph, FfHeuristic heuristic) {
        this.graph = graph;
        this.heuristic = heuristic;
        counters = Arrays.stream(graph.task.fields)
                .filter(field -> graph.largestNeed[graph.rise(field)] > 0)
                .toArray(Field[]::new);
        values = new double[graph.task.fields.length];
        needed = new long[values.length];
        supportsGoal = new boolean[graph.subgoals];
        toVisit = new int[graph.subgoals];
    }

    /** Sets the values by the relaxed plan that the heuristic has just found, and returns the work. */
    public int appraise() {
        markSupporters();
        Arrays.fill(values, 0);
        Arrays.fill(needed, 0);
        for (Atom atom : graph.task.goal.atoms) need(atom, atom.low);
        RelaxedPlan plan = heuristic.plan();
        for (int run = 0; run < plan.size(); run++) {
            ResourceGraph.Recipe recipe = graph.recipes[plan.operator(run)];
            if (!supportsGoal(recipe)) continue;
            for (Atom atom : recipe.tools) if (needed[atom.field.index] < atom.low) need(atom, atom.low);
            for (ResourceGraph.Input input : recipe.inputs)
                need(input.atom(), input.atom().low + (plan.count(run) - 1) * input.amount());
        }
        enough = 0;
        for (Field field : counters) enough += values[field.index] * (double) needed[field.index];
        for (int round = 0; round < MOST_CONVERSIONS; round++) {
            for (Operator operator : graph.task.operators) {
                if (heuristic.isReached(operator.index)) appraiseInputs(operator);
            }
        }
        return 2 * graph.work();
    }

    private boolean supportsGoal(ResourceGraph.Recipe recipe) {
        for (ResourceGraph.Output output : recipe.outputs) if (supportsGoal[output.subgoal()]) return true;
        return false;
    }

    private void markSupporters() {
        AdditiveHeuristic costs = heuristic.costs;
        Arrays.fill(supportsGoal, false);
        int waiting = 0;
        for (Atom atom : graph.task.goal.atoms) waiting = mark(atom, waiting);
        while (waiting > 0) {
            int subgoal = toVisit[--waiting];
            if (costs.stockOnly[subgoal] || costs.supporters[subgoal] == AdditiveHeuristic.NONE) continue;
            ResourceGraph.Recipe recipe = graph.recipes[costs.supporters[subgoal]];
            for (Atom atom : recipe.tools) waiting = mark(atom, waiting);
            for (ResourceGraph.Input input : recipe.inputs) waiting = mark(input.atom(), waiting);
        }
    }

    private int mark(Atom atom, int waiting) {
        int subgoal = graph.subgoalOf[atom.index];
        if (supportsGoal[subgoal] || (graph.isResource(subgoal) && subgoal != graph.rise(atom.field))) return waiting;
        supportsGoal[subgoal] = true;
        toVisit[waiting] = subgoal;
        return waiting + 1;
    }

    private void need(Atom atom, long amount) {
        int resource = graph.rise(atom.field);
        if (graph.subgoalOf[atom.index] != resource || !supportsGoal[resource]) return;
        double unitCost = heuristic.costs.unitCosts[resource];
        needed[atom.field.index] += amount;
        values[atom.field.index] = unitCost > 0 ? unitCost : 1;
    }

    /** Shares what a step yields, less the needed things that it uses up, among its merchandise. */
    private void appraiseInputs(Operator operator) {
        double profit = 0;
        for (Change change : operator.changes) {
            int field = change.field().index;
            boolean counts = change.kind() != Change.Kind.SET && (change.amount() > 0 || needed[field] > 0);
            if (counts) profit += (double) change.amount() * values[field];
        }
        ResourceGraph.Input[] inputs = graph.recipes[operator.index].inputs;
        long units = 0;
        for (ResourceGraph.Input input : inputs) units += needed[input.atom().field.index] == 0 ? input.amount() : 0;
        for (ResourceGraph.Input input : inputs) {
            int field = input.atom().field.index;
            if (needed[field] == 0) values[field] = Math.max(values[field], profit / (double) units);
        }
    }

    /** Returns a state's wealth, on the task's scale of costs. */
    public double of(long[] state) {
        double sum = 0;
        double most = 0;
        mainMerchandise = -1;
        for (Field field : counters) {
            long amount = field.read(state);
            long wanted = needed[field.index];
            double worth = values[field.index] * (double) (wanted > 0 ? Math.min(amount, wanted) : amount);
            sum += worth;
            if (wanted > 0 || worth <= most) continue;
            most = worth;
            mainMerchandise = field.index;
        }
        return sum;
    }

    /** Returns the worth of all that is needed. */
    public double enough() {
        return enough;
    }

    /** Returns the field of the last state's most valuable merchandise, or -1. */
    public int mainMerchandise() {
        return mainMerchandise;
    }

    /** Returns the work of one call of {@link #of}. */
    public int work() {
        return 1 + counters.length / 8;
    }
}
