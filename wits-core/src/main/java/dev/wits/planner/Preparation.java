package dev.wits.planner;

import dev.wits.domain.Action;
import dev.wits.domain.Domain;
import dev.wits.domain.Fact;
import dev.wits.domain.Facts;
import dev.wits.domain.Flag;
import dev.wits.domain.WorldState;
import dev.wits.planner.prepare.Preparer;
import dev.wits.planner.search.Prepared;
import dev.wits.planner.table.Estimator;
import dev.wits.planner.task.Job;
import dev.wits.planner.task.TaskCompiler;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The work that a {@link Planner} does once for a goal: leaving out what cannot matter, and building heuristic tables.
 * The result depends only on the domain and the goal. Searches do this work when they first need it; a game can do it
 * sooner, on a loading screen, with {@link #finish()}.
 *
 * <p>Thread-safe. Threads that advance it at once take turns, a short step each.
 */
public final class Preparation {
    private final Domain domain;
    private final Supplier<TaskCompiler> compiler;
    private final Object lock = new Object();
    private @Nullable Preparer preparer;
    private volatile long work;
    private volatile long nanos;
    private volatile @Nullable Prepared prepared;

    Preparation(Domain domain, Supplier<TaskCompiler> compiler) {
        this.domain = domain;
        this.compiler = compiler;
    }

    /** Returns whether all the work is done. */
    public boolean isReady() {
        return prepared != null;
    }

    /**
     * Works until {@link #work()} passes {@code totalWork} or all is done, and returns whether all of it fits in that
     * much work. The answer does not depend on what other callers have done, so lockstep games can count on it.
     */
    public boolean advanceTo(long totalWork) {
        while (prepared == null && work <= totalWork) step();
        return prepared != null && work <= totalWork;
    }

    /** Does all the work that is left, on this thread. */
    public Preparation finish() {
        advanceTo(Long.MAX_VALUE);
        return this;
    }

    /** Returns the work done so far, in the units of {@link Search#advance}. */
    public long work() {
        return work;
    }

    /** Returns the time spent so far, over all threads. */
    public long nanos() {
        return nanos;
    }

    /** Finishes, and returns the size of the tables. */
    public long bytes() {
        return finished().bytes();
    }

    /** Finishes, and returns by name the facts that a plan for the goal can depend on. */
    public List<Fact> facts() {
        return Arrays.stream(finished().task().fields).map(field -> field.fact).toList();
    }

    /** Finishes, and returns by name the actions that a plan for the goal can use. */
    public List<Action> actions() {
        return Arrays.stream(finished().task().operators)
                .map(operator -> operator.action)
                .toList();
    }

    /**
     * Finishes, and returns whether a flag of this domain can help a plan by having that value. If not, changing it to that
     * value makes no cheapest plan cheaper, and opens none.
     */
    public boolean canHelp(Flag flag, boolean value) {
        domain.indexOf(flag);
        return finished().task().isUseful(flag, value);
    }

    /** Finishes, and returns a cost that no plan from these facts is below; infinity proves that there is no plan. */
    public double lowerBound(Facts facts) {
        Prepared ready = finished();
        long[] state = new long[ready.task().words];
        ready.task().pack(facts instanceof WorldState own ? own : facts.copy(), state);
        int estimate = ready.estimator().estimate(state);
        return estimate == Estimator.DEAD_END ? Double.POSITIVE_INFINITY : estimate / ready.task().scale;
    }

    Prepared finished() {
        return Objects.requireNonNull(finish().prepared);
    }

    @SuppressWarnings("NonAtomicVolatileUpdate") // Written only under the lock.
    private void step() {
        synchronized (lock) {
            if (prepared != null) return;
            long began = System.nanoTime();
            Preparer current = preparer == null ? new Preparer(compiler.get()) : preparer;
            // A step that runs out of memory leaves the preparer half way, so the next caller starts afresh.
            preparer = null;
            int done = current.step();
            nanos += System.nanoTime() - began;
            if (done == Job.DONE) {
                prepared = current.prepared();
            } else {
                preparer = current;
                work += done;
            }
        }
    }
}
