package dev.wits.planner.explain;

import dev.wits.domain.Action;
import java.util.List;

/**
 * Another plan for the same request. It stands for every order of its steps, and shows the cheapest.
 *
 * @param steps the actions in order
 * @param cost the sum of the steps' costs
 * @param added the steps that the chosen plan lacks, an action once for each extra use
 * @param dropped the steps of the chosen plan that this one lacks
 */
public record Alternative(List<Action> steps, double cost, List<Action> added, List<Action> dropped) {
    /** Keeps a copy of each list. */
    public Alternative {
        steps = List.copyOf(steps);
        added = List.copyOf(added);
        dropped = List.copyOf(dropped);
    }

    /** Returns how it differs from the chosen plan: {@code GatherTwigs instead of TakeAxe and ChopWood}. */
    public String difference() {
        if (added.isEmpty()) return "the same without " + Phrases.steps(dropped);
        return Phrases.steps(added) + " instead of " + Phrases.steps(dropped);
    }

    /** Returns the difference and the cost as a sentence. */
    public String sentence() {
        return "For a cost of " + Phrases.number(cost) + ": " + difference() + ".";
    }

    @Override
    public String toString() {
        return sentence();
    }
}
