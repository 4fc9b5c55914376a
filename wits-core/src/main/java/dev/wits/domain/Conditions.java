package dev.wits.domain;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/**
 * An immutable list of one domain's conditions, which a {@link WorldState} tests fast. Those that ask for one value of a
 * fact in the state's first word, as most do, are tested together.
 */
final class Conditions extends AbstractList<Condition> implements RandomAccess {
    /** Null if there is no condition. */
    final @Nullable SymbolTable<Fact> owner;

    private final List<Condition> all;
    private final Condition[] others;
    private final long mask;
    private final long value;

    Conditions(List<Condition> conditions) {
        all = List.copyOf(conditions);
        owner = all.isEmpty() ? null : all.get(0).fact().owner;
        List<Condition> rest = new ArrayList<>();
        long bits = 0;
        long wanted = 0;
        for (Condition condition : all) {
            Fact fact = condition.fact();
            boolean exact = condition.comparison() == Comparison.EQUAL
                    && condition.code() >= fact.min()
                    && condition.code() <= fact.max();
            if (exact && fact.word == 0 && (bits & fact.maskInWord()) == 0) {
                bits |= fact.maskInWord();
                wanted |= fact.bitsInWord(condition.code());
            } else {
                rest.add(condition);
            }
        }
        mask = bits;
        value = wanted;
        others = rest.toArray(new Condition[0]);
    }

    boolean holdIn(long[] state) {
        if ((state[0] & mask) != value) return false;
        for (Condition condition : others) {
            if (!condition.accepts(condition.fact().read(state))) return false;
        }
        return true;
    }

    @Override
    public Condition get(int index) {
        return all.get(index);
    }

    @Override
    public int size() {
        return all.size();
    }
}
