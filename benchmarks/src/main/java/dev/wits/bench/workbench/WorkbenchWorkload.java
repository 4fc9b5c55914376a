package dev.wits.bench.workbench;

import dev.wits.bench.crowd.WitsAgentCrowd;
import dev.wits.bench.harness.Effort;
import dev.wits.bench.harness.Measurement;
import dev.wits.bench.harness.Unit;
import dev.wits.bench.harness.Workload;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;

/**
 * A tick of {@code crowd-steady} with a page open, against the same with no workbench. The difference is smaller than that
 * between two JVMs, so two equal crowds take turns in one, a tick each, and change roles half way.
 */
public final class WorkbenchWorkload extends Workload {
    /** Takes the floor and the target. */
    public WorkbenchWorkload(double floor, double target) {
        super("workbench", "no workbench", floor, target);
    }

    @Override
    public Measurement measure(Effort effort) {
        try (WitsAgentCrowd one = WitsAgentCrowd.steady();
                WitsAgentCrowd other = WitsAgentCrowd.steady()) {
            one.settle();
            other.settle();
            System.gc();
            Measurement first = watch(one, other, effort);
            Measurement second = watch(other, one, effort);
            require(searches(one) == searches(other), "being watched changed what the crowd did");
            return new Measurement(
                    (first.wits() + second.wits()) / 2, (first.peer() + second.peer()) / 2, Unit.NANOSECONDS);
        }
    }

    private static long searches(WitsAgentCrowd crowd) {
        return crowd.runtime().statistics().planning().searches();
    }

    private static Measurement watch(WitsAgentCrowd watched, WitsAgentCrowd alone, Effort effort) {
        try (SimulatedPage page = new SimulatedPage(watched.runtime())) {
            takeTurns(watched, alone, effort.withLongWarmUp().warmUp());
            Measurement times = takeTurns(
                    watched, alone, effort.withLongWarmUp().measurement().multipliedBy(2));
            page.requireServed();
            return times;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Measurement takeTurns(WitsAgentCrowd watched, WitsAgentCrowd alone, Duration length) {
        double watchedNanos = 0;
        double aloneNanos = 0;
        int ticks = 0;
        for (; watchedNanos + aloneNanos < length.toNanos(); ticks += 2) {
            // Whichever makes a tick second finds its inputs in the cache, so each does that as often.
            watchedNanos += timeTick(watched);
            aloneNanos += timeTick(alone) + timeTick(alone);
            watchedNanos += timeTick(watched);
        }
        return new Measurement(watchedNanos / ticks, aloneNanos / ticks, Unit.NANOSECONDS);
    }

    private static long timeTick(WitsAgentCrowd crowd) {
        long began = System.nanoTime();
        crowd.tick();
        return System.nanoTime() - began;
    }
}
