package dev.wits.internal.tree;

import dev.wits.behaviour.Ending;
import dev.wits.tree.Kind;

/** A parallel. While it has {@link Machine#ENTERING}, the machine comes back to it whenever a child suspends. */
final class ParallelStep extends Step {
    private final boolean decidingResult;
    private final int nextChildSlot;
    private final int runningSlot;

    ParallelStep(Compiler compiler, Kind.Parallel kind) {
        super(compiler, 0, 2);
        decidingResult = kind.any();
        nextChildSlot = numberSlot;
        runningSlot = numberSlot + 1;
    }

    @Override
    int enter(Machine machine) {
        machine.slots[nextChildSlot] = index + 1L;
        machine.slots[runningSlot] = 0;
        machine.setFlags(this, Machine.ENTERING);
        return enterNext(machine);
    }

    @Override
    int enterNext(Machine machine) {
        Step child = machine.step((int) machine.slots[nextChildSlot]);
        machine.slots[nextChildSlot] = child.end;
        machine.slots[runningSlot]++;
        if (child.end == end) machine.clearFlags(this, Machine.ENTERING);
        return enter(child.index);
    }

    @Override
    int childEnded(Machine machine, Step child, boolean succeeded) {
        if (succeeded == decidingResult) {
            machine.setAbortCause(node, child.node.definition().label(), succeeded ? "succeeded" : "failed");
            machine.abortInside(this);
            return finish(succeeded);
        }
        machine.slots[runningSlot]--;
        if (machine.has(this, Machine.ENTERING)) return enterNext(machine);
        return machine.slots[runningSlot] == 0 ? finish(succeeded) : suspend();
    }

    @Override
    void leave(Machine machine, Ending ending) {
        machine.clearFlags(this, Machine.ENTERING);
    }

    /** Notes how many children a restore has left running. */
    void setRunning(Machine machine, int children) {
        machine.slots[runningSlot] = children;
    }
}
