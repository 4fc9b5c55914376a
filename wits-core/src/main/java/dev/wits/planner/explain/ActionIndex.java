package dev.wits.planner.explain;

import dev.wits.domain.Action;
import dev.wits.domain.Condition;
import dev.wits.domain.Counter;
import dev.wits.domain.Domain;
import dev.wits.domain.Effect;
import dev.wits.domain.Fact;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A domain's actions, indexed by the facts that they read and write. Immutable. */
final class ActionIndex {
    final Domain domain;
    private final List<List<Condition>> needs = new ArrayList<>();
    private final List<Map<Fact, Range>> ranges = new ArrayList<>();
    private final Map<Fact, List<Action>> readers = new HashMap<>();
    private final Map<Fact, List<Action>> writers = new HashMap<>();

    ActionIndex(Domain domain) {
        this.domain = domain;
        for (Action action : domain.actions()) {
            needs.add(needsOf(action));
            ranges.add(Range.byFact(needs(action)));
        }
        for (Action action : byName(domain.actions())) {
            for (Fact fact : ranges(action).keySet()) listFor(readers, fact).add(action);
            for (Effect effect : action.effects())
                listFor(writers, effect.fact()).add(action);
        }
    }

    private static List<Action> byName(List<Action> actions) {
        return actions.stream().sorted(Comparator.comparing(Action::name)).toList();
    }

    private static List<Action> listFor(Map<Fact, List<Action>> index, Fact fact) {
        return index.computeIfAbsent(fact, unused -> new ArrayList<>());
    }

    private static List<Condition> needsOf(Action action) {
        Set<Condition> all = new LinkedHashSet<>(action.preconditions());
        for (Effect effect : action.effects()) {
            if (!(effect.fact() instanceof Counter counter) || !effect.adds() || counter.clamps()) continue;
            if (effect.value() < 0) {
                long least = (long) counter.min() - effect.value();
                all.add(least > Integer.MAX_VALUE ? counter.above(counter.max()) : counter.atLeast((int) least));
            } else if (effect.value() > 0) {
                long most = (long) counter.max() - effect.value();
                all.add(most < Integer.MIN_VALUE ? counter.below(counter.min()) : counter.atMost((int) most));
            }
        }
        return List.copyOf(all);
    }

    /** Returns the preconditions, and the conditions under which the effects keep counters in range. */
    List<Condition> needs(Action action) {
        return needs.get(action.index());
    }

    /** Returns {@link #needs} by fact. */
    Map<Fact, Range> ranges(Action action) {
        return ranges.get(action.index());
    }

    List<Action> readers(Fact fact) {
        return readers.getOrDefault(fact, List.of());
    }

    List<Action> writers(Fact fact) {
        return writers.getOrDefault(fact, List.of());
    }

    /** Returns the actions whose effect could be the one that makes the condition hold. */
    List<Action> providers(Condition condition) {
        return writers(condition.fact()).stream()
                .filter(action -> action.effects().stream().anyMatch(effect -> helps(effect, condition)))
                .toList();
    }

    static boolean helps(Effect effect, Condition condition) {
        if (!effect.fact().equals(condition.fact())) return false;
        return effect.adds() ? movesToward(effect.value(), condition) : condition.accepts(effect.value());
    }

    static boolean harms(Effect effect, Condition condition) {
        if (!effect.fact().equals(condition.fact())) return false;
        return effect.adds() ? movesToward(-(long) effect.value(), condition) : !condition.accepts(effect.value());
    }

    private static boolean movesToward(long amount, Condition condition) {
        return switch (condition.comparison()) {
            case GREATER, AT_LEAST -> amount > 0;
            case LESS, AT_MOST -> amount < 0;
            case EQUAL, NOT_EQUAL -> amount != 0;
        };
    }
}
