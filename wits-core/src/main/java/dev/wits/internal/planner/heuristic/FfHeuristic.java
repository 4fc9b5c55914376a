package dev.wits.internal.planner.heuristic;

import dev.wits.internal.planner.task.Atom;
import dev.wits.internal.planner.task.Operator;
import dev.wits.internal.planner.task.OperatorCosts;
import dev.wits.internal.planner.task.Task;
import java.util.Arrays;

/**
 * Estimates the cost from a state as that of a {@link RelaxedPlan}, which it finds backwards from the goal. It follows Hoffmann
 * and Nebel, "The FF planning system", 2001, with the repetitions of Scala, Saetti, Serina and Gerevini, "Search-guidance
 * mechanisms for numeric planning through subgoaling relaxation", 2020. It also accounts for what steps use up, so that for a
 * book of recipes the relaxed plan is usually a plan.
 *
 * <p>It is <em>not</em> admissible, and infinity proves nothing.
 */
public final class FfHeuristic {
    /** A need that nothing meets costs as much as so many of the dearest steps. */
    private static final double STEPS_OF_PENALTY = 16;

    /** Meeting one part of the goal can undo another, so the parts are gone through up to so many times. */
    private static final int ROUNDS_OF_GOAL = 3;

    /** The kinds of item on the stack, which stands in for recursion, as a chain can have thousands of links. */
    private static final int DEMAND = 0;

    private static final int GATHER_INPUTS = 1;
    private static final int TAKE_STEPS = 2;
    private static final int SETTLE = 3;
    private static final int ITEM_SIZE = 6;

    final AdditiveHeuristic costs;

    private final ResourceGraph graph;
    private final Task task;
    private final double[] prices;

    private final Ledger ledger;
    private final AchieverChooser chooser;
    private final RelaxedPlan plan = new RelaxedPlan();
    private final Atom[] wanted;
    private final int mostItems;

    private final AchieverPolicy freeChoice;
    private AchieverPolicy policy;
    private long[] stack = new long[16 * ITEM_SIZE];
    private int top;
    private int items;
    private double penalty;
    private double total;
    private long work;

    public FfHeuristic(ResourceGraph graph) {
        this.graph = graph;
        this.task = graph.task;
        freeChoice = new AchieverPolicy(graph);
        policy = freeChoice;
        prices = new double[task.operators.length];
        costs = new AdditiveHeuristic(graph, prices);
        ledger = new Ledger(graph);
        chooser = new AchieverChooser(graph, costs, ledger, prices);
        wanted = task.goal.atoms.clone();
        mostItems = 4096 + 16 * graph.subgoals;
    }

    /** Begins on a request. */
    public void start(OperatorCosts given, long[] start) {
        double dearest = 0;
        for (Operator operator : task.operators) {
            prices[operator.index] = given.guess(operator, start);
            if (!given.isRuledOut(operator.index)) dearest = Math.max(dearest, prices[operator.index]);
        }
        penalty = STEPS_OF_PENALTY * (dearest > 0 ? dearest : 1);
        // Even a free step counts for something, or a search could not tell progress from standing still.
        for (int i = 0; i < prices.length; i++) if (prices[i] == 0) prices[i] = penalty * 1e-5;
        costs.invalidate();
        work = 1L + prices.length / 4;
    }

    /** Has later relaxed plans follow a policy, and note their choices in it. */
    public void follow(AchieverPolicy next) {
        policy = next;
    }

    /** Has later relaxed plans take the achievers that look cheapest, as they do at first. */
    public void chooseFreely() {
        policy = freeChoice;
    }

    /** Returns the last relaxed plan, which the caller may use up. */
    public RelaxedPlan plan() {
        return plan;
    }

    /** Returns whether the last relaxed plan could have used an operator. */
    public boolean isReached(int operator) {
        return costs.isReached(operator);
    }

    /** Returns the price that relaxed plans give a step. */
    public double priceOf(int operator) {
        return prices[operator];
    }

    /** Returns the work since the last call. */
    public long takeWork() {
        long done = work;
        work = 0;
        return done;
    }

    /** Returns the cost of a relaxed plan, on the task's scale, or infinity if it finds none. */
    public double estimate(long[] state) {
        work += costs.update(state);
        plan.clear();
        policy.forgetVisits();
        for (Atom atom : wanted) {
            boolean supported = costs.supporters[graph.subgoalOf[atom.index]] != AdditiveHeuristic.NONE;
            if (!costs.holds(atom) && !supported) return Double.POSITIVE_INFINITY;
        }
        begin(state);
        sortWanted();
        for (int round = 0, runs = -1; round < ROUNDS_OF_GOAL && plan.size() > runs; round++) {
            runs = plan.size();
            for (Atom atom : wanted) {
                boolean keeps = round == 0 && graph.subgoalOf[atom.index] == graph.rise(atom.field);
                if (keeps || ledger.shortfall(atom, 0) != 0) meet(atom, keeps ? atom.low : 0);
            }
        }
        work += (items + 2L * chooser.looks + wanted.length) / 3;
        return total;
    }

    /**
     * Makes {@link #plan()} the way to an operator's situation, such as its place, from the state that was last estimated. Returns
     * false if it, or a step on the way, lacks more than a situation.
     */
    public boolean planWayTo(int operator) {
        plan.clear();
        if (!costs.isReached(operator) || !lacksOnlySituation(operator)) return false;
        for (Atom needed : graph.recipes[operator].situation) {
            for (Atom atom = costs.holds(needed) ? null : needed; atom != null; ) {
                int move = costs.supporters[atom.index];
                if (!lacksOnlySituation(move)) return false;
                plan.add(move, 1);
                work += plan.size() & 1;
                atom = null;
                for (Atom earlier : graph.recipes[move].situation) if (!costs.holds(earlier)) atom = earlier;
            }
        }
        plan.reverse();
        return true;
    }

    /** Does the same from any state. */
    public boolean planWayTo(int operator, long[] state) {
        for (Atom atom : task.operators[operator].needs.atoms) {
            if (!graph.isTransient[atom.index] && !atom.holdsIn(state)) return false;
        }
        work += costs.update(state);
        return planWayTo(operator);
    }

    private boolean lacksOnlySituation(int operator) {
        ResourceGraph.Recipe recipe = graph.recipes[operator];
        for (Atom atom : recipe.tools) if (!costs.holds(atom)) return false;
        for (Atom atom : recipe.room) if (!costs.holds(atom)) return false;
        for (ResourceGraph.Input input : recipe.inputs) if (!costs.holds(input.atom())) return false;
        return true;
    }

    private void begin(long[] state) {
        ledger.reset(state);
        chooser.reset();
        total = 0;
        items = 0;
        work += 2 + graph.subgoals / 32;
    }

    /** Puts the nearest parts of the goal first, and those that steps undo last. */
    private void sortWanted() {
        for (int i = 1; i < wanted.length; i++) {
            Atom atom = wanted[i];
            int slot = i;
            for (; slot > 0 && precedes(atom, wanted[slot - 1]); slot--) wanted[slot] = wanted[slot - 1];
            wanted[slot] = atom;
        }
    }

    private boolean precedes(Atom one, Atom other) {
        if (graph.isTransient[one.index] != graph.isTransient[other.index]) return graph.isTransient[other.index];
        int order = Double.compare(
                costs.setupCosts[graph.subgoalOf[one.index]], costs.setupCosts[graph.subgoalOf[other.index]]);
        return order != 0 ? order < 0 : one.index < other.index;
    }

    private void meet(Atom goal, long kept) {
        push(DEMAND, goal, kept, kept, 0, 0);
        while (top > 0) {
            top -= ITEM_SIZE;
            items++;
            Atom atom = task.atoms[(int) stack[top + 1]];
            long stock = stack[top + 2];
            long usedUp = stack[top + 3];
            int operator = (int) stack[top + 4];
            long steps = stack[top + 5];
            switch ((int) stack[top]) {
                case DEMAND -> demand(atom, stock, usedUp);
                case GATHER_INPUTS -> gatherInputs(atom, stock, usedUp, operator, steps);
                case TAKE_STEPS -> takeSteps(atom, usedUp, operator, steps);
                default -> settle(atom, stock, usedUp);
            }
        }
    }

    /** Sees to it that an atom holds, or that so much stock is there, of which it then reserves what will be used up. */
    private void demand(Atom atom, long stock, long usedUp) {
        long shortfall = ledger.shortfall(atom, stock);
        if (shortfall == 0) {
            ledger.reserve(atom.field, usedUp);
            return;
        }
        boolean heldBefore = costs.holds(atom) || chooser.achieved[atom.index];
        if (heldBefore && graph.subgoalOf[atom.index] == atom.index) {
            restore(atom);
            return;
        }
        int subgoal = graph.subgoalOf[atom.index];
        int operator = items > mostItems
                ? AdditiveHeuristic.NONE
                : chooser.choose(atom, shortfall, stock, policy.choiceFor(atom));
        if (operator == AdditiveHeuristic.NONE) {
            // A circle such as seed to wheat to seed feeds itself, so it is lent what it lacks.
            if (chooser.open[subgoal] == 0) total += penalty;
            settle(atom, stock, usedUp);
            return;
        }
        if (!graph.isSituation(atom)) policy.visit(atom);
        chooser.open[subgoal]++;
        push(GATHER_INPUTS, atom, stock, usedUp, operator, chooser.mostSteps);
        ResourceGraph.Recipe recipe = graph.recipes[operator];
        pushAll(recipe.tools);
        for (Atom room : recipe.room) {
            if (!costs.holds(room) && room.field != atom.field) push(DEMAND, room, 0, 0, 0, 0);
        }
    }

    /** Counts the steps only now, as making the tools may have changed the stock. */
    private void gatherInputs(Atom atom, long stock, long usedUp, int operator, long mostSteps) {
        long shortfall = ledger.shortfall(atom, stock);
        if (shortfall == 0) {
            chooser.open[graph.subgoalOf[atom.index]]--;
            settle(atom, stock, usedUp);
            return;
        }
        long needed = AchieverChooser.stepsFor(
                Math.abs(shortfall), ledger.gain(task.operators[operator], atom, shortfall, stock));
        long steps = Math.min(needed, mostSteps);
        push(steps < needed ? DEMAND : SETTLE, atom, stock, usedUp, 0, 0);
        // What is there already is held back from the making of the rest.
        long held = shortfall > 0 && graph.isNumeric[atom.field.index] ? Math.max(0, ledger.available(atom.field)) : 0;
        ledger.reserve(atom.field, held);
        chooser.gathering[graph.subgoalOf[atom.index]]++;
        push(TAKE_STEPS, atom, 0, held, operator, steps);
        ResourceGraph.Recipe recipe = graph.recipes[operator];
        pushAll(recipe.situation);
        for (int i = recipe.inputs.length - 1; i >= 0; i--) {
            ResourceGraph.Input input = recipe.inputs[i];
            push(DEMAND, input.atom(), input.atom().low + (steps - 1) * input.amount(), steps * input.amount(), 0, 0);
        }
    }

    private void takeSteps(Atom atom, long held, int operator, long steps) {
        ledger.reserve(atom.field, -held);
        for (ResourceGraph.Input input : graph.recipes[operator].inputs)
            ledger.reserve(input.atom().field, -steps * input.amount());
        chooser.open[graph.subgoalOf[atom.index]]--;
        chooser.gathering[graph.subgoalOf[atom.index]]--;
        chooser.achieved[graph.subgoalOf[atom.index]] = true;
        add(operator, steps, atom);
    }

    private void settle(Atom atom, long stock, long usedUp) {
        ledger.grant(atom, stock);
        ledger.reserve(atom.field, usedUp);
    }

    /** An atom that once held is relaxed to hold for good, unless one step brings it back, such as going home again. */
    private void restore(Atom atom) {
        int best = AdditiveHeuristic.NONE;
        for (int operator : graph.relaxed.achievers[atom.index]) {
            chooser.looks++;
            double least = best == AdditiveHeuristic.NONE ? AdditiveHeuristic.UNREACHED : prices[best];
            if (prices[operator] < least && needsNothing(graph.recipes[operator])) best = operator;
        }
        if (best != AdditiveHeuristic.NONE) add(best, 1, atom);
    }

    private boolean needsNothing(ResourceGraph.Recipe recipe) {
        for (Atom atom : recipe.tools) if (ledger.shortfall(atom, 0) != 0) return false;
        for (Atom atom : recipe.situation) if (ledger.shortfall(atom, 0) != 0) return false;
        for (ResourceGraph.Input input : recipe.inputs)
            if (ledger.shortfall(input.atom(), input.atom().low) != 0) return false;
        return true;
    }

    private void add(int operator, long steps, Atom purpose) {
        ledger.apply(task.operators[operator], steps, purpose.field);
        plan.add(operator, steps);
        total += (double) steps * prices[operator];
    }

    private void pushAll(Atom[] needs) {
        for (int i = needs.length - 1; i >= 0; i--) push(DEMAND, needs[i], 0, 0, 0, 0);
    }

    private void push(int kind, Atom atom, long stock, long usedUp, int operator, long steps) {
        if (top == stack.length) stack = Arrays.copyOf(stack, 2 * top);
        stack[top] = kind;
        stack[top + 1] = atom.index;
        stack[top + 2] = stock;
        stack[top + 3] = usedUp;
        stack[top + 4] = operator;
        stack[top + 5] = steps;
        top += ITEM_SIZE;
    }
}
