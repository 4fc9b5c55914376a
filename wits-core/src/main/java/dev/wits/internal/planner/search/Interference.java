package dev.wits.internal.planner.search;

import dev.wits.internal.planner.task.Atom;
import dev.wits.internal.planner.task.Change;
import dev.wits.internal.planner.task.Job;
import dev.wits.internal.planner.task.Operator;
import dev.wits.internal.planner.task.RelaxedGraph;
import dev.wits.internal.planner.task.Task;
import java.util.Arrays;
import java.util.Comparator;

/** Which operators enable and hinder which, as bit sets for {@link StubbornSet}. Immutable once its job is done. */
public final class Interference implements Job {
    /** The sets grow with the square of the operators, so larger tasks go without. */
    private static final int MAX_OPERATORS = 4096;

    private static final int MAX_ATOMS = 8192;

    final int words;

    /** For each atom, the operators that can make it true. */
    final long[] achievers;

    /** For each operator, those that it cannot be moved in front of without changing a plan's validity, end or cost. */
    final long[] hindered;

    /** For each operator, and last for the goal, its atoms: those with the fewest achievers first. */
    final Atom[][] needs;

    private final RelaxedGraph graph;
    private final Task task;

    /** For each field, the operators whose cost reads it. */
    private final long[] costReaders;

    private int done;

    /** The graph must be done before this job begins. */
    public Interference(RelaxedGraph graph) {
        this.graph = graph;
        this.task = graph.task;
        words = task.operators.length / Long.SIZE + 1;
        achievers = new long[task.atoms.length * words];
        hindered = new long[task.operators.length * words];
        costReaders = new long[task.fields.length * words];
        needs = new Atom[task.operators.length + 1][];
    }

    /** Returns whether a task is small enough, and its steps can be reordered at all. */
    public static boolean suits(Task task) {
        return !task.alongPath && task.operators.length <= MAX_OPERATORS && task.atoms.length <= MAX_ATOMS;
    }

    @Override
    public int step() {
        int count = task.operators.length;
        if (done > 2 * count) return DONE;
        int number = done++;
        if (number < count) return noteGains(task.operators[number]);
        Atom[] atoms = number < 2 * count ? task.operators[number - count].needs.atoms : task.goal.atoms;
        needs[number - count] = Arrays.stream(atoms)
                .sorted(Comparator.comparingInt(this::achieverCount))
                .toArray(Atom[]::new);
        return 10 + (number < 2 * count ? noteHindered(task.operators[number - count]) : 0);
    }

    private int noteGains(Operator operator) {
        for (int atom : graph.achieved[operator.index]) add(achievers, atom, operator);

        for (Operator.CostCase each : operator.cases) {
            for (Atom atom : each.when().atoms) add(costReaders, atom.field.index, operator);
        }
        return 1 + graph.achieved[operator.index].length / 8;
    }

    private int noteHindered(Operator operator) {
        int looks = 0;
        for (Change change : operator.changes) {
            int field = change.field().index;
            for (Atom atom : task.tests[field]) {
                if (!change.canBreak(atom)) continue;
                for (Operator user : task.users[atom.index]) add(hindered, operator.index, user);
                looks += task.users[atom.index].length;
            }
            for (Operator writer : task.writers[field]) {
                for (Change other : writer.changes) {
                    if (other.field().index == field && !change.commutesWith(other))
                        add(hindered, operator.index, writer);
                    looks++;
                }
            }
            for (int word = 0; word < words; word++) {
                hindered[operator.index * words + word] |= costReaders[field * words + word];
            }
        }
        for (Operator.CostCase each : operator.cases) {
            for (Atom atom : each.when().atoms) {
                for (Operator writer : task.writers[atom.field.index]) add(hindered, operator.index, writer);
                looks += task.writers[atom.field.index].length;
            }
        }
        return looks / 8;
    }

    private int achieverCount(Atom atom) {
        int count = 0;
        for (int word = 0; word < words; word++) count += Long.bitCount(achievers[atom.index * words + word]);
        return count;
    }

    private void add(long[] sets, int row, Operator operator) {
        sets[row * words + (operator.index >>> 6)] |= 1L << operator.index;
    }

    long bytes() {
        return (long) Long.BYTES * (achievers.length + hindered.length + costReaders.length);
    }
}
