package dev.wits.internal.planner;

import dev.wits.internal.planner.search.GoalTables;
import dev.wits.internal.planner.task.BoundTask;
import dev.wits.internal.planner.task.Job;
import dev.wits.internal.planner.task.RelaxedGraph;
import dev.wits.internal.planner.task.Relevance;
import dev.wits.internal.planner.task.TaskSignature;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * All that the searches for one goal share, in the order in which it is made: the analysis, the whole task, and the tables. Each
 * part is asked for only once those before it are done. Thread-safe.
 */
public final class GoalPreparation {
    /** A job that builds tables for any task with that signature. It holds nothing of a domain. */
    public record Tables(TaskSignature signature, SharedJob<GoalTables> job) {}

    private final SharedJob<GoalAnalysis> analysis;
    private final boolean buildsTables;
    private volatile @Nullable SharedJob<BoundTask> wholeTask;
    private volatile @Nullable Tables tables;
    private @Nullable Tables inherited;

    /** Takes whether the task will be used often enough to be worth tables. If not, they are empty. */
    public GoalPreparation(Supplier<Relevance> relevance, boolean buildsTables) {
        this.buildsTables = buildsTables;
        analysis = SharedJob.of(() -> new GoalAnalysis(relevance.get()), job -> job);
    }

    public SharedJob<GoalAnalysis> analysis() {
        return analysis;
    }

    public synchronized SharedJob<BoundTask> wholeTask() {
        if (wholeTask == null) wholeTask = analysis.finish().wholeTask();
        return wholeTask;
    }

    public synchronized Tables tables() {
        if (tables != null) return tables;
        RelaxedGraph graph = wholeTask().finish().graph;
        TaskSignature signature = new TaskSignature(graph.task);
        boolean fits = buildsTables && inherited != null && inherited.signature.equals(signature);
        Tables chosen = fits ? Objects.requireNonNull(inherited) : build(signature, graph);
        tables = chosen;
        inherited = null;
        return chosen;
    }

    private Tables build(TaskSignature signature, RelaxedGraph graph) {
        if (!buildsTables)
            return new Tables(
                    signature, SharedJob.of(() -> () -> Job.DONE, (Job job) -> new GoalTables(graph.task, graph)));
        return new Tables(signature, SharedJob.of(() -> new GoalTablesBuilder(graph), GoalTablesBuilder::prepared));
    }

    /** Will take over another's tables, finished or not, if the tasks turn out equal. */
    public void inheritFrom(GoalPreparation earlier) {
        Tables offered = earlier.buildsTables ? earlier.latestTables() : null;
        synchronized (this) {
            if (tables == null && offered != null) inherited = offered;
        }
    }

    private synchronized @Nullable Tables latestTables() {
        return tables != null ? tables : inherited;
    }

    /** Returns the parts that have been asked for. */
    public List<SharedJob<?>> begun() {
        SharedJob<BoundTask> second = wholeTask;
        Tables third = tables;
        if (second == null) return List.of(analysis);
        return third == null ? List.of(analysis, second) : List.of(analysis, second, third.job);
    }
}
