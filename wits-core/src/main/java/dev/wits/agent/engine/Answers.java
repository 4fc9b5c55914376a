package dev.wits.agent.engine;

import dev.wits.agent.schedule.Job;
import dev.wits.time.queue.Prefetch;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** The finished jobs that wait to be handed out, in order. They come from another core, so it {@link Prefetch}es them. */
final class Answers implements Consumer<Job> {
    private static final int DEPTHS = 3;

    private final List<Job> jobs = new ArrayList<>();
    private int taken;
    private int fetchedTo;

    @SuppressWarnings("UnusedVariable") // See Prefetch.
    private int fetched;

    @Override
    public void accept(Job job) {
        jobs.add(job);
    }

    boolean isEmpty() {
        return jobs.isEmpty();
    }

    /** Takes the first, which must be there. */
    Job remove() {
        if (taken == fetchedTo) fetchBatch();
        Job first = jobs.get(taken++);
        if (taken == jobs.size()) clear();
        return first;
    }

    private void fetchBatch() {
        if (2 * taken > jobs.size()) {
            // A queue that never runs dry must not grow for ever.
            for (int i = taken; i < jobs.size(); i++) jobs.set(i - taken, jobs.get(i));
            for (int i = 0; i < taken; i++) jobs.remove(jobs.size() - 1);
            taken = 0;
        }
        fetchedTo = Math.min(jobs.size(), taken + Prefetch.BATCH);
        int sum = 0;
        for (int depth = 0; depth < DEPTHS; depth++) {
            for (int i = taken; i < fetchedTo; i++) {
                if (jobs.get(i) instanceof Attempt<?> attempt) sum += attempt.prefetch(depth);
            }
        }
        fetched = sum;
    }

    void clear() {
        jobs.clear();
        taken = 0;
        fetchedTo = 0;
    }
}
