package dev.wits.bench.crowd;

import dev.wits.bench.harness.Effort;
import dev.wits.bench.harness.Jmh;
import dev.wits.bench.harness.Measurement;
import dev.wits.bench.harness.Workload;
import java.util.Map;

/** The mean time of a tick in which every agent senses eight facts, against only calling their predicates. */
public final class SensingWorkload extends Workload {
    private static final int SOLDIERS_CHECKED = 500;

    /** Takes the floor and the target of the ratio. */
    public SensingWorkload(double floor, double target) {
        super("crowd-sensing", "bare loop", floor, target);
    }

    @Override
    public Measurement measure(Effort effort) {
        requireSameAnswers(SOLDIERS_CHECKED);
        return Jmh.compare(SensingBenchmark.class, Map.of(), effort);
    }

    static void requireSameAnswers(int size) {
        SensingAgentCrowd.BareLoop loop = new SensingAgentCrowd.BareLoop(size);
        loop.tick();
        try (SensingAgentCrowd crowd = new SensingAgentCrowd(size)) {
            crowd.settle();
            for (int i = 0; i < size; i++) {
                require(
                        crowd.answersOf(crowd.agents.get(i)) == loop.scouts[i].answers,
                        "soldier " + i + " senses otherwise");
            }
            CrowdWorkload.requireCheapestPlans(crowd, size);
        }
    }
}
