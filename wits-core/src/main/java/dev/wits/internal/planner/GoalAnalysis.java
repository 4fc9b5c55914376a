package dev.wits.internal.planner;

import dev.wits.domain.Action;
import dev.wits.domain.Fact;
import dev.wits.domain.Flag;
import dev.wits.internal.planner.heuristic.MaxHeuristic;
import dev.wits.internal.planner.heuristic.ResourceGraph;
import dev.wits.internal.planner.task.BoundTask;
import dev.wits.internal.planner.task.Job;
import dev.wits.internal.planner.task.JobStack;
import dev.wits.internal.planner.task.OperatorCosts;
import dev.wits.internal.planner.task.Relevance;
import dev.wits.internal.planner.task.TaskCompiler;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The first and shortest part of preparing a goal: what can matter to it, and the reduced task in which a first plan is looked
 * for. Immutable once its job is done.
 */
public final class GoalAnalysis implements Job {
    private final Relevance relevance;
    private final JobStack jobs = new JobStack();

    private List<Fact> facts = List.of();
    private List<Action> actions = List.of();
    private BitSet usefulFlagValues = new BitSet();
    private boolean reducedIsWhole;
    private @Nullable BoundTask reduced;
    private @Nullable ResourceGraph resources;

    public GoalAnalysis(Relevance relevance) {
        this.relevance = relevance;
        Relevance narrower = relevance.reduced();
        jobs.run(List.of(relevance, narrower), () -> {
            facts = relevance.facts();
            actions = relevance.actions();
            usefulFlagValues = relevance.usefulFlagValues();
            reducedIsWhole = narrower.actionCount() == actions.size();
            compile(new TaskCompiler(reducedIsWhole ? relevance : narrower));
        });
    }

    private void compile(TaskCompiler compiler) {
        jobs.run(compiler, () -> {
            reduced = compiler.result();
            resources = new ResourceGraph(reduced.graph);
            jobs.run(resources, () -> {});
        });
    }

    @Override
    public int step() {
        return jobs.step();
    }

    /** Returns by name the facts that a plan can depend on. */
    public List<Fact> facts() {
        return facts;
    }

    /** Returns by name the actions that a plan can use. */
    public List<Action> actions() {
        return actions;
    }

    /** Returns whether a flag's value is useful, as {@link Relevance} means it. */
    public boolean isUseful(Flag flag, boolean value) {
        return usefulFlagValues.get(2 * flag.index() + (value ? 1 : 0));
    }

    public BoundTask reduced() {
        return Objects.requireNonNull(reduced);
    }

    public ResourceGraph resources() {
        return Objects.requireNonNull(resources);
    }

    /**
     * Returns whether a start of the reduced task is proved to have no plan in the whole one. What was left out only makes room
     * or changes costs, so it cannot help a relaxed plan while every counter has room.
     */
    public boolean isDeadEnd(MaxHeuristic heuristic, OperatorCosts prices, long[] start) {
        if (!reducedIsWhole && !resources().hasAllRoom(start)) return false;
        return heuristic.isDeadEnd(reduced().graph, prices, start);
    }

    /** Returns the job that compiles the whole task, which may be done already. */
    public SharedJob<BoundTask> wholeTask() {
        if (reducedIsWhole) return SharedJob.of(() -> () -> DONE, (Job job) -> reduced());
        return SharedJob.of(() -> new TaskCompiler(relevance), TaskCompiler::result);
    }
}
