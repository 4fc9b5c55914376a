package dev.wits.planner.explain;

import dev.wits.domain.Action;
import dev.wits.domain.Condition;
import dev.wits.domain.Effect;
import dev.wits.domain.Fact;
import dev.wits.domain.WorldState;
import dev.wits.planner.PlanRequest;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * A breadth-first enumeration of the states that a request reaches, projected onto some facts and all that they depend on.
 * It ignores costs, so it includes states that only a path cost rules out.
 *
 * <p>Unlike a search by the planner, it has no goal and prunes nothing. So one enumeration answers many sets of conditions,
 * and gives the exact range of a counter.
 */
final class ReachableStates {
    private static final int MAX_STATES = 20_000;

    /** Bounds memory in a domain of very many facts. */
    private static final int MAX_VALUES = 20_000_000;

    private final List<WorldState> states = new ArrayList<>();
    private final Set<WorldState> seen = new HashSet<>();
    private final Map<Action, List<Effect>> moves = new LinkedHashMap<>();
    private final WorkBudget budget;
    private final int maxStates;
    private int expanded;

    /** Takes facts that {@link #support} gave. */
    ReachableStates(
            ActionIndex actionIndex,
            PlanRequest request,
            RelaxedReachability relaxed,
            Set<Fact> facts,
            WorkBudget budget) {
        this.budget = budget;
        maxStates = Math.min(
                MAX_STATES, MAX_VALUES / (1 + actionIndex.domain.facts().size()));
        for (Fact fact : facts) {
            for (Action action : actionIndex.writers(fact)) {
                if (!relaxed.canTake(action)) continue;
                moves.computeIfAbsent(
                        action,
                        unused -> action.effects().stream()
                                .filter(effect -> facts.contains(effect.fact()))
                                .toList());
            }
        }
        states.add(request.start().copy());
        seen.addAll(states);
    }

    /** Returns the conditions' facts, with those that the actions which write them need, and so on. */
    static Set<Fact> support(
            ActionIndex actionIndex, RelaxedReachability relaxed, List<Condition> conditions, WorkBudget budget) {
        Set<Fact> facts = new LinkedHashSet<>(Range.byFact(conditions).keySet());
        Queue<Fact> toVisit = new ArrayDeque<>(facts);
        for (Fact fact = toVisit.poll(); fact != null; fact = toVisit.poll()) {
            for (Action action : actionIndex.writers(fact)) {
                budget.spend(1);
                if (!relaxed.canTake(action)) continue;
                for (Fact needed : actionIndex.ranges(action).keySet()) {
                    if (facts.add(needed)) toVisit.add(needed);
                }
            }
        }
        return facts;
    }

    /** Explores until a state meets the conditions, and returns whether one does. */
    boolean finds(List<Condition> conditions) {
        for (int i = 0; ; i++) {
            while (i == states.size() && !isComplete() && states.size() < maxStates && !budget.isSpent()) expand();
            if (i == states.size()) return false;
            budget.spend(1);
            if (states.get(i).satisfies(conditions)) return true;
        }
    }

    /** Returns whether all states are known, which makes a miss a proof. */
    boolean isComplete() {
        return expanded == states.size();
    }

    IntStream codes(Fact fact) {
        return states.stream().mapToInt(state -> state.code(fact));
    }

    private void expand() {
        WorldState state = states.get(expanded++);
        budget.spend(moves.size());
        moves.forEach((action, effects) -> {
            if (!action.isPossibleIn(state)) return;
            budget.spend(4);
            WorldState next = state.copy().merge(effects);
            if (seen.add(next)) states.add(next);
        });
    }
}
