package dev.wits.internal.tree;

import dev.wits.behaviour.Ending;
import dev.wits.internal.runtime.TimerQueue;
import dev.wits.time.nanos.Durations;
import dev.wits.tree.Decoration;
import dev.wits.tree.Gate;

/** A condition in code: a check, a cooldown or the game's own {@link Gate}. */
final class GateStep extends ConditionStep {
    private final CodeRef<Gate<Object>> code;
    private final long everyNanos;
    private final int memorySlot;

    /** Persistent, because a watching condition is not active. */
    private final int ownTimerSlot;

    private final int intervalSlot;

    GateStep(StepLayout layout, Decoration<?> decoration, Decoration.Gated rule) {
        super(layout, decoration);
        code = new CodeRef<>(rule.gate(), layout);
        boolean polls = rule.everySeconds().isPresent();
        everyNanos = polls ? Durations.toNanos(rule.everySeconds().getAsDouble()) : 0;
        memorySlot = layout.persistentSlot();
        ownTimerSlot = guards || watches ? layout.persistentSlot() : NONE;
        intervalSlot = polls ? layout.persistentSlot() : NONE;
    }

    @Override
    boolean passes(Machine machine) {
        try {
            return code.in(machine).passes(machine.scope(this));
        } catch (Throwable thrown) {
            machine.report(this, thrown);
            return false;
        }
    }

    @Override
    boolean isCode() {
        return true;
    }

    @Override
    void setTimers(Machine machine) {
        if (intervalSlot != NONE) {
            machine.slots[machine.persistent(intervalSlot)] =
                    machine.schedule(everyNanos, everyNanos, token(OWN_TIMER));
        }
        try {
            code.in(machine).observing(machine.scope(this));
        } catch (Throwable thrown) {
            machine.report(this, thrown);
        }
    }

    @Override
    void cancelTimers(Machine machine) {
        machine.cancelTimer(machine.persistent(ownTimerSlot));
        if (intervalSlot != NONE) machine.cancelTimer(machine.persistent(intervalSlot));
    }

    @Override
    void setTimer(Machine machine, long nanos) {
        if (!machine.has(this, Machine.GUARDING | Machine.WATCHING)) {
            throw new IllegalStateException("a gate can set a timer only while it guards or watches");
        }
        int slot = machine.persistent(ownTimerSlot);
        machine.cancelTimer(slot);
        machine.slots[slot] = machine.schedule(nanos, TimerQueue.ONCE, token(OWN_TIMER));
    }

    @Override
    int timerFired(Machine machine, int which) {
        machine.markStale(this);
        return suspend();
    }

    void nodeStopped(Machine machine, Ending ending) {
        try {
            code.in(machine).nodeStopped(machine.scope(this), ending);
        } catch (Throwable thrown) {
            machine.report(this, thrown);
        }
    }

    @Override
    double secondsLeft(Machine machine) {
        if (!code.existsIn(machine)) return 0;
        // A snapshot may be taken from inside a call that is using the scope.
        Step interrupted = machine.calledStep();
        try {
            return code.in(machine).secondsLeft(machine.scope(this));
        } finally {
            machine.scope(interrupted);
        }
    }

    @Override
    int memorySlot() {
        return memorySlot;
    }
}
