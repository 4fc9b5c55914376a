package dev.wits.internal.planner.pdb;

import dev.wits.internal.planner.task.JobStack;
import dev.wits.internal.planner.task.RelaxedGraph;
import dev.wits.internal.planner.task.Task;
import java.util.List;
import java.util.function.ToIntFunction;

/**
 * What all the table-building for one goal shares.
 *
 * @param task the compiled goal
 * @param graph which operators achieve which atoms
 * @param samples the states on which tables are judged
 * @param jobs where the work is scheduled
 */
public record GenerationContext(Task task, RelaxedGraph graph, List<long[]> samples, JobStack jobs) {
    /** Sums an estimate over samples. Seeing a dead end counts for more than any distance. */
    public static double score(List<long[]> samples, ToIntFunction<long[]> estimate) {
        double sum = 0;
        int deadEnds = 0;
        int farthest = 0;
        for (long[] sample : samples) {
            int distance = estimate.applyAsInt(sample);
            if (distance == PdbHeuristic.DEAD_END) {
                deadEnds++;
            } else {
                sum += distance;
                farthest = Math.max(farthest, distance);
            }
        }
        return sum + deadEnds * (1.25 * farthest + 1);
    }
}
