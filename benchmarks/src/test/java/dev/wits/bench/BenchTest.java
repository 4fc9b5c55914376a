package dev.wits.bench;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.wits.bench.harness.Effort;
import dev.wits.bench.harness.Finding;
import dev.wits.bench.harness.Measurement;
import dev.wits.bench.harness.Thresholds;
import dev.wits.bench.harness.Unit;
import dev.wits.bench.harness.Workload;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import org.junit.jupiter.api.Test;

class BenchTest {
    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    private static Workload fixed(String name, double wits, boolean right) {
        return new Workload(name, "slowpoke", 2, 5) {
            @Override
            public Measurement measure(Effort effort) {
                require(right, "the answers differ");
                Finding size = Finding.of("table size", 9e6, Unit.BYTES, Thresholds.atMost(8e6, 2e6));
                return new Measurement(wits, 6000, Unit.NANOSECONDS).with(List.of(size));
            }
        };
    }

    private int run(String... arguments) {
        List<Workload> known = List.of(
                fixed("fast", 1000, true),
                fixed("wrong", 1, false),
                fixed("fair", 3000, true),
                fixed("slow", 4000, true));
        return Bench.run(known, new PrintWriter(out, true), new PrintWriter(err, true), arguments);
    }

    @Test
    void theTableJudgesEachFigureByItsFloorAndTarget() {
        assertThat(run("fast", "fair", "slow")).isZero();
        assertThat(out.toString().lines().map(line -> line.strip().replaceAll(" +", " ")))
                .containsSubsequence(
                        "fast 1 µs 6 µs slowpoke 6 2 5 meets target",
                        "table size 9 MB 8 MB 2 MB MISSES FLOOR",
                        "fair 3 µs 6 µs slowpoke 2 2 5 meets floor",
                        "slow 4 µs 6 µs slowpoke 1.5 2 5 MISSES FLOOR");
    }

    @Test
    void jsonIsOneLineForAWorkloadAndNothingElse() {
        assertThat(run("--json", "--quick", "slow")).isZero();
        assertThat(out.toString()).hasLineCount(1);
        JsonObject line = JsonParser.parseString(out.toString()).getAsJsonObject();
        assertThat(line.get("workload").getAsString()).isEqualTo("slow");
        assertThat(line.get("peer").getAsString()).isEqualTo("slowpoke");
        assertThat(line.get("ratio").getAsDouble()).isEqualTo(1.5);
        assertThat(line.get("verdict").getAsString()).isEqualTo("below_floor");
    }

    @Test
    void aWorkloadThatFailsItsCheckGivesNoFigureAndTheOthersStillRun() {
        assertThat(run("--json")).isEqualTo(1);
        assertThat(out.toString()).hasLineCount(3).doesNotContain("wrong");
        assertThat(err.toString()).contains("wrong failed: the answers differ");
    }

    @Test
    void anUnknownWorkloadIsRefusedBeforeAnyRuns() {
        assertThat(run("fast", "fats")).isEqualTo(2);
        assertThat(out.toString()).isEmpty();
        assertThat(err.toString()).contains("no workload 'fats'; choose from fast, wrong, fair, slow");
    }

    @Test
    void everyWorkloadHasANameOfItsOwn() {
        assertThat(Workloads.all()).extracting(Workload::name).doesNotHaveDuplicates();
    }
}
