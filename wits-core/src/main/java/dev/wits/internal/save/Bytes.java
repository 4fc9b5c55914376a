package dev.wits.internal.save;

import java.util.Arrays;

/** Bytes that grow as they are written, up to the limit of a save. */
final class Bytes {
    byte[] array;
    int length;

    Bytes(int capacity) {
        array = new byte[capacity];
    }

    /** Makes room for this many more. */
    void reserve(int more) {
        if (more > array.length - length) grow(more);
    }

    private void grow(int more) {
        if (more > SaveFormat.MAX_BYTES - length) {
            throw new IllegalArgumentException(
                    "the save would pass the limit of " + (SaveFormat.MAX_BYTES >> 20) + " MiB");
        }
        array = Arrays.copyOf(array, Math.min(SaveFormat.MAX_BYTES, Math.max(length + more, 2 * array.length)));
    }

    /** Writes seven bits to a byte, the lowest first. */
    void writeVarint(long value) {
        reserve(10);
        int at = length;
        for (; (value & ~0x7FL) != 0; value >>>= 7) array[at++] = (byte) (value | 0x80);
        array[at] = (byte) value;
        length = at + 1;
    }

    void writeFixed(long value, int bytes) {
        reserve(bytes);
        for (int i = bytes - 1; i >= 0; i--) array[length++] = (byte) (value >>> (Byte.SIZE * i));
    }

    void write(Bytes other) {
        write(other.array, other.length);
    }

    void write(byte[] bytes, int count) {
        reserve(count);
        System.arraycopy(bytes, 0, array, length, count);
        length += count;
    }
}
