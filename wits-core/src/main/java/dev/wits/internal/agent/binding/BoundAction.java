package dev.wits.internal.agent.binding;

import dev.wits.behaviour.Arguments;
import dev.wits.behaviour.Context;
import dev.wits.domain.Action;
import dev.wits.domain.Condition;
import dev.wits.domain.Effect;
import dev.wits.domain.Fact;
import dev.wits.internal.access.Internals;
import dev.wits.internal.definition.BehaviourSource;
import dev.wits.internal.definition.Bindings;
import dev.wits.internal.definition.TargetRule;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** An action with the game's code for it. */
public final class BoundAction {
    public final Action action;
    public final Arguments arguments;
    public final @Nullable BehaviourSource behaviour;
    public final @Nullable Predicate<Context<?>> check;
    public final @Nullable TargetRule target;
    public final Bindings.@Nullable Pricing pricing;
    public final boolean uninterruptible;

    /** False if a reload brought it without the code that it needs. */
    public final boolean canRun;

    /** The preconditions on facts that the step does not change, which must hold for as long as it runs. */
    public final List<Condition> invariants;

    /** The effects that the step may pay up front: those on a fact that it needs or uses up. */
    public final List<Effect> payments;

    private int fingerprint;

    BoundAction(Action action, Bindings bindings) {
        this.action = action;
        arguments = Arguments.of(action.arguments());
        behaviour = bindings.behaviours.get(action.behaviour());
        check = Bindings.setting(bindings.availability, action);
        target = Bindings.setting(bindings.targets, action);
        pricing = action.isCostFromGame()
                ? bindings.costs.get(action.costModel().orElseThrow().name())
                : null;
        uninterruptible = Bindings.setting(bindings.uninterruptible, action) != null;
        canRun = behaviour != null && (bindings.mover != null || target == null || !target.needsMover());

        List<Fact> changed = action.effects().stream().map(Effect::fact).toList();
        List<Condition> needs = action.preconditions();
        List<Fact> needed = needs.stream().map(Condition::fact).toList();
        invariants = Internals.compiled(
                needs.stream().filter(need -> !changed.contains(need.fact())).toList());
        payments = action.effects().stream()
                .filter(effect -> effect.adds() || needed.contains(effect.fact()))
                .toList();
    }

    public boolean paysWith(Fact fact) {
        for (int i = 0; i < payments.size(); i++) if (payments.get(i).fact().equals(fact)) return true;
        return false;
    }

    /** Returns whether a step of one could go on as a step of the other. What they cost is no matter. */
    public boolean isSameAs(BoundAction other) {
        return action.behaviour().equals(other.action.behaviour())
                && arguments.equals(other.arguments)
                && texts(action.preconditions()).equals(texts(other.action.preconditions()))
                && texts(action.effects()).equals(texts(other.action.effects()));
    }

    /** Returns a hash of what {@link #isSameAs} compares, which is the same in any JVM. It passes over the game's own objects. */
    public int fingerprint() {
        if (fingerprint != 0) return fingerprint;
        Map<String, String> plain = new HashMap<>();
        action.arguments()
                .forEach((name, value) -> plain.put(
                        name,
                        value instanceof String
                                        || value instanceof Number
                                        || value instanceof Boolean
                                        || value instanceof Enum
                                ? value.toString()
                                : ""));
        fingerprint = Objects.hash(action.behaviour(), plain, texts(action.preconditions()), texts(action.effects()));
        return fingerprint;
    }

    private static Set<String> texts(List<?> clauses) {
        return clauses.stream().map(Object::toString).collect(Collectors.toSet());
    }
}
