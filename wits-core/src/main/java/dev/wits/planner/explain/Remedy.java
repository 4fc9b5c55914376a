package dev.wits.planner.explain;

import dev.wits.domain.Action;
import dev.wits.domain.Effect;
import dev.wits.planner.PlanResult;
import java.util.ArrayList;
import java.util.List;

/**
 * Changes to a request that together open a plan.
 *
 * @param facts other starting values
 * @param actions unavailable actions to make available
 * @param plan what the planner then finds, which has at least one step
 */
public record Remedy(List<Effect> facts, List<Action> actions, PlanResult plan) {
    /** Keeps a copy of each list. */
    public Remedy {
        facts = List.copyOf(facts);
        actions = List.copyOf(actions);
    }

    /** Returns the changes and what they give as a sentence. */
    public String sentence() {
        List<String> changes = new ArrayList<>();
        if (!facts.isEmpty()) changes.add("starting with " + Phrases.quoted(facts));
        if (!actions.isEmpty()) changes.add("making " + Phrases.list(actions) + " available");
        String both = String.join(" and ", changes);
        return Character.toUpperCase(both.charAt(0)) + both.substring(1) + " would open a plan of "
                + Phrases.count(plan.stepCount(), "step") + " that costs " + Phrases.number(plan.cost()) + ".";
    }

    @Override
    public String toString() {
        return sentence();
    }
}
