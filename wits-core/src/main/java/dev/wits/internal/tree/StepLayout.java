package dev.wits.internal.tree;

/**
 * Where the compiler puts a step, and its share of an instance's state.
 *
 * <p>Steps that are never active together share transient slots, as the frames of a stack do, so such a slot is
 * undefined on entry. Persistent slots and object slots belong to one step for good. Tasks that are never active
 * together share a {@link TaskRun}; among active tasks, the order of runs is tree order.
 */
final class StepLayout {
    final int index;
    final int parent;
    final int enclosingParallel;
    final CompiledNode compiled;
    final int runIndex;
    int nextTransientSlot;
    private final Compiler compiler;

    StepLayout(Compiler compiler, CompiledNode compiled, int parent, int enclosingParallel, Compiler.Free free) {
        this.compiler = compiler;
        this.compiled = compiled;
        this.parent = parent;
        this.enclosingParallel = enclosingParallel;
        index = compiler.steps.size();
        runIndex = free.runIndex();
        nextTransientSlot = free.slot();
    }

    int transientSlot() {
        compiler.transientSlots = Math.max(compiler.transientSlots, nextTransientSlot + 1);
        return nextTransientSlot++;
    }

    /** Persistent slots are counted from the far end of the array. */
    int persistentSlot() {
        return compiler.persistentSlots++;
    }

    int objectSlot() {
        return compiler.objects++;
    }
}
