package dev.wits.internal.definition;

import dev.wits.behaviour.Context;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * How a target or a subject is picked.
 *
 * @param picker takes an inquiry
 * @param range how near to go, or infinity if there is no need to move
 * @param holders for how many it is claimed, or 0 if it is not
 * @param isHeldUntilPlanEnds whether the claim outlasts the step
 * @param lost the test of being lost, if it has one
 */
public record TargetRule(
        Function<Context<?>, @Nullable Object> picker,
        double range,
        int holders,
        boolean isHeldUntilPlanEnds,
        @Nullable Predicate<Object> lost) {
    public boolean needsMover() {
        return range < Double.POSITIVE_INFINITY;
    }

    public boolean isLost(Object picked) {
        return lost != null && lost.test(picked);
    }
}
