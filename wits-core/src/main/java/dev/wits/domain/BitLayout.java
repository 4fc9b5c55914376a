package dev.wits.domain;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A domain's facts as the words of a world state. Each {@link Fact} knows its own place. */
final class BitLayout {
    /** For each bit of a state, its fact. */
    private final Fact[] owners;

    BitLayout(List<Fact> facts) {
        owners = new Fact[(facts.isEmpty() ? 1 : facts.get(facts.size() - 1).word + 1) * Long.SIZE];
        for (Fact fact : facts) {
            int first = fact.word * Long.SIZE + fact.shift;
            Arrays.fill(owners, first, first + fact.bits(), fact);
        }
    }

    long[] newState() {
        return new long[owners.length / Long.SIZE];
    }

    static long readFlags(long[] state, Flag first, int count) {
        long bits = state[first.word] >>> first.shift;
        if (first.shift + count > Long.SIZE) bits |= state[first.word + 1] << -first.shift;
        return bits & (-1L >>> -count);
    }

    static void writeFlags(long[] state, Flag first, int count, long bits) {
        long changes = (bits ^ readFlags(state, first, count)) & (-1L >>> -count);
        state[first.word] ^= changes << first.shift;
        if (first.shift + count > Long.SIZE) state[first.word + 1] ^= changes >>> -first.shift;
    }

    /** Returns the first fact, or the first after a given one, in which two states differ. */
    @Nullable
    Fact nextDifference(long[] one, long[] other, @Nullable Fact after) {
        long wanted = after == null ? -1L : (-1L << after.shift) & ~after.maskInWord();
        for (int word = after == null ? 0 : after.word; word < one.length; word++, wanted = -1L) {
            long differing = (one[word] ^ other[word]) & wanted;
            if (differing != 0) return owners[word * Long.SIZE + Long.numberOfTrailingZeros(differing)];
        }
        return null;
    }
}
