package dev.wits.internal.planner.search;

/** Knuth's linear congruential generator for MMIX. It starts over without allocating, and is the same everywhere. */
final class SeededRandom {
    private long seed;

    void reset() {
        seed = 1;
    }

    int nextInt(int bound) {
        seed = seed * 6364136223846793005L + 1442695040888963407L;
        return (int) ((seed >>> 33) % bound);
    }
}
