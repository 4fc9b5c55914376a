package dev.wits.cli;

import dev.wits.files.Assets;
import java.io.BufferedInputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Lets a file that can be read only once, such as {@code /dev/stdin}, be opened again from its start. */
final class RereadablePipe implements Assets {
    private @Nullable InputStream kept;

    static boolean isAt(Path path) {
        return Files.exists(path) && !Files.isRegularFile(path) && !Files.isDirectory(path);
    }

    @Override
    public InputStream open(String path) throws IOException {
        if (kept == null) {
            kept = new BufferedInputStream(new FileInputStream(path)) {
                @Override
                public void close() {
                    // It stays open for the next reader.
                }
            };
            kept.mark(Integer.MAX_VALUE);
        }
        kept.reset();
        return kept;
    }
}
