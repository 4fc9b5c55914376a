package dev.wits.bench.growth;

import dev.wits.Wits;
import dev.wits.bench.harness.ScalableJob;
import java.util.SplittableRandom;

/** 10,000 timers that repeat every 1 to 3 seconds. In each tick 1% are cancelled and set anew. */
final class RepeatingTimers implements ScalableJob {
    private final Wits wits = Wits.create();
    private final SplittableRandom random = new SplittableRandom(1);
    private final Runnable count = this::count;
    private final long[] handles;
    private long fired;

    RepeatingTimers(int times) {
        handles = new long[10_000 * times];
        for (int i = 0; i < handles.length; i++) set(i);
    }

    private void set(int timer) {
        wits.timers().cancel(handles[timer]);
        handles[timer] = wits.timers().every(1 + 2 * random.nextDouble(), count);
    }

    private void count() {
        fired++;
    }

    @Override
    public void round() {
        for (int i = 0; i < handles.length / 100; i++) set(random.nextInt(handles.length));
        wits.tick(1.0 / 60);
    }

    @Override
    public long done() {
        return fired;
    }
}
