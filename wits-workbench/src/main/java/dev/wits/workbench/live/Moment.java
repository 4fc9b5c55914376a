package dev.wits.workbench.live;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A copy of one character's agent, tree and blackboard as a tick ended, which any thread may read. */
record Moment(
        long tick,
        double seconds,
        boolean gone,
        AgentRecorder.@Nullable State agent,
        TreeRecorder.@Nullable State tree,
        List<BlackboardAccess.KeyView> board) {
    int weight() {
        return board.size()
                + (agent == null ? 0 : agent.facts().domain().facts().size())
                + (tree == null ? 0 : tree.nodes().size());
    }
}
