package dev.wits.planner.search;

/**
 * Ranks states for the greedy search, by the cost of a relaxed plan. That is dear to find, so only a few successors of
 * a state get their own, first those that its relaxed plan leads to. The others are taken to be a step further away.
 */
final class Guide {
    private static final int JUDGED_AN_EXPANSION = 12;
    private static final double GREED = 1.5;
    private static final double TIE_BREAKER = 1e-10;

    private final Relaxation relaxation = new Relaxation();
    private double parentGuess;
    private int judged;
    private long work;

    /** Judges the next few states afresh, and puts any beyond them last. */
    void reset() {
        parentGuess = Relaxation.FARTHEST;
        judged = 0;
    }

    /** Returns the work since the last call. */
    long takeWork() {
        long done = work;
        work = 0;
        return done;
    }

    /** Returns the cost of a relaxed plan. Infinity proves a dead end. */
    private double guess(Prepared prepared, Prices prices, long[] state) {
        work += prepared.graph().work();
        return relaxation.estimate(prepared, prices, state);
    }

    /** Moves the promising operators to the front, before a state is expanded. Returns how many are left to try. */
    int order(Prepared prepared, Prices prices, long[] state, int[] operators, int count) {
        judged = 0;
        parentGuess = guess(prepared, prices, state);
        if (parentGuess == Double.POSITIVE_INFINITY) return 0;
        int front = 0;
        for (int i = 0; i < count; i++) {
            int operator = operators[i];
            if (!relaxation.uses(operator)) continue;
            operators[i] = operators[front];
            operators[front++] = operator;
        }
        return count;
    }

    /** Returns a successor's key in the queue, or infinity for a dead end. */
    double key(Prepared prepared, Prices prices, long[] state, double cost, int estimate) {
        double guess = judged++ < JUDGED_AN_EXPANSION ? guess(prepared, prices, state) : parentGuess + 1;
        // No guess knows of costs along the path. Counting those already paid would put off every long walk for ever,
        // so they only break ties.
        return (prices.hasPathCosts() ? cost * TIE_BREAKER : cost) + GREED * (guess + Math.max(guess, estimate));
    }
}
