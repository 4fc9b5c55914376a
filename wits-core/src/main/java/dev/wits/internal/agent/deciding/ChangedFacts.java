package dev.wits.internal.agent.deciding;

import dev.wits.domain.Cases;
import dev.wits.domain.Condition;
import dev.wits.domain.Fact;
import dev.wits.domain.Facts;
import dev.wits.domain.Goal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the fact that has brought a goal forward, to say why an agent turned to it. */
final class ChangedFacts {
    private ChangedFacts() {}

    /** Returns the first fact of a goal's wants, validity or priority whose condition has changed between two states. */
    static @Nullable Fact firstOf(Goal goal, Facts before, Facts now) {
        if (!before.domain().equals(now.domain())) return null;
        Fact found = firstOf(goal.when(), before, now);
        if (found == null && goal.isMetIn(before)) found = firstOf(goal.wants(), before, now);
        for (Cases.Case each : goal.priority().list()) if (found == null) found = firstOf(each.when(), before, now);
        return found;
    }

    private static @Nullable Fact firstOf(List<Condition> conditions, Facts before, Facts now) {
        for (Condition condition : conditions)
            if (before.satisfies(condition) != now.satisfies(condition)) return condition.fact();
        return null;
    }
}
