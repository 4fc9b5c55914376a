package dev.wits.internal.save;

import dev.wits.behaviour.StateReader;
import dev.wits.internal.types.Primitives;
import org.jspecify.annotations.Nullable;

/** Reads the values of one group, in order. A value that is not what was asked for is an {@link IllegalArgumentException}. */
public final class SaveReader implements StateReader {
    private static final int ONE_BYTE_BITS = (SaveFormat.ONE_BYTE_NUMBERS - 1) << SaveFormat.ONE_BYTE_SHIFT;

    int position;
    private final SaveFile file;
    private final byte[] bytes;
    private final int end;
    private final int depth;

    SaveReader(SaveFile file, int position, int end, int depth) {
        this.file = file;
        this.bytes = file.bytes;
        this.position = position;
        this.end = end;
        this.depth = depth;
    }

    /** Returns a second reader of what is left. */
    public SaveReader copy() {
        return new SaveReader(file, position, end, depth);
    }

    @Override
    public boolean hasMore() {
        return position < end;
    }

    long readVarint() {
        // Most values take one byte or two.
        int at = position;
        if (end - at < 2) return readLongerVarint();
        int first = bytes[at];
        if (first >= 0) {
            position = at + 1;
            return first;
        }
        int second = bytes[at + 1];
        if (second >= 0) {
            position = at + 2;
            return (first & 0x7F) | second << 7;
        }
        if (end - at < 3 || bytes[at + 2] < 0) return readLongerVarint();
        position = at + 3;
        return (first & 0x7F) | (second & 0x7F) << 7 | bytes[at + 2] << 14;
    }

    private long readLongerVarint() {
        int at = position;
        if (at >= end) throw new IllegalArgumentException("more was read than had been saved");
        long value = 0;
        for (int shift = 0; shift < Long.SIZE && at < end; shift += 7) {
            byte next = bytes[at++];
            value |= (next & 0x7FL) << shift;
            if (next < 0) continue;
            position = at;
            return value;
        }
        throw SaveFile.damaged("a number in it has no end");
    }

    /** Moves on by some bytes, and returns where they begin. */
    int pass(long count) {
        if (count < 0 || count > end - position) throw SaveFile.damaged("a part of it is longer than the whole");
        position += (int) count;
        return position - (int) count;
    }

    /** Reads a value that must have this tag, and returns its payload. */
    private long read(int tag, String wanted) {
        long head = readVarint();
        if (SaveFormat.tagOf(head) != tag) throw mismatch(wanted);
        return SaveFormat.payloadOf(head);
    }

    private static long signed(long head) {
        long payload = SaveFormat.payloadOf(head);
        return payload >>> 1 ^ -(payload & 1);
    }

    private long wide() {
        return file.view.getLong(pass(Long.BYTES));
    }

    private static IllegalArgumentException mismatch(String wanted) {
        return new IllegalArgumentException(wanted + " was read where something else had been saved");
    }

    /** Reads a null and returns true, if that comes next. */
    public boolean readsNull() {
        boolean isNull = hasMore() && bytes[position] == SaveFormat.CONSTANT;
        if (isNull) position++;
        return isNull;
    }

    @Override
    public boolean readBoolean() {
        long payload = read(SaveFormat.CONSTANT, "a boolean");
        if (payload != 1 && payload != 2) throw mismatch("a boolean");
        return payload == 2;
    }

    @Override
    public int readInt() {
        int at = position;
        if (at < end && (bytes[at] & ~ONE_BYTE_BITS) == 0) {
            position = at + 1;
            return bytes[at] >> SaveFormat.ONE_BYTE_SHIFT;
        }
        long value = readLong();
        if (value != (int) value) throw outOfRange(Integer.MIN_VALUE, Integer.MAX_VALUE);
        return (int) value;
    }

    /** Reads a number from 0 up to, but not including, a count. */
    public int readIndex(int count) {
        return (int) readLong(0, count - 1L);
    }

    /** Reads how many of something follow, for which room is to be made. */
    public int readCount() {
        return (int) readLong(0, Math.min(end - position, SaveFormat.MAX_COUNT));
    }

    public long readLong(long least, long most) {
        long value = readLong();
        if (value < least || value > most) throw outOfRange(least, most);
        return value;
    }

    private static IllegalArgumentException outOfRange(long least, long most) {
        return mismatch("a number from " + least + " to " + most);
    }

    @Override
    public long readLong() {
        long head = readVarint();
        if (SaveFormat.tagOf(head) == SaveFormat.LONG) return signed(head);
        if (head == SaveFormat.WIDE_LONG) return wide();
        throw mismatch("a whole number");
    }

    @Override
    public double readDouble() {
        long head = readVarint();
        if (SaveFormat.tagOf(head) == SaveFormat.WHOLE_DOUBLE) return (double) signed(head);
        if (head == SaveFormat.WIDE_DOUBLE) return Double.longBitsToDouble(wide());
        throw mismatch("a double");
    }

    public String readText() {
        return readName().toString();
    }

    /** Reads a text that is to be looked up. */
    public SavedName readName() {
        return file.name(read(SaveFormat.TEXT, "text"));
    }

    public @Nullable String readTextOrNull() {
        return readsNull() ? null : readText();
    }

    /** Returns a reader of the group that comes next, which may be used at any later time, and moves past it. */
    public SaveReader readGroup() {
        int start = pass(read(SaveFormat.GROUP, "a group"));
        if (depth == SaveFormat.MAX_DEPTH) throw SaveFile.damaged("its parts lie too deep in one another");
        return new SaveReader(file, start, position, depth + 1);
    }

    public @Nullable SaveReader readGroupOrNull() {
        return readsNull() ? null : readGroup();
    }

    /** Returns the id of the object that comes next without reading it, or null if it is no object of the game's. */
    public @Nullable String peekId() {
        long head = copy().readVarint();
        return SaveFormat.tagOf(head) == SaveFormat.ID
                ? file.name(SaveFormat.payloadOf(head)).toString()
                : null;
    }

    /** Reads an object of any class. It is null if null was written, or if the object no longer exists. */
    public @Nullable Object readObject() {
        long head = readVarint();
        long payload = SaveFormat.payloadOf(head);
        return switch (SaveFormat.tagOf(head)) {
            case SaveFormat.LONG -> Long.valueOf(signed(head));
            case SaveFormat.WHOLE_DOUBLE -> Double.valueOf((double) signed(head));
            case SaveFormat.BOXED_INT -> Integer.valueOf((int) signed(head));
            case SaveFormat.TEXT -> file.name(payload).toString();
            case SaveFormat.ID -> file.object(payload);
            case SaveFormat.CONSTANT -> (payload == 1 || payload == 2) ? Boolean.valueOf(payload == 2) : null;
            case SaveFormat.WIDE -> payload == 0 ? (Object) wide() : (Object) Double.longBitsToDouble(wide());
            default -> throw mismatch("an object");
        };
    }

    @Override
    public <T> @Nullable T readObject(Class<T> type) {
        Object value = readObject();
        Class<T> wanted = Primitives.wrap(type);
        if (value == null || wanted.isInstance(value)) return wanted.cast(value);
        throw new IllegalArgumentException(
                "a " + type.getSimpleName() + " was read where " + SaveWriter.describe(value) + " had been saved");
    }
}
