package dev.wits.internal.definition;

import dev.wits.behaviour.Context;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.ToDoubleBiFunction;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** How a target or a subject is picked. A {@code Target} sets the fields of a new copy; then they never change. */
public final class TargetRule {
    /** So much of {@code what} is reserved, out of the stock that the target has. */
    public record Amount(Object what, int amount, ToIntFunction<Object> stock) {}

    /** For a subject that an order gives to a goal that has no rule. */
    public static final TargetRule GIVEN = new TargetRule(ask -> null);

    /** It takes an inquiry. */
    public final Function<Context<?>, @Nullable Object> picker;

    /** From an actor to a target, in any unit. */
    public @Nullable ToDoubleBiFunction<Object, Object> distance;

    /** How near to go, or infinity if there is no need to move. */
    public double range = Double.POSITIVE_INFINITY;

    public boolean mayLeave;

    /** For how many it is claimed, or 0 if it is not. */
    public int holders;

    public boolean isHeldUntilPlanEnds;

    /** Whether it is picked and claimed as its plan is installed. */
    public boolean isReserved;

    public @Nullable Amount amount;

    /** It takes the actor and the target. */
    public @Nullable BiPredicate<Object, Object> lost;

    public TargetRule(Function<Context<?>, @Nullable Object> picker) {
        this.picker = picker;
    }

    public TargetRule copy() {
        TargetRule copy = new TargetRule(picker);
        copy.distance = distance;
        copy.range = range;
        copy.mayLeave = mayLeave;
        copy.holders = holders;
        copy.isHeldUntilPlanEnds = isHeldUntilPlanEnds;
        copy.isReserved = isReserved;
        copy.amount = amount;
        copy.lost = lost;
        return copy;
    }

    public boolean needsMover() {
        return range < Double.POSITIVE_INFINITY;
    }

    public boolean isLost(Object actor, Object picked) {
        return lost != null && lost.test(actor, picked);
    }
}
