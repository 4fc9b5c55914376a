package dev.wits.internal.planner.task;

/**
 * An effect on a packed state.
 *
 * @param field what changes
 * @param kind how
 * @param amount the value that is assigned, or the amount that is added, which is not 0
 */
public record Change(Field field, Kind kind, long amount) {
    /** An {@code ADD} never overruns its field, because its operator needs room for it. */
    public enum Kind {
        SET,
        ADD,
        CLAMPED_ADD
    }

    public long applyTo(long value) {
        return kind == Kind.SET ? amount : Math.max(0, Math.min(field.size - 1, value + amount));
    }

    /** Returns whether this can turn an atom of its field from false to true. */
    public boolean canAchieve(Atom atom) {
        if (kind == Kind.SET) return atom.accepts(amount);
        return amount > 0 ? atom.gainsFromRise() : atom.gainsFromFall();
    }

    /** Returns whether this can turn an atom of its field from true to false. */
    public boolean canBreak(Atom atom) {
        if (kind == Kind.SET) return !atom.accepts(amount);
        return amount > 0 ? atom.gainsFromFall() : atom.gainsFromRise();
    }

    /** Returns whether this and another change of its field give one result in either order. */
    public boolean commutesWith(Change other) {
        return switch (kind) {
            case SET -> other.kind == Kind.SET && other.amount == amount;
            case ADD -> other.kind == Kind.ADD;
            case CLAMPED_ADD -> other.kind == Kind.CLAMPED_ADD && (amount > 0) == (other.amount > 0);
        };
    }
}
