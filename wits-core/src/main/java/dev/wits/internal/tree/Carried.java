package dev.wits.internal.tree;

import dev.wits.internal.runtime.NestedBehaviour;
import dev.wits.internal.runtime.Restoring;
import dev.wits.internal.runtime.RuntimeBehaviour;
import dev.wits.internal.runtime.Saving;
import dev.wits.internal.runtime.TimerBatch;
import dev.wits.internal.save.SaveReader;
import dev.wits.internal.save.SaveWriter;
import dev.wits.time.Clock;
import dev.wits.time.nanos.Durations;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What a tree that runs as a behaviour keeps from one run to the next: its cooldowns, and the nested behaviours that have their own. */
final class Carried {
    private static final long NOT_FROZEN = -1;

    private final Clock clock;

    // Both by the names of Program.carried.
    private final Map<String, Long> cooldownEnds = new LinkedHashMap<>(0);
    private final Map<String, Object> behaviours = new LinkedHashMap<>(0);

    /** The program whose behaviours those are. Another may bind its actions to other code. */
    private @Nullable Program program;

    private long frozenAtNanos = NOT_FROZEN;

    Carried(Clock clock) {
        this.clock = clock;
    }

    private long nanos() {
        return frozenAtNanos == NOT_FROZEN ? clock.nanos() : frozenAtNanos;
    }

    private void keep(String cooldown, long nanosLeft) {
        if (nanosLeft > 0)
            cooldownEnds.put(cooldown, nanosLeft > Durations.MAX_NANOS ? CooldownStep.FOREVER : nanos() + nanosLeft);
    }

    private long nanosLeft(long end) {
        return end == CooldownStep.FOREVER ? end : Math.max(0, end - nanos());
    }

    void takeFrom(Machine ended) {
        program = ended.program;
        program.carried.forEach((name, step) -> {
            if (step instanceof CooldownStep cooldown) keep(name, cooldown.nanosLeft(ended));
            else if (((TaskStep) step).code.ownIn(ended) instanceof RuntimeBehaviour<?> nested)
                behaviours.put(name, nested);
        });
    }

    void giveTo(Machine fresh) {
        cooldownEnds.forEach((name, end) -> {
            if (nanosLeft(end) > 0 && fresh.program.carried.get(name) instanceof CooldownStep cooldown)
                cooldown.begin(fresh, nanosLeft(end));
        });
        behaviours.forEach((name, nested) -> {
            if (fresh.program.equals(program) && fresh.program.carried.get(name) instanceof TaskStep task)
                task.code.give(fresh, nested);
        });
        cooldownEnds.clear();
        behaviours.clear();
    }

    void freeze() {
        frozenAtNanos = nanos();
        forEachNested(NestedBehaviour::freeze);
    }

    void thaw(TimerBatch timers) {
        long lost = clock.nanos() - nanos();
        cooldownEnds.replaceAll((name, end) -> end == CooldownStep.FOREVER ? end : end + lost);
        frozenAtNanos = NOT_FROZEN;
        forEachNested(nested -> nested.thaw(timers));
    }

    private void forEachNested(Consumer<NestedBehaviour<?>> action) {
        for (Object code : behaviours.values())
            Optional.ofNullable(RuntimeBehaviour.behind(code)).ifPresent(action);
    }

    void save(Saving saving) {
        SaveWriter out = saving.out;
        out.writeBoolean(frozenAtNanos != NOT_FROZEN);
        out.writeInt(cooldownEnds.size());
        cooldownEnds.forEach((name, end) -> {
            out.writeText(name);
            out.writeLong(nanosLeft(end));
        });
        behaviours.forEach((name, nested) -> {
            out.writeText(name);
            saving.state(nested);
        });
    }

    void restore(SaveReader in, Restoring restoring, Program current) {
        program = current;
        if (in.readBoolean()) frozenAtNanos = clock.nanos();
        for (int left = in.readInt(); left > 0; left--) {
            String name = in.readText();
            long nanosLeft = in.readLong();
            if (current.carried.containsKey(name)) keep(name, nanosLeft);
            else if (nanosLeft > 0) restoring.drop(name, "the tree no longer has that cooldown");
        }
        while (in.hasMore()) {
            String name = in.readText();
            SaveReader state = in.readGroup();
            if (!(current.carried.get(name) instanceof TaskStep task)) continue;
            Object code = task.code.make();
            restoring.state(state, code, task::toString);
            behaviours.put(name, code);
        }
    }
}
