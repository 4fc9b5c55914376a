package dev.wits.internal.tree;

import dev.wits.internal.runtime.TimerQueue;
import dev.wits.time.Timers;

/**
 * The one rule of repeating: the next iteration begins at once, unless the last began in this tick. So nothing spins.
 */
final class Repeater {
    private final int bodyToken;

    /** Holds the tick in which the iteration began or, between iterations, the timer that begins the next. */
    private final int slot;

    Repeater(Step owner, StepLayout layout) {
        bodyToken = owner.token(Step.REPEAT_TIMER);
        slot = layout.transientSlot();
    }

    /** Forgets what another step left in the slot. */
    void reset(Machine machine) {
        machine.slots[slot] = Timers.NONE;
    }

    /** Returns the transition that begins an iteration. Ticks are stored negated, which no timer's handle is. */
    int begin(Machine machine, int body) {
        machine.slots[slot] = -machine.tick();
        return Step.enter(body);
    }

    int repeat(Machine machine, Step owner, int body) {
        if (machine.slots[slot] != -machine.tick()) return begin(machine, body);
        machine.slots[slot] = machine.schedule(0, TimerQueue.ONCE, bodyToken);
        return owner.suspend();
    }

    void cancel(Machine machine) {
        if (machine.slots[slot] > 0) machine.cancelTimer(slot);
    }
}
