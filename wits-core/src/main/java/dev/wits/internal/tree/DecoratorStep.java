package dev.wits.internal.tree;

import dev.wits.behaviour.Ending;
import dev.wits.internal.runtime.TimerQueue;
import dev.wits.time.Timers;
import dev.wits.tree.Decoration;
import dev.wits.tree.Decorator;
import dev.wits.tree.Verdict;
import java.util.Objects;

/** Runs a {@link Decorator}. */
final class DecoratorStep extends DecorationStep {
    private final CodeRef<Decorator<Object>> code;
    private final int memorySlot;
    private final int timerSlot;
    private final Repeater repeater;

    DecoratorStep(StepLayout layout, Decoration<?> decoration, Decoration.Wrapped rule) {
        super(layout, decoration);
        code = new CodeRef<>(rule.decorator(), layout);
        memorySlot = layout.persistentSlot();
        timerSlot = layout.transientSlot();
        repeater = new Repeater(this, layout);
    }

    @Override
    int enter(Machine machine) {
        machine.slots[timerSlot] = Timers.NONE;
        repeater.reset(machine);
        try {
            Verdict verdict = code.in(machine).enter(machine.scope(this));
            return continues(verdict) ? repeater.begin(machine, index + 1) : finish(verdict == Verdict.SUCCEED);
        } catch (Throwable thrown) {
            return machine.fail(this, thrown);
        }
    }

    @Override
    int childEnded(Machine machine, Step child, boolean succeeded) {
        try {
            Verdict verdict = code.in(machine).childEnded(machine.scope(this), succeeded);
            return continues(verdict)
                    ? repeater.repeat(machine, this, child.index)
                    : finish(verdict == Verdict.SUCCEED);
        } catch (Throwable thrown) {
            return machine.fail(this, thrown);
        }
    }

    @Override
    int timerFired(Machine machine, int which) {
        if (which == REPEAT_TIMER) return repeater.begin(machine, index + 1);
        int transition;
        try {
            Verdict verdict = code.in(machine).timerFired(machine.scope(this));
            if (continues(verdict)) return suspend();
            transition = finish(verdict == Verdict.SUCCEED);
        } catch (Throwable thrown) {
            transition = machine.fail(this, thrown);
        }
        machine.setAbortCause(node, decoration.label(), "ran out");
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
        machine.cancelTimer(timerSlot);
        repeater.cancel(machine);
    }

    @Override
    void setTimer(Machine machine, long nanos) {
        machine.cancelTimer(timerSlot);
        machine.slots[timerSlot] = machine.schedule(nanos, TimerQueue.ONCE, token(OWN_TIMER));
    }

    @Override
    double secondsLeft(Machine machine) {
        return machine.has(this, Machine.ACTIVE) ? machine.timers().secondsLeft(machine.slots[timerSlot]) : 0;
    }

    @Override
    int memorySlot() {
        return memorySlot;
    }
}
