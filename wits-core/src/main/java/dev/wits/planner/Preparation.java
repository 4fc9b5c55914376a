package dev.wits.planner;

import dev.wits.domain.Action;
import dev.wits.domain.Domain;
import dev.wits.domain.Fact;
import dev.wits.domain.Facts;
import dev.wits.domain.Flag;
import dev.wits.domain.WorldState;
import dev.wits.internal.access.PreparationBase;
import dev.wits.internal.planner.GoalAnalysis;
import dev.wits.internal.planner.GoalPreparation;
import dev.wits.internal.planner.SharedJob;
import dev.wits.internal.planner.pdb.PdbHeuristic;
import dev.wits.internal.planner.search.GoalTables;
import dev.wits.internal.planner.task.BoundTask;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The work that a {@link Planner} does once for a goal. A short <em>analysis</em> leaves out what cannot matter, and is all that a
 * first plan needs. Then come the tables of estimates, for the proofs. The result depends only on the domain and the goal.
 * Searches do this work when they first need it; a game can do it sooner, on a loading screen, with {@link #finish()}.
 *
 * <p>Thread-safe. Threads that advance it at once take turns, a short step each.
 */
public final class Preparation extends PreparationBase {
    private static final int ANALYSIS = 0;
    private static final int TABLES = 2;
    private static final int PARTS = 3;

    /** All that a search needs. */
    record Ready(GoalAnalysis analysis, BoundTask task, GoalTables tables) {}

    private final Domain domain;
    private final GoalPreparation shared;

    /** Whether only the work that was granted through this object counts as done. */
    private final boolean isolated;

    private volatile int partsDone;
    private volatile @Nullable Ready ready;

    /** The work that was granted to the part under way. */
    private long granted;

    /** The tables that this, or the preparation that it follows, last granted work to, and how much. */
    private int grantedFor;

    private long grantedToTables;

    Preparation(Domain domain, GoalPreparation shared, boolean isolated) {
        this.domain = domain;
        this.shared = shared;
        this.isolated = isolated;
    }

    Preparation isolated() {
        return new Preparation(domain, shared, true);
    }

    void reuse(Preparation earlier) {
        shared.inheritFrom(earlier.shared);
        if (!isolated || partsDone >= TABLES) return;
        grantedFor = earlier.grantedFor;
        grantedToTables = earlier.grantedToTables;
    }

    /** Returns whether all the work is done. */
    public boolean isReady() {
        return ready != null;
    }

    /** Returns whether the analysis is done, so that {@link #facts}, {@link #actions} and {@link #canHelp} answer at once. */
    public boolean isAnalysed() {
        return partsDone > ANALYSIS;
    }

    /** Does about that much work on the analysis, or what is left of it, and returns how much it did. */
    public long analyse(long budget) {
        return advance(ANALYSIS + 1, budget);
    }

    /**
     * Works until {@link #work()} passes {@code totalWork} or all is done, and returns whether all of it fits in that much work.
     * The answer does not depend on what other callers have done, so lockstep games can count on it.
     */
    public boolean advanceTo(long totalWork) {
        long left = totalWork;
        for (int part = 0; part < PARTS; part++) {
            if (!job(part).advanceTo(left)) return false;
            left -= job(part).work();
        }
        advance(Long.MAX_VALUE);
        return true;
    }

    /** Does all the work that is left, on this thread. */
    public Preparation finish() {
        advance(Long.MAX_VALUE);
        return this;
    }

    /** Does about that much work, or what is left, and returns how much it did. */
    public long advance(long budget) {
        return advance(PARTS, budget);
    }

    private long advance(int parts, long budget) {
        long spent = 0;
        for (int part = partsDone; part < parts; part = partsDone) {
            if (spent > budget) break;
            SharedJob<?> job = job(part);
            long before = isolated ? granted : job.work();
            long total = before + Math.min(budget - spent, Long.MAX_VALUE / 2);
            boolean done = job.advanceTo(total) || (!isolated && job.result() != null);
            spent += Math.max(0, (done || !isolated ? job.work() : total) - before);
            if (isolated) noteGrant(part, done ? job.work() : total);
            if (!done) break;
            complete(part);
        }
        return spent;
    }

    private void noteGrant(int part, long total) {
        granted = total;
        if (part != TABLES) return;
        grantedFor = shared.tables().signature().hashCode();
        grantedToTables = total;
    }

    private synchronized void complete(int part) {
        if (partsDone != part) return;
        boolean goesOn = part + 1 == TABLES && shared.tables().signature().hashCode() == grantedFor;
        granted = goesOn ? grantedToTables : 0;
        if (part == TABLES)
            ready = new Ready(
                    analysis(),
                    shared.wholeTask().finish(),
                    shared.tables().job().finish());
        partsDone = part + 1;
    }

    @Override
    protected Progress progress() {
        return new Progress(partsDone, granted, grantedFor, grantedToTables);
    }

    @Override
    protected void setProgress(Progress progress) {
        if (!isolated) throw new IllegalStateException("only an isolated preparation has progress of its own");
        ready = null;
        for (partsDone = 0; partsDone < Math.min(progress.partsDone(), PARTS); complete(partsDone))
            job(partsDone).finish();
        granted = progress.granted();
        grantedFor = progress.tables();
        grantedToTables = progress.grantedToTables();
        if (partsDone < PARTS && granted > 0) job(partsDone).advanceTo(granted);
    }

    private SharedJob<?> job(int part) {
        if (part == ANALYSIS) return shared.analysis();
        return part == TABLES ? shared.tables().job() : shared.wholeTask();
    }

    /** Returns the work done so far, in the units of {@link Search#advance}. */
    public long work() {
        return shared.begun().stream().mapToLong(SharedJob::work).sum();
    }

    /** Returns the time spent so far, over all threads. */
    public long nanos() {
        return shared.begun().stream().mapToLong(SharedJob::nanos).sum();
    }

    /** Finishes, and returns the size of the tables. */
    public long bytes() {
        return finished().tables.bytes();
    }

    /** Finishes the analysis, and returns by name the facts that a plan for the goal can depend on. */
    public List<Fact> facts() {
        return analysis().facts();
    }

    /** Finishes the analysis, and returns by name the actions that a plan for the goal can use. */
    public List<Action> actions() {
        return analysis().actions();
    }

    /**
     * Finishes the analysis, and returns whether a flag of this domain can help a plan by having that value. If not, changing it
     * to that value makes no cheapest plan cheaper, and opens none.
     */
    public boolean canHelp(Flag flag, boolean value) {
        domain.indexOf(flag);
        return analysis().isUseful(flag, value);
    }

    /** Finishes, and returns a cost that no plan from these facts is below; infinity proves that there is no plan. */
    public double lowerBound(Facts facts) {
        return lowerBound(facts, facts);
    }

    /** Does the same for a goal that was taken up earlier, with that baseline. */
    public double lowerBound(Facts facts, Facts baseline) {
        Ready all = finished();
        long[] state = new long[all.task.task.words];
        all.task.pack(facts instanceof WorldState own ? own : facts.copy(), baseline, state);
        int estimate = all.tables.estimator().estimate(state);
        return estimate == PdbHeuristic.DEAD_END ? Double.POSITIVE_INFINITY : estimate / all.task.task.scale;
    }

    GoalAnalysis analysis() {
        return shared.analysis().finish();
    }

    Ready finished() {
        Ready known = ready;
        return known != null ? known : Objects.requireNonNull(finish().ready);
    }
}
