package dev.wits.internal.save;

import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.function.Function;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/** The bytes of one save, with its texts and the objects that its ids have led to. */
public final class SaveFile {
    private static final Object GONE = new Object();

    final byte[] bytes;
    final ByteBuffer view;
    private final Function<String, @Nullable Object> mapping;

    /** By number: where each text's length stands. */
    private final int[] textStarts;

    private final @Nullable SavedName[] names;
    private final @Nullable Object[] objects;

    private SaveFile(byte[] bytes, Function<String, @Nullable Object> mapping) {
        this.bytes = bytes;
        this.mapping = mapping;
        view = ByteBuffer.wrap(bytes);
        int count = bytes.length < Integer.BYTES ? -1 : view.getInt(0);
        if (count < 0 || count > Math.min(bytes.length, SaveFormat.MAX_TEXTS))
            throw damaged("its table of texts has no such size");
        textStarts = new int[count];
        names = new SavedName[count];
        objects = new Object[count];
    }

    /**
     * Reads exactly one save from a stream, checks its checksum, and returns a reader of its values.
     *
     * @throws IllegalArgumentException saying why it is refused
     */
    public static SaveReader read(InputStream stream, Function<String, @Nullable Object> mapping) throws IOException {
        DataInputStream in = new DataInputStream(stream);
        try {
            byte[] header = new byte[SaveFormat.HEADER_BYTES];
            in.readFully(header);
            byte[] body = new byte[lengthIn(ByteBuffer.wrap(header))];
            in.readFully(body);
            CRC32 checksum = new CRC32();
            checksum.update(header);
            checksum.update(body);
            if (in.readInt() != (int) checksum.getValue()) throw damaged("its checksum is wrong");
            return new SaveFile(body, mapping).values();
        } catch (EOFException cut) {
            throw new IllegalArgumentException("the save is cut short", cut);
        }
    }

    private static int lengthIn(ByteBuffer header) {
        if (header.getInt() != SaveFormat.MAGIC) throw new IllegalArgumentException("this is not a save of Wits");
        int version = header.getInt();
        if (version < 1) throw damaged("it has no version");
        if (version > SaveFormat.VERSION) {
            throw new IllegalArgumentException("the save is of format " + version
                    + ", from a newer Wits; this one reads format " + SaveFormat.VERSION);
        }
        int length = header.getInt();
        if (length >= 0 && length <= SaveFormat.MAX_BODY_BYTES) return length;
        throw new IllegalArgumentException(
                "the save is larger than the limit of " + (SaveFormat.MAX_BYTES >> 20) + " MiB");
    }

    private SaveReader values() {
        SaveReader in = new SaveReader(this, Integer.BYTES, bytes.length, 0);
        for (int i = 0; i < textStarts.length; i++) {
            textStarts[i] = in.position;
            in.pass(in.readVarint());
        }
        return in;
    }

    static IllegalArgumentException damaged(String how) {
        return new IllegalArgumentException("the save is damaged: " + how);
    }

    private int indexOf(long number) {
        if (number >= names.length) throw damaged("it names a text that it does not have");
        return (int) number;
    }

    SavedName name(long number) {
        int index = indexOf(number);
        SavedName name = names[index];
        if (name == null) names[index] = name = new SavedName(decode(index));
        return name;
    }

    private String decode(int index) {
        SaveReader in = new SaveReader(this, textStarts[index], bytes.length, 0);
        int length = (int) in.readVarint();
        return new String(bytes, in.position, length, StandardCharsets.UTF_8);
    }

    /** Asks the game once for each id. */
    @Nullable
    Object object(long number) {
        int index = indexOf(number);
        if (objects[index] == null) {
            Object found = mapping.apply(decode(index));
            objects[index] = found == null ? GONE : found;
        }
        return objects[index] == GONE ? null : objects[index];
    }
}
