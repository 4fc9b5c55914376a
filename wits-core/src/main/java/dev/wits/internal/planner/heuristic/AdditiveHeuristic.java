package dev.wits.internal.planner.heuristic;

import dev.wits.internal.planner.task.Atom;
import dev.wits.internal.planner.task.Task;
import java.util.Arrays;

/**
 * Gives each subgoal a best supporter and a cost, as h-add does (Bonet and Geffner, "Planning as heuristic search", 2001). A
 * resource has two costs: one to set up its making, such as building the tools, and one for each unit. Not admissible.
 *
 * <p>It leaves out of account how much of each resource is in stock, so that a supporter serves for any amount, and so that the
 * states of one search can mostly share a pass. A resource that nothing can make is the exception: it is <em>stock only</em>.
 * Apart from those, following supporters never leads in a circle.
 */
final class AdditiveHeuristic {
    static final int NONE = -1;
    static final double UNREACHED = Double.POSITIVE_INFINITY;

    /** Sums can double at each link of a chain. They stop here, which keeps them finite. */
    private static final double FARTHEST = 1e200;

    /** By subgoal: the whole cost of an atom, or the cost of setting up a resource. */
    final double[] setupCosts;

    final double[] unitCosts;
    final int[] supporters;
    final boolean[] stockOnly;

    /** By resource: bit {@code i % 64} for each resource {@code i} that its supporter uses up, however indirectly. */
    final long[] ingredients;

    private final ResourceGraph graph;
    private final Task task;
    private final double[] prices;
    private final MinHeap queue = new MinHeap();
    private final double[] keys;
    private final boolean[] settled;

    /** By operator: how many subgoals it waits for. */
    private final int[] waiting;

    /** By atom: whether it holds. */
    private final boolean[] holds;

    private boolean isCurrent;
    private boolean usedStock;

    /** Takes each operator's price, which is infinite if it is ruled out. */
    AdditiveHeuristic(ResourceGraph graph, double[] prices) {
        this.graph = graph;
        this.task = graph.task;
        this.prices = prices;
        setupCosts = new double[graph.subgoals];
        unitCosts = new double[graph.subgoals];
        supporters = new int[graph.subgoals];
        stockOnly = new boolean[graph.subgoals];
        ingredients = new long[graph.subgoals];
        keys = new double[graph.subgoals];
        settled = new boolean[graph.subgoals];
        waiting = new int[task.operators.length];
        holds = new boolean[task.atoms.length];
    }

    /** Forgets the last pass, as the prices have changed. */
    void invalidate() {
        isCurrent = false;
    }

    /** Makes the costs those of a state, and returns the work. */
    int update(long[] state) {
        for (Atom atom : task.atoms) {
            boolean now = atom.holdsIn(state);
            if (now != holds[atom.index] && matters(atom)) isCurrent = false;
            holds[atom.index] = now;
        }
        int work = 1 + task.atoms.length / 16;
        if (isCurrent) return work;
        isCurrent = true;
        pass();
        return work + graph.work();
    }

    private boolean matters(Atom atom) {
        return usedStock || graph.users[atom.index].length > 0 || graph.subgoalOf[atom.index] == atom.index;
    }

    boolean holds(Atom atom) {
        return holds[atom.index];
    }

    /** Returns whether all that an operator needs can be had. */
    boolean isReached(int operator) {
        return waiting[operator] == 0 && prices[operator] != UNREACHED;
    }

    private void pass() {
        Arrays.fill(keys, UNREACHED);
        Arrays.fill(setupCosts, UNREACHED);
        Arrays.fill(supporters, NONE);
        Arrays.fill(settled, false);
        Arrays.fill(stockOnly, false);
        for (int operator = 0; operator < waiting.length; operator++) {
            ResourceGraph.Recipe recipe = graph.recipes[operator];
            waiting[operator] = recipe.tools.length + recipe.situation.length + recipe.inputs.length;
        }
        for (int atom = 0; atom < holds.length; atom++) {
            if (!holds[atom]) continue;
            setupCosts[atom] = 0;
            settled[atom] = true;
            for (int user : graph.users[atom]) waiting[user]--;
        }
        for (int operator = 0; operator < waiting.length; operator++) {
            if (waiting[operator] == 0) fire(operator);
        }
        settleQueued();
        releaseStock();
        settleQueued();
    }

    private void settleQueued() {
        while (queue.size() > 0) {
            int subgoal = queue.least();
            queue.removeLeast();
            if (settled[subgoal]) continue;
            settled[subgoal] = true;
            if (graph.isResource(subgoal) && supporters[subgoal] != NONE) offerAtoms(subgoal);
            for (int user : graph.users[subgoal]) {
                if (--waiting[user] == 0) fire(user);
            }
        }
    }

    private void releaseStock() {
        usedStock = false;
        for (Atom atom : task.atoms) {
            int resource = graph.subgoalOf[atom.index];
            if (resource == atom.index || settled[resource] || graph.users[resource].length == 0) continue;
            usedStock = true;
            if (!holds[atom.index] || stockOnly[resource]) continue;
            offer(resource, 0, 0, 0, NONE);
            stockOnly[resource] = true;
        }
    }

    private void fire(int operator) {
        double each = prices[operator];
        if (each == UNREACHED) return;
        ResourceGraph.Recipe recipe = graph.recipes[operator];
        // Inputs share most of their tools, so only the dearest counts.
        double setup = 0;
        for (ResourceGraph.Input input : recipe.inputs) {
            setup = Math.max(setup, setupCosts[input.resource()]);
            each += (double) input.amount() * unitCosts[input.resource()];
        }
        for (Atom atom : recipe.tools) setup += setupCosts[atom.index];
        for (Atom atom : recipe.situation) setup += setupCosts[atom.index];
        for (ResourceGraph.Output output : recipe.outputs) {
            int subgoal = output.subgoal();
            if (!graph.isResource(subgoal)) {
                offer(subgoal, setup + each, setup + each, 0, operator);
                continue;
            }
            double unit = each / (double) output.amount();
            if (!stockOnly[subgoal]) {
                offer(
                        subgoal,
                        setup + Math.max(each, unit * (double) graph.largestNeed[subgoal]),
                        setup,
                        unit,
                        operator);
            } else if (supporters[subgoal] == NONE) {
                support(subgoal, setup, unit, operator);
                offerAtoms(subgoal);
            }
        }
    }

    private void offerAtoms(int resource) {
        for (Atom atom : task.tests[graph.fieldOf(resource).index]) {
            if (graph.subgoalOf[atom.index] != resource || graph.users[atom.index].length == 0) continue;
            double cost = setupCosts[resource] + unitCosts[resource] * (double) ResourceGraph.levelOf(atom);
            offer(atom.index, cost, cost, 0, supporters[resource]);
        }
    }

    private void offer(int subgoal, double key, double setup, double unit, int supporter) {
        if (settled[subgoal] || Math.min(key, FARTHEST) >= keys[subgoal]) return;
        keys[subgoal] = Math.min(key, FARTHEST);
        support(subgoal, setup, unit, supporter);
        queue.addGrowing(keys[subgoal], subgoal);
    }

    private void support(int subgoal, double setup, double unit, int supporter) {
        setupCosts[subgoal] = Math.min(setup, FARTHEST);
        unitCosts[subgoal] = Math.min(unit, FARTHEST);
        supporters[subgoal] = supporter;
        ingredients[subgoal] = 0;
        if (supporter == NONE) return;
        for (ResourceGraph.Input input : graph.recipes[supporter].inputs) {
            ingredients[subgoal] |= ingredients[input.resource()] | 1L << input.resource();
        }
    }
}
