package dev.wits.internal.tree;

import dev.wits.behaviour.Ending;
import dev.wits.tree.Kind;

/** A simple parallel. It has {@link Machine#ENTERING} until its main task suspends. */
final class SimpleParallelStep extends Step {
    private final boolean delayed;

    SimpleParallelStep(Compiler compiler, Kind.SimpleParallel kind) {
        super(compiler, 2, 0);
        delayed = kind.delayed();
    }

    @Override
    int enter(Machine machine) {
        machine.setFlags(this, Machine.ENTERING);
        return enterChild();
    }

    @Override
    int enterNext(Machine machine) {
        machine.clearFlags(this, Machine.ENTERING);
        return beginIteration(machine, main(machine).end);
    }

    @Override
    int timerFired(Machine machine, int which) {
        return enterNext(machine);
    }

    @Override
    int childEnded(Machine machine, Step child, boolean succeeded) {
        Step main = main(machine);
        if (child.index != main.index) {
            if (machine.has(main, Machine.ACTIVE)) return repeat(machine, child.index);
            return finish(machine.has(this, Machine.PASSED));
        }
        if (delayed && machine.has(machine.step(main.end), Machine.ACTIVE)) {
            if (succeeded) machine.setFlags(this, Machine.PASSED);
            return suspend();
        }
        machine.setAbortCause(node, main.node.definition().label(), "ended");
        machine.abortInside(this);
        return finish(succeeded);
    }

    private Step main(Machine machine) {
        return machine.step(index + 1);
    }

    @Override
    void leave(Machine machine, Ending ending) {
        machine.clearFlags(this, Machine.ENTERING | Machine.PASSED);
    }
}
