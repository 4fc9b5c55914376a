package dev.wits.planner.explain;

import dev.wits.planner.Outcome;
import dev.wits.planner.PlanRequest;
import dev.wits.planner.PlanResult;
import dev.wits.planner.Planner;
import java.util.List;
import java.util.Optional;

/**
 * Explains a planner's answers, in data and in sentences.
 *
 * <pre>{@code
 * Explainer explainer = new Explainer(planner);
 * PlanResult result = planner.plan(request);
 * System.out.println(result.hasPlan() ? explainer.whyThisPlan(request, result, 3) : explainer.whyNoPlan(request, result));
 * }</pre>
 *
 * <p>It is thread-safe, and changes no request. Each call does a bounded amount of work, the same on every JVM, and its
 * answer says if that cut it short. That work can take many frames, so keep it off the game thread.
 */
public final class Explainer {
    private final Planner planner;
    private final ActionIndex actionIndex;

    /** Makes an explainer that shares the planner's preparations. */
    public Explainer(Planner planner) {
        this.planner = planner;
        this.actionIndex = new ActionIndex(planner.domain());
    }

    /**
     * Returns the next cheapest plans.
     *
     * @param result what the planner answered to this request
     * @param count how many to look for
     * @throws IllegalArgumentException if the result has no plan
     */
    public Alternatives whyThisPlan(PlanRequest request, PlanResult result, int count) {
        requireSameGoal(request, result);
        if (!result.hasPlan()) {
            throw new IllegalArgumentException(request.goal() + " has no plan; ask whyNoPlan instead");
        }
        if (count < 1) throw new IllegalArgumentException("the count must be 1 or more, but is " + count);
        return new AlternativeFinder(planner, request, result).find(count);
    }

    /**
     * Returns what blocks the goal and what would open a plan.
     *
     * @param result what the planner answered to this request
     * @throws IllegalArgumentException if the result has a plan
     */
    public NoPlan whyNoPlan(PlanRequest request, PlanResult result) {
        requireSameGoal(request, result);
        if (result.hasPlan()) {
            throw new IllegalArgumentException(request.goal() + " has a plan; ask whyThisPlan instead");
        }
        if (result.outcome() == Outcome.LIMIT) {
            return new NoPlan(Outcome.LIMIT, aboutLimit(request, result), List.of(), List.of(), true);
        }
        BlockerFinder blockers = new BlockerFinder(actionIndex, request);
        RemedyFinder remedies = new RemedyFinder(planner, actionIndex, request);
        return new NoPlan(
                Outcome.UNREACHABLE,
                "No plan can meet " + request.goal() + ".",
                blockers.find(),
                remedies.find(),
                blockers.wasCutShort() || remedies.wasCutShort());
    }

    /** Returns only the {@linkplain NoPlan#blockers() blockers} of a request whose goal is unreachable, which is quicker. */
    public List<Blocker> blockers(PlanRequest request) {
        return new BlockerFinder(actionIndex, request).find();
    }

    /** Returns what is wrong with the domain whatever the facts are, since the game can set any of them. */
    public Warnings warnings() {
        return new DomainCheck(actionIndex).run();
    }

    private void requireSameGoal(PlanRequest request, PlanResult result) {
        if (planner.domain().indexOf(request.goal()) != planner.domain().indexOf(result.goal())) {
            throw new IllegalArgumentException(
                    "the request is for " + request.goal() + ", but the result is for " + result.goal());
        }
    }

    private String aboutLimit(PlanRequest request, PlanResult result) {
        boolean outOfNodes = !result.limit().equals(Optional.of(PlanResult.Limit.MEMORY));
        String states = Phrases.count(result.expanded(), "state");
        double least = planner.preparation(request).lowerBound(request.start(), request.baseline());
        return "The search for " + request.goal()
                + (outOfNodes ? " stopped at its limit of " + states : " ran out of memory after " + states)
                + " without finding a plan. One may still exist"
                + (least > 0 ? ", at a cost of " + Phrases.number(least) + " or more. " : ". ")
                + (outOfNodes
                        ? "Raise the node limit"
                        : "Raise the node limit, which allows more memory as far as the heap goes")
                + ", split the goal into nearer ones, or count in larger units.";
    }
}
