package dev.wits.bench.walking;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** One tick of a walking crowd. */
public class WalkingBenchmark {
    static final int SIZE = 10_000;

    /** Wits's side. */
    @State(Scope.Thread)
    public static class WitsSide {
        final WitsCountryside land = new WitsCountryside(SIZE);

        /** Settles the crowd. */
        @Setup(Level.Trial)
        public void start() {
            land.settle();
            System.gc();
        }

        /** Closes its runtime. */
        @TearDown(Level.Trial)
        public void stop() {
            land.close();
        }
    }

    /** The peer's side. */
    @State(Scope.Thread)
    public static class PeerSide {
        final BareCountryside land = new BareCountryside(SIZE);

        /** Settles the crowd. */
        @Setup(Level.Trial)
        public void start() {
            land.settle();
            System.gc();
        }
    }

    /** Ticks Wits. */
    @Benchmark
    public void wits(WitsSide side) {
        side.land.tick();
    }

    /** Goes round the bare loop. */
    @Benchmark
    public void peer(PeerSide side) {
        side.land.tick();
    }
}
