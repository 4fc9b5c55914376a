package dev.wits.internal.agent.scheduling;

import dev.wits.internal.save.SaveReader;
import dev.wits.internal.save.SaveWriter;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/** Writes and reads the order of a backlog, between two grants of work. A job goes by its sequence number, and its owner saves the rest. */
public final class BacklogSaves {
    /** Stands for a job that nobody wants. It keeps its place and its memory until its turn, as that one would have. */
    private static final class Unwanted extends Job {
        @Override
        protected long advance(long work) {
            finished = true;
            return 0;
        }
    }

    private BacklogSaves() {}

    public static long numberOf(Job job) {
        return job.sequence;
    }

    public static void write(Backlog backlog, List<Job> cancellations, SaveWriter out) {
        out.writeLong(backlog.added);
        out.writeInt(backlog.cancellations);
        out.writeLong(backlog.pass);
        for (StageQueue queue : backlog.queues) {
            out.writeLong(queue.pass);
            writeJobs(queue.running, out);
            writeJobs(queue.waiting, out);
        }
        writeJobs(backlog.finished, out);
        writeJobs(backlog.withNews, out);
        writeJobs(cancellations, out);
    }

    private static void writeJobs(Collection<Job> jobs, SaveWriter out) {
        for (Job job : jobs) {
            out.writeLong(job.sequence);
            out.writeText(job.stage.name());
            out.writeText(job.queuedAs.name());
            out.writeLong(job.reservedBytes);
            out.writeBoolean(job.finished);
            out.writeBoolean(job.cancelled);
            out.writeBoolean(job.failure() != null);
        }
        out.writeNull();
    }

    /** Fills an empty backlog, and returns the jobs that it was given and has taken in. */
    public static Set<Job> read(
            Backlog backlog, List<Job> cancellations, LongFunction<@Nullable Job> wanted, SaveReader in) {
        Map<Long, Job> known = new HashMap<>();
        LongFunction<Job> jobs = number -> known.computeIfAbsent(number, unused -> {
            Job job = wanted.apply(number);
            return job == null ? new Unwanted() : job;
        });
        backlog.added = in.readLong(0, Long.MAX_VALUE / 2);
        backlog.cancellations = in.readInt();
        backlog.pass = in.readLong(0, Long.MAX_VALUE / 2);
        Set<Job> open = new HashSet<>();
        for (StageQueue queue : backlog.queues) {
            queue.pass = in.readLong(0, Long.MAX_VALUE / 2);
            for (Job job : readJobs(in, jobs)) if (isFirst(open, job, queue, backlog)) queue.admit(job);
            for (Job job : readJobs(in, jobs)) if (isFirst(open, job, queue, backlog)) queue.waiting.add(job);
            queue.release(0);
        }
        for (Job job : readJobs(in, jobs)) {
            job.handedBackFinished = job.finished = true;
            if (open.add(job)) backlog.finished.add(job);
        }
        for (Job job : readJobs(in, jobs)) {
            job.listedForNews = true;
            backlog.withNews.add(job);
        }
        cancellations.addAll(readJobs(in, jobs));
        return open;
    }

    private static boolean isFirst(Set<Job> open, Job job, StageQueue queue, Backlog backlog) {
        if (job.finished || !backlog.queueOf(job.queuedAs).equals(queue))
            throw new IllegalArgumentException("a search is in the wrong queue");
        return open.add(job);
    }

    private static List<Job> readJobs(SaveReader in, LongFunction<Job> jobs) {
        List<Job> read = new ArrayList<>();
        while (!in.readsNull()) {
            long number = in.readLong();
            Job job = jobs.apply(number);
            job.sequence = number;
            job.stage = Job.Stage.valueOf(in.readText());
            job.queuedAs = Job.Stage.valueOf(in.readText());
            job.reservedBytes = in.readLong(0, Long.MAX_VALUE / 4);
            job.finished = in.readBoolean();
            job.cancelled = in.readBoolean();
            if (in.readBoolean()) job.thrown = new IllegalStateException("it threw before the game was saved");
            read.add(job);
        }
        return read;
    }

    /** Notes that a job which is in no backlog had been handed over as finished. */
    public static void markEnded(Job job) {
        job.ended = job.finished = true;
    }
}
