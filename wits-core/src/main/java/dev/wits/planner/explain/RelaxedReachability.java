package dev.wits.planner.explain;

import dev.wits.domain.Action;
import dev.wits.domain.Counter;
import dev.wits.domain.Effect;
import dev.wits.domain.Fact;
import dev.wits.planner.PlanRequest;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * Reachability in the delete relaxation, where a fact keeps every value that it has ever had. That overestimates, so a
 * value or an action that is missing here is proved unreachable.
 *
 * <p>The planner's relaxed heuristics estimate a cost, on a task without the facts that are irrelevant to the goal. An
 * explanation needs the values of each fact and the actions that can be taken, in the domain's own terms.
 */
final class RelaxedReachability {
    private final ActionIndex actionIndex;
    private final PlanRequest request;
    private final ReachableValues[] values;
    private final BitSet taken = new BitSet();

    RelaxedReachability(ActionIndex actionIndex, PlanRequest request, WorkBudget budget) {
        this.actionIndex = actionIndex;
        this.request = request;
        values = actionIndex.domain.facts().stream()
                .map(fact -> new ReachableValues(fact, request.start().code(fact)))
                .toArray(ReachableValues[]::new);
        budget.spend(values.length);
        Queue<Action> toTry = new ArrayDeque<>(actionIndex.domain.actions());
        BitSet queued = new BitSet();
        queued.set(0, toTry.size());
        for (Action action = toTry.poll(); action != null; action = toTry.poll()) {
            budget.spend(2);
            queued.clear(action.index());
            for (Fact grown : take(action)) {
                // A gauge's writers need not read it, yet what they give depends on it.
                for (List<Action> affected : List.of(
                        actionIndex.readers(grown),
                        grown instanceof Counter ? actionIndex.writers(grown) : List.<Action>of())) {
                    for (Action next : affected) {
                        if (!queued.get(next.index())) toTry.add(next);
                        queued.set(next.index());
                    }
                }
            }
        }
    }

    /** Takes the action if it can be taken, and returns the facts that gain a value. */
    private List<Fact> take(Action action) {
        Map<Fact, Range> needs = actionIndex.ranges(action);
        if (!request.isAvailable(action) || firstUnmet(needs) != null) return List.of();
        taken.set(action.index());
        List<Fact> grown = new ArrayList<>();
        for (Effect effect : action.effects()) {
            Fact fact = effect.fact();
            if (of(fact).apply(effect, needs.getOrDefault(fact, Range.of(fact)))) grown.add(fact);
        }
        return grown;
    }

    ReachableValues of(Fact fact) {
        return values[fact.index()];
    }

    boolean canTake(Action action) {
        return taken.get(action.index());
    }

    /** Returns the first fact that never gets into its range, or null. */
    @Nullable
    Fact firstUnmet(Map<Fact, Range> ranges) {
        for (Map.Entry<Fact, Range> entry : ranges.entrySet()) {
            if (!of(entry.getKey()).meets(entry.getValue())) return entry.getKey();
        }
        return null;
    }
}
