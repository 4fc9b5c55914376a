package dev.wits.agent.engine;

import dev.wits.agent.Inquiry;
import dev.wits.behaviour.Arguments;
import dev.wits.domain.Action;
import dev.wits.domain.Condition;
import dev.wits.domain.Effect;
import dev.wits.domain.Fact;
import dev.wits.internal.access.Internals;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** An action with the game's code for it. */
final class Deed<A> {
    final Action action;
    final Arguments arguments;
    final @Nullable Maker<A> maker;
    final @Nullable Predicate<Inquiry<A>> check;
    final @Nullable Targeting<A, ?> target;
    final @Nullable Pricing<A> pricing;
    final boolean uninterruptible;

    /** False if a reload brought it without the code that it needs. */
    final boolean canRun;

    /** The preconditions on facts that the step does not change, which must hold for as long as it runs. */
    final List<Condition> standing;

    /** The effects that the step may pay up front: those on a fact that it needs or uses up. */
    final List<Effect> payments;

    Deed(Action action, Bindings<A> bindings) {
        this.action = action;
        arguments = Arguments.of(action.arguments());
        maker = bindings.behaviours.get(action.behaviour());
        check = setting(bindings.availability, action);
        target = setting(bindings.targets, action);
        pricing = action.isCostFromGame()
                ? bindings.costs.get(action.costModel().orElseThrow().name())
                : null;
        uninterruptible = setting(bindings.uninterruptible, action) != null;
        canRun = maker != null && (bindings.mover != null || !moves(target));
        Set<Fact> changed = action.effects().stream().map(Effect::fact).collect(Collectors.toSet());
        Set<Fact> needed = action.preconditions().stream().map(Condition::fact).collect(Collectors.toSet());
        standing = Internals.compiled(action.preconditions().stream()
                .filter(condition -> !changed.contains(condition.fact()))
                .toList());
        payments = action.effects().stream()
                .filter(effect -> effect.adds() || needed.contains(effect.fact()))
                .toList();
    }

    private static <T> @Nullable T setting(Map<String, T> byName, Action action) {
        T own = byName.get(action.name());
        return own != null ? own : byName.get(action.behaviour());
    }

    static boolean moves(@Nullable Targeting<?, ?> target) {
        return target != null && target.range() < Double.POSITIVE_INFINITY;
    }

    boolean needsMover() {
        return moves(target);
    }

    /** Returns whether a request must ask the game about it. */
    boolean needsAsking() {
        return !canRun || check != null || target != null || pricing != null;
    }

    boolean paysWith(Fact fact) {
        for (int i = 0; i < payments.size(); i++) {
            if (payments.get(i).fact().index() == fact.index()) return true;
        }
        return false;
    }

    /** Returns whether a step of one could go on as a step of the other. What they cost is no matter. */
    boolean isSameAs(Deed<?> other) {
        return action.behaviour().equals(other.action.behaviour())
                && arguments.equals(other.arguments)
                && texts(action.preconditions()).equals(texts(other.action.preconditions()))
                && texts(action.effects()).equals(texts(other.action.effects()));
    }

    private static Set<String> texts(List<?> clauses) {
        return clauses.stream().map(Object::toString).collect(Collectors.toSet());
    }
}
