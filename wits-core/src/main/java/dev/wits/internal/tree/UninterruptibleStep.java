package dev.wits.internal.tree;

import dev.wits.behaviour.Ending;
import dev.wits.tree.Decoration;

/** Puts off the looks that would abort what it wraps. {@link Reaction} holds that rule. */
final class UninterruptibleStep extends Step {
    UninterruptibleStep(Compiler compiler, Decoration<?> decoration) {
        super(compiler, 0, 0, decoration);
    }

    @Override
    int enter(Machine machine) {
        return enterChild();
    }

    /** Looks are still owed after it was aborted, or after the first of them has aborted something. */
    @Override
    void leave(Machine machine, Ending ending) {
        machine.trees.table.markDirty(machine);
    }
}
