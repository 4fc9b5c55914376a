package dev.wits.agent;

import dev.wits.domain.Action;
import dev.wits.domain.Goal;
import java.util.Optional;

/**
 * A step to which an agent keeps returning without progress. {@code toString} says it in words.
 *
 * @param attempt the step
 * @param between what it keeps turning to instead, if it is dithering; empty if it is stuck at the one step
 * @param times how often the step has come to nothing
 */
public record Loop(Attempt attempt, Optional<Attempt> between, int times) {
    /**
     * A step, with what it is for.
     *
     * @param goal its goal
     * @param action its action
     * @param target its target, or else its goal's subject
     */
    public record Attempt(Goal goal, Action action, Optional<Object> target) {
        @Override
        public String toString() {
            return action + target.map(thing -> " at " + thing).orElse("") + " for " + goal;
        }
    }

    @Override
    public String toString() {
        String what = between.map(other -> "dithering between " + attempt + " and " + other)
                .orElse("stuck on " + attempt);
        return what + ", " + times + " times without progress";
    }
}
