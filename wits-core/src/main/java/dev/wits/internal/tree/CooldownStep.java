package dev.wits.internal.tree;

import dev.wits.behaviour.Ending;
import dev.wits.blackboard.FlagKey;
import dev.wits.blackboard.Key;
import dev.wits.internal.runtime.TimerQueue;
import dev.wits.time.nanos.Durations;
import dev.wits.tree.Decoration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A cooldown. Its number is the time at which it passes again, by {@link Machine#nanos}. One with a key is a condition on that flag
 * instead, and leaves the time to the board.
 */
final class CooldownStep extends ConditionStep {
    static final long FOREVER = Long.MAX_VALUE;

    private final long nanos;
    private final @Nullable FlagKey key;

    CooldownStep(Compiler compiler, Decoration<?> decoration, Decoration.Cooldown rule) {
        super(compiler, decoration.abort().watches() ? 1 : 0, 1, decoration);
        nanos = Double.isInfinite(rule.seconds()) ? FOREVER : Durations.toNanos(rule.seconds());
        key = rule.key().orElse(null);
    }

    @Override
    List<Key<?>> keys() {
        return key == null ? List.of() : List.of(key);
    }

    @Override
    boolean test(Machine machine) {
        return key == null ? memory(machine) == 0 : !machine.board().get(key);
    }

    @Override
    boolean isCode() {
        return key == null;
    }

    @Override
    void observingBegan(Machine machine) {
        long left = memory(machine);
        if (left > 0 && left != FOREVER) machine.setTimer(this, OWN_TIMER, left, TimerQueue.ONCE);
    }

    @Override
    void nodeStopped(Machine machine, Ending ending) {
        begin(machine, nanos);
    }

    /** Has it refuse for some time from now. One that was for ever before a patch, and no longer is, takes its new duration. */
    void begin(Machine machine, long nanosLeft) {
        long duration = nanosLeft == FOREVER ? nanos : Math.min(nanosLeft, Durations.MAX_NANOS);
        if (key == null) {
            machine.slots[numberSlot] = duration == FOREVER ? FOREVER : machine.nanos() + duration;
            return;
        }
        try {
            machine.board().set(key, true);
            if (duration != FOREVER) machine.board().expire(key, Durations.toSeconds(duration), machine.timers());
        } catch (Throwable thrown) {
            machine.report(this, thrown);
        }
    }

    /** Returns the time left that would end with the instance: its own, or that of a flag on the instance's own board. */
    long nanosLeft(Machine machine) {
        if (key == null) return memory(machine);
        if (!machine.program.ownKeys.contains(key) || passes(machine)) return 0;
        return nanos == FOREVER && secondsLeft(machine) == 0 ? FOREVER : Durations.toNanos(secondsLeft(machine));
    }

    /** Makes up for time in which the instance was frozen. */
    void postpone(Machine machine, long lostNanos) {
        long left = memory(machine);
        if (left > 0 && left != FOREVER) machine.slots[numberSlot] += lostNanos;
    }

    /** Returns its own time left. */
    @Override
    long memory(Machine machine) {
        long end = machine.slots[numberSlot];
        return end == FOREVER ? FOREVER : Math.max(0, end - machine.nanos());
    }

    @Override
    void restoreMemory(Machine machine, long left) {
        if (left > 0) begin(machine, left);
    }

    @Override
    double secondsLeft(Machine machine) {
        if (key != null) return machine.board().secondsLeft(key);
        return memory(machine) == FOREVER ? 0 : Durations.toSeconds(memory(machine));
    }
}
