package dev.wits.internal.agent.core;

import dev.wits.internal.runtime.Restoring;
import dev.wits.internal.runtime.Saving;
import dev.wits.internal.save.SaveReader;
import dev.wits.internal.save.SaveWriter;
import dev.wits.time.nanos.Durations;
import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;

/** The small values that all parts of an agent write to a save in the same way. */
public final class SavedValues {
    /** Stands for a game object that a memory names, and that had no id or no longer exists. */
    private static final class Gone {
        @Override
        public String toString() {
            return "something that is gone";
        }
    }

    /** For one save: by list, the positions of each member. */
    private static final class Positions {
        final IdentityHashMap<Iterable<?>, ListPositions> byList = new IdentityHashMap<>();
    }

    private SavedValues() {}

    public static void writeConstant(SaveWriter out, @Nullable Enum<?> constant) {
        out.writeText(constant == null ? null : constant.name());
    }

    public static <E extends Enum<E>> @Nullable E readConstantOrNull(SaveReader in, E[] constants) {
        return in.readsNull() ? null : readConstant(in, constants);
    }

    public static <E extends Enum<E>> E readConstant(SaveReader in, E[] constants) {
        String name = in.readText();
        for (E constant : constants) if (constant.name().equals(name)) return constant;
        throw new IllegalArgumentException("'" + name + "' means nothing here");
    }

    /** Packs flags into a number, the first into the lowest bit. */
    public static void writeFlags(SaveWriter out, boolean... flags) {
        int bits = 0;
        for (int i = 0; i < flags.length; i++) bits |= flags[i] ? 1 << i : 0;
        out.writeInt(bits);
    }

    public static boolean flag(int bits, int position) {
        return (bits >>> position & 1) != 0;
    }

    /** Writes an instant as its distance from another, so that it means the same on any clock. */
    public static void writeInstant(SaveWriter out, long nanos, long nowNanos) {
        out.writeLong(nanos - nowNanos);
    }

    public static long readInstant(SaveReader in, long nowNanos) {
        return nowNanos + in.readLong(-Durations.MAX_NANOS, Durations.MAX_NANOS);
    }

    /** Writes a game object that is only remembered. A game has no id for an apple that was eaten, and that must refuse no save. */
    public static void writeRemembered(SaveWriter out, @Nullable Object thing) {
        out.writeBoolean(thing != null);
        if (thing != null && (thing instanceof Gone || !out.tryWriteObject(thing))) out.writeNull();
    }

    public static @Nullable Object readRemembered(SaveReader in) {
        if (!in.readBoolean()) return null;
        Object thing = in.readObject();
        return thing == null ? new Gone() : thing;
    }

    /** Writes where something stands in one of the runtime's lists, whose order decides who comes first. Only a whole save has that. */
    public static void writePositions(Saving saving, Iterable<?> list, Object member) {
        if (saving.isWhole) {
            saving.shared(Positions.class, Positions::new)
                    .byList
                    .computeIfAbsent(list, ListPositions::new)
                    .write(member, saving.out);
        }
        saving.out.writeNull();
    }

    /** Has it put back into its list once every character is there, and returns whether it was in it. */
    public static boolean readPositions(SaveReader in, Restoring restoring, Runnable add) {
        boolean listed = false;
        for (; !in.readsNull(); listed = true) restoring.afterwards(in.readInt(), add);
        return listed;
    }
}
