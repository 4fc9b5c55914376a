package dev.wits.internal.agent.scheduling;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class BacklogTest {
    private final List<Integer> done = new ArrayList<>();
    private long held;
    private long mostHeld;

    /** Takes so many slices from its last start, and holds memory from its second. */
    private final class LongJob extends Job {
        private final int number;
        private final long bytes;
        private int slices;

        LongJob(int number, long bytes) {
            this.number = number;
            this.bytes = bytes;
            stage = Stage.LONG;
        }

        @Override
        protected long advance(long work) {
            if (++slices == 2) held += bytes;
            mostHeld = Math.max(mostHeld, held);
            if (slices == 10) {
                done.add(number);
                finished = true;
            }
            return work;
        }

        @Override
        protected void rewind() {
            if (slices >= 2) held -= bytes;
            slices = 0;
        }

        @Override
        protected long maxBytes() {
            return bytes;
        }
    }

    @Test
    void longJobsKeepWithinTheirMemoryAndWaitForItInOrder() {
        Backlog backlog = new Backlog(400);
        for (int number = 0; number < 20; number++) backlog.add(new LongJob(number, 100));
        backlog.work(Long.MAX_VALUE);
        assertThat(mostHeld).isEqualTo(300);
        assertThat(done).hasSize(20).isSorted();
    }

    @Test
    void aJobThatNeedsMoreThanAllRunsAloneAndACancelledOneNotAtAll() {
        Backlog backlog = new Backlog(400);
        List<LongJob> jobs =
                List.of(new LongJob(0, 100), new LongJob(1, 1000), new LongJob(2, 100), new LongJob(3, 100));
        jobs.forEach(backlog::add);
        backlog.cancel(jobs.get(2));
        backlog.work(Long.MAX_VALUE);
        assertThat(mostHeld).isEqualTo(1000);
        assertThat(done).containsExactly(0, 1, 3);
    }
}
