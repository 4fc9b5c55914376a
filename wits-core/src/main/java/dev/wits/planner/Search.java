package dev.wits.planner;

import dev.wits.domain.Effect;
import dev.wits.domain.Fact;
import dev.wits.domain.Facts;
import dev.wits.domain.Goal;
import dev.wits.internal.planner.GoalAnalysis;
import dev.wits.internal.planner.search.MemoryLimit;
import dev.wits.internal.planner.search.SatisficingSearch;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A search that can be done in slices, with the same result however it is sliced. It finds a good plan first, then better ones,
 * then the proof, as far as its limits allow.
 *
 * <pre>{@code
 * Search search = planner.newSearch().start(request);
 * // Once a frame:
 * if (search.advance(10_000)) use(search.result());
 * else search.bestSoFar().ifPresent(this::setOut);
 * }</pre>
 *
 * <p>It is for one thread at a time. It keeps its memory between requests, so that a warm search allocates only its result.
 */
public final class Search {
    /** The work that goes into plans before the goal's tables, if those are still to be built. */
    private static final long WORK_BEFORE_TABLES = 100_000;

    /** The same while a large amount is being reached in stages and there is no plan yet. Tables are of little help there. */
    private static final long WORK_OF_STAGES_BEFORE_TABLES = 2_000_000;

    private enum Phase {
        ANALYSING,
        /** A plan to set out on is looked for. The result does not rest on it, so that it is the same with tables ready. */
        PLANNING_EARLY,
        BUILDING_TABLES,
        SOLVING
    }

    private final Planner planner;
    private @Nullable PlanRequest request;
    private @Nullable Preparation preparation;
    private @Nullable FirstPlans firstPlans;
    private @Nullable SatisficingSearch early;
    private @Nullable Solver solver;
    private @Nullable PlanResult result;
    private @Nullable Predicate<Expansion> tracer;
    private Phase phase = Phase.ANALYSING;
    private long work;
    private long preparingWork;
    private long preparingNanos;

    /** The last answer of {@link #bestSoFar}, and the cost of its plan on the satisficing search's scale. */
    private @Nullable PlanResult best;

    private double bestCost;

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
        phase = Phase.ANALYSING;
        tracer = null;
        best = null;
        bestCost = Double.POSITIVE_INFINITY;
        work = 0;
        preparingWork = 0;
        preparingNanos = 0;
        result = null;
        if (own.goal().isMetIn(own.start(), own.baseline()))
            result = new PlanResult(Outcome.OPTIMAL, own.goal(), 0, null);
        else if (asksPastALimit(own)) result = new PlanResult(Outcome.UNREACHABLE, own.goal(), 0, null);
        else keepPreparation(planner.preparation(own));
        return this;
    }

    /** A reference is stored only if it has changed: each store costs the collector. */
    private void keepPreparation(Preparation needed) {
        if (preparation != needed) preparation = needed;
    }

    private static boolean asksPastALimit(PlanRequest own) {
        List<Effect> changes = own.goal().changes();
        for (int i = 0; i < changes.size(); i++) {
            Effect change = changes.get(i);
            long target = (long) own.baseline().code(change.fact()) + change.value();
            int limit = afterLastAction(
                    own.goal(),
                    change.fact(),
                    change.value() > 0 ? change.fact().max() : change.fact().min());
            if (change.value() > 0 ? target > limit : target < limit) return true;
        }
        return false;
    }

    private static int afterLastAction(Goal goal, Fact fact, int code) {
        List<Effect> effects = goal.action().isPresent() ? goal.action().get().effects() : List.of();
        for (int i = 0; i < effects.size(); i++) {
            if (effects.get(i).fact().equals(fact)) return effects.get(i).applyTo(code);
        }
        return code;
    }

    /**
     * Has the request that was just started tell each state that it expands, until the listener answers false. That changes
     * neither its result nor its work. A hard search starts over with other estimates, so a state can come twice.
     */
    public Search trace(Predicate<Expansion> listener) {
        if (phase == Phase.SOLVING)
            throw new IllegalStateException("this search has begun; call trace just after start(request)");
        tracer = listener;
        return this;
    }

    /**
     * Does about that much work, on the goal's {@link Preparation} too if that is not ready, and returns whether the search has
     * ended. A unit is about the work of generating one state: some tens of nanoseconds. An exception from a {@link PathCost}
     * passes through, and the search must then be started anew.
     */
    public boolean advance(long budget) {
        if (budget < 1) throw new IllegalArgumentException("the budget must be 1 or more, but is " + budget);
        if (result != null) return true;
        PlanRequest own = request;
        if (own == null) throw new IllegalStateException("this search has no request; call start(request) first");

        long maxWork = totalWork() + Math.min(budget, Long.MAX_VALUE / 2);
        Solver running = solver;
        if (phase != Phase.SOLVING || running == null) {
            Preparation needed = Objects.requireNonNull(preparation);
            if (!needed.isReady() && !prepare(own, needed, maxWork)) return false;
            if (running == null) running = solver = new Solver(own, needed.finished(), this::firstPlans);
            if (phase == Phase.PLANNING_EARLY) noteBest(early);
            phase = Phase.SOLVING;
            result = running.start(needed.finished(), tracer);
        }
        if (result == null) result = running.advance(maxWork - preparingWork);
        work = running.work();
        if (result != null && own.maxNodes() > PlanRequest.DEFAULT_MAX_NODES && bytes() > MemoryLimit.DEFAULT.bytes())
            solver = null;
        return result != null;
    }

    /** Returns whether the preparation is ready. */
    private boolean prepare(PlanRequest own, Preparation preparation, long maxWork) {
        if (phase == Phase.ANALYSING) {
            long began = System.nanoTime();
            preparingWork += preparation.analyse(maxWork - preparingWork);
            preparingNanos += System.nanoTime() - began;
            if (!preparation.isAnalysed()) return false;
            // Tables that were taken over from an earlier planner need no work.
            preparingWork += preparation.advance(0);
            if (preparation.isReady()) return true;
            // Nobody can look at a plan in the middle of a call that has no end.
            phase = maxWork >= Long.MAX_VALUE / 2 ? Phase.BUILDING_TABLES : beginEarly(own, preparation.analysis());
            if (best != null) return false;
        }
        if (phase == Phase.PLANNING_EARLY) planEarly(Objects.requireNonNull(early), own, maxWork);
        if (phase == Phase.BUILDING_TABLES && preparingWork < maxWork) {
            long began = System.nanoTime();
            preparingWork += preparation.advance(maxWork - preparingWork);
            preparingNanos += System.nanoTime() - began;
        }
        return preparation.isReady();
    }

    private Phase beginEarly(PlanRequest own, GoalAnalysis analysis) {
        FirstPlans plans = firstPlans(analysis);
        early = plans.start(analysis);
        preparingWork += analysis.reduced().graph.work();
        if (!plans.isDeadEnd()) return Phase.PLANNING_EARLY;
        best = new PlanResult(Outcome.UNREACHABLE, own.goal(), 0, null);
        return Phase.BUILDING_TABLES;
    }

    private void planEarly(SatisficingSearch search, PlanRequest own, long maxWork) {
        int maxNodes = Math.min(SatisficingSearch.MAIN_NODES, own.maxNodes() / 5);
        long mostWork = Math.min(WORK_BEFORE_TABLES, own.maxImprovementWork() / 4);
        while (preparingWork < maxWork) {
            boolean spent = search.hasPlan()
                    ? search.work() >= mostWork
                    : !search.isFinishingPlan() && search.work() >= WORK_BEFORE_TABLES;
            spent |= search.expanded() >= maxNodes && !search.isFinishingPlan();
            boolean waits = search.awaitsStages()
                    && search.work() < WORK_OF_STAGES_BEFORE_TABLES
                    && search.expanded() < own.maxNodes();
            if ((spent && !waits) || search.hasEnded()) {
                noteBest(search);
                phase = Phase.BUILDING_TABLES;
                return;
            }
            long before = search.work();
            search.step();
            preparingWork += search.work() - before;
        }
    }

    private FirstPlans firstPlans(GoalAnalysis analysis) {
        if (firstPlans == null) firstPlans = new FirstPlans(Objects.requireNonNull(request), analysis);
        return firstPlans;
    }

    private void noteBest(@Nullable SatisficingSearch search) {
        if (search == null || search.cost() >= bestCost) return;
        bestCost = search.cost();
        best = Objects.requireNonNull(firstPlans).packed().result(Outcome.FEASIBLE, search.plan(), expanded(), null);
    }

    /**
     * Returns what is known so far: the result if the search has ended, or else the best plan yet, as {@link Outcome#FEASIBLE}.
     * It is the same object until a cheaper plan is found. While the tables are being built it may also be a proved {@link
     * Outcome#UNREACHABLE}, which needs no waiting for.
     */
    public Optional<PlanResult> bestSoFar() {
        if (result != null) return Optional.of(result);
        if (phase == Phase.PLANNING_EARLY) noteBest(early);
        if (phase == Phase.SOLVING && solver != null) noteBest(solver.satisficing());
        return Optional.ofNullable(best);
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
        return phase == Phase.SOLVING && solver != null ? solver.expanded() : 0;
    }

    /** Returns the work done so far, without any before the preparation was ready. It is the same on every JVM. */
    public long work() {
        return work;
    }

    /** Returns all the work that {@link #advance} has done for this request. */
    public long totalWork() {
        return preparingWork + work;
    }

    /** Returns the time that {@link #advance} has spent on the goal's preparation for this request. */
    public long preparingNanos() {
        return preparingNanos;
    }

    /** Returns the memory that it holds for states. */
    public long bytes() {
        return (solver == null ? 0 : solver.bytes()) + (firstPlans == null ? 0 : firstPlans.bytes());
    }

    /** Returns a cost that no plan is below, as far as the search has proved. */
    public double lowerBound() {
        if (result != null && result.limit().isEmpty()) return result.cost();
        return phase == Phase.SOLVING && solver != null ? solver.lowerBound() : 0;
    }
}
