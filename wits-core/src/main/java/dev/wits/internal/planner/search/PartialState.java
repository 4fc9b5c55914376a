package dev.wits.internal.planner.search;

import dev.wits.internal.planner.task.Atom;
import dev.wits.internal.planner.task.Change;
import dev.wits.internal.planner.task.Operator;
import dev.wits.internal.planner.task.Task;
import java.util.Arrays;

/** A reusable set of atoms: what must hold for some steps to reach the goal. It is emptied by moving on to a new stamp. */
final class PartialState {
    private final Task task;
    private final int[] members;
    private final int[] atomStamps;

    /** By field: the value that the step in question assigns, and the one value that the set allows, if stamped. */
    private final Values assigned;

    private final Values required;
    private int size;
    private int stamp;
    private long signature;

    private static final class Values {
        final int[] stamps;
        final long[] values;

        Values(int fields) {
            stamps = new int[fields];
            values = new long[fields];
        }
    }

    PartialState(Task task) {
        this.task = task;
        members = new int[task.atoms.length];
        atomStamps = new int[task.atoms.length];
        assigned = new Values(task.fields.length);
        required = new Values(task.fields.length);
    }

    void setTo(Atom[] atoms) {
        stamp++;
        size = 0;
        signature = 0;
        for (Atom atom : atoms) add(atom);
    }

    /**
     * Becomes what must hold before a step that only assigns, if those atoms are to hold after it. Returns false if it
     * sees that nothing would do.
     */
    boolean setToBefore(Operator step, int[] after) {
        setTo(step.needs.atoms);
        for (Change change : step.changes) {
            assigned.stamps[change.field().index] = stamp;
            assigned.values[change.field().index] = change.amount();
        }
        for (int index : after) {
            Atom atom = task.atoms[index];
            int field = atom.field.index;
            if (assigned.stamps[field] == stamp) {
                if (!atom.accepts(assigned.values[field])) return false;
            } else if (required.stamps[field] == stamp) {
                if (!atom.accepts(required.values[field])) return false;
            } else {
                add(atom);
            }
        }
        return true;
    }

    private void add(Atom atom) {
        if (atomStamps[atom.index] == stamp) return;
        atomStamps[atom.index] = stamp;
        members[size++] = atom.index;
        signature |= 1L << atom.index;
        if (atom.outside || atom.low != atom.high) return;
        required.stamps[atom.field.index] = stamp;
        required.values[atom.field.index] = atom.low;
    }

    boolean includes(int[] atoms) {
        for (int atom : atoms) {
            if (atomStamps[atom] != stamp) return false;
        }
        return true;
    }

    long signature() {
        return signature;
    }

    int[] atoms() {
        return Arrays.copyOf(members, size);
    }
}
