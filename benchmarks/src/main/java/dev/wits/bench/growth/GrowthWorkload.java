package dev.wits.bench.growth;

import dev.wits.bench.crowd.WitsArmy;
import dev.wits.bench.harness.Bar;
import dev.wits.bench.harness.Effort;
import dev.wits.bench.harness.Finding;
import dev.wits.bench.harness.Heap;
import dev.wits.bench.harness.Measurement;
import dev.wits.bench.harness.Sized;
import dev.wits.bench.harness.Unit;
import dev.wits.bench.harness.Workload;
import dev.wits.bench.tree.WitsCrowd;
import java.time.Duration;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/**
 * One job of ten times the usual size, against ten of the usual size. Both have as much to do and to keep in the cache, so
 * a cost that grows in step with the size gives a ratio of 1, and one that grows with its square gives 0.1.
 */
public final class GrowthWorkload extends Workload {
    private static final int TIMES = 10;
    private static final double FLOOR = 0.25;
    private static final double TARGET = 0.5;
    private static final int ROUNDS_BEFORE_WEIGHING = 200;
    private static final int ROUNDS_A_TURN = 20;

    private final IntFunction<Sized> maker;

    GrowthWorkload(String what, IntFunction<Sized> maker) {
        super("growth-" + what, "ten small", FLOOR, TARGET);
        this.maker = maker;
    }

    /** Returns a workload for each thing that a game may have many of. */
    public static List<Workload> all() {
        return List.of(
                new GrowthWorkload("agents", WitsArmy::sized),
                new GrowthWorkload("instances", WitsCrowd::sized),
                new GrowthWorkload("timers", Clockwork::new),
                new GrowthWorkload("providers", Orchard::new),
                new GrowthWorkload("facts", Lookouts::new),
                new GrowthWorkload("actions", Larder::new));
    }

    @Override
    public Measurement measure(Effort effort) {
        long empty = Heap.liveBytes();
        List<Sized> large = make(1, TIMES);
        long withLarge = Heap.liveBytes();
        List<Sized> small = make(TIMES, 1);
        double memory = (double) (Heap.liveBytes() - withLarge) / (double) (withLarge - empty);
        takeTurns(large, small, effort.warmUp());
        Measurement times = takeTurns(large, small, effort.measurement());
        long ofLarge = done(large);
        long ofSmall = done(small);
        require(isSameWork(ofLarge, ofSmall), "the large job did " + ofLarge + ", but the small ones " + ofSmall);
        return times.with(List.of(Finding.of("memory ratio", memory, Unit.NUMBER, Bar.atLeast(FLOOR, TARGET))));
    }

    private List<Sized> make(int count, int times) {
        List<Sized> jobs =
                Stream.generate(() -> maker.apply(times)).limit(count).toList();
        time(jobs, ROUNDS_BEFORE_WEIGHING);
        return jobs;
    }

    private static Measurement takeTurns(List<Sized> large, List<Sized> small, Duration length) {
        double largeNanos = 0;
        double smallNanos = 0;
        int rounds = 0;
        for (; largeNanos + smallNanos < length.toNanos(); rounds += ROUNDS_A_TURN) {
            largeNanos += time(large, ROUNDS_A_TURN);
            smallNanos += time(small, ROUNDS_A_TURN);
        }
        return new Measurement(largeNanos, smallNanos, Unit.NANOSECONDS).per(rounds);
    }

    private static long time(List<Sized> jobs, int rounds) {
        long began = System.nanoTime();
        for (int round = 0; round < rounds; round++) jobs.forEach(Sized::round);
        return System.nanoTime() - began;
    }

    private static long done(List<Sized> jobs) {
        return jobs.stream().mapToLong(Sized::done).sum();
    }
}
