package dev.wits.internal.tree;

import dev.wits.behaviour.Ending;
import java.util.List;

/** A composite that runs one child at a time, and has the conditions of the children to its left watch. */
abstract class BranchStep extends Step {
    /** The outermost step of each child. */
    int[] children = {};

    ConditionStep[] watchers = {};

    BranchStep(Compiler compiler, int timers, int numbers) {
        super(compiler, timers, numbers);
    }

    /** Finds its children among all the nodes, once they are compiled. */
    final void setChildren(List<CompiledNode> all) {
        List<CompiledNode> own =
                node.children().stream().map(child -> all.get(child.id())).toList();
        children = own.stream().mapToInt(child -> child.outermost).toArray();
        watchers = own.stream().flatMap(CompiledNode::watchers).toArray(ConditionStep[]::new);
    }

    /** Aborts the running child, and returns the transition that enters one further left. */
    int preempt(Machine machine, int child) {
        machine.abortInside(this);
        unwatchFrom(machine, child);
        return enter(child);
    }

    final void watch(Machine machine, Step failedChild) {
        if (watchers.length > 0) failedChild.compiled.watch(machine);
    }

    final void unwatchFrom(Machine machine, int step) {
        for (int i = watchers.length - 1; i >= 0 && watchers[i].index >= step; i--) watchers[i].stopObserving(machine);
    }

    @Override
    void leave(Machine machine, Ending ending) {
        unwatchFrom(machine, index);
    }
}
