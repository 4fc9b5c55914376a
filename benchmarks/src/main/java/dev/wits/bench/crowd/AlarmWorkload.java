package dev.wits.bench.crowd;

import dev.wits.Wits;
import dev.wits.agent.Agent;
import dev.wits.bench.harness.Effort;
import dev.wits.bench.harness.Finding;
import dev.wits.bench.harness.Measurement;
import dev.wits.bench.harness.Thresholds;
import dev.wits.bench.harness.Unit;
import dev.wits.bench.harness.Workload;
import dev.wits.domain.WorldState;
import dev.wits.planner.Planner;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Every agent asks for a plan in one tick, and there are no workers. The figure is the 99th percentile of the ticks that
 * serve them, against the budget. Those ticks have a delta of 0, so that planning is all that they do.
 */
public final class AlarmWorkload extends Workload {
    private static final int SIZE = 10_000;
    private static final int SOLDIERS_CHECKED = 500;

    /** Takes the floor and the target of the ratio. */
    public AlarmWorkload(double floor, double target) {
        super("crowd-alarm", "the budget", floor, target);
    }

    /** The times of some alarms, and of the same searches made one after another. */
    static final class AlarmTimes {
        final List<Long> tickNanos = new ArrayList<>();
        long unslicedNanos;
        int alarms;

        void sound(WitsAgentCrowd crowd) {
            long before = crowd.wits.statistics().planning().searches();
            crowd.agents.forEach(Agent::requestReplan);
            while (crowd.queueLength() > 0) {
                long began = System.nanoTime();
                crowd.advance(0);
                tickNanos.add(System.nanoTime() - began);
            }
            long searches = crowd.wits.statistics().planning().searches() - before;
            require(searches == crowd.size, searches + " searches served " + crowd.size + " agents");
            searchUnsliced(crowd);
            alarms++;
        }

        private void searchUnsliced(WitsAgentCrowd crowd) {
            Planner planner = crowd.wits.agents().planner(crowd.domain);
            List<WorldState> states = crowd.agents.stream().map(Agent::copy).toList();
            long began = System.nanoTime();
            for (WorldState state : states) planner.plan(state, crowd.goal);
            unslicedNanos += System.nanoTime() - began;
        }
    }

    @Override
    public Measurement measure(Effort effort) {
        try (WitsAgentCrowd crowd = new WitsAgentCrowd(SIZE, 0, Wits.builder().workers(0))) {
            crowd.settle();
            System.gc();
            times(crowd, effort.withLongWarmUp().warmUp().multipliedBy(2));
            CrowdWorkload.requireCheapestPlans(crowd, SOLDIERS_CHECKED);
            AlarmTimes times = times(crowd, effort.measurement().multipliedBy(2));
            long[] ticks =
                    times.tickNanos.stream().mapToLong(nanos -> nanos).sorted().toArray();
            double served = (double) Arrays.stream(ticks).sum();
            return new Measurement(
                    (double) ticks[(int) (0.99 * (ticks.length - 1))],
                    (double) crowd.wits.statistics().planning().budgetNanos(),
                    Unit.NANOSECONDS,
                    List.of(
                            Finding.of(
                                    "time over unsliced",
                                    served / times.unslicedNanos,
                                    Unit.NUMBER,
                                    Thresholds.atMost(1.5, 1.5)),
                            Finding.of("ticks to serve all", (double) ticks.length / times.alarms, Unit.NUMBER)));
        }
    }

    private static AlarmTimes times(WitsAgentCrowd crowd, Duration length) {
        AlarmTimes times = new AlarmTimes();
        long began = System.nanoTime();
        do {
            times.sound(crowd);
        } while (System.nanoTime() - began < length.toNanos());
        return times;
    }
}
