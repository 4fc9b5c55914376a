package dev.wits.internal.tree;

import dev.wits.behaviour.Ending;
import dev.wits.internal.runtime.TimerQueue;
import dev.wits.time.nanos.Durations;
import dev.wits.tree.Abort;
import dev.wits.tree.Decoration;
import dev.wits.tree.Gate;
import java.util.OptionalDouble;

/** A condition in code: a check, or the game's own {@link Gate}. */
final class GateStep extends ConditionStep {
    private final CodeRef<Gate<Object>> code;
    private final long everyNanos;

    GateStep(Compiler compiler, Decoration<?> decoration, Decoration.Gated rule) {
        super(compiler, decoration.abort() == Abort.NONE ? 0 : 2, 1, decoration);
        code = new CodeRef<>(rule.gate(), compiler);
        OptionalDouble every = rule.everySeconds();
        everyNanos = every.isPresent() ? Durations.toNanos(every.getAsDouble()) : TimerQueue.ONCE;
    }

    @Override
    boolean test(Machine machine) {
        return code.in(machine).passes(machine.scope(this));
    }

    @Override
    boolean isCode() {
        return true;
    }

    @Override
    void observingBegan(Machine machine) {
        if (everyNanos != TimerQueue.ONCE) machine.setTimer(this, REPEAT_TIMER, everyNanos, everyNanos);
        try {
            code.in(machine).observing(machine.scope(this));
        } catch (Throwable thrown) {
            machine.report(this, thrown);
        }
    }

    @Override
    void setTimer(Machine machine, long nanos) {
        if (!machine.has(this, Machine.GUARDING | Machine.WATCHING)) {
            throw new IllegalStateException("a gate can set a timer only while it guards or watches");
        }
        machine.setTimer(this, OWN_TIMER, nanos, TimerQueue.ONCE);
    }

    @Override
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
    CodeRef<?> code() {
        return code;
    }

    @Override
    long periodNanos(int which) {
        return which == REPEAT_TIMER ? everyNanos : TimerQueue.ONCE;
    }
}
