package dev.wits.workbench.design;

import dev.wits.domain.Action;
import dev.wits.domain.Comparison;
import dev.wits.domain.Condition;
import dev.wits.domain.Counter;
import dev.wits.domain.Effect;
import dev.wits.domain.Facts;
import dev.wits.domain.Goal;
import dev.wits.workbench.design.DomainView.ClauseView;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds what satisfies each condition of a plan: earlier steps, the starting facts, or both. */
final class CausalLinks {
    /**
     * One condition of a step, or of the goal.
     *
     * @param steps the earlier steps that bring it about, counted from 0
     * @param fromStart whether the fact's starting value has a part in it
     * @param implied whether it is not written, but follows from an effect that must keep a counter in its range
     */
    record Need(ClauseView clause, List<Integer> steps, boolean fromStart, boolean implied) {}

    /** A counter may have been fed by every step of a long plan. Only the latest are listed. */
    private static final int MOST_PROVIDERS = 12;

    private final Facts start;
    private final List<Action> steps;

    CausalLinks(Facts start, List<Action> steps) {
        this.start = start;
        this.steps = steps;
    }

    List<Need> ofStep(int position) {
        Action action = steps.get(position);
        Stream<Need> implied = action.effects().stream()
                .flatMap(effect -> roomFor(effect).stream())
                .filter(room -> !action.preconditions().contains(room))
                .map(room -> need(room, position, true));
        return Stream.concat(action.preconditions().stream().map(each -> need(each, position, false)), implied)
                .toList();
    }

    List<Need> ofGoal(Goal goal) {
        return goal.wantsFrom(start).stream()
                .map(each -> need(each, steps.size(), false))
                .toList();
    }

    /** Lists only a counter's implied minimum. Its maximum is seldom what a designer is asking about. */
    private static Optional<Condition> roomFor(Effect effect) {
        if (!effect.adds() || effect.value() >= 0 || !(effect.fact() instanceof Counter counter) || counter.clamps()) {
            return Optional.empty();
        }
        return Optional.of(counter.atLeast(counter.min() - effect.value()));
    }

    private Need need(Condition condition, int before, boolean implied) {
        List<Integer> providers = new ArrayList<>();
        for (int step = before - 1; step >= 0 && providers.size() < MOST_PROVIDERS; step--) {
            for (Effect effect : steps.get(step).effects()) {
                if (!effect.fact().equals(condition.fact())) continue;
                if (!effect.adds() || helps(effect.value(), condition.comparison())) providers.add(0, step);
                if (!effect.adds()) return new Need(ClauseView.of(condition), providers, false, implied);
            }
        }
        boolean hasStock = helps(
                Long.signum(
                        (long) start.code(condition.fact()) - condition.fact().min()),
                condition.comparison());
        return new Need(ClauseView.of(condition), providers, start.satisfies(condition) || hasStock, implied);
    }

    private static boolean helps(int amount, Comparison comparison) {
        return switch (comparison) {
            case AT_LEAST, GREATER -> amount > 0;
            case AT_MOST, LESS -> amount < 0;
            case EQUAL, NOT_EQUAL -> amount != 0;
        };
    }
}
