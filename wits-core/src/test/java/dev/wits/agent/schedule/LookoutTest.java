package dev.wits.agent.schedule;

import static dev.wits.agent.schedule.Lookout.MANY_JOBS;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.Phaser;
import java.util.function.LongConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class LookoutTest {
    private static final long FRAME = 1_000_000_000 / 60;

    private final Backlog backlog = new Backlog(1 << 20);
    private final List<Long> naps = new ArrayList<>();

    @Test
    void aWorkerNapsThroughATickOfASlowServerAndThenGivesUp() {
        Lookout lookout = new Lookout(backlog, naps::add);
        lookout.noteTick(FRAME, MANY_JOBS);
        assertThat(lookout.awaitJobs()).isFalse();
        assertThat(naps.stream().mapToLong(Long::longValue).sum()).isBetween(50_000_000L, 100_000_000L);
    }

    @Test
    void nobodyNapsAfterALightTickOrInALoopThatTicksFast() {
        Lookout lookout = new Lookout(backlog, naps::add);
        lookout.noteTick(FRAME, MANY_JOBS - 1);
        assertThat(lookout.awaitJobs()).isFalse();
        lookout.noteTick(FRAME + FRAME / 4, MANY_JOBS);
        assertThat(lookout.awaitJobs()).isFalse();
        assertThat(naps).isEmpty();
    }

    @Test
    void theGamesExecutorIsNeverKeptWaiting() {
        Queue<Runnable> given = new ArrayDeque<>();
        Workers workers = workers(new Settings(1, given::add, FRAME, 0, 1 << 20), naps::add);
        add(MANY_JOBS);
        workers.dispatch(FRAME);
        given.remove().run();
        assertThat(finished()).hasSize(MANY_JOBS);
        assertThat(naps).isEmpty();
    }

    @Test
    @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void aNappingWorkerIsNotBusyAndTakesUpJobsUnasked() {
        // A nap begins at one meeting of the two threads, and ends at the next.
        Phaser meeting = new Phaser(2);
        Workers workers = workers(new Settings(1, null, FRAME, 0, 1 << 20), nanos -> {
            meeting.arriveAndAwaitAdvance();
            meeting.arriveAndAwaitAdvance();
        });
        try {
            add(MANY_JOBS);
            workers.dispatch(FRAME);
            meeting.arriveAndAwaitAdvance();
            assertThat(finished()).hasSize(MANY_JOBS);
            assertThat(workers.busy()).isZero();

            add(3);
            assertThat(workers.busy()).isEqualTo(1);
            meeting.arriveAndAwaitAdvance();
            meeting.arriveAndAwaitAdvance();
            assertThat(finished()).hasSize(3);
        } finally {
            meeting.forceTermination();
            workers.close();
        }
        assertThat(workers.busy()).isZero();
    }

    @Test
    void workersAreBusyOnlyWhileThereIsAJobForEach() {
        Queue<Runnable> given = new ArrayDeque<>();
        Workers workers = workers(new Settings(3, given::add, FRAME, 0, 1 << 20), naps::add);
        List<Integer> busyInEachJob = new ArrayList<>();
        for (int i = 0; i < 4; i++) backlog.add(new QuickJob(() -> busyInEachJob.add(workers.busy())));
        workers.dispatch(FRAME);
        given.remove().run();
        assertThat(busyInEachJob).containsExactly(3, 3, 2, 1);
        assertThat(given).hasSize(2);
        assertThat(workers.busy()).isZero();
    }

    private Workers workers(Settings settings, LongConsumer nap) {
        return new Workers(backlog, new Lookout(backlog, nap), settings, refusal -> {
            throw new AssertionError(refusal);
        });
    }

    private List<Job> finished() {
        List<Job> jobs = new ArrayList<>();
        backlog.collect(jobs::add, true);
        return jobs;
    }

    private void add(int count) {
        for (int i = 0; i < count; i++) backlog.add(new QuickJob(() -> {}));
    }

    private static final class QuickJob extends Job {
        private final Runnable body;

        QuickJob(Runnable body) {
            this.body = body;
        }

        @Override
        protected long advance(long work) {
            body.run();
            finish();
            return 1;
        }

        @Override
        protected void rewind() {}

        @Override
        protected Stage stage() {
            return Stage.AWAITED;
        }

        @Override
        protected long maxBytes(Stage stage) {
            return 0;
        }
    }
}
