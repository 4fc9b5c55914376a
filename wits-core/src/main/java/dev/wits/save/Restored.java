package dev.wits.save;

import dev.wits.agent.Agent;
import dev.wits.agent.Claims;
import dev.wits.tree.TreeInstance;
import java.util.List;
import java.util.Map;

/**
 * What came of restoring a save.
 *
 * @param agents the agents, oldest first, without those that run as a tree's task
 * @param trees the instances, oldest first, without those that run as a behaviour
 * @param timers the new handles of the game's timers, by name
 * @param claims the claims that the game itself had made, for it to release
 * @param dropped what did not fit, or starts again
 */
public record Restored(
        List<Agent<?>> agents,
        List<TreeInstance<?>> trees,
        Map<String, Long> timers,
        List<Claimed> claims,
        List<Dropped> dropped) {
    /** A claim that has been made again. */
    public record Claimed(Object thing, Object holder, Claims.Claim claim) {}

    /**
     * One thing that does not go on as it was saved.
     *
     * @param what the character, and its step, node or key
     * @param why the reason, and what happens instead
     */
    public record Dropped(String what, String why) {
        @Override
        public String toString() {
            return what + ": " + why;
        }
    }
}
