package dev.wits.planner;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.wits.domain.Domain;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class SearchMemoryTest {
    @Test
    void aWarmSearchAllocatesOnlyItsResult() {
        List<PlanRequest> requests = List.of(
                PlannerTest.request(LargeDomains.crafting(3, 7, false)),
                PlannerTest.withRandomCosts(LargeDomains.crafting(3, 7, true), 1),
                PlannerTest.request(LargeDomains.errands(30)).maxNodes(2_000));
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        for (PlanRequest request : requests) {
            Planner planner = new Planner(request.start().domain());
            long least = Long.MAX_VALUE;
            int steps = planner.plan(request).stepCount();
            for (int round = 0; round < 5; round++) {
                long before = threads.getCurrentThreadAllocatedBytes();
                planner.plan(request);
                least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
            }
            assertThat(steps).isPositive();
            assertThat(least).isLessThanOrEqualTo(96 + 16L * steps);
        }
    }

    @Test
    void aSearchThatWouldExhaustTheHeapEndsAsLimit() throws IOException, InterruptedException {
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx48m",
                        "-cp",
                        System.getProperty("java.class.path"),
                        EndlessSearch.class.getName())
                .redirectErrorStream(true)
                .start();

        assertThat(new String(process.getInputStream().readAllBytes(), UTF_8)).endsWith("Goal: limit");
        assertThat(process.waitFor()).isZero();
    }

    static final class EndlessSearch {
        private EndlessSearch() {}

        public static void main(String[] arguments) {
            Domain domain = LargeDomains.parity(40);
            System.out.print(
                    new Planner(domain).plan(PlannerTest.request(domain).maxNodes(Integer.MAX_VALUE)));
        }
    }
}
