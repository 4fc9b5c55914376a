package dev.wits.internal.planner.search;

import dev.wits.internal.planner.heuristic.ResourceGraph;
import dev.wits.internal.planner.task.Atom;
import dev.wits.internal.planner.task.Change;
import dev.wits.internal.planner.task.Field;
import dev.wits.internal.planner.task.Operator;
import dev.wits.internal.planner.task.Task;
import java.util.Arrays;
import java.util.Objects;

/** The parts of a goal that ask for an amount, and how far a state is from them. Immutable. */
final class GoalCounters {
    private final Atom[] atoms;

    /** By atom: the most that one step brings it nearer. */
    private final long[] largestSteps;

    private final Field[] otherFields;

    GoalCounters(ResourceGraph graph) {
        Task task = graph.task;
        atoms = Arrays.stream(task.goal.atoms)
                .filter(atom -> graph.isNumeric(atom.field) && !atom.outside)
                .toArray(Atom[]::new);
        largestSteps =
                Arrays.stream(atoms).mapToLong(atom -> largestStep(task, atom)).toArray();
        otherFields = Arrays.stream(task.fields)
                .filter(field -> Arrays.stream(atoms).noneMatch(atom -> atom.field == field))
                .toArray(Field[]::new);
    }

    private static long largestStep(Task task, Atom atom) {
        long largest = 1;
        for (Operator writer : task.writers[atom.field.index]) {
            Change change = Objects.requireNonNull(writer.changeOf(atom.field));
            if (!change.canAchieve(atom)) continue;
            largest = Math.max(largest, change.kind() == Change.Kind.SET ? atom.field.size : Math.abs(change.amount()));
        }
        return largest;
    }

    /** Returns what a state lacks of the amounts, each counted in its largest steps. */
    double distance(long[] state) {
        double sum = 0;
        for (int i = 0; i < atoms.length; i++) {
            long value = atoms[i].field.read(state);
            sum += (double) Math.max(0, Math.max(atoms[i].low - value, value - atoms[i].high))
                    / (double) largestSteps[i];
        }
        return sum;
    }

    /** Copies a state, with 0 for each of the counters. */
    void copyRest(long[] state, long[] rest) {
        System.arraycopy(state, 0, rest, 0, state.length);
        for (Atom atom : atoms) atom.field.write(rest, 0);
    }

    /** Returns a hash of all else that a state says. */
    long hashOfRest(long[] state) {
        long hash = 0;
        for (Field field : otherFields) hash = ((hash ^ (hash >>> 29)) + field.read(state) + 1) * 0x9E3779B97F4A7C15L;
        return hash;
    }
}
