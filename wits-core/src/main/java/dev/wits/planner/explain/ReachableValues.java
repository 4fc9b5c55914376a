package dev.wits.planner.explain;

import dev.wits.domain.Counter;
import dev.wits.domain.Effect;
import dev.wits.domain.Fact;
import java.util.BitSet;

/** The codes that one fact may reach: listed one by one, or for a wide counter all between two ends. */
final class ReachableValues {
    private static final int WIDEST_LISTED = 256;

    private final Fact fact;
    private final boolean listed;

    /** Counts from the fact's minimum. */
    private final BitSet codes = new BitSet();

    private int low;
    private int high;

    ReachableValues(Fact fact, int start) {
        this.fact = fact;
        listed = !(fact instanceof Counter) || (long) fact.max() - fact.min() <= WIDEST_LISTED;
        low = start;
        high = start;
        add(start);
    }

    int low() {
        return low;
    }

    int high() {
        return high;
    }

    boolean meets(Range range) {
        Range shared = range.within(low, high);
        if (!listed) return !shared.isEmpty();
        for (long code = shared.low(); code <= shared.high(); code++) {
            if (has(code) && shared.contains(code)) return true;
        }
        return false;
    }

    /** Adds all that comes of repeating an effect from values in a range, and returns whether any of it is new. */
    boolean apply(Effect effect, Range from) {
        if (!effect.adds()) return add(effect.value());
        if (effect.value() == 0) return false;
        boolean rises = effect.value() > 0;
        if (!listed) return add(effect.applyTo((int) (rises ? from.high() : from.low())));
        boolean grew = false;
        for (long code = rises ? from.low() : from.high();
                code >= from.low() && code <= from.high();
                code += rises ? 1 : -1) {
            if (has(code) && from.contains(code)) grew |= add(effect.applyTo((int) code));
        }
        return grew;
    }

    private boolean has(long code) {
        return codes.get((int) (code - fact.min()));
    }

    private boolean add(int code) {
        boolean isNew = listed ? !has(code) : code < low || code > high;
        if (listed) codes.set(code - fact.min());
        low = Math.min(low, code);
        high = Math.max(high, code);
        return isNew;
    }
}
