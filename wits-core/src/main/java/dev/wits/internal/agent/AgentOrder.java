package dev.wits.internal.agent;

import dev.wits.internal.runtime.Restoring;
import java.util.ArrayList;
import java.util.List;

/** Puts restored agents back in their saved order. They are read in that order, unless some run as the tasks of trees. */
final class AgentOrder {
    /** The first agents, for as long as each has come at its own position. */
    private final List<LiveAgent<?>> inPlace = new ArrayList<>();

    private boolean isOutOfOrder;

    void note(LiveAgent<?> agent, int position, Restoring restoring) {
        if (!isOutOfOrder && position == inPlace.size()) {
            inPlace.add(agent);
            return;
        }
        if (!isOutOfOrder) {
            isOutOfOrder = true;
            for (int i = 0; i < inPlace.size(); i++) moveToBack(inPlace.get(i), i, restoring);
        }
        moveToBack(agent, position, restoring);
    }

    private static void moveToBack(LiveAgent<?> agent, int position, Restoring restoring) {
        restoring.afterwards(position, () -> {
            if (agent.runtime.agents.remove(agent)) agent.runtime.agents.add(agent);
        });
    }
}
