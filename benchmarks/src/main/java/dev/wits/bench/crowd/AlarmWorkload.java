package dev.wits.bench.crowd;

import dev.wits.Wits;
import dev.wits.agent.Agent;
import dev.wits.bench.harness.Bar;
import dev.wits.bench.harness.Effort;
import dev.wits.bench.harness.Finding;
import dev.wits.bench.harness.Measurement;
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
    static final class Drill {
        final List<Long> tickNanos = new ArrayList<>();
        long unslicedNanos;
        int alarms;

        void sound(WitsArmy army) {
            long before = army.wits.statistics().planning().searches();
            army.agents.forEach(Agent::requestReplan);
            while (army.queueLength() > 0) {
                long began = System.nanoTime();
                army.advance(0);
                tickNanos.add(System.nanoTime() - began);
            }
            long searches = army.wits.statistics().planning().searches() - before;
            require(searches == army.size, searches + " searches served " + army.size + " agents");
            searchUnsliced(army);
            alarms++;
        }

        private void searchUnsliced(WitsArmy army) {
            Planner planner = army.wits.agents().planner(army.domain);
            List<WorldState> states = army.agents.stream().map(Agent::copy).toList();
            long began = System.nanoTime();
            for (WorldState state : states) planner.plan(state, army.goal);
            unslicedNanos += System.nanoTime() - began;
        }
    }

    @Override
    public Measurement measure(Effort effort) {
        try (WitsArmy army = new WitsArmy(SIZE, 0, Wits.builder().workers(0))) {
            army.settle();
            System.gc();
            drill(army, effort.patient().warmUp().multipliedBy(2));
            CrowdWorkload.requireCheapestPlans(army, SOLDIERS_CHECKED);
            Drill drill = drill(army, effort.measurement().multipliedBy(2));
            long[] ticks =
                    drill.tickNanos.stream().mapToLong(nanos -> nanos).sorted().toArray();
            double served = (double) Arrays.stream(ticks).sum();
            return new Measurement(
                    (double) ticks[(int) (0.99 * (ticks.length - 1))],
                    (double) army.wits.statistics().planning().budgetNanos(),
                    Unit.NANOSECONDS,
                    List.of(
                            Finding.of(
                                    "time over unsliced",
                                    served / drill.unslicedNanos,
                                    Unit.NUMBER,
                                    Bar.atMost(1.5, 1.5)),
                            Finding.of("ticks to serve all", (double) ticks.length / drill.alarms, Unit.NUMBER)));
        }
    }

    private static Drill drill(WitsArmy army, Duration length) {
        Drill drill = new Drill();
        long began = System.nanoTime();
        do {
            drill.sound(army);
        } while (System.nanoTime() - began < length.toNanos());
        return drill;
    }
}
