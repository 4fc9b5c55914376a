package dev.wits.internal.agent;

import dev.wits.internal.runtime.GapList;

/** A runtime's agents, in the order in which they joined. */
final class AgentList extends GapList<LiveAgent<?>> {
    boolean contains(LiveAgent<?> agent) {
        return agent.position != NONE && agent.position < length() && agent.equals(find(agent.position));
    }

    /** Returns whether it was a member. */
    boolean remove(LiveAgent<?> agent) {
        if (!contains(agent)) return false;
        removeAt(agent.position);
        closeGapsIfMany();
        return true;
    }

    @Override
    protected void moved(LiveAgent<?> agent, int from, int to) {
        agent.position = to;
    }
}
