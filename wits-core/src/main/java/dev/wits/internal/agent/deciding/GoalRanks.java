package dev.wits.internal.agent.deciding;

import dev.wits.domain.Facts;
import dev.wits.internal.agent.binding.BoundGoal;
import dev.wits.internal.agent.core.GameQuery;

/** Ranks a goal for an agent. A goal to try has its priority, which is above 0; any other has one of the constants. */
final class GoalRanks {
    static final double NO_PRIORITY = 0;
    static final double MET = -1;
    static final double INVALID = -2;
    static final double NOT_PURSUED = -3;
    static final double THREW = -4;

    private GoalRanks() {}

    static double of(Decider<?> decider, BoundGoal goal) {
        String pursued = decider.pursued;
        if (pursued != null && !pursued.equals(goal.goal.name())) return NOT_PURSUED;
        if (goal.goal.isMetIn(decider.beliefs.facts())) return MET;
        boolean inHand = goal.equals(decider.executor.goal());
        Facts facts = inHand ? decider.executor.factsBeforePaying() : decider.beliefs.facts();
        if (!goal.goal.isValidIn(facts)) return INVALID;

        boolean asksGame = goal.validity != null || goal.priority != null;
        try (GameQuery<?> query = asksGame ? decider.queryAbout(goal, facts) : null) {
            if (goal.validity != null && !goal.validity.test(query)) return INVALID;
            if (pursued != null) return 1;
            double priority = goal.priority == null ? goal.goal.priorityIn(facts) : goal.priority.applyAsDouble(query);
            if (Double.isNaN(priority)) throw new IllegalArgumentException("a priority must be a number, not NaN");
            if (priority <= 0) return NO_PRIORITY;
            return inHand ? priority + decider.agent.bound().bindings.commitment : priority;
        } catch (Throwable thrown) {
            decider.agent.report("the priority or validity of goal " + goal.goal, thrown);
            return THREW;
        }
    }
}
