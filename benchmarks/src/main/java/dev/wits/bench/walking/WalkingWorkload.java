package dev.wits.bench.walking;

import dev.wits.bench.harness.Effort;
import dev.wits.bench.harness.Jmh;
import dev.wits.bench.harness.Measurement;
import dev.wits.bench.harness.Workload;
import java.util.Map;
import java.util.function.ToIntFunction;

/** The mean time of a tick of a walking crowd, against a bare loop around the planner. The ratio is the runtime's overhead. */
public final class WalkingWorkload extends Workload {
    private static final int WORKERS_CHECKED = 300;
    private static final int TICKS_CHECKED = 2400;

    /** Takes the floor and the target of the ratio. */
    public WalkingWorkload(double floor, double target) {
        super("crowd-walking", "bare loop", floor, target);
    }

    @Override
    public Measurement measure(Effort effort) {
        try (WitsCountryside wits = new WitsCountryside(WORKERS_CHECKED)) {
            requireSameWork(wits, new BareCountryside(WORKERS_CHECKED));
        }
        return Jmh.compare(WalkingBenchmark.class, Map.of(), effort.withLongWarmUp());
    }

    /** The two sides take claims in another order, so their workers' lives agree only on average. */
    static void requireSameWork(Countryside wits, Countryside peer) {
        for (int i = 0; i < TICKS_CHECKED; i++) {
            wits.tick();
            peer.tick();
        }
        requireClose("observations", wits, peer, worker -> worker.looks);
        requireClose("strides", wits, peer, worker -> worker.strides);
        requireClose("jobs done", wits, peer, worker -> worker.jobsDone);
        requireClose("logs delivered", wits, peer, worker -> worker.logsDelivered);
        requireClose("searches", wits.searches(), peer.searches());
    }

    private static void requireClose(String what, Countryside wits, Countryside peer, ToIntFunction<Worker> count) {
        requireClose(what, wits.total(count), peer.total(count));
    }

    private static void requireClose(String what, long witsSide, long peerSide) {
        require(
                isSameWork(witsSide, peerSide),
                "the " + what + " differ: " + witsSide + " for Wits and " + peerSide + " for the bare loop");
    }
}
