package dev.wits.planner.explain;

import dev.wits.domain.Action;
import dev.wits.domain.Condition;
import dev.wits.domain.Counter;
import dev.wits.domain.Effect;
import dev.wits.internal.planner.task.GoalEncoding;
import java.util.ArrayList;
import java.util.List;

/** Finds what must hold before an action, so that some conditions hold after it. */
final class Regression {
    private Regression() {}

    /** Returns the conditions that never hold after the action, whatever held before. */
    static List<Condition> undoneBy(Action action, List<Condition> after) {
        return after.stream()
                .filter(condition -> GoalEncoding.neverHoldsAfter(action, condition))
                .toList();
    }

    /** Takes conditions of which the action undoes none, and leaves out the action's own needs. */
    static List<Condition> before(Action action, List<Condition> after) {
        List<Condition> before = new ArrayList<>();
        for (Condition condition : after) {
            Effect effect = action.effects().stream()
                    .filter(each -> each.fact().equals(condition.fact()))
                    .findFirst()
                    .orElse(null);
            if (effect == null) before.add(condition);
            else if (effect.adds()) shift(condition, effect.value(), before);
        }
        return before;
    }

    /** A bound at an end of the counter's range is left out, as a gauge stays within it from any value. */
    private static void shift(Condition condition, int amount, List<Condition> before) {
        Counter counter = (Counter) condition.fact();
        Range all = Range.of(counter);
        Range wanted = all.and(condition);
        long low = wanted.low() - amount;
        long high = wanted.high() - amount;
        if (wanted.low() > all.low() && low > all.low()) before.add(counter.atLeast((int) low));
        if (wanted.high() < all.high() && high < all.high()) before.add(counter.atMost((int) high));
        for (long hole : wanted.holes()) {
            if (hole > wanted.low() && hole < wanted.high() && all.contains(hole - amount))
                before.add(counter.isNot((int) (hole - amount)));
        }
    }
}
