package dev.wits.internal.planner.heuristic;

import dev.wits.internal.planner.task.Atom;
import java.util.Arrays;

/** Picks the achiever that looks cheapest for a shortfall, given what a relaxed plan has made and built so far. */
final class AchieverChooser {
    /** The longest run. It keeps amounts within a {@code long}. */
    static final long MOST_STEPS = 1 << 24;

    /** The cost of an achiever that leads in a circle, or needs more than there will ever be. */
    private static final double HOPELESS = 1e250;

    /** By subgoal: how many demands for it are open, and whether one has been met. */
    final int[] open;

    final boolean[] achieved;

    /** By subgoal: how many of the open demands have their tools, and are gathering their inputs. */
    final int[] gathering;

    /** The most steps that the last choice is to take, if stock covers only so many. */
    long mostSteps;

    /** How many achievers have been looked at. */
    int looks;

    private final ResourceGraph graph;
    private final AdditiveHeuristic costs;
    private final Ledger ledger;
    private final double[] prices;

    AchieverChooser(ResourceGraph graph, AdditiveHeuristic costs, Ledger ledger, double[] prices) {
        this.graph = graph;
        this.costs = costs;
        this.ledger = ledger;
        this.prices = prices;
        open = new int[graph.subgoals];
        gathering = new int[graph.subgoals];
        achieved = new boolean[graph.subgoals];
    }

    void reset() {
        Arrays.fill(open, 0);
        Arrays.fill(gathering, 0);
        Arrays.fill(achieved, false);
        looks = 0;
    }

    /** Returns an operator's index, or {@link AdditiveHeuristic#NONE}. */
    int choose(Atom atom, long shortfall, long stock, int choice) {
        int subgoal = graph.subgoalOf[atom.index];
        mostSteps = MOST_STEPS;
        // Wood for the axe that is to chop wood: only the supporter is sure to lead out of the circle.
        int supporter = costs.supporters[subgoal];
        if (open[subgoal] > 0) return costs.stockOnly[subgoal] ? AdditiveHeuristic.NONE : supporter;

        // One that works only once cannot be told to do all.
        boolean forced = choice != AchieverPolicy.FREE && costs.isReached(choice / 2) && !graph.worksOnce[choice / 2];
        if (forced && choice % 2 == 0) return choice / 2;
        int best = forced ? choice / 2 : supporter;
        if (best != AdditiveHeuristic.NONE && isSpent(best)) best = AdditiveHeuristic.NONE;
        int[] achievers = graph.relaxed.achievers[atom.index];
        double leastRate = HOPELESS;
        long size = Math.abs(shortfall);
        for (int i = 0; achievers.length > 1 && i < achievers.length; i++) {
            int operator = achievers[i];
            if (!costs.isReached(operator) || isSpent(operator)) continue;
            looks++;
            long gain = ledger.gain(graph.task.operators[operator], atom, shortfall, stock);
            if (gain == 0) continue;
            long steps = graph.worksOnce[operator] ? 1 : stepsFor(size, gain);
            double setup = setupCost(operator);
            long covered = Math.min(steps, coveredSteps(operator));
            double rate = covered == 0
                    ? HOPELESS
                    : (setup + (double) covered * prices[operator]) / (double) Math.min(size, covered * gain);
            if (rate < leastRate) {
                leastRate = rate;
                best = operator;
                mostSteps = covered;
            }
            if (covered == steps || (forced && operator != choice / 2)) continue;
            rate = (setup + (double) steps * prices[operator] + inputCost(operator, steps, subgoal))
                    / (double) Math.min(size, steps * gain);
            if (rate < leastRate) {
                leastRate = rate;
                best = operator;
                mostSteps = graph.worksOnce[operator] ? 1 : MOST_STEPS;
            }
        }
        return best;
    }

    /** Returns whether an operator has used up its one chance, as a chest that is opened has. */
    private boolean isSpent(int operator) {
        if (!graph.worksOnce[operator]) return false;
        for (Atom atom : graph.recipes[operator].situation) {
            if (graph.relaxed.achievers[atom.index].length == 0 && ledger.shortfall(atom, 0) != 0) return true;
        }
        return false;
    }

    static long stepsFor(long size, long gain) {
        return gain == 0 || size <= gain ? 1 : Math.min(MOST_STEPS, (size + gain - 1) / gain);
    }

    private double setupCost(int operator) {
        ResourceGraph.Recipe recipe = graph.recipes[operator];
        return costOf(recipe.tools) + costOf(recipe.situation);
    }

    private double costOf(Atom[] needs) {
        double sum = 0;
        for (Atom atom : needs) {
            int subgoal = graph.subgoalOf[atom.index];
            if (ledger.shortfall(atom, 0) == 0 || achieved[atom.index]) continue;
            sum += open[subgoal] > 0 ? HOPELESS : costs.setupCosts[atom.index];
        }
        return sum;
    }

    /** Returns how many steps the stock pays for: none if the operator uses up nothing. */
    private long coveredSteps(int operator) {
        ResourceGraph.Input[] inputs = graph.recipes[operator].inputs;
        long steps = inputs.length == 0 ? 0 : MOST_STEPS;
        for (ResourceGraph.Input input : inputs) {
            long spare = ledger.available(input.atom().field) - input.atom().low;
            if (spare < 0) return 0;
            steps = Math.min(steps, spare / input.amount() + 1);
        }
        return steps;
    }

    private double inputCost(int operator, long steps, int subgoal) {
        double sum = 0;
        for (ResourceGraph.Input input : graph.recipes[operator].inputs) {
            int resource = input.resource();
            long lacking = ledger.shortfall(input.atom(), input.atom().low + (steps - 1) * input.amount());
            if (lacking == 0) continue;
            // A tool may be made of what it is to make, but an input may not.
            if (resource == subgoal || gathering[resource] > 0 || costs.supporters[resource] == AdditiveHeuristic.NONE)
                return Double.POSITIVE_INFINITY;
            // Working for the money to buy spice to sell would make the estimate fall in steps too large to guide a
            // trader.
            if (graph.hasProfitableCycle() && (costs.ingredients[resource] & 1L << subgoal) != 0)
                return Double.POSITIVE_INFINITY;
            sum += (achieved[resource] ? 0 : costs.setupCosts[resource]) + (double) lacking * costs.unitCosts[resource];
        }
        return sum;
    }
}
