package dev.wits.files;

import dev.wits.files.disk.LoadedContents;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Assets that note the content of each file that one load opens. */
record NotedAssets(Assets assets, LoadedContents contents) implements Assets {
    @Override
    public InputStream open(String path) throws IOException {
        InputStream opened = assets.open(path);
        if (opened == null) throw new NoSuchFileException(path);
        return contents.note(path, opened);
    }

    @Override
    public List<String> list(String folder) throws IOException {
        return assets.list(folder);
    }

    @Override
    public Optional<Path> onDisk(String path) {
        return assets.onDisk(path);
    }
}
