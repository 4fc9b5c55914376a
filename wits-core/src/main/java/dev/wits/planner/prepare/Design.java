package dev.wits.planner.prepare;

import dev.wits.planner.table.CostPool;
import dev.wits.planner.table.Estimator;
import dev.wits.planner.table.TableSum;
import dev.wits.planner.task.Conjunction;
import dev.wits.planner.task.Operator;
import dev.wits.planner.task.Task;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** A way to split a goal among tables. Which is best depends on the domain's shape, so all that suit are tried. */
enum Design {
    /** Patterns take in as much of the goal as they can: for parts that get in each other's way. */
    JOINT,
    /** Each part of the goal has a pattern of its own: for many parts that hardly meet. */
    APART,
    /** Each action that can meet the goal has tables of its own: for a goal with many ways to it. */
    BY_LAST_STEP;

    private static final int MAX_LAST_STEPS = 16;

    boolean suits(Workshop workshop) {
        Task task = workshop.task();
        return switch (this) {
            case JOINT -> true;
            case APART -> task.goal.atoms.length > 1;
            case BY_LAST_STEP -> {
                int ways = task.goal.atoms.length == 1 ? lastSteps(workshop).size() : 0;
                yield ways > 1 && ways <= MAX_LAST_STEPS;
            }
        };
    }

    /** Schedules the building of an estimator with about that many entries. */
    void schedule(Workshop workshop, int entries, Consumer<Estimator> then) {
        Task task = workshop.task();
        List<Conjunction> targets = new ArrayList<>();
        List<Double> bases = new ArrayList<>();
        if (this == BY_LAST_STEP) {
            for (Operator last : lastSteps(workshop)) {
                targets.add(last.needs);
                bases.add(task.scaled(last.action.minimumCost()));
            }
        } else {
            targets.add(task.goal);
            bases.add(0.0);
        }
        List<TableChooser> choosers = new ArrayList<>();
        for (Conjunction target : targets) {
            CostPool pool = new CostPool().fillAsDeclared(task.operators.length);
            choosers.add(new TableChooser(workshop, target, pool, entries / targets.size(), this != APART));
        }
        workshop.agenda().run(List.of(), () -> {
            List<TableSum> ways = new ArrayList<>();
            for (int i = 0; i < choosers.size(); i++) {
                ways.add(new TableSum(bases.get(i), choosers.get(i).tables()));
            }
            then.accept(new Estimator(task.goal, ways));
        });
        choosers.forEach(TableChooser::schedule);
    }

    private static List<Operator> lastSteps(Workshop workshop) {
        Task task = workshop.task();
        return IntStream.of(workshop.graph().achieversOf(task.goal.atoms[0].index))
                .mapToObj(index -> task.operators[index])
                .toList();
    }
}
