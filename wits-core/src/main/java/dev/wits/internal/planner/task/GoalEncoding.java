package dev.wits.internal.planner.task;

import dev.wits.domain.Action;
import dev.wits.domain.Condition;
import dev.wits.domain.Counter;
import dev.wits.domain.Domain;
import dev.wits.domain.Effect;
import dev.wits.domain.Fact;
import dev.wits.domain.Facts;
import dev.wits.domain.Goal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A goal as conditions alone, which is all that a {@link Task} knows. Immutable.
 *
 * <p>What a goal asks for beyond conditions is compiled into <em>auxiliary</em> facts, which belong to no domain of the game's:
 *
 * <ul>
 *   <li>A change becomes a {@link ProgressCounter}, where one is exact. The task is then the same for every baseline. Any other
 *       change becomes a plain threshold, and the task holds for one baseline.
 *   <li>The action that must come last sets a fact that every other action clears. If nothing else is wanted, none clears it: the
 *       goal is met as soon as it is set, and no plan keeps a step after that.
 * </ul>
 */
public final class GoalEncoding {
    /** What can matter in the domain's own facts. The direction of a threshold counts, and its number does not. */
    final List<Condition> needs;

    final @Nullable Action lastAction;

    /** What the task's goal tests, on facts of both kinds. */
    final List<Condition> conditions = new ArrayList<>();

    /** The progress counters' facts in their order, and then the fact that the last action sets. */
    final List<Fact> auxiliaryFacts = new ArrayList<>();

    final List<ProgressCounter> progress = new ArrayList<>();

    private final @Nullable Counter ended;

    public GoalEncoding(Goal goal, Writers writers, Facts baseline) {
        needs = goal.wantsFrom(baseline);
        lastAction = goal.action().orElse(null);
        Domain.Builder auxiliary = Domain.builder();
        List<Effect> counted = goal.changes().stream()
                .filter(change -> ProgressCounter.isExactFor(change, writers))
                .sorted(Comparator.comparing(change -> change.fact().name()))
                .toList();
        conditions.addAll(goal.wants());
        for (int i = 0; i < goal.changes().size(); i++) {
            if (!counted.contains(goal.changes().get(i)))
                conditions.add(needs.get(goal.wants().size() + i));
        }
        for (Effect change : counted) {
            ProgressCounter counter = new ProgressCounter(change, writers, auxiliary);
            progress.add(counter);
            auxiliaryFacts.add(counter.fact);
            conditions.add(counter.wanted());
        }
        ended = lastAction == null ? null : auxiliary.counter("ended", 0, 1);
        if (ended == null) return;
        auxiliaryFacts.add(ended);
        // A relaxation takes the action first and meets the rest after it, so it would never see that they clash.
        boolean clashes = conditions.stream()
                .anyMatch(condition -> neverHoldsAfter(Objects.requireNonNull(lastAction), condition));
        conditions.add(clashes ? ended.above(1) : ended.is(1));
    }

    /** Returns whether an action's effect leaves a condition false, whatever held before. */
    public static boolean neverHoldsAfter(Action action, Condition condition) {
        for (Effect effect : action.effects()) {
            if (!effect.fact().equals(condition.fact())) continue;
            int lowest = effect.applyTo(effect.fact().min());
            int highest = effect.applyTo(effect.fact().max());
            int nearest = Math.max(lowest, Math.min(highest, condition.code()));
            return !condition.accepts(lowest) && !condition.accepts(highest) && !condition.accepts(nearest);
        }
        return false;
    }

    /** Returns the counters whose baselines a task for the goal depends on. For most goals there is none. */
    public static List<Fact> thresholdFacts(Goal goal, Writers writers) {
        return goal.changes().stream()
                .filter(change -> !ProgressCounter.isExactFor(change, writers))
                .map(Effect::fact)
                .toList();
    }

    /** Returns an action's own effects, and those on the auxiliary facts. */
    List<Effect> effectsOf(Action action) {
        if (auxiliaryFacts.isEmpty()) return action.effects();
        List<Effect> all = new ArrayList<>(action.effects());
        for (ProgressCounter counter : progress) {
            action.effects().stream().flatMap(counter::following).forEach(all::add);
        }
        endingOf(action).forEach(all::add);
        return all;
    }

    private Stream<Effect> endingOf(Action action) {
        if (ended == null) return Stream.empty();
        if (action.equals(lastAction)) return Stream.of(ended.set(1));
        return needs.isEmpty() ? Stream.empty() : Stream.of(ended.set(0));
    }
}
