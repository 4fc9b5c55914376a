package dev.wits.internal.planner.task;

import dev.wits.domain.Condition;
import dev.wits.domain.Fact;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.TreeSet;

/** Turns conditions into the fewest atoms that say the same, and numbers the distinct atoms. */
final class AtomPool {
    private record Key(int field, long low, long high, boolean outside) {}

    /** What a list of conditions allows one field: an interval with holes. */
    private static final class Allowed {
        long low;
        long high;
        final TreeSet<Long> holes = new TreeSet<>();

        Allowed(Field field) {
            high = field.size - 1;
        }

        void within(long from, long to) {
            low = Math.max(low, from);
            high = Math.min(high, to);
        }
    }

    private final Map<Fact, Field> fields;
    private final StatePacker packer;
    private final Map<Key, Atom> known = new HashMap<>();
    private final List<Atom> atoms = new ArrayList<>();

    AtomPool(Map<Fact, Field> fields, StatePacker packer) {
        this.packer = packer;
        this.fields = fields;
    }

    List<Atom> atoms() {
        return atoms;
    }

    /** Returns the test that the conditions hold and that each {@code ADD} among the changes has room. */
    Conjunction conjunction(List<Condition> conditions, List<Change> changes) {
        Map<Field, Allowed> byField = new TreeMap<>(Comparator.comparingInt(field -> field.index));
        for (Condition condition : conditions) {
            Field field = Objects.requireNonNull(fields.get(condition.fact()));
            Allowed allowed = byField.computeIfAbsent(field, Allowed::new);
            long value = packer.valueOf(field.index, condition.code());
            switch (condition.comparison()) {
                case EQUAL -> allowed.within(value, value);
                case NOT_EQUAL -> allowed.holes.add(value);
                case LESS -> allowed.within(0, value - 1);
                case AT_MOST -> allowed.within(0, value);
                case GREATER -> allowed.within(value + 1, field.size);
                case AT_LEAST -> allowed.within(value, field.size);
            }
        }
        for (Change change : changes) {
            if (change.kind() != Change.Kind.ADD) continue;
            byField.computeIfAbsent(change.field(), Allowed::new)
                    .within(-change.amount(), change.field().size - 1 - change.amount());
        }
        List<Atom> result = new ArrayList<>();
        byField.forEach((field, allowed) -> addAtoms(field, allowed, result));
        return new Conjunction(result);
    }

    private void addAtoms(Field field, Allowed allowed, List<Atom> result) {
        while (allowed.holes.contains(allowed.low)) allowed.low++;
        while (allowed.holes.contains(allowed.high)) allowed.high--;
        long last = field.size - 1;
        if (allowed.low > allowed.high) {
            // Outside the whole range: never true.
            result.add(atom(field, 0, last, true));
        } else if (allowed.low == allowed.high) {
            if (last > 0) result.add(atom(field, allowed.low, allowed.high, false));
        } else {
            // Each bound is an atom of its own, so that only changes in the right direction achieve it.
            if (allowed.low > 0) result.add(atom(field, allowed.low, last, false));
            if (allowed.high < last) result.add(atom(field, 0, allowed.high, false));
            for (long hole : allowed.holes.subSet(allowed.low, allowed.high)) result.add(atom(field, hole, hole, true));
        }
    }

    private Atom atom(Field field, long low, long high, boolean outside) {
        return known.computeIfAbsent(new Key(field.index, low, high, outside), key -> {
            Atom atom = new Atom(atoms.size(), field, low, high, outside);
            atoms.add(atom);
            return atom;
        });
    }
}
