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
        Orders.Given order = decider.orderFor(goal);
        String pursued = order == null ? decider.pursued : null;
        if (pursued != null && !pursued.equals(goal.goal.name())) return NOT_PURSUED;
        boolean inHand = goal.equals(decider.executor.goal());
        Facts now = decider.beliefs.facts();
        // Whether it is met for a subject that is not in hand is for its search to tell.
        Object given = order == null ? null : order.subject;
        if (inHand ? decider.executor.isGoalMetIn(now) : given == null && goal.goal.isMetIn(now)) return MET;
        Facts facts = inHand ? decider.executor.factsBeforePaying() : now;
        if (!goal.goal.isValidIn(facts)) return INVALID;
        Object subject = given != null || !inHand ? given : decider.executor.subjectThing();
        boolean asksGame = goal.validity != null || goal.priority != null;
        try (GameQuery<?> query = asksGame ? decider.agent.query().about(goal, facts, subject) : null) {
            if (goal.validity != null && !goal.validity.test(query)) return INVALID;
            if (pursued != null) return 1;
            double bonus = inHand && !Double.isNaN(goal.commitment) ? goal.commitment : 0;
            if (order != null) return order.priority + bonus;
            double priority = goal.priority == null ? goal.goal.priorityIn(facts) : goal.priority.applyAsDouble(query);
            if (Double.isNaN(priority)) throw new IllegalArgumentException("a priority must be a number, not NaN");
            // Only an order is above all goals.
            return priority <= 0 ? NO_PRIORITY : Math.min(priority + bonus, Double.MAX_VALUE);
        } catch (Throwable thrown) {
            decider.agent.report("the priority or validity of goal " + goal.goal, thrown);
            return THREW;
        }
    }
}
