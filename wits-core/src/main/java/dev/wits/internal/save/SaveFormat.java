package dev.wits.internal.save;

/**
 * The layout of a save: a header, a table of texts, values, and a CRC-32 of all that.
 *
 * <p>A value begins with a varint, whose low three bits are its tag and whose other bits its payload. A group is a value that holds
 * others. So a reader can pass over what it has no use for.
 */
final class SaveFormat {
    static final int MAGIC = 0x57495453;
    static final int VERSION = 1;

    /** The magic number, the version, and the length of what lies between the header and the checksum. */
    static final int HEADER_BYTES = 3 * Integer.BYTES;

    static final int MAX_BYTES = 64 << 20;
    static final int MAX_BODY_BYTES = MAX_BYTES - HEADER_BYTES - Integer.BYTES;
    static final int MAX_TEXTS = 2_000_000;
    static final int MAX_COUNT = 2_000_000;
    static final int MAX_DEPTH = 500;
    static final int TAG_BITS = 3;

    /** A whole number, zigzag-encoded. */
    static final int LONG = 0;

    /** The whole numbers from 0 up to this take one byte, which is the number shifted so far. Most of a save's are such. */
    static final int ONE_BYTE_NUMBERS = 8;

    static final int ONE_BYTE_SHIFT = TAG_BITS + 1;

    /** A double that is a small whole number, likewise. */
    static final int WHOLE_DOUBLE = 1;

    /** An {@code Integer} that was written as an object, likewise. */
    static final int BOXED_INT = 2;

    /** An index into the texts. */
    static final int TEXT = 3;

    /** An index into the texts, of the game's id for an object. */
    static final int ID = 4;

    /** The length in bytes of the values that follow. */
    static final int GROUP = 5;

    /** Null, false or true, as 0, 1 or 2, or with 3 an object that is gone. */
    static final int CONSTANT = 6;

    /** With 0, a long follows in eight bytes; with 1, a double. */
    static final int WIDE = 7;

    static final int WIDE_LONG = WIDE;
    static final int WIDE_DOUBLE = 1 << TAG_BITS | WIDE;

    private SaveFormat() {}

    static int tagOf(long head) {
        return (int) head & ((1 << TAG_BITS) - 1);
    }

    static long payloadOf(long head) {
        return head >>> TAG_BITS;
    }
}
