package dev.wits.internal.planner.pdb;

import dev.wits.internal.planner.task.Conjunction;
import dev.wits.internal.planner.task.Operator;
import dev.wits.internal.planner.task.Task;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** A way to split a goal among tables. Which is best depends on the domain's shape, so all that suit are tried. */
public enum PatternStrategy {
    /** Patterns take in as much of the goal as they can: for parts that get in each other's way. */
    JOINT,
    /** Each part of the goal has a pattern of its own: for many parts that hardly meet. */
    APART,
    /** Each action that can meet the goal has tables of its own: for a goal with many ways to it. */
    BY_LAST_STEP;

    private static final int MAX_LAST_STEPS = 16;

    public boolean suits(GenerationContext context) {
        Task task = context.task();
        return switch (this) {
            case JOINT -> true;
            case APART -> task.goal.atoms.length > 1;
            case BY_LAST_STEP -> {
                int ways = task.goal.atoms.length == 1 ? lastSteps(context).size() : 0;
                yield ways > 1 && ways <= MAX_LAST_STEPS;
            }
        };
    }

    /** Schedules the building of an estimator with about that many entries. */
    public void schedule(GenerationContext context, int entries, Consumer<PdbHeuristic> then) {
        Task task = context.task();
        List<Conjunction> targets = new ArrayList<>();
        List<Double> bases = new ArrayList<>();
        if (this == BY_LAST_STEP) {
            for (Operator last : lastSteps(context)) {
                targets.add(last.needs);
                bases.add(last.minimumCost);
            }
        } else {
            targets.add(task.goal);
            bases.add(0.0);
        }
        List<PatternGenerator> choosers = new ArrayList<>();
        for (Conjunction target : targets) {
            RemainingCosts pool = new RemainingCosts().fillAsDeclared(task.operators.length);
            choosers.add(new PatternGenerator(context, target, pool, entries / targets.size(), this != APART));
        }
        context.jobs().run(List.of(), () -> {
            List<CostPartitioning> ways = new ArrayList<>();
            for (int i = 0; i < choosers.size(); i++) {
                ways.add(new CostPartitioning(bases.get(i), choosers.get(i).tables()));
            }
            then.accept(new PdbHeuristic(task.goal, ways));
        });
        choosers.forEach(PatternGenerator::schedule);
    }

    private static List<Operator> lastSteps(GenerationContext context) {
        Task task = context.task();
        return IntStream.of(context.graph().achievers[task.goal.atoms[0].index])
                .mapToObj(index -> task.operators[index])
                .toList();
    }
}
