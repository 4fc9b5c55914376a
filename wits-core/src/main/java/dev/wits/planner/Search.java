package dev.wits.planner;

import dev.wits.domain.Facts;
import dev.wits.domain.Goal;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A search that can be done in slices, with the same result however it is sliced.
 *
 * <pre>{@code
 * Search search = planner.newSearch().start(request);
 * // Once a frame:
 * if (search.advance(10_000)) use(search.result());
 * }</pre>
 *
 * <p>It is for one thread at a time. It keeps its memory between requests, so that a warm search allocates only its
 * result. It takes less than half of the heap, and ends as {@link Outcome#LIMIT} if it needs more.
 */
public final class Search {
    /** More memory than this is given back when a search ends. */
    private static final long MOST_BYTES_KEPT = 64 << 20;

    private final Planner planner;
    private @Nullable PlanRequest request;
    private @Nullable Solver solver;
    private @Nullable PlanResult result;
    private @Nullable Predicate<Expansion> tracer;
    private boolean solving;
    private long work;

    Search(Planner planner) {
        this.planner = planner;
    }

    /** Drops any search under way and begins on a copy of the request. */
    public Search start(PlanRequest newRequest) {
        planner.domain().indexOf(newRequest.goal());
        if (request == null) request = newRequest.copy();
        else request.copyFrom(newRequest);
        return begin(request);
    }

    Search start(Facts facts, Goal goal) {
        planner.domain().indexOf(goal);
        if (request == null) request = new PlanRequest(facts, goal);
        else request.reset(facts, goal);
        return begin(request);
    }

    private Search begin(PlanRequest own) {
        solving = false;
        tracer = null;
        work = 0;
        result = own.goal().isMetIn(own.start()) ? new PlanResult(Outcome.OPTIMAL, own.goal(), 0) : null;
        return this;
    }

    /**
     * Has the request that was just started tell each state that it expands, until the listener answers false. That changes
     * neither its result nor its work. A hard search starts over with sharper estimates, so a state can come twice.
     */
    public Search trace(Predicate<Expansion> listener) {
        if (solving) throw new IllegalStateException("this search has begun; call trace just after start(request)");
        tracer = listener;
        return this;
    }

    /**
     * Does about that much work, first on the goal's {@link Preparation} if it is not ready, and returns whether the
     * search has ended. A unit is about the work of generating one state: some tens of nanoseconds. An exception from a
     * {@link PathCost} passes through, and the search must then be started anew.
     */
    public boolean advance(long budget) {
        if (budget < 1) throw new IllegalArgumentException("the budget must be 1 or more, but is " + budget);
        if (result != null) return true;
        PlanRequest own = request;
        if (own == null) throw new IllegalStateException("this search has no request; call start(request) first");
        long left = budget;
        Solver running = solver;
        if (!solving || running == null) {
            Preparation preparation = planner.preparation(own);
            if (!preparation.isReady()) {
                long before = preparation.work();
                if (!preparation.advanceTo(before + Math.min(left, Long.MAX_VALUE - before))) return false;
                left = Math.max(1, left - (preparation.work() - before));
            }
            if (running == null) running = solver = new Solver(own, preparation.finished());
            running.start(preparation.finished());
            running.trace(tracer);
            solving = true;
        }
        result = running.advance(left);
        work = running.work();
        if (result != null && running.bytes() > MOST_BYTES_KEPT) solver = null;
        return result != null;
    }

    /** Returns whether the search has ended. */
    public boolean isFinished() {
        return result != null;
    }

    /**
     * Returns the result.
     *
     * @throws IllegalStateException if the search has not ended
     */
    public PlanResult result() {
        if (result == null) throw new IllegalStateException("the search has not ended; advance it until it says so");
        return result;
    }

    /** Returns how many states have been expanded so far. */
    public int expanded() {
        if (result != null) return result.expanded();
        return solving && solver != null ? solver.expanded() : 0;
    }

    /** Returns the work done so far, without the preparation's. It is the same on every JVM. */
    public long work() {
        return work;
    }

    /** Returns a cost that no plan is below, as far as the search has proved. */
    public double lowerBound() {
        if (result != null && result.outcome() != Outcome.FEASIBLE && result.outcome() != Outcome.LIMIT) {
            return result.cost();
        }
        return solving && solver != null ? solver.lowerBound() : 0;
    }
}
