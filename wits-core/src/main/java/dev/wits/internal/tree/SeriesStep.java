package dev.wits.internal.tree;

import dev.wits.tree.Kind;

/** A selector or a sequence. It needs no state: the next child is the step after the one that ended. */
final class SeriesStep extends BranchStep {
    private final boolean whileSucceeding;

    SeriesStep(Compiler compiler, Kind.Series kind) {
        super(compiler, 0, 0);
        whileSucceeding = kind.whileSucceeding();
    }

    @Override
    int enter(Machine machine) {
        return enterChild();
    }

    @Override
    int childEnded(Machine machine, Step child, boolean succeeded) {
        if (succeeded != whileSucceeding || child.end == end) return finish(succeeded);
        watch(machine, child);
        return enter(child.end);
    }
}
