package dev.wits.planner;

import dev.wits.planner.search.Answer;
import dev.wits.planner.search.Beeline;
import dev.wits.planner.search.BestFirst;
import dev.wits.planner.search.Descent;
import dev.wits.planner.search.LandmarkCut;
import dev.wits.planner.search.Landmarks;
import dev.wits.planner.search.Lookup;
import dev.wits.planner.search.Path;
import dev.wits.planner.search.Prepared;
import dev.wits.planner.search.Trimmer;
import dev.wits.planner.table.Outlook;
import dev.wits.planner.table.SurchargeTables;
import dev.wits.planner.task.Job;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Takes one request through its {@link Phase}s. Each is dearer than the one before, and runs only if the search has
 * lasted long enough to be worth it.
 */
final class Solver {
    private static final int LONGEST_DESCENT = 64;
    private static final int LEAST_WORK_OF_GLANCE = 500;
    private static final int NODES_OF_OPENING = 32;

    /** The opening is one node longer for so many entries that the request's own tables would have. */
    private static final int ENTRIES_A_NODE = 64;

    private static final int NODES_BEFORE_LANDMARKS = 500;
    private static final double SHARE_FOR_PROOF = 0.75;
    private static final double NO_BOUND = Double.POSITIVE_INFINITY;

    private enum Phase {
        /** Looks the start up in the playbook. */
        LOOKING_UP,
        /** Walks straight down, in case the estimate is exact. */
        DESCENDING,
        /** A* for about as long as a {@link Beeline} takes, and then that. */
        GLANCING,
        /** A* for a few nodes. */
        OPENING,
        /** Fills tables with the game's own costs, if it gave any. */
        FILLING_TABLES,
        /** A* for some more. */
        PRESSING_ON,
        /** Finds the start's landmarks. */
        CUTTING,
        /** A* up to its share of the node limit. */
        PROVING,
        /** The greedy search looks for any plan. */
        RESCUING,
        TRIMMING_RESCUED,
        /** A* gets the nodes that are left, to find a cheaper plan or prove that there is none. */
        IMPROVING,
        TRIMMING_CHEAPEST
    }

    private final PlanRequest request;
    private final PackedRequest packed;
    private final Outlook outlook;
    private final BestFirst optimal;
    private final BestFirst greedy;
    private final Lookup lookup;
    private final Descent descent = new Descent();
    private final Beeline beeline = new Beeline();
    private final SurchargeTables surcharges = new SurchargeTables();
    private final LandmarkCut cut;
    private final Path plan = new Path();
    private final Trimmer trimmer;
    private Prepared prepared;
    private Phase phase = Phase.LOOKING_UP;
    private boolean proving;
    private boolean rescued;
    private @Nullable Predicate<Expansion> tracer;

    /** What was spent outside the two searches as they now stand. */
    private long otherWork;

    private int otherNodes;

    /** Takes the request that its search fills anew for each start. */
    Solver(PlanRequest request, Prepared first) {
        this.request = request;
        this.prepared = first;
        long maxBytes = Runtime.getRuntime().maxMemory() / 3;
        packed = new PackedRequest(request, first);
        outlook = new Outlook(first.estimator());
        optimal = new BestFirst(first, packed.prices, outlook, maxBytes);
        greedy = new BestFirst(first, packed.prices, outlook, maxBytes / 4);
        lookup = new Lookup(first.task(), plan);
        cut = new LandmarkCut(first);
        trimmer = new Trimmer(first.task(), packed.prices, plan);
    }

    void start(Prepared goal) {
        // Here and in what it calls, a reference is stored only if it has changed: each store costs the collector.
        if (prepared != goal) prepared = goal;
        packed.pack(goal);
        phase = Phase.LOOKING_UP;
        proving = false;
        rescued = false;
        otherWork = 0;
        otherNodes = 0;
    }

    void trace(@Nullable Predicate<Expansion> listener) {
        tracer = listener;
        optimal.witness = listener == null ? null : this::traceNext;
        greedy.witness = optimal.witness;
    }

    private void traceNext(BestFirst search) {
        Path way = new Path();
        search.readPath(way);
        tell(way, way.length(), search.frontier());
    }

    private void tellSteps(int count, double estimate) {
        for (int i = 0; tracer != null && i < count; i++) tell(plan, i, estimate);
    }

    private void tell(Path way, int steps, double estimate) {
        if (tracer != null && !tracer.test(packed.expansion(way, steps, estimate))) trace(null);
    }

    /** Returns the result, or null if the budget ran out first. */
    @Nullable
    PlanResult advance(long budget) {
        long maxWork = work() + Math.min(budget, Long.MAX_VALUE / 2);
        Outcome outcome = null;
        for (long left = maxWork - work(); outcome == null && left > 0; left = maxWork - work()) {
            outcome = switch (phase) {
                case LOOKING_UP -> lookUp();
                case DESCENDING -> descend();
                case GLANCING -> glance(left);
                case OPENING, PRESSING_ON, PROVING, IMPROVING -> prove(left);
                case FILLING_TABLES -> isDone(surcharges) ? useTables() : null;
                case CUTTING -> isDone(cut) ? useLandmarks() : null;
                case RESCUING -> rescue(left);
                case TRIMMING_RESCUED -> isDone(trimmer) ? enter(Phase.IMPROVING) : null;
                case TRIMMING_CHEAPEST -> isDone(trimmer) ? Outcome.OPTIMAL : null;
            };
        }
        return outcome == null ? null : packed.result(outcome, plan, expanded());
    }

    // Each of the following returns the outcome, or null if the search goes on.

    private @Nullable Outcome lookUp() {
        Answer answer = lookup.find(prepared, packed.prices, packed.start());
        otherWork += lookup.work();
        if (answer == Answer.UNREACHABLE) return Outcome.UNREACHABLE;
        if (answer == Answer.UNKNOWN || plan.length() > request.maxNodes()) return enter(Phase.DESCENDING);
        otherNodes = plan.length();
        if (tracer != null) tellSteps(otherNodes, packed.scaledCostOf(plan));
        return Outcome.OPTIMAL;
    }

    private @Nullable Outcome descend() {
        outlook.start(prepared.estimator(), packed.start());
        int maxSteps = Math.min(LONGEST_DESCENT, request.maxNodes() / 4);
        boolean found = descent.tryFrom(prepared, packed.prices, outlook, packed.start(), maxSteps, plan);
        tellSteps(descent.expanded(), outlook.atStart());
        otherNodes += descent.expanded();
        otherWork += 1 + descent.work();
        if (!found) return startProving(Phase.GLANCING, null);

        return prepared.task().hasCostCases ? startTrimming(Phase.TRIMMING_CHEAPEST) : Outcome.OPTIMAL;
    }

    private @Nullable Outcome glance(long budget) {
        // A start that a playbook does not know is far from the goal, or cut off from it.
        long length = lookup.foundNothing()
                ? 0
                : Math.max(LEAST_WORK_OF_GLANCE, prepared.graph().work() / 4);
        return optimal.work() < length ? prove(Math.min(budget, length - optimal.work())) : makeBeeline();
    }

    private @Nullable Outcome makeBeeline() {
        Answer answer = beeline.tryFrom(prepared, packed.prices, packed.start(), plan);
        otherWork += prepared.graph().work();
        if (answer == Answer.UNREACHABLE) return Outcome.UNREACHABLE;
        if (answer == Answer.UNKNOWN || plan.length() > request.maxNodes()) return enter(Phase.OPENING);
        return startTrimming(Phase.TRIMMING_CHEAPEST);
    }

    private @Nullable Outcome prove(long budget) {
        boolean hasPlan = phase == Phase.IMPROVING;
        double bound = hasPlan ? trimmer.cost() : NO_BOUND;
        return switch (optimal.advance(nodesByEndOfPhase() - otherNodes, optimal.work() + budget, bound)) {
            case FOUND -> {
                optimal.readPath(plan);
                yield startTrimming(Phase.TRIMMING_CHEAPEST);
            }
            case EXHAUSTED -> hasPlan ? Outcome.OPTIMAL : Outcome.UNREACHABLE;
            case OUT_OF_MEMORY -> hasPlan ? Outcome.FEASIBLE : Outcome.LIMIT;
            case OUT_OF_NODES -> escalate();
            case OUT_OF_WORK -> null;
        };
    }

    private int nodesByEndOfPhase() {
        int share = (int) Math.ceil(request.maxNodes() * SHARE_FOR_PROOF);
        int opening = NODES_OF_OPENING + prepared.surchargeViews().entries() / ENTRIES_A_NODE;
        return switch (phase) {
            // These two may make A* start over, so they leave it most of its share.
            case GLANCING, OPENING -> Math.min(otherNodes + opening, share / 4);
            case PRESSING_ON -> Math.min(NODES_BEFORE_LANDMARKS, share / 4);
            case PROVING -> share;
            default -> request.maxNodes() - greedy.expanded();
        };
    }

    private @Nullable Outcome escalate() {
        switch (phase) {
            case GLANCING -> {
                return makeBeeline();
            }
            case OPENING -> {
                SurchargeTables.Views views = prepared.surchargeViews();
                boolean surcharged = views.entries() > 0
                        && packed.prices.giveSurcharges(surcharges.start(views, prepared.task().operators.length));
                return enter(surcharged ? Phase.FILLING_TABLES : Phase.PRESSING_ON);
            }
            case PRESSING_ON -> {
                cut.start(prepared, packed.prices, packed.start());
                return enter(Phase.CUTTING);
            }
            case PROVING -> {
                optimal.readPath(plan);
                greedy.startGreedy(prepared, packed.start(), packed.width(), plan);
                rescued = true;
                return enter(Phase.RESCUING);
            }
            default -> {
                return Outcome.FEASIBLE;
            }
        }
    }

    private @Nullable Outcome useTables() {
        outlook.add(surcharges);
        return startProving(Phase.PRESSING_ON, null);
    }

    private @Nullable Outcome useLandmarks() {
        boolean sharper = cut.found().total() > outlook.estimate(packed.start(), 0);
        return sharper ? startProving(Phase.PROVING, cut.found()) : enter(Phase.PROVING);
    }

    private @Nullable Outcome rescue(long budget) {
        int maxNodes = request.maxNodes() - otherNodes - optimal.expanded();
        return switch (greedy.advance(maxNodes, greedy.work() + budget, NO_BOUND)) {
            case FOUND -> {
                greedy.readPath(plan);
                yield startTrimming(Phase.TRIMMING_RESCUED);
            }
            case EXHAUSTED -> Outcome.UNREACHABLE;
            case OUT_OF_NODES, OUT_OF_MEMORY -> Outcome.LIMIT;
            case OUT_OF_WORK -> null;
        };
    }

    private @Nullable Outcome startProving(Phase next, @Nullable Landmarks landmarks) {
        otherNodes = expanded();
        otherWork = work();
        optimal.start(prepared, packed.start(), packed.width(), landmarks);
        proving = true;
        return enter(next);
    }

    private @Nullable Outcome startTrimming(Phase next) {
        trimmer.start(prepared.task(), packed.start(), packed.width(), next == Phase.TRIMMING_CHEAPEST);
        return enter(next);
    }

    private @Nullable Outcome enter(Phase next) {
        phase = next;
        return null;
    }

    private boolean isDone(Job job) {
        int done = job.step();
        if (done != Job.DONE) otherWork += done;
        return done == Job.DONE;
    }

    int expanded() {
        return otherNodes + (proving ? optimal.expanded() : 0) + (rescued ? greedy.expanded() : 0);
    }

    long work() {
        return otherWork + (proving ? optimal.work() : 0) + (rescued ? greedy.work() : 0);
    }

    double lowerBound() {
        return proving ? optimal.frontier() / prepared.task().scale : 0;
    }

    long bytes() {
        return optimal.bytes() + greedy.bytes();
    }
}
