package dev.wits.internal.planner.task;

import dev.wits.domain.Action;
import dev.wits.domain.Facts;
import dev.wits.domain.WorldState;
import java.util.List;

/** A {@link Task} with its ties to the domain that it was compiled from. Immutable. */
public final class BoundTask {
    public final Task task;
    public final RelaxedGraph graph;

    private final Action[] actions;
    private final StatePacker packer;

    BoundTask(RelaxedGraph graph, List<Action> actions, StatePacker packer) {
        this.task = graph.task;
        this.graph = graph;
        this.actions = actions.toArray(new Action[0]);
        this.packer = packer;
    }

    /** Returns the action that an operator stands for. */
    public Action action(int operatorIndex) {
        return actions[operatorIndex];
    }

    /** Writes the facts into the first words of a state. */
    public void pack(WorldState facts, Facts baseline, long[] state) {
        packer.pack(facts, baseline, state);
    }
}
