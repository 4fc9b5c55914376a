package dev.wits.internal.planner.task;

import dev.wits.domain.Action;
import dev.wits.domain.Cases;
import dev.wits.domain.Condition;
import dev.wits.domain.Counter;
import dev.wits.domain.Effect;
import dev.wits.domain.Fact;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds how coarsely tables may look at each counter: gold that moves in fives needs an entry for each five. */
final class CellSizes {
    private final Map<Fact, Long> ofSteps = new HashMap<>();
    private final Map<Fact, Long> ofThresholds = new HashMap<>();

    CellSizes(List<Action> actions, GoalEncoding goal) {
        goal.conditions.forEach(this::note);
        for (Action action : actions) {
            action.preconditions().forEach(this::note);
            for (Cases.Case each : Relevance.casesOf(action)) each.when().forEach(this::note);
            for (Effect effect : goal.effectsOf(action)) {
                if (effect.adds()) ofSteps.merge(effect.fact(), Math.abs((long) effect.value()), CellSizes::gcd);
            }
        }
    }

    /** Returns a number that divides every amount that is added to the fact. */
    long of(Fact fact) {
        return Math.max(1, ofSteps.getOrDefault(fact, ofThresholds.getOrDefault(fact, 1L)));
    }

    private void note(Condition condition) {
        if (!(condition.fact() instanceof Counter counter)) return;
        long value = (long) condition.code() - counter.min();
        long threshold =
                switch (condition.comparison()) {
                    case AT_LEAST, LESS -> value;
                    case GREATER, AT_MOST -> value + 1;
                    case EQUAL, NOT_EQUAL -> 1;
                };
        ofThresholds.merge(counter, Math.abs(threshold), CellSizes::gcd);
    }

    private static long gcd(long one, long other) {
        return BigInteger.valueOf(one).gcd(BigInteger.valueOf(other)).longValue();
    }
}
