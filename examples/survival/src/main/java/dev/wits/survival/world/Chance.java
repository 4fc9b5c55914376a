package dev.wits.survival.world;

import java.util.Random;

/** The generator of {@link Random}, whose state can be read, so that a loaded game draws what the saved one would have. */
final class Chance {
    private static final long MULTIPLIER = 0x5DEECE66DL;
    private static final long MASK = (1L << 48) - 1;

    long state;

    Chance(long seed) {
        // Neighbouring seeds would otherwise begin with nearly the same draw.
        state = (new Random(seed).nextLong() ^ MULTIPLIER) & MASK;
    }

    double nextDouble() {
        return ((nextBits(26) << 27) + nextBits(27)) * 0x1.0p-53;
    }

    boolean nextBoolean() {
        return nextBits(1) != 0;
    }

    private long nextBits(int count) {
        state = (state * MULTIPLIER + 11) & MASK;
        return state >>> (48 - count);
    }
}
