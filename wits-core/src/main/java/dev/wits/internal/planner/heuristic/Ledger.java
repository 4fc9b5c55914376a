package dev.wits.internal.planner.heuristic;

import dev.wits.internal.planner.task.Atom;
import dev.wits.internal.planner.task.Change;
import dev.wits.internal.planner.task.Field;
import dev.wits.internal.planner.task.Operator;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The fields as a relaxed plan would leave them so far, with no maximum to a counter, and how much of each is promised to steps
 * that are still to come. It counts net changes, as do Piacentini, Castro, Cire and Beck, "Linear and integer
 * programming-based heuristics for cost-optimal numeric planning", 2018.
 */
final class Ledger {
    private final ResourceGraph graph;
    private final long[] values;
    private final long[] reserved;

    Ledger(ResourceGraph graph) {
        this.graph = graph;
        values = new long[graph.task.fields.length];
        reserved = new long[values.length];
    }

    void reset(long[] state) {
        for (Field field : graph.task.fields) values[field.index] = field.read(state);
        Arrays.fill(reserved, 0);
    }

    /** Returns how much of a field is not promised. */
    long available(Field field) {
        return values[field.index] - reserved[field.index];
    }

    void reserve(Field field, long amount) {
        reserved[field.index] += amount;
    }

    /**
     * Returns what must be added to an atom's field, which may be negative, or 0 if it holds. For a field that is only
     * assigned, that is 1 or 0.
     *
     * @param stock how much must be there and not promised, or 0 to ask only that the atom holds
     */
    long shortfall(Atom atom, long stock) {
        if (stock > 0) return Math.max(0, stock - available(atom.field));
        long value = values[atom.field.index];
        if (atom.outside || !graph.isNumeric[atom.field.index]) return atom.accepts(value) ? 0 : 1;
        if (value < atom.low) return atom.low - value;
        return value > atom.high && atom.high < atom.field.size - 1 ? atom.high - value : 0;
    }

    /** Returns by how much a step makes up for a shortfall, or 0 if it leads away. */
    long gain(Operator achiever, Atom atom, long shortfall, long stock) {
        if (atom.outside || !graph.isNumeric[atom.field.index]) return 1;
        Change change = Objects.requireNonNull(achiever.changeOf(atom.field));
        if (change.kind() == Change.Kind.SET) return stock > 0 ? change.amount() : Math.abs(shortfall);
        return Math.max(0, shortfall > 0 ? change.amount() : -change.amount());
    }

    /** Takes so many steps. What they make for the field {@code wanted} is not clamped, as it may be used up in between. */
    void apply(Operator operator, long steps, @Nullable Field wanted) {
        for (Change change : operator.changes) {
            Field field = change.field();
            long value =
                    change.kind() == Change.Kind.SET ? change.amount() : values[field.index] + steps * change.amount();
            if (change.kind() == Change.Kind.CLAMPED_ADD && field != wanted) value = Math.min(field.size - 1, value);
            values[field.index] = Math.max(0, value);
        }
    }

    /** Grants whatever is still missing. */
    void grant(Atom atom, long stock) {
        if (!atom.outside && graph.isNumeric[atom.field.index]) values[atom.field.index] += shortfall(atom, stock);
    }
}
