package dev.wits.internal.agent.deciding;

import dev.wits.agent.Agent;
import java.util.HashSet;
import java.util.Set;

/** The loops of a runtime's agents, for its statistics. */
final class LoopTotals {
    /** The agents that have a loop, which may have lapsed. */
    final Set<Agent<?>> current = new HashSet<>();

    long noticed;

    int looping() {
        current.removeIf(agent -> agent.loop().isEmpty());
        return current.size();
    }
}
