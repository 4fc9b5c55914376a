package dev.wits.tree.engine;

import dev.wits.behaviour.Arguments;
import dev.wits.time.nanos.Durations;
import dev.wits.tree.Scope;

/** An instance's one {@link Scope}, pointed at a step before each call. An instance is never re-entered, so one does. */
final class RuleScope implements MachineContext, Scope<Object> {
    private final Machine machine;
    private int step;

    RuleScope(Machine machine) {
        this.machine = machine;
    }

    @Override
    public Machine machine() {
        return machine;
    }

    RuleScope at(Step called) {
        step = called.index;
        return this;
    }

    private RuleStep rule() {
        return (RuleStep) machine.step(step);
    }

    @Override
    public String name() {
        return rule().name();
    }

    @Override
    public Arguments arguments() {
        return rule().arguments();
    }

    @Override
    public long memory() {
        return machine.slots[machine.lasting(rule().memorySlot())];
    }

    @Override
    public void remember(long value) {
        machine.slots[machine.lasting(rule().memorySlot())] = value;
    }

    @Override
    public void setTimer(double seconds) {
        rule().setTimer(machine, Durations.toNanos(seconds));
    }

    @Override
    public double random() {
        return machine.random();
    }
}
