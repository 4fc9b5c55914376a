package dev.wits.files.disk;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Writes a file beside its place and then renames it, so that a reader sees the old or the new, whatever fails. */
public final class AtomicFiles {
    private AtomicFiles() {}

    /**
     * Writes a draft beside a file's place, in a folder that exists. The caller renames or deletes it.
     *
     * @param like the file whose permissions it takes and, where the system allows, its owner
     */
    public static Path draft(Path file, byte[] content, @Nullable Path like) throws IOException {
        Path draft = draftFor(file);
        try {
            if (like != null) Files.copy(like, draft, StandardCopyOption.COPY_ATTRIBUTES);
            write(draft, content, like == null ? StandardOpenOption.CREATE_NEW : StandardOpenOption.TRUNCATE_EXISTING);
            return draft;
        } catch (IOException e) {
            Files.deleteIfExists(draft);
            throw e;
        }
    }

    /** Refuses a file that is read-only. Renaming over it or deleting it would ask only the folder's permission. */
    public static void requireWritable(Path file) throws IOException {
        if (isReadOnly(file)) throw new IOException("it is read-only");
    }

    private static boolean isReadOnly(Path file) throws IOException {
        PosixFileAttributeView posix = Files.getFileAttributeView(file, PosixFileAttributeView.class);
        // To the superuser every file is writable.
        return !Files.isWritable(file)
                || (posix != null
                        && posix.readAttributes().permissions().stream()
                                .noneMatch(each -> each.name().endsWith("_WRITE")));
    }

    /** Loaders and watchers pass over a name that starts with a dot. */
    private static Path draftFor(Path file) {
        return file.resolveSibling(".wits-" + UUID.randomUUID() + ".tmp");
    }

    private static void write(Path file, byte[] content, StandardOpenOption mode) throws IOException {
        try (FileChannel channel = FileChannel.open(file, StandardOpenOption.WRITE, mode)) {
            ByteBuffer buffer = ByteBuffer.wrap(content);
            while (buffer.hasRemaining()) channel.write(buffer);
            channel.force(true);
        }
    }
}
