package dev.wits.internal.tree;

import dev.wits.internal.runtime.Restoring;
import dev.wits.internal.runtime.Saving;
import dev.wits.internal.runtime.TimerQueue;
import dev.wits.internal.save.SaveReader;
import dev.wits.tree.Composite;
import dev.wits.tree.Kind;
import java.util.Arrays;

/** Runs a {@link Composite}. */
final class PickerStep extends BranchStep {
    private final CodeRef<Composite<Object>> code;
    private final int deferredChildSlot;

    /** The first of a slot for each child, with the tick in which it was last picked. */
    private final int pickedSlots;

    PickerStep(Compiler compiler, Kind.Picker kind) {
        super(compiler, 1, 2 + compiler.compiled.node.children().size());
        code = new CodeRef<>(kind.composite(), compiler);
        deferredChildSlot = numberSlot + 1;
        pickedSlots = numberSlot + 2;
    }

    @Override
    int enter(Machine machine) {
        forgetPicks(machine);
        return follow(machine, checked(code.in(machine).first(machine.scope(this), children.length)));
    }

    @Override
    int childEnded(Machine machine, Step child, boolean succeeded) {
        int last = Arrays.binarySearch(children, child.index);
        int pick = checked(code.in(machine).next(machine.scope(this), children.length, last, succeeded));
        if (pick > last && !succeeded) watch(machine, child);
        return follow(machine, pick);
    }

    private int checked(int pick) {
        if (pick >= Composite.FAIL && pick < children.length) return pick;
        throw new IndexOutOfBoundsException("it picked child " + pick + ", but has only " + children.length);
    }

    private int follow(Machine machine, int pick) {
        if (pick < 0) return finish(pick == Composite.SUCCEED);
        unwatchFrom(machine, children[pick]);
        if (machine.slots[pickedSlots + pick] == machine.tick()) {
            machine.slots[deferredChildSlot] = pick;
            machine.setTimer(this, OWN_TIMER, 0, TimerQueue.ONCE);
            return suspend();
        }
        machine.slots[pickedSlots + pick] = machine.tick();
        return enter(children[pick]);
    }

    @Override
    int timerFired(Machine machine, int which) {
        return follow(machine, (int) machine.slots[deferredChildSlot]);
    }

    @Override
    int preempt(Machine machine, int child) {
        machine.cancelTimers(this);
        forgetPicks(machine);
        return super.preempt(machine, child);
    }

    private void forgetPicks(Machine machine) {
        Arrays.fill(machine.slots, pickedSlots, pickedSlots + children.length, -1);
    }

    @Override
    CodeRef<?> code() {
        return code;
    }

    @Override
    void saveProgress(Machine machine, Saving saving) {
        saving.out.writeLong(machine.slots[deferredChildSlot]);
    }

    @Override
    boolean resume(Machine machine, SaveReader in, Restoring restoring) {
        machine.slots[deferredChildSlot] = in.readIndex(children.length);
        return super.resume(machine, in, restoring);
    }
}
