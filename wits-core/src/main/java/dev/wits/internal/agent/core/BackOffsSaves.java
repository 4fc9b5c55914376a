package dev.wits.internal.agent.core;

import dev.wits.agent.BackOff;
import dev.wits.internal.runtime.Restoring;
import dev.wits.internal.runtime.SavedTimer;
import dev.wits.internal.runtime.Saving;
import dev.wits.internal.runtime.TimerQueue;
import dev.wits.internal.save.SaveReader;
import dev.wits.internal.save.SaveWriter;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes and reads what has failed a character. */
public final class BackOffsSaves {
    private static final Failure.Kind[] KINDS = Failure.Kind.values();
    private static final BackOff.Cause[] CAUSES = BackOff.Cause.values();

    private BackOffsSaves() {}

    public static void write(BackOffs backOffs, Saving saving) {
        SaveWriter out = saving.out;
        if (backOffs.isEmpty()
                && backOffs.ordered == null
                && backOffs.frozenAtNanos == BackOffs.NOT_FROZEN
                && !saving.host.timers().isSet(backOffs.timer)) {
            out.writeNull();
            return;
        }
        int group = out.beginGroup();
        out.writeBoolean(backOffs.frozenAtNanos != BackOffs.NOT_FROZEN);
        out.writeLong(backOffs.sequence);
        out.writeText(backOffs.ordered);
        out.writeLong(backOffs.orderedAfter);
        saving.timer(backOffs.timer);
        for (Failure failure : backOffs.all()) write(failure, out, backOffs.now());
        out.endGroup(group);
    }

    private static void write(Failure failure, SaveWriter out, long now) {
        SavedValues.writeConstant(out, failure.key.kind());
        out.writeText(failure.key.name());
        SavedValues.writeRemembered(out, failure.key.thing());
        SavedValues.writeConstant(out, failure.cause);
        out.writeText(failure.action);
        out.writeInt(failure.times);
        out.writeLong(failure.sequence);
        out.writeText(failure.avoidedFor);
        out.writeBoolean(failure.isPresent);
        SavedValues.writeInstant(out, failure.atNanos, now);
        out.writeBoolean(failure.wasLeftOut());
        if (!failure.wasLeftOut()) return;
        SavedValues.writeInstant(out, failure.untilNanos, now);
        SavedValues.writeInstant(out, failure.busyUntilNanos, now);
    }

    public static void read(BackOffs backOffs, SaveReader outer, Restoring restoring) {
        SaveReader in = outer.readGroupOrNull();
        if (in == null) return;
        if (in.readBoolean()) backOffs.freeze();
        backOffs.sequence = in.readLong(0, Long.MAX_VALUE / 2);
        backOffs.ordered = in.readTextOrNull();
        backOffs.orderedAfter = in.readLong();
        backOffs.timer = restoring.timer(SavedTimer.read(in), TimerQueue.ONCE, backOffs, 0);
        Map<Failure.Key, Failure> failures = new LinkedHashMap<>(BackOffs.USUAL_CAPACITY);
        while (in.hasMore() && failures.size() < BackOffs.MOST_FAILURES) {
            Failure failure = read(in, backOffs);
            failures.put(failure.key, failure);
        }
        backOffs.restore(failures);
    }

    private static Failure read(SaveReader in, BackOffs backOffs) {
        Failure failure = new Failure(
                new Failure.Key(SavedValues.readConstant(in, KINDS), in.readText(), SavedValues.readRemembered(in)));
        failure.cause = SavedValues.readConstant(in, CAUSES);
        failure.action = in.readText();
        failure.times = in.readIndex(Integer.MAX_VALUE);
        failure.sequence = in.readLong(1, backOffs.sequence);
        failure.avoidedFor = in.readTextOrNull();
        failure.isPresent = in.readBoolean();
        failure.atNanos = SavedValues.readInstant(in, backOffs.now());
        if (!in.readBoolean()) return failure;
        failure.untilNanos = SavedValues.readInstant(in, backOffs.now());
        failure.busyUntilNanos = SavedValues.readInstant(in, backOffs.now());
        return failure;
    }

    /** Writes a reference to one of a character's failures, which may have been forgotten since. */
    public static void writeReference(BackOffs backOffs, @Nullable Failure failure, SaveWriter out) {
        if (failure == null) out.writeNull();
        else out.writeLong(backOffs.all().contains(failure) ? failure.sequence : 0);
    }

    public static @Nullable Failure readReference(BackOffs backOffs, SaveReader in) {
        if (in.readsNull()) return null;
        long sequence = in.readLong();
        for (Failure failure : backOffs.all()) if (failure.sequence == sequence) return failure;
        return new Failure(new Failure.Key(Failure.Kind.ACTION, "", null));
    }
}
