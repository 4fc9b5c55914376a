package dev.wits.internal.agent.core;

import dev.wits.internal.runtime.Restoring;
import dev.wits.internal.runtime.Saving;
import dev.wits.internal.save.SaveReader;
import dev.wits.internal.save.SaveWriter;
import dev.wits.internal.save.SavedName;
import dev.wits.time.nanos.Durations;
import java.util.Collection;
import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;

/** The small values that all parts of an agent write to a save in the same way. */
public final class SavedValues {
    /** More than the characters that fit into a save. */
    private static final int MOST_POSITIONS = 1 << 20;

    /** Stands for a game object that a memory names, and that had no id or no longer exists. */
    private static final class Gone {
        @Override
        public String toString() {
            return "something that is gone";
        }
    }

    /** For one save: by list, the positions of each member. */
    private static final class Positions {
        final IdentityHashMap<Collection<?>, ListPositions> byList = new IdentityHashMap<>();
    }

    private SavedValues() {}

    public static void writeConstant(SaveWriter out, @Nullable Enum<?> constant) {
        out.writeText(constant == null ? null : constant.name());
    }

    public static <E extends Enum<E>> @Nullable E readConstantOrNull(SaveReader in, E[] constants) {
        return in.readsNull() ? null : readConstant(in, constants);
    }

    public static <E extends Enum<E>> E readConstant(SaveReader in, E[] constants) {
        SavedName name = in.readName();
        E constant = name.in(constants, SavedValues::named);
        if (constant == null) throw new IllegalArgumentException("'" + name + "' means nothing here");
        return constant;
    }

    private static <E extends Enum<E>> @Nullable E named(E[] constants, String name) {
        for (E constant : constants) if (constant.name().equals(name)) return constant;
        return null;
    }

    /** Returns a bit if it is set. A part begins with such bits, and they say which of its rarer values follow. */
    public static int bit(int bit, boolean isSet) {
        return isSet ? bit : 0;
    }

    public static boolean has(int bits, int bit) {
        return (bits & bit) != 0;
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
        if (thing == null) out.writeNull();
        else if (thing instanceof Gone || !out.tryWriteObject(thing)) out.writeGone();
    }

    public static @Nullable Object readRemembered(SaveReader in) {
        if (in.readsNull()) return null;
        Object thing = in.readObject();
        return thing == null ? new Gone() : thing;
    }

    /** Writes where something stands in one of the runtime's lists, whose order decides who comes first. Only a whole save has that. */
    public static void writePositions(Saving saving, Collection<?> list, Object member) {
        if (saving.isWhole && !list.isEmpty()) {
            saving.shared(Positions.class, Positions::new)
                    .byList
                    .computeIfAbsent(list, ListPositions::new)
                    .write(member, saving.out);
        }
        saving.out.writeNull();
    }

    /** Does the same for a member that knows its position, which is -1 if it is not in the list. */
    public static void writePosition(Saving saving, int position) {
        saving.out.writeInt(saving.isWhole ? position : -1);
    }

    /** Has it put back into its list once every character is there, and returns whether it was in it. */
    public static <T> boolean readPositions(SaveReader in, Restoring restoring, Collection<T> list, T member) {
        boolean listed = false;
        for (; !in.readsNull(); listed = true) restoring.afterwards(in.readInt(), () -> list.add(member));
        return listed;
    }

    /** Reads what {@link #writePosition} wrote. It is -1 too for a position that would take much memory to give back. */
    public static int readPosition(SaveReader in) {
        int position = (int) in.readLong(-1, Integer.MAX_VALUE);
        return position < MOST_POSITIONS ? position : -1;
    }
}
