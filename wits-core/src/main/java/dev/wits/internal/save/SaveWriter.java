package dev.wits.internal.save;

import dev.wits.behaviour.StateWriter;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.Function;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/** Writes the values of one save into memory. What it cannot write is an {@link IllegalArgumentException}. */
public final class SaveWriter implements StateWriter {
    /** The bytes that are kept free for a group's length. Few groups need more, and are moved then. */
    private static final int USUAL_PREFIX = 2;

    // For each character.
    private static final int USUAL_BYTES = 160;
    private static final int USUAL_TEXTS = 3;

    private static final int MOST_EXPECTED = 100_000;

    private final Function<Object, @Nullable String> ids;
    private final TextTable texts;
    private final Bytes values;

    // A character names its target several times running: in its step, its claim and its memory.
    private @Nullable Object lastObject;
    private int lastId;

    /** Takes about how many characters there are, to make room for. */
    public SaveWriter(Function<Object, @Nullable String> ids, int characters) {
        this.ids = ids;
        int expected = Math.min(characters + 1, MOST_EXPECTED);
        texts = new TextTable(USUAL_TEXTS * expected);
        values = new Bytes(USUAL_BYTES * expected);
    }

    private void write(int tag, long payload) {
        values.writeVarint(payload << SaveFormat.TAG_BITS | tag);
    }

    private void writeConstant(int payload) {
        values.writeByte(payload << SaveFormat.TAG_BITS | SaveFormat.CONSTANT);
    }

    private static long zigzag(long value) {
        return value << 1 ^ value >> 63;
    }

    public void writeNull() {
        writeConstant(0);
    }

    /** Writes what reads as an object that no longer exists. */
    public void writeGone() {
        writeConstant(3);
    }

    @Override
    public void writeBoolean(boolean value) {
        writeConstant(value ? 2 : 1);
    }

    @Override
    public void writeInt(int value) {
        if (value >= 0 && value < SaveFormat.ONE_BYTE_NUMBERS) values.writeByte(value << SaveFormat.ONE_BYTE_SHIFT);
        else write(SaveFormat.LONG, zigzag(value));
    }

    @Override
    public void writeLong(long value) {
        if (zigzag(value) >>> (Long.SIZE - SaveFormat.TAG_BITS) == 0) {
            write(SaveFormat.LONG, zigzag(value));
        } else {
            values.writeByte(SaveFormat.WIDE_LONG);
            values.writeEightBytes(value);
        }
    }

    @Override
    public void writeDouble(double value) {
        if (Double.compare(value, (int) value) == 0) {
            write(SaveFormat.WHOLE_DOUBLE, zigzag((int) value));
        } else {
            values.writeByte(SaveFormat.WIDE_DOUBLE);
            values.writeEightBytes(Double.doubleToLongBits(value));
        }
    }

    /** Writes a text, which takes its bytes only once in a save. */
    public void writeText(@Nullable String text) {
        if (text == null) writeNull();
        else write(SaveFormat.TEXT, texts.numberOfName(text));
    }

    @Override
    public void writeObject(@Nullable Object value) {
        if (value == null) writeNull();
        else if (!tryWriteObject(value))
            throw new IllegalArgumentException("the mapping has no id for " + describe(value));
    }

    /** Writes an object, or returns false if it needs an id and has none. */
    public boolean tryWriteObject(Object value) {
        if (value instanceof String text) writeText(text);
        else if (value instanceof Double number) writeDouble(number);
        else if (value instanceof Boolean flag) writeBoolean(flag);
        else if (value instanceof Long number) writeLong(number);
        else if (value instanceof Integer number) write(SaveFormat.BOXED_INT, zigzag(number));
        else return tryWriteId(value);
        return true;
    }

    @SuppressWarnings("ReferenceEquality") // Equal objects may still have different ids.
    private boolean tryWriteId(Object value) {
        if (value != lastObject) {
            String id = ids.apply(value);
            if (id == null) return false;
            lastId = texts.numberOf(id);
            lastObject = value;
        }
        write(SaveFormat.ID, lastId);
        return true;
    }

    static String describe(Object value) {
        return "the " + value.getClass().getSimpleName() + " '" + value + "'";
    }

    /** Opens a group, and returns what {@link #endGroup} needs. */
    public int beginGroup() {
        values.reserve(USUAL_PREFIX);
        values.length += USUAL_PREFIX;
        return values.length;
    }

    public void endGroup(int start) {
        int length = values.length - start;
        long head = (long) length << SaveFormat.TAG_BITS | SaveFormat.GROUP;
        if (head >>> (7 * USUAL_PREFIX) != 0) {
            endLongGroup(start, length, head);
            return;
        }
        values.array[start - 2] = (byte) (head | 0x80);
        values.array[start - 1] = (byte) (head >>> 7);
    }

    private void endLongGroup(int start, int length, long head) {
        int more = 0;
        while (head >>> (7 * (USUAL_PREFIX + more)) != 0) more++;
        values.reserve(more);
        System.arraycopy(values.array, start, values.array, start + more, length);
        values.length += more;
        for (int at = start - USUAL_PREFIX; at < start + more; at++, head >>>= 7) {
            values.array[at] = (byte) (at < start + more - 1 ? head | 0x80 : head);
        }
    }

    /** Ends the save, and returns its bytes in two parts, so that the larger need not be copied. */
    public List<ByteBuffer> finish() {
        int length = Integer.BYTES + texts.bytes.length + values.length;
        if (length > SaveFormat.MAX_BODY_BYTES) throw Bytes.tooMany();
        Bytes head = new Bytes(0);
        head.reserve(SaveFormat.HEADER_BYTES + Integer.BYTES + texts.bytes.length);
        head.writeFixed(SaveFormat.MAGIC, Integer.BYTES);
        head.writeFixed(SaveFormat.VERSION, Integer.BYTES);
        head.writeFixed(length, Integer.BYTES);
        head.writeFixed(texts.count(), Integer.BYTES);
        head.write(texts.bytes.array, texts.bytes.length);
        CRC32 checksum = new CRC32();
        checksum.update(head.array, 0, head.length);
        checksum.update(values.array, 0, values.length);
        values.writeFixed(checksum.getValue(), Integer.BYTES);
        return List.of(ByteBuffer.wrap(head.array, 0, head.length), ByteBuffer.wrap(values.array, 0, values.length));
    }
}
