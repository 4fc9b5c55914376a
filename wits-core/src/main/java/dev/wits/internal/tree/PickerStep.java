package dev.wits.internal.tree;

import dev.wits.behaviour.Ending;
import dev.wits.internal.runtime.TimerQueue;
import dev.wits.time.Timers;
import dev.wits.tree.Composite;
import dev.wits.tree.Kind;
import java.util.Arrays;
import java.util.List;

/** Runs a {@link Composite}. */
final class PickerStep extends BranchStep {
    private final CodeRef<Composite<Object>> code;
    private final int memorySlot;
    private final int timerSlot;
    private final int deferredChildSlot;

    /** The first of a slot for each child, with the tick in which it was last picked. */
    private final int pickedSlots;

    private final int[] children;

    PickerStep(StepLayout layout, Kind.Picker kind) {
        super(layout);
        code = new CodeRef<>(kind.composite(), layout);
        children = new int[node.children().size()];
        memorySlot = layout.persistentSlot();
        timerSlot = layout.transientSlot();
        deferredChildSlot = layout.transientSlot();
        pickedSlots = layout.nextTransientSlot;
        for (int i = 0; i < children.length; i++) layout.transientSlot();
    }

    @Override
    void setChildren(List<CompiledNode> nodes) {
        super.setChildren(nodes);
        Arrays.setAll(children, i -> nodes.get(i).outermost);
    }

    @Override
    int enter(Machine machine) {
        machine.slots[timerSlot] = Timers.NONE;
        forgetPicks(machine);
        try {
            return follow(machine, checked(code.in(machine).first(machine.scope(this), children.length)));
        } catch (Throwable thrown) {
            return machine.fail(this, thrown);
        }
    }

    @Override
    int childEnded(Machine machine, Step child, boolean succeeded) {
        int last = Arrays.binarySearch(children, child.index);
        int pick;
        try {
            pick = checked(code.in(machine).next(machine.scope(this), children.length, last, succeeded));
        } catch (Throwable thrown) {
            return machine.fail(this, thrown);
        }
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
            machine.slots[timerSlot] = machine.schedule(0, TimerQueue.ONCE, token(REPEAT_TIMER));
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
        machine.cancelTimer(timerSlot);
        forgetPicks(machine);
        return super.preempt(machine, child);
    }

    private void forgetPicks(Machine machine) {
        Arrays.fill(machine.slots, pickedSlots, pickedSlots + children.length, -1);
    }

    @Override
    void stop(Machine machine, Ending ending) {
        machine.cancelTimer(timerSlot);
        super.stop(machine, ending);
    }

    @Override
    int memorySlot() {
        return memorySlot;
    }
}
