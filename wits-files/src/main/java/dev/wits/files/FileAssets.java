package dev.wits.files;

import dev.wits.files.disk.Folders;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The files of a file system: the disk, or an archive that the game has opened as one. */
record FileAssets(FileSystem files) implements Assets {
    @Override
    public InputStream open(String path) throws IOException {
        Path file = files.getPath(path);
        if (Files.isDirectory(file)) throw new IOException("it is a folder, and has no facts.yaml");
        return Files.newInputStream(file);
    }

    @Override
    public List<String> list(String folder) throws IOException {
        return Folders.filesIn(files.getPath(folder));
    }

    @Override
    public Optional<Path> onDisk(String path) {
        return Optional.of(files.getPath(path));
    }
}
