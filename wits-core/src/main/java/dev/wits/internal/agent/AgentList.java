package dev.wits.internal.agent;

import dev.wits.internal.runtime.GapList;
import java.util.ArrayList;
import java.util.List;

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

    /** Returns those that are there now, whoever comes or goes later. */
    List<LiveAgent<?>> members() {
        closeGaps();
        List<LiveAgent<?>> members = new ArrayList<>(length());
        for (int i = 0; i < length(); i++) members.add(at(i));
        return members;
    }

    @Override
    protected void moved(LiveAgent<?> agent, int from, int to) {
        agent.position = to;
    }
}
