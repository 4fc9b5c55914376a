package dev.wits.internal.save;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Bytes that grow as they are written, up to the limit of a save. */
final class Bytes {
    byte[] array;
    int length;
    private ByteBuffer view;

    Bytes(int capacity) {
        array = new byte[capacity];
        view = ByteBuffer.wrap(array);
    }

    /** Makes room for this many more. */
    void reserve(int more) {
        if (more > array.length - length) grow(more);
    }

    private void grow(int more) {
        if (more > SaveFormat.MAX_BYTES - length) throw tooMany();
        array = Arrays.copyOf(array, Math.min(SaveFormat.MAX_BYTES, Math.max(length + more, 2 * array.length)));
        view = ByteBuffer.wrap(array);
    }

    static IllegalArgumentException tooMany() {
        return new IllegalArgumentException(
                "the save would pass the limit of " + (SaveFormat.MAX_BYTES >> 20) + " MiB");
    }

    void writeByte(int value) {
        reserve(1);
        array[length++] = (byte) value;
    }

    /** Writes seven bits to a byte, the lowest first. */
    void writeVarint(long value) {
        if (value >>> 14 != 0) {
            writeLongerVarint(value);
            return;
        }
        // Most values take one byte or two. Which of those is hard to predict, so there is no branch for it.
        reserve(2);
        int low = (int) value;
        int more = (0x7F - low) >>> 31;
        int at = length;
        array[at] = (byte) (low | more << 7);
        array[at + 1] = (byte) (low >>> 7);
        length = at + 1 + more;
    }

    private void writeLongerVarint(long value) {
        reserve(10);
        int at = length;
        for (; (value & ~0x7FL) != 0; value >>>= 7) array[at++] = (byte) (value | 0x80);
        array[at] = (byte) value;
        length = at + 1;
    }

    void writeFixed(long value, int bytes) {
        reserve(bytes);
        int at = length;
        for (int i = bytes - 1; i >= 0; i--) array[at++] = (byte) (value >>> (Byte.SIZE * i));
        length = at;
    }

    void writeEightBytes(long value) {
        reserve(Long.BYTES);
        view.putLong(length, value);
        length += Long.BYTES;
    }

    /** Writes a length, and UTF-8. */
    void writeText(String text) {
        if (tryWriteShortAscii(text)) return;
        byte[] encoded = text.getBytes(StandardCharsets.UTF_8);
        writeVarint(encoded.length);
        write(encoded, encoded.length);
    }

    /** Most ids are such texts, and need no array of their own. */
    private boolean tryWriteShortAscii(String text) {
        int count = text.length();
        if (count > 0x7F) return false;
        reserve(1 + count);
        int seen = 0;
        for (int i = 0; i < count; i++) {
            seen |= text.charAt(i);
            array[length + 1 + i] = (byte) text.charAt(i);
        }
        if (seen > 0x7F) return false;
        array[length] = (byte) count;
        length += 1 + count;
        return true;
    }

    void write(byte[] bytes, int count) {
        reserve(count);
        System.arraycopy(bytes, 0, array, length, count);
        length += count;
    }
}
