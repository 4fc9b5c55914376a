package dev.wits.internal.agent.scheduling;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import org.junit.jupiter.api.Test;

class WorkersTest {
    private final Backlog backlog = new Backlog(1 << 20);
    private final Queue<Runnable> given = new ArrayDeque<>();

    @Test
    void theGamesExecutorGetsItsThreadBackWhenTheJobsAreDone() {
        Workers workers = workers(1);
        for (int i = 0; i < 64; i++) backlog.add(new QuickJob(() -> {}));
        workers.dispatch();
        given.remove().run();
        Queue<Job> finished = new ArrayDeque<>();
        backlog.collect(finished, true);
        assertThat(finished).hasSize(64);
        assertThat(given).isEmpty();
        assertThat(workers.busy()).isZero();
    }

    @Test
    void workersAreBusyOnlyWhileThereIsAJobForEach() {
        Workers workers = workers(3);
        List<Integer> busyInEachJob = new ArrayList<>();
        for (int i = 0; i < 4; i++) backlog.add(new QuickJob(() -> busyInEachJob.add(workers.busy())));
        workers.dispatch();
        given.remove().run();
        assertThat(busyInEachJob).containsExactly(3, 3, 2, 1);
        assertThat(given).hasSize(2);
        assertThat(workers.busy()).isZero();
    }

    private Workers workers(int count) {
        return new Workers(backlog, new Settings(count, given::add, 2_000_000, 0, 1 << 20), refusal -> {
            throw new AssertionError(refusal);
        });
    }

    private static final class QuickJob extends Job {
        private final Runnable body;

        QuickJob(Runnable body) {
            this.body = body;
        }

        @Override
        protected long advance(long work) {
            body.run();
            finished = true;
            return 1;
        }
    }
}
