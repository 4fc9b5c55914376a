package dev.wits.planner.explain;

import dev.wits.domain.Action;
import dev.wits.domain.CostModel;
import dev.wits.domain.Fact;
import dev.wits.domain.Goal;

/**
 * Something in a domain that is allowed, but is probably not what its author meant.
 *
 * @param kind what is wrong
 * @param subject the {@link Fact}, {@link Action}, {@link Goal} or {@link CostModel} that it is about
 * @param sentence what is wrong, for a person
 */
public record Warning(Kind kind, Object subject, String sentence) {
    /** What is wrong. */
    public enum Kind {
        /** No action, goal or cost model reads the fact. */
        FACT_NEVER_READ,
        /** No facts allow the action. */
        ACTION_NEVER_POSSIBLE,
        /** No plan for any goal has a use for the action. */
        ACTION_SERVES_NO_GOAL,
        /** No facts are what the goal wants. */
        GOAL_NEVER_MET,
        /** No facts make the goal valid. */
        GOAL_NEVER_VALID,
        /** Whenever the goal is valid, it is met already or its priority is not above 0. */
        GOAL_NEVER_CHOSEN,
        /** No action brings about anything that the goal wants, or none makes a change that it wants. */
        GOAL_WITHOUT_ACTIONS,
        /** A case of the goal's priority, or of the cost model, never gives the value. */
        CASE_NEVER_MATCHES,
        /** No action has the cost model. */
        COST_MODEL_UNUSED
    }

    @Override
    public String toString() {
        return sentence;
    }
}
