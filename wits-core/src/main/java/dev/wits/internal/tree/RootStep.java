package dev.wits.internal.tree;

import dev.wits.behaviour.Ending;
import dev.wits.internal.runtime.Saving;

/**
 * Stands above the root node, enters it in the tick after the start, and repeats it unless the instance runs once. It
 * follows the rule of {@link #repeat}. No task is active while it waits, so it borrows the first {@link TaskRun}'s
 * timer.
 */
final class RootStep extends Step {
    RootStep(Compiler compiler) {
        super(compiler, 0, 0);
    }

    @Override
    int enter(Machine machine) {
        machine.rootEnteredInTick = (int) machine.tick();
        return enterChild();
    }

    /** Leaves the root node to a timer of 0 seconds, and returns the transition that suspends till then. */
    int enterNextTick(Machine machine) {
        machine.setFlags(this, Machine.ACTIVE);
        machine.trees.wheel.set(machine.taskRun(0), 0);
        return suspend();
    }

    @Override
    int childEnded(Machine machine, Step child, boolean succeeded) {
        if (machine.runsOnce()) return finish(succeeded);
        return machine.rootEnteredInTick == (int) machine.tick() ? enterNextTick(machine) : enter(machine);
    }

    @Override
    int timerFired(Machine machine, int which) {
        return enter(machine);
    }

    @Override
    void leave(Machine machine, Ending ending) {
        machine.trees.wheel.cancel(machine.taskRun(0));
    }

    @Override
    void saveProgress(Machine machine, Saving saving) {
        saving.timer(machine.has(machine.step(index + 1), Machine.ACTIVE) ? null : machine.taskRun(0));
    }
}
