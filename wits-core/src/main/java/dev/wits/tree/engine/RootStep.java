package dev.wits.tree.engine;

import dev.wits.behaviour.Ending;

/**
 * Stands above the root node, enters it in the tick after the start, and repeats it unless the instance runs once. It
 * follows the rule of {@link Rounds}. No task is active while it waits, so it borrows the first lane's timer.
 */
final class RootStep extends Step {
    RootStep(Site site) {
        super(site);
    }

    @Override
    int enter(Machine machine) {
        machine.rootEnteredInTick = (int) machine.tick();
        return enterChild();
    }

    /** Leaves the root node to a timer of 0 seconds, and returns the move that rests till then. */
    int enterNextTick(Machine machine) {
        machine.raise(this, Machine.ACTIVE);
        machine.forest.dormitory.sleep(machine.lane(0), 0);
        return rest();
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
        machine.forest.dormitory.cancel(machine.lane(0));
    }
}
