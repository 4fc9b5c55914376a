package dev.wits.bench.walking;

import dev.wits.agent.Agent;
import dev.wits.bench.harness.Effort;
import dev.wits.bench.harness.Finding;
import dev.wits.bench.harness.Jmh;
import dev.wits.bench.harness.Measurement;
import dev.wits.bench.harness.Thresholds;
import dev.wits.bench.harness.Unit;
import dev.wits.bench.harness.Workload;
import dev.wits.save.Restored;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** The time to save the walking crowd and restore it, against writing and reading 75 numbers for each agent. */
public final class SaveWorkload extends Workload {
    private static final int WORKERS_CHECKED = 300;
    private static final int TICKS_CHECKED = 600;
    private static final int MOST_BYTES_AN_AGENT = 300;

    /** Takes the floor and the target of the ratio. */
    public SaveWorkload(double floor, double target) {
        super("save-crowd", "data streams", floor, target);
    }

    @Override
    public Measurement measure(Effort effort) {
        try (WitsCountryside saved = new WitsCountryside(WORKERS_CHECKED);
                WitsCountryside twin = new WitsCountryside(WORKERS_CHECKED);
                WitsCountryside whole = new WitsCountryside(WalkingBenchmark.SIZE)) {
            saved.settle();
            twin.settle();
            requireGoesOnAlike(saved, SaveBenchmark.save(saved), twin);
            int[] ints = new SaveBenchmark.Numbers().ints;
            require(Arrays.equals(SaveBenchmark.writeAndRead(ints), ints), "the peer read other numbers than it wrote");

            whole.settle();
            double bytes = (double) SaveBenchmark.save(whole).length / WalkingBenchmark.SIZE;
            Thresholds most = Thresholds.atMost(MOST_BYTES_AN_AGENT, MOST_BYTES_AN_AGENT);
            return Jmh.compare(SaveBenchmark.class, Map.of(), effort.withLongWarmUp())
                    .with(List.of(Finding.of("bytes an agent", bytes, Unit.BYTES, most)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Takes a second game in the same state, whose agents it replaces with the saved ones. */
    static void requireGoesOnAlike(WitsCountryside saved, byte[] bytes, WitsCountryside twin) throws IOException {
        twin.wits.agents().list().forEach(Agent::remove);
        Restored restored = SaveBenchmark.restore(bytes, twin.wits, twin);
        require(restored.dropped().isEmpty(), "restoring dropped " + restored.dropped());
        for (int i = 0; i < TICKS_CHECKED; i++) {
            saved.tick();
            twin.tick();
        }
        for (Worker worker : saved.workers) {
            Worker other = twin.workers.get(worker.id);
            require(
                    worker.strides == other.strides && worker.jobsDone == other.jobsDone,
                    "worker " + worker.id + " went on otherwise once it was restored");
        }
    }
}
