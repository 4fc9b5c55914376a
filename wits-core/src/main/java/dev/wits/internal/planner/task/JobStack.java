package dev.wits.internal.planner.task;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** Jobs in order. Scheduling is like calling: what a job schedules runs before what was scheduled earlier. */
public final class JobStack implements Job {
    private static final int SEQUEL_WORK = 100;

    private final Deque<Job> jobs = new ArrayDeque<>();
    private long work;

    /** Schedules the jobs, and then a short sequel that may schedule more. */
    public void run(List<? extends Job> first, Runnable sequel) {
        jobs.push(() -> {
            jobs.pop();
            sequel.run();
            return SEQUEL_WORK;
        });
        for (int i = first.size() - 1; i >= 0; i--) jobs.push(first.get(i));
    }

    public void run(Job first, Runnable sequel) {
        run(List.of(first), sequel);
    }

    /** Returns the work of all steps so far. */
    public long work() {
        return work;
    }

    @Override
    public int step() {
        while (!jobs.isEmpty()) {
            int done = jobs.element().step();
            if (done != DONE) {
                work += done;
                return done;
            }
            jobs.pop();
        }
        return DONE;
    }
}
