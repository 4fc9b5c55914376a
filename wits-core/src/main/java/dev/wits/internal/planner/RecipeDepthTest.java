package dev.wits.internal.planner;

import dev.wits.internal.planner.heuristic.FfHeuristic;
import dev.wits.internal.planner.heuristic.RelaxedPlan;
import dev.wits.internal.planner.heuristic.ResourceGraph;
import dev.wits.internal.planner.pdb.PdbHeuristic;
import dev.wits.internal.planner.task.Job;
import dev.wits.internal.planner.task.OperatorCosts;
import dev.wits.internal.planner.task.RelaxedGraph;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Tells whether a goal is a long one in a large book of recipes, and then how much of its cost some tables see. Tables hold a few
 * counters each, so there they see little however large they are, and no proof is in reach.
 */
final class RecipeDepthTest implements Job {
    private static final int MANY_OPERATORS = 128;
    private static final int MANY_STEPS = 24;
    private static final int SAMPLES = 16;
    private static final double LEAST_SHARE_SEEN = 0.3;

    private final List<long[]> samples;
    private final ResourceGraph graph;
    private final double[] relaxedCosts;
    private @Nullable FfHeuristic heuristic;
    private int estimated;
    private long stepsFromStart;

    RecipeDepthTest(RelaxedGraph relaxed, List<long[]> all) {
        boolean large = relaxed.task.operators.length >= MANY_OPERATORS;
        samples = large ? all.subList(0, Math.min(SAMPLES, all.size())) : List.of();
        graph = new ResourceGraph(relaxed);
        relaxedCosts = new double[samples.size()];
    }

    @Override
    public int step() {
        if (estimated == samples.size()) return DONE;
        int work = graph.step();
        if (work != DONE) return work;
        if (heuristic == null) heuristic = new FfHeuristic(graph);
        heuristic.start(OperatorCosts.declared(graph.task), samples.get(estimated));
        relaxedCosts[estimated] = heuristic.estimate(samples.get(estimated));
        estimated++;

        RelaxedPlan plan = heuristic.plan();
        long steps = 0;
        boolean usesUp = false;
        for (int run = 0; run < plan.size(); run++) {
            steps += plan.count(run);
            usesUp |= graph.hasInputs(plan.operator(run));
        }
        if (usesUp && estimated == 1) stepsFromStart = steps;
        return (int) heuristic.takeWork();
    }

    boolean isLongRecipe() {
        return stepsFromStart > MANY_STEPS;
    }

    /** Returns whether the goal is a long recipe of which these tables see so little that larger ones would not pay. */
    boolean isHopelessWith(PdbHeuristic tables) {
        double seen = 0;
        double all = 0;
        for (int i = 0; i < relaxedCosts.length; i++) {
            int estimate = tables.estimate(samples.get(i));
            if (estimate == PdbHeuristic.DEAD_END || relaxedCosts[i] == Double.POSITIVE_INFINITY) continue;
            seen += estimate;
            all += relaxedCosts[i];
        }
        return isLongRecipe() && seen < LEAST_SHARE_SEEN * all;
    }
}
