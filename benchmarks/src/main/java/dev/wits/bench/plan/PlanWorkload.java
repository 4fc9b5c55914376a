package dev.wits.bench.plan;

import dev.wits.bench.harness.Effort;
import dev.wits.bench.harness.Finding;
import dev.wits.bench.harness.Jmh;
import dev.wits.bench.harness.Measurement;
import dev.wits.bench.harness.Thresholds;
import dev.wits.bench.harness.Unit;
import dev.wits.bench.harness.Workload;
import dev.wits.planner.PlanRequest;
import dev.wits.planner.Planner;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/** The mean time of a plan, with the quality of Wits's answers and the price of its preparation. */
public final class PlanWorkload extends Workload {
    /** After this many expansions, the rest of the peer's answers are checked when they have been timed. */
    private static final int PEER_NODES_CHECKED_FIRST = 20_000;

    private final Scenario scenario;

    /** Makes the workload {@code plan-SCENARIO}. */
    public PlanWorkload(Scenario scenario, double floor, double target) {
        super("plan-" + scenario, "plain", floor, target);
        this.scenario = scenario;
    }

    @Override
    public Measurement measure(Effort effort) {
        Inputs inputs = scenario.load();
        Planner planner = new Planner(inputs.domain());
        List<Finding> quality = Quality.of(scenario, inputs, planner, PlanRequest.DEFAULT_MAX_NODES);
        Duration round = checkPeer(inputs);
        List<Finding> preparation = preparation(inputs, effort.equals(Effort.QUICK) ? 1 : 3);
        return Jmh.compare(PlanBenchmark.class, Map.of("scenario", scenario.name()), effort.forCallsOf(round))
                .per(inputs.starts().size())
                .with(quality)
                .with(preparation);
    }

    /** Checks the peer's first answers, and returns about how long it takes for all. */
    private Duration checkPeer(Inputs inputs) {
        Peer peer = new Peer(scenario, inputs);
        long began = System.nanoTime();
        int checked = 0;
        for (long nodes = 0; checked < inputs.starts().size() && nodes < PEER_NODES_CHECKED_FIRST; checked++) {
            PlainPlanner.Result result = peer.plan(checked);
            peer.check(checked, result);
            nodes += result.expanded();
        }
        return Duration.ofNanos(
                (System.nanoTime() - began) / checked * inputs.starts().size());
    }

    /** Prepares afresh, in a JVM that the checks have warmed, and takes the least time. */
    private static List<Finding> preparation(Inputs inputs, int times) {
        long nanos = Long.MAX_VALUE;
        long bytes = 0;
        for (int i = 0; i < times; i++) {
            long began = System.nanoTime();
            bytes = new Planner(inputs.domain())
                    .preparation(inputs.goal())
                    .finish()
                    .bytes();
            nanos = Math.min(nanos, System.nanoTime() - began);
        }
        return List.of(
                Finding.of("preparation time", (double) nanos, Unit.NANOSECONDS, Thresholds.atMost(1e9, 2e8)),
                Finding.of("preparation size", (double) bytes, Unit.BYTES, Thresholds.atMost(8e6, 2e6)));
    }
}
