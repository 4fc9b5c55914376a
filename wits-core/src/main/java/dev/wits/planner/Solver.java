package dev.wits.planner;

import dev.wits.internal.planner.GoalAnalysis;
import dev.wits.internal.planner.search.AStar;
import dev.wits.internal.planner.search.Answer;
import dev.wits.internal.planner.search.ExpansionListener;
import dev.wits.internal.planner.search.OptimalSearch;
import dev.wits.internal.planner.search.SatisficingSearch;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Takes one request through its {@link Phase}s: a good plan first, then better ones, then the proof.
 *
 * <p>Its course depends on neither the slices nor the limits. A limit only cuts it short, so a higher one never gives a worse
 * answer.
 */
final class Solver {
    /** Once there is a plan the proof has this much work in hand, which is all that most easy goals need. */
    private static final long HEAD_START_OF_PROOF = 20_000;

    /** Then the two take turns, until the proof has spent this much. */
    private static final long EARLY_WORK_OF_PROOF = 100_000;

    private static final int EARLY_NODES_OF_PROOF = 2_000;

    /** The satisficing search goes on alone until it has spent this much, and then has a small share beside the proof. */
    private static final long MAIN_WORK_OF_SATISFICING = 1_100_000;

    private static final int LATER_SHARES_OF_PROOF = 7;
    private static final long WORK_A_TURN = 1_000;
    private static final int NODES_BEFORE_LENDING = 200;

    /** While the lower bound is below this share of the plan's cost, only that share of the work of improvement is spent. */
    private static final double PROMISING_SHARE = 0.6;

    private static final double WORK_WHILE_FAR = 0.25;

    /** From this share on, a better plan has little to gain, and the proof keeps its turns. */
    private static final double CLOSE_SHARE = 0.9;

    private enum Phase {
        /** Shortcuts, and A* for about as long as a first plan would take. They answer the easy requests. */
        SHORTCUTS,
        /** A rollout, which takes no nodes. */
        FIRST_PLAN,
        /** The satisficing search and the optimal one take turns. */
        IMPROVING_AND_PROVING
    }

    private final PlanRequest request;
    private final PackedRequest packed;
    private final OptimalSearch optimal;
    private final Function<GoalAnalysis, FirstPlans> firstPlans;

    private Preparation.Ready goal;
    private Phase phase = Phase.SHORTCUTS;
    private @Nullable Predicate<Expansion> tracer;

    /** Set once the shortcuts have failed, as is {@link #reduced}, in whose terms its plans are. */
    private @Nullable SatisficingSearch satisficing;

    private PackedRequest reduced;

    /** Whose turn it is, and the work of both searches at which that ends. */
    private boolean proving;

    private long turnEnd;
    private int nextLending;

    /** The work of both searches at which improvement ends, once there is a plan. */
    private long lastWork;

    /** The satisficing search's work when its main part ended, or -1. */
    private long mainWork;

    /** Takes the request that its search fills anew for each start. */
    Solver(PlanRequest request, Preparation.Ready first, Function<GoalAnalysis, FirstPlans> firstPlans) {
        this.request = request;
        this.goal = first;
        this.firstPlans = firstPlans;
        packed = new PackedRequest(request, first.task());
        reduced = packed;
        optimal = new OptimalSearch(first.tables(), packed.prices);
    }

    /** Begins with the shortcuts, and returns the result if they give it. */
    @Nullable
    PlanResult start(Preparation.Ready ready, @Nullable Predicate<Expansion> listener) {
        goal = ready;
        if (satisficing != null) satisficing = null;
        if (listener != null || tracer != null) trace(listener);
        packed.pack(ready.task());
        phase = Phase.SHORTCUTS;
        Answer answer = optimal.start(ready.tables(), packed.start(), packed.width(), request.maxNodes());
        if (answer == Answer.UNKNOWN) optimal.startSearch(request.memoryLimit());
        return resultOf(answer);
    }

    private void trace(@Nullable Predicate<Expansion> listener) {
        tracer = listener;
        optimal.listen(listenerIn(packed));
        if (satisficing != null) satisficing.listen(listenerIn(reduced));
    }

    private @Nullable ExpansionListener listenerIn(PackedRequest terms) {
        if (tracer == null) return null;
        return (way, steps, estimate) -> {
            if (tracer != null && !tracer.test(terms.expansion(way, steps, estimate))) trace(null);
        };
    }

    /** Works until {@link #work()} reaches {@code maxWork}. Returns the result, or null if the search goes on. */
    @Nullable
    PlanResult advance(long maxWork) {
        PlanResult result = null;
        while (result == null && work() < maxWork) {
            result = switch (phase) {
                case SHORTCUTS -> tryShortcuts(maxWork);
                case FIRST_PLAN -> rollOut(Objects.requireNonNull(satisficing));
                case IMPROVING_AND_PROVING -> takeTurn(Objects.requireNonNull(satisficing), maxWork);
            };
        }
        return result;
    }

    // Each of the following returns the result, or null if the search goes on.

    private @Nullable PlanResult tryShortcuts(long maxWork) {
        long length = optimal.workBeforeCriticalPath();
        AStar.Stop stop = optimal.advance(request.maxNodes(), Math.min(maxWork, length), Double.POSITIVE_INFINITY);
        if (stop == AStar.Stop.FOUND) return resultOf(Answer.CHEAPEST);
        if (stop == AStar.Stop.EXHAUSTED) return resultOf(Answer.UNREACHABLE);
        if (stop == AStar.Stop.OUT_OF_WORK && work() < length) return null;

        Answer answer = optimal.tryCriticalPath();
        if (answer != Answer.UNKNOWN) return resultOf(answer);
        FirstPlans plans = firstPlans.apply(goal.analysis());
        satisficing = plans.start(goal.analysis());
        reduced = plans.packed();
        satisficing.listen(listenerIn(reduced));
        phase = Phase.FIRST_PLAN;
        turnEnd = 0;
        proving = false;
        nextLending = NODES_BEFORE_LENDING;
        lastWork = Long.MAX_VALUE;
        mainWork = -1;
        return null;
    }

    private @Nullable PlanResult rollOut(SatisficingSearch search) {
        if (search.isFinishingPlan()) search.step();
        else phase = Phase.IMPROVING_AND_PROVING;
        return null;
    }

    private @Nullable PlanResult takeTurn(SatisficingSearch search, long maxWork) {
        if (search.hasPlan() && lastWork == Long.MAX_VALUE)
            lastWork = work() + Math.min(request.maxImprovementWork(), Long.MAX_VALUE / 2);
        if (work() >= lastWork) return cutShort(PlanResult.Limit.WORK);
        if (work() >= turnEnd || (!proving && search.hasEnded())) {
            if (isHopeless(search)) return cutShort(PlanResult.Limit.WORK);
            lendFrontier(search);
            proving = isTurnOfProof(search);
            turnEnd = work() + WORK_A_TURN;
        }
        if (!proving) {
            if (!search.isFinishingPlan() && expanded() >= request.maxNodes()) return cutShort(PlanResult.Limit.NODES);
            search.step();
            return null;
        }
        long end = Math.min(maxWork, Math.min(turnEnd, lastWork));
        double bound = search.cost() * (packed.scale() / reduced.scale());
        return switch (optimal.advance(request.maxNodes() - search.expanded(), end - search.work(), bound)) {
            case FOUND -> resultOf(Answer.CHEAPEST);
            case EXHAUSTED ->
                search.hasPlan()
                        ? reduced.result(Outcome.OPTIMAL, search.plan(), expanded(), null)
                        : resultOf(Answer.UNREACHABLE);
            case OUT_OF_NODES -> cutShort(PlanResult.Limit.NODES);
            case OUT_OF_MEMORY -> cutShort(PlanResult.Limit.MEMORY);
            case OUT_OF_WORK -> null;
        };
    }

    /** Returns whether the proof is so far off that it is not worth the rest of the work. */
    private boolean isHopeless(SatisficingSearch search) {
        if (lastWork == Long.MAX_VALUE || isProvedUpTo(PROMISING_SHARE, search)) return false;
        return (double) (lastWork - work()) <= (1 - WORK_WHILE_FAR) * (double) request.maxImprovementWork();
    }

    private boolean isProvedUpTo(double share, SatisficingSearch search) {
        return lowerBound() >= share * search.cost() / reduced.scale();
    }

    /** The states that A* has come to begin well, so each time that it has gone half as far again, one is rolled out. */
    private void lendFrontier(SatisficingSearch search) {
        if (!proving
                || optimal.expanded() < nextLending
                || goal.task() != goal.analysis().reduced()) return;
        nextLending = (int) Math.min(Integer.MAX_VALUE, optimal.expanded() * 3L / 2);
        search.rollOutFrom(optimal.wayToFrontier());
    }

    private boolean isTurnOfProof(SatisficingSearch search) {
        if (search.hasEnded()) return true;
        if (search.isFinishingPlan() && proving) return false;
        boolean spent = search.hasPlan() && search.work() >= MAIN_WORK_OF_SATISFICING;
        if (mainWork < 0 && (spent || search.hasStagnated())) mainWork = search.work();
        if (mainWork >= 0)
            return optimal.work() - EARLY_WORK_OF_PROOF < LATER_SHARES_OF_PROOF * (search.work() - mainWork);
        boolean waits = optimal.work() >= EARLY_WORK_OF_PROOF || optimal.expanded() >= EARLY_NODES_OF_PROOF;
        if (waits && !isProvedUpTo(CLOSE_SHARE, search)) return false;
        return search.hasPlan()
                ? optimal.work() < HEAD_START_OF_PROOF + search.work()
                : 2 * optimal.work() < search.work();
    }

    private @Nullable PlanResult resultOf(Answer answer) {
        return switch (answer) {
            case CHEAPEST -> packed.result(Outcome.OPTIMAL, optimal.plan(), expanded(), null);
            case UNREACHABLE -> new PlanResult(Outcome.UNREACHABLE, request.goal(), expanded(), null);
            case UNKNOWN -> null;
        };
    }

    private PlanResult cutShort(PlanResult.Limit limit) {
        SatisficingSearch search = Objects.requireNonNull(satisficing);
        if (!search.hasPlan()) return new PlanResult(Outcome.LIMIT, request.goal(), expanded(), limit);
        return reduced.result(Outcome.FEASIBLE, search.plan(), expanded(), limit);
    }

    /** Returns the satisficing search, if this request has needed one. */
    @Nullable
    SatisficingSearch satisficing() {
        return satisficing;
    }

    int expanded() {
        return optimal.expanded() + (satisficing == null ? 0 : satisficing.expanded());
    }

    long work() {
        return optimal.work() + (satisficing == null ? 0 : satisficing.work());
    }

    double lowerBound() {
        double frontier = optimal.frontier() / packed.scale();
        return satisficing == null ? frontier : Math.min(frontier, satisficing.cost() / reduced.scale());
    }

    long bytes() {
        return optimal.bytes();
    }
}
