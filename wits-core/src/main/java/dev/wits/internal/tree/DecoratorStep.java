package dev.wits.internal.tree;

import dev.wits.behaviour.Ending;
import dev.wits.internal.runtime.TimerQueue;
import dev.wits.tree.Decoration;
import dev.wits.tree.Decorator;
import dev.wits.tree.Verdict;
import java.util.Objects;

/** Runs a {@link Decorator}. */
final class DecoratorStep extends Step {
    private final CodeRef<Decorator<Object>> code;
    private final String label;

    DecoratorStep(Compiler compiler, Decoration<?> decoration, Decoration.Wrapped rule) {
        super(compiler, 2, 1, decoration);
        code = new CodeRef<>(rule.decorator(), compiler);
        label = decoration.label();
    }

    @Override
    int enter(Machine machine) {
        Verdict verdict = code.in(machine).enter(machine.scope(this));
        return continues(verdict) ? beginIteration(machine, index + 1) : finish(verdict == Verdict.SUCCEED);
    }

    @Override
    int childEnded(Machine machine, Step child, boolean succeeded) {
        Verdict verdict = code.in(machine).childEnded(machine.scope(this), succeeded);
        return continues(verdict) ? repeat(machine, child.index) : finish(verdict == Verdict.SUCCEED);
    }

    @Override
    int timerFired(Machine machine, int which) {
        if (which == REPEAT_TIMER) return beginIteration(machine, index + 1);
        int transition;
        try {
            Verdict verdict = code.in(machine).timerFired(machine.scope(this));
            if (continues(verdict)) return suspend();
            transition = finish(verdict == Verdict.SUCCEED);
        } catch (Throwable thrown) {
            transition = machine.fail(this, thrown);
        }
        machine.setAbortCause(node, label, "ran out");
        machine.abortInside(this);
        return transition;
    }

    private static boolean continues(Verdict verdict) {
        return Objects.requireNonNull(verdict, "the decorator returned null") == Verdict.CONTINUE;
    }

    @Override
    void leave(Machine machine, Ending ending) {
        try {
            if (code.existsIn(machine)) code.in(machine).exit(machine.scope(this), ending);
        } catch (Throwable thrown) {
            machine.report(this, thrown);
        }
    }

    @Override
    void setTimer(Machine machine, long nanos) {
        machine.setTimer(this, OWN_TIMER, nanos, TimerQueue.ONCE);
    }

    @Override
    double secondsLeft(Machine machine) {
        return machine.timers().secondsLeft(machine.slots[timerSlot + OWN_TIMER]);
    }

    @Override
    CodeRef<?> code() {
        return code;
    }
}
