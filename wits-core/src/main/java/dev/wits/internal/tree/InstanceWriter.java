package dev.wits.internal.tree;

import dev.wits.blackboard.Key;
import dev.wits.internal.runtime.Saving;
import dev.wits.internal.save.SaveWriter;
import dev.wits.time.Timers;

/** Writes one instance: who it is, its boards, and a record of each step that has any state. */
final class InstanceWriter {
    private static final int IN_PROGRESS = Machine.ACTIVE | Machine.WATCHING;

    private InstanceWriter() {}

    static void write(Instance<?> instance, Saving saving) {
        SaveWriter out = saving.out;
        saving.about(instance, null);
        out.writeInt(
                saving.shared(TreeSaves.Written.class, TreeSaves.Written::new).indexOf(instance.tree()));
        out.writeLong(instance.number());
        out.writeText(instance.givenName);
        out.writeLong(instance.randomState);
        saving.board(instance.parent);
        saving.ownBoard(instance.ownBoard());
        int keys = out.beginGroup();
        for (Key<?> key : instance.keysOfTheGame()) out.writeText(key.name());
        out.endGroup(keys);
        int pacing = out.beginGroup();
        if (instance.pacing != null) instance.pacing.save(saving);
        out.endGroup(pacing);
        for (Step step : instance.program.steps) write(instance, step, saving);
    }

    private static void write(Machine machine, Step step, Saving saving) {
        CodeRef<?> code = step.code();
        Object own = code == null ? null : code.ownIn(machine);
        long memory = step.memory(machine);
        if (!machine.has(step, IN_PROGRESS) && memory == 0 && !Saving.hasState(own)) return;
        SaveWriter out = saving.out;
        saving.about(machine, step);
        out.writeInt(step.index);
        out.writeInt(machine.flagsOf(step) & (IN_PROGRESS | Machine.PASSED | Machine.STALE | Machine.PENDING));
        out.writeLong(memory);
        saving.state(own);
        if (!machine.has(step, IN_PROGRESS) || machine.has(step, Machine.PENDING)) return;
        for (int slot = step.timerSlot; slot < step.timerSlot + Step.MOST_TIMERS; slot++) {
            saving.timer(slot < step.numberSlot ? machine.slots[slot] : Timers.NONE);
        }
        int progress = out.beginGroup();
        saving.about(machine, step);
        step.saveProgress(machine, saving);
        out.endGroup(progress);
    }
}
