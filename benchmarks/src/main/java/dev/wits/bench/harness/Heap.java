package dev.wits.bench.harness;

import java.lang.management.ManagementFactory;

/** Measures memory. */
public final class Heap {
    private Heap() {}

    /** Returns the least of a few full collections, as one may leave dead objects where moving live ones is not worth it. */
    public static long liveBytes() {
        long least = Long.MAX_VALUE;
        for (int round = 0; round < 5; round++) {
            System.gc();
            least = Math.min(
                    least,
                    ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed());
        }
        return least;
    }
}
