package dev.wits.planner.explain;

import dev.wits.domain.Action;
import dev.wits.planner.Outcome;
import dev.wits.planner.PlanRequest;
import dev.wits.planner.PlanResult;
import dev.wits.planner.Planner;
import dev.wits.planner.Preparation;
import dev.wits.planner.Search;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds plans in order of cost, leaving out each that has all the steps of an earlier one: its other orders, and its
 * padded forms.
 *
 * <p>Any other plan uses one of the earlier plan's actions less often. So the plans are split into branches, each with
 * caps on some actions, and the branch with the cheapest plan is split next.
 */
final class AlternativeFinder {
    /** The cost is that of the plan, or before the branch is solved a lower bound. */
    private record Branch(
            Map<Action, Integer> caps,
            double cost,
            @Nullable CandidatePlan plan,
            int serial) {}

    private final Preparation preparation;
    private final Search search;
    private final PlanRequest request;
    private final CandidatePlan chosen;
    private final WorkBudget budget = new WorkBudget(6_000_000);
    private final List<CandidatePlan> found = new ArrayList<>();
    private final Set<Map<Action, Integer>> seen = new HashSet<>();
    private final List<Map<Action, Integer>> closedCaps = new ArrayList<>();
    private final PriorityQueue<Branch> branches = new PriorityQueue<>(Comparator.comparingDouble(Branch::cost)
            .thenComparing(branch -> branch.plan == null)
            .thenComparingInt(Branch::serial));

    /** Plans that cost this much or more may have been missed. */
    private double incompleteFrom;

    AlternativeFinder(Planner planner, PlanRequest request, PlanResult result) {
        preparation = planner.preparation(request).finish();
        search = planner.newSearch();
        this.request = request;
        chosen = CandidatePlan.of(result);
        incompleteFrom = result.outcome() == Outcome.OPTIMAL ? Double.POSITIVE_INFINITY : 0;
    }

    Alternatives find(int count) {
        found.add(chosen);
        split(Map.of(), chosen, chosen.cost());
        while (found.size() <= count && !branches.isEmpty()) {
            Branch branch = branches.remove();
            if (branch.plan != null) review(branch, branch.plan);
            else if (budget.isSpent()) markIncompleteFrom(branch.cost);
            else solve(branch);
        }
        List<Alternative> list = found.stream()
                .skip(1)
                .sorted(Comparator.comparingDouble(CandidatePlan::cost))
                .map(plan -> new Alternative(plan.steps(), plan.cost(), plan.beyond(chosen), chosen.beyond(plan)))
                .toList();
        double listedUpTo = list.size() < count
                ? Double.POSITIVE_INFINITY
                : list.get(count - 1).cost();
        return new Alternatives(list, CandidatePlan.isBelow(incompleteFrom, listedUpTo));
    }

    private void review(Branch branch, CandidatePlan plan) {
        CandidatePlan included =
                found.stream().filter(plan::includes).findFirst().orElse(null);
        if (included == null) {
            CandidatePlan lean = withoutPadding(plan);
            found.removeIf(earlier -> !earlier.equals(chosen)
                    && earlier.includes(lean)
                    && !CandidatePlan.isBelow(earlier.cost(), lean.cost()));
            found.add(lean);
            included = lean;
        }
        split(branch.caps, included, branch.cost);
    }

    private void split(Map<Action, Integer> caps, CandidatePlan avoided, double bound) {
        avoided.uses().forEach((action, uses) -> {
            Map<Action, Integer> tighter = new HashMap<>(caps);
            tighter.merge(action, uses - 1, Math::min);
            if (seen.add(tighter)) branches.add(new Branch(tighter, bound, null, seen.size()));
        });
    }

    private void solve(Branch branch) {
        budget.spend(closedCaps.size());
        if (closedCaps.stream().anyMatch(looser -> isWithin(branch.caps, looser))) return;
        PlanRequest without = request.copy();
        branch.caps.forEach((action, cap) -> {
            if (cap == 0) without.unavailable(action);
        });
        PlanResult result = budget.plan(search, without).orElse(null);
        double bound = Math.max(branch.cost, search.lowerBound());
        if (result == null || !result.hasPlan()) {
            close(branch, bound);
        } else if (CandidatePlan.of(result).keepsTo(branch.caps)) {
            if (result.outcome() != Outcome.OPTIMAL) markIncompleteFrom(bound);
            solved(branch, CandidatePlan.of(result));
        } else {
            CappedSearch capped = new CappedSearch(preparation, request, branch.caps, budget);
            capped.run()
                    .ifPresentOrElse(
                            plan -> solved(branch, plan), () -> close(branch, Math.max(bound, capped.lowerBound())));
        }
    }

    /** Gives up a branch and all with tighter caps. Their plans cost at least the bound, which may be infinite. */
    private void close(Branch branch, double bound) {
        closedCaps.add(branch.caps);
        markIncompleteFrom(bound);
    }

    private static boolean isWithin(Map<Action, Integer> caps, Map<Action, Integer> looser) {
        return looser.entrySet().stream()
                .allMatch(cap -> caps.getOrDefault(cap.getKey(), Integer.MAX_VALUE) <= cap.getValue());
    }

    private void solved(Branch branch, CandidatePlan plan) {
        branches.add(new Branch(branch.caps, plan.cost(), plan, branch.serial));
    }

    private void markIncompleteFrom(double from) {
        incompleteFrom = Math.min(incompleteFrom, from);
    }

    /** Where steps can be free or change in price, fewer of the same steps in another order may cost no more. */
    private CandidatePlan withoutPadding(CandidatePlan plan) {
        if (plan.steps().stream()
                .noneMatch(step -> step.cost() == 0 || step.costModel().isPresent())) return plan;
        Map<Action, Integer> caps = plan.uses();
        for (Action action : preparation.actions()) caps.putIfAbsent(action, 0);
        return new CappedSearch(preparation, request, caps, budget)
                .run()
                .filter(lean -> !CandidatePlan.isBelow(plan.cost(), lean.cost()))
                .orElse(plan);
    }
}
