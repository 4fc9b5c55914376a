package dev.wits.bench.growth;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wits.bench.harness.Effort;
import dev.wits.bench.harness.ScalableJob;
import java.time.Duration;
import java.util.List;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;

class GrowthWorkloadTest {
    @Test
    void tenTimesTheSizeIsTenTimesTheWork() {
        for (IntFunction<ScalableJob> maker : List.<IntFunction<ScalableJob>>of(
                RepeatingTimers::new, SharedProviders::new, ManySensedFacts::new, ManyActions::new)) {
            assertThat(doneBy(maker.apply(10)) / doneBy(maker.apply(1))).isBetween(9.0, 11.0);
        }
    }

    private static double doneBy(ScalableJob job) {
        for (int round = 0; round < 120; round++) job.round();
        return (double) job.done();
    }

    @Test
    void aLargeJobThatDoesLessIsCaught() {
        GrowthWorkload idle = new GrowthWorkload("facts", times -> new ManySensedFacts(1));
        assertThatThrownBy(() -> idle.measure(new Effort(1, 1, Duration.ofNanos(1))))
                .hasMessageContaining("the large job did");
    }
}
