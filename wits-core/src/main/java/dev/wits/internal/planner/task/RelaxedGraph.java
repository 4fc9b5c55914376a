package dev.wits.internal.planner.task;

import java.util.stream.IntStream;

/** Which operators can make which atoms true. Immutable once its job is done. */
public final class RelaxedGraph implements Job {
    public final Task task;

    /** For each operator, the atoms that it can make true. */
    public final int[][] achieved;

    /** For each atom, the operators that can make it true. */
    public final int[][] achievers;

    private int done;
    private int edges;

    RelaxedGraph(Task task) {
        this.task = task;
        this.achieved = new int[task.operators.length][];
        this.achievers = new int[task.atoms.length][];
    }

    @Override
    public int step() {
        if (done == achieved.length + achievers.length) return DONE;
        int number = done++;
        int looks = number < achieved.length
                ? listAchieved(task.operators[number])
                : listAchievers(task.atoms[number - achieved.length]);
        return 4 + looks / 8;
    }

    private int listAchieved(Operator operator) {
        IntStream.Builder atoms = IntStream.builder();
        int looks = 0;
        for (Change change : operator.changes) {
            for (Atom atom : task.tests[change.field().index]) {
                if (change.canAchieve(atom)) atoms.add(atom.index);
                looks++;
            }
        }
        achieved[operator.index] = atoms.build().toArray();
        edges += achieved[operator.index].length + operator.needs.atoms.length;
        return looks;
    }

    private int listAchievers(Atom atom) {
        IntStream.Builder operators = IntStream.builder();
        int looks = 0;
        for (Operator writer : task.writers[atom.field.index]) {
            for (Change change : writer.changes) {
                if (change.field() == atom.field && change.canAchieve(atom)) operators.add(writer.index);
                looks++;
            }
        }
        achievers[atom.index] = operators.build().toArray();
        return looks;
    }

    /** Returns the work of one pass over the graph. */
    public int work() {
        return 1 + (edges + 4 * task.atoms.length) / 8;
    }

    public long bytes() {
        return 2L * Integer.BYTES * edges;
    }
}
