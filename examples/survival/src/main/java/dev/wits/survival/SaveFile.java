package dev.wits.survival;

import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.SYNC;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.UUID;
import java.util.zip.CRC32;

/** A saved game on disk: a mark, a version, the content's length and checksum, and the content. */
public final class SaveFile {
    private static final long MARK = 0x5749545347414D45L; // WITSGAME
    private static final int VERSION = 1;
    private static final int HEADER_BYTES = 20;

    /** Several times what the largest game takes. */
    private static final int MOST_BYTES = 64 << 20;

    private SaveFile() {}

    /** Throws if a save could plainly not be written there. */
    public static void checkWritable(Path file) throws IOException {
        if (Files.exists(file) && !Files.isRegularFile(file)) throw new IOException("it is not an ordinary file");
        Path folder = file.toAbsolutePath().getParent();
        if (folder == null || !Files.isDirectory(folder)) throw new IOException("there is no folder " + folder);
    }

    /** Replaces the file in one step, so that a crash leaves either the old save or the new. */
    static void write(Path file, byte[] content) throws IOException {
        checkWritable(file);
        if (content.length > MOST_BYTES) throw tooLarge();
        ByteBuffer bytes = ByteBuffer.allocate(HEADER_BYTES + content.length);
        bytes.putLong(MARK)
                .putInt(VERSION)
                .putInt(content.length)
                .putInt(checksum(content))
                .put(content);
        Path target = Files.exists(file) ? file.toRealPath() : file;
        Path draft = target.resolveSibling("." + UUID.randomUUID() + ".tmp");
        try {
            Files.write(draft, bytes.array(), CREATE_NEW, WRITE, SYNC);
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        } catch (AccessDeniedException denied) {
            throw new IOException("writing there is not permitted", denied);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /** Returns the content, once all of it is checked. */
    static DataInputStream read(Path file) throws IOException {
        if (!Files.exists(file)) throw new IOException("there is no such file");
        if (!Files.isRegularFile(file)) throw new IOException("it is not an ordinary file");
        if (!Files.isReadable(file)) throw new IOException("reading it is not permitted");
        long size = Files.size(file);
        try (DataInputStream in = new DataInputStream(Files.newInputStream(file))) {
            if (size < Long.BYTES || in.readLong() != MARK) throw new IOException("it is not a save of this game");
            if (size < HEADER_BYTES) throw new IOException("it is cut short");
            int version = in.readInt();
            if (version != VERSION)
                throw new IOException("it has format " + version + ", and this game reads format " + VERSION);
            if (size > HEADER_BYTES + MOST_BYTES) throw tooLarge();
            int length = in.readInt();
            int checksum = in.readInt();
            byte[] content = in.readNBytes(MOST_BYTES);
            if (content.length < length) throw new IOException("it is cut short");
            if (content.length > length || checksum(content) != checksum) throw new IOException("it is damaged");
            return new DataInputStream(new ByteArrayInputStream(content));
        }
    }

    private static IOException tooLarge() {
        return new IOException("it is larger than the limit of " + (MOST_BYTES >> 20) + " MiB");
    }

    private static int checksum(byte[] content) {
        CRC32 sum = new CRC32();
        sum.update(content);
        return (int) sum.getValue();
    }
}
