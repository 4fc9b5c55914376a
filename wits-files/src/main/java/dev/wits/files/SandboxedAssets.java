package dev.wits.files;

import dev.wits.files.disk.SandboxedFiles;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;

/** The files of a {@link SandboxedFiles}, for a loader. */
record SandboxedAssets(SandboxedFiles files) implements Assets {
    @Override
    public InputStream open(String path) throws IOException {
        return files.open(path);
    }

    @Override
    public List<String> list(String folder) throws IOException {
        return files.list(folder);
    }
}
