package dev.wits.internal.save;

import dev.wits.behaviour.StateWriter;
import java.util.function.Function;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/** Writes the values of one save into memory. What it cannot write is an {@link IllegalArgumentException}. */
public final class SaveWriter implements StateWriter {
    /** The bytes that are kept free for a group's length. Few groups need more, and are moved then. */
    private static final int USUAL_PREFIX = 2;

    private final Function<Object, @Nullable String> ids;
    private final TextTable texts = new TextTable();
    private final Bytes values = new Bytes(256);

    public SaveWriter(Function<Object, @Nullable String> ids) {
        this.ids = ids;
    }

    private void write(int tag, long payload) {
        values.writeVarint(payload << SaveFormat.TAG_BITS | tag);
    }

    private static long zigzag(long value) {
        return value << 1 ^ value >> 63;
    }

    public void writeNull() {
        write(SaveFormat.CONSTANT, 0);
    }

    @Override
    public void writeBoolean(boolean value) {
        write(SaveFormat.CONSTANT, value ? 2 : 1);
    }

    @Override
    public void writeInt(int value) {
        write(SaveFormat.LONG, zigzag(value));
    }

    @Override
    public void writeLong(long value) {
        if (zigzag(value) >>> (Long.SIZE - SaveFormat.TAG_BITS) == 0) {
            write(SaveFormat.LONG, zigzag(value));
        } else {
            write(SaveFormat.WIDE, 0);
            values.writeFixed(value, Long.BYTES);
        }
    }

    @Override
    public void writeDouble(double value) {
        if (Double.compare(value, (int) value) == 0) {
            write(SaveFormat.WHOLE_DOUBLE, zigzag((int) value));
        } else {
            write(SaveFormat.WIDE, 1);
            values.writeFixed(Double.doubleToLongBits(value), Long.BYTES);
        }
    }

    /** Writes a text, which takes its bytes only once in a save. */
    public void writeText(@Nullable String text) {
        if (text == null) writeNull();
        else write(SaveFormat.TEXT, texts.indexOf(text));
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

    private boolean tryWriteId(Object value) {
        String id = ids.apply(value);
        if (id != null) write(SaveFormat.ID, texts.indexOf(id));
        return id != null;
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
        int more = 0;
        while (head >>> (7 * (USUAL_PREFIX + more)) != 0) more++;
        if (more > 0) {
            values.reserve(more);
            System.arraycopy(values.array, start, values.array, start + more, length);
            values.length += more;
        }
        for (int at = start - USUAL_PREFIX; at < start + more; at++, head >>>= 7) {
            values.array[at] = (byte) (at < start + more - 1 ? head | 0x80 : head);
        }
    }

    /** Returns the finished save. */
    public byte[] toBytes() {
        Bytes file = new Bytes(0);
        file.reserve(SaveFormat.HEADER_BYTES + texts.bytes.length + values.length + 2 * Integer.BYTES);
        file.writeFixed(SaveFormat.MAGIC, Integer.BYTES);
        file.writeFixed(SaveFormat.VERSION, Integer.BYTES);
        file.writeFixed((long) Integer.BYTES + texts.bytes.length + values.length, Integer.BYTES);
        file.writeFixed(texts.count(), Integer.BYTES);
        file.write(texts.bytes);
        file.write(values);
        CRC32 checksum = new CRC32();
        checksum.update(file.array, 0, file.length);
        file.writeFixed(checksum.getValue(), Integer.BYTES);
        return file.array;
    }
}
