package dev.wits.internal.tree;

import dev.wits.behaviour.Ending;

/** The node itself, inside its decorators and services. */
abstract class NodeStep extends Step {

    NodeStep(StepLayout layout) {
        super(layout);
    }

    /** Lets go of what the node itself holds. */
    abstract void stop(Machine machine, Ending ending);

    @Override
    final void leave(Machine machine, Ending ending) {
        stop(machine, ending);
        compiled.nodeStopped(machine, ending);
    }
}
