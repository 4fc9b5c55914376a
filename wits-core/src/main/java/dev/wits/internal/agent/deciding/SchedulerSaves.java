package dev.wits.internal.agent.deciding;

import dev.wits.internal.access.Internals;
import dev.wits.internal.access.PreparationBase;
import dev.wits.internal.agent.binding.BoundBrain;
import dev.wits.internal.agent.binding.BoundGoal;
import dev.wits.internal.agent.scheduling.BacklogSaves;
import dev.wits.internal.agent.scheduling.Job;
import dev.wits.internal.runtime.Restoring;
import dev.wits.internal.save.SaveReader;
import dev.wits.internal.save.SaveWriter;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/** Writes and reads what the agents of a deterministic runtime share in planning: each goal's preparation, and the backlog. */
public final class SchedulerSaves {
    /** The restored searches that are under way, by their numbers in the backlog. */
    final Map<Long, GoalSearch> searches = new LinkedHashMap<>();

    private SchedulerSaves() {}

    static SchedulerSaves of(Restoring restoring) {
        return restoring.shared(SchedulerSaves.class, SchedulerSaves::new);
    }

    static void writeProgress(PreparationBase.Progress progress, SaveWriter out) {
        out.writeInt(progress.partsDone());
        out.writeLong(progress.granted());
        out.writeInt(progress.tables());
        out.writeLong(progress.grantedToTables());
    }

    static PreparationBase.Progress readProgress(SaveReader in) {
        int partsDone = in.readIndex(PreparationBase.Progress.READY.partsDone() + 1);
        long granted = in.readLong(0, Long.MAX_VALUE / 4);
        return new PreparationBase.Progress(partsDone, granted, in.readInt(), in.readLong(0, Long.MAX_VALUE / 4));
    }

    /** Takes the brains of the save, and those editions that are running. */
    public static void write(
            PlanScheduler scheduler, List<BoundBrain> brains, Set<BoundBrain> running, SaveWriter out) {
        for (BoundBrain brain : brains) {
            int group = out.beginGroup();
            for (BoundGoal goal : running.contains(brain) ? brain.goals : List.<BoundGoal>of()) {
                writeProgress(Internals.progress(goal.preparation), out);
                out.writeBoolean(goal.hasAnalysis());
                PreparationJob job = scheduler.preparing.get(goal.preparation);
                out.writeBoolean(job != null);
                if (job == null) continue;
                out.writeLong(BacklogSaves.numberOf(job));
                out.writeBoolean(job.buildsTables);
                job.waiting.forEach(decider -> out.writeLong(decider.agent.number()));
                out.writeNull();
            }
            out.endGroup(group);
        }
        BacklogSaves.write(scheduler.backlog, scheduler.cancellations, out);
    }

    /** Has a brain's goals be as if nobody had planned for them. */
    public static void forgetPreparation(BoundBrain brain) {
        for (BoundGoal goal : brain.goals) {
            Internals.setProgress(goal.preparation, PreparationBase.Progress.NONE);
            goal.forgetAnalysis();
        }
    }

    /**
     * Reads it once every agent is back. If it throws, the searches are in no order, and their agents must ask afresh.
     *
     * @param brains those that were written, with null for one that is gone or has changed
     */
    public static void read(
            PlanScheduler scheduler,
            List<@Nullable BoundBrain> brains,
            LongFunction<@Nullable Decider<?>> deciders,
            SaveReader in,
            Restoring restoring) {
        Map<Long, Job> jobs = new HashMap<>(of(restoring).searches);
        jobs.values().removeIf(job -> ((GoalSearch) job).decider == null);
        for (BoundBrain brain : brains) {
            SaveReader group = in.readGroup();
            if (brain != null && group.hasMore())
                for (BoundGoal goal : brain.goals) readGoal(scheduler, brain, goal, deciders, jobs, group);
        }
        Set<Job> open = BacklogSaves.read(scheduler.backlog, scheduler.cancellations, jobs::get, in);
        if (!open.containsAll(jobs.values()))
            throw new IllegalArgumentException("a search has no place in the backlog");
    }

    private static void readGoal(
            PlanScheduler scheduler,
            BoundBrain brain,
            BoundGoal goal,
            LongFunction<@Nullable Decider<?>> deciders,
            Map<Long, Job> jobs,
            SaveReader in) {
        Internals.setProgress(goal.preparation, readProgress(in));
        goal.forgetAnalysis();
        if (in.readBoolean()) goal.readAnalysis(brain);
        if (!in.readBoolean()) return;
        long number = in.readLong();
        PreparationJob job = new PreparationJob(goal, in.readBoolean());
        while (!in.readsNull())
            Optional.ofNullable(deciders.apply(in.readLong())).ifPresent(job.waiting::add);
        // Brains of one domain share the job.
        if (scheduler.preparing.putIfAbsent(goal.preparation, job) == null) jobs.put(number, job);
    }
}
