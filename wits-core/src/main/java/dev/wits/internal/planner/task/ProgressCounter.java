package dev.wits.internal.planner.task;

import dev.wits.domain.Condition;
import dev.wits.domain.Counter;
import dev.wits.domain.Domain;
import dev.wits.domain.Effect;
import dev.wits.domain.Facts;
import java.util.stream.Stream;

/**
 * An auxiliary counter that holds how far a counter is from its baseline, so that a wanted change is the same condition for every
 * baseline. Immutable.
 *
 * <p>It gets each effect that the counter gets. That is exact in two cases:
 *
 * <ul>
 *   <li>The counter does not clamp, and is only added to. Then both always move by the same amount.
 *   <li>Every effect moves the counter the wanted way, or sets it to that end. Then the two differ only once the counter is at
 *       that end, and the change is made for good. That takes a target within the counter's range, which a search checks first.
 * </ul>
 */
final class ProgressCounter {
    final Counter fact;

    private final Effect change;

    ProgressCounter(Effect change, Writers writers, Domain.Builder auxiliary) {
        this.change = change;
        int span = (int) spanOf(change);
        String name = "progress" + change.fact().index();
        if (onlyAdds(change, writers)) fact = auxiliary.counter(name, -span, span, 0);
        else if (change.value() > 0) fact = auxiliary.gauge(name, -span, Math.min(span, change.value()), 0);
        else fact = auxiliary.gauge(name, Math.max(-span, change.value()), span, 0);
    }

    static boolean isExactFor(Effect change, Writers writers) {
        return spanOf(change) <= Integer.MAX_VALUE && (onlyAdds(change, writers) || onlyNears(change, writers));
    }

    private static long spanOf(Effect change) {
        return (long) change.fact().max() - change.fact().min();
    }

    private static boolean onlyAdds(Effect change, Writers writers) {
        return !((Counter) change.fact()).clamps() && effectsOn(change, writers).allMatch(Effect::adds);
    }

    private static boolean onlyNears(Effect change, Writers writers) {
        int end = change.value() > 0 ? change.fact().max() : change.fact().min();
        return effectsOn(change, writers)
                .allMatch(
                        effect -> effect.adds() ? (long) effect.value() * change.value() >= 0 : effect.value() == end);
    }

    private static Stream<Effect> effectsOn(Effect change, Writers writers) {
        return writers.changing((Counter) change.fact()).stream()
                .flatMap(action -> action.effects().stream())
                .filter(effect -> effect.fact().equals(change.fact()));
    }

    Condition wanted() {
        return change.value() > 0 ? fact.atLeast(change.value()) : fact.atMost(change.value());
    }

    /** Returns what an effect on any fact does to this one. */
    Stream<Effect> following(Effect effect) {
        if (!effect.fact().equals(change.fact())) return Stream.empty();
        if (effect.adds()) return Stream.of(fact.add(effect.value()));
        return Stream.of(fact.set(change.value() > 0 ? fact.max() : fact.min()));
    }

    int valueIn(Facts facts, Facts baseline) {
        int made = facts.code(change.fact()) - baseline.code(change.fact());
        return Math.max(fact.min(), Math.min(fact.max(), made));
    }
}
