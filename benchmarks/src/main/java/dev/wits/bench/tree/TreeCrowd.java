package dev.wits.bench.tree;

import java.util.SplittableRandom;
import java.util.stream.Stream;

/** Guards that each run a tree, while a seeded share of them has a condition flipped in every tick. */
abstract class TreeCrowd {
    final Guard[] guards;
    private final int flipsPerTick;
    private final SplittableRandom random = new SplittableRandom(1);

    TreeCrowd(int size, int percentFlipped) {
        guards = Stream.generate(Guard::new).limit(size).toArray(Guard[]::new);
        flipsPerTick = size * percentFlipped / 100;
    }

    /** Starts every guard's tree. Each condition holds with even odds, as it does after many flips. */
    final void start() {
        for (int guard = 0; guard < guards.length; guard++) {
            startTree(guard);
            for (int condition = 0; condition < Guard.CONDITIONS; condition++) {
                if (random.nextBoolean()) flip(guard, condition);
            }
        }
    }

    final void tick() {
        for (int i = 0; i < flipsPerTick; i++) {
            long bits = random.nextLong();
            flip(
                    (int) (((bits >>> Integer.SIZE) * guards.length) >>> Integer.SIZE),
                    (int) bits & (Guard.CONDITIONS - 1));
        }
        runTrees();
    }

    abstract void startTree(int guard);

    abstract void flip(int guard, int condition);

    abstract void runTrees();
}
