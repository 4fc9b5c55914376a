package dev.wits.files;

import dev.wits.files.disk.LoadedContents;
import dev.wits.files.disk.SandboxedFiles;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;

/** A tree's file, and the files under its folder for its imports. No link that comes later leads elsewhere. */
record PinnedTreeAssets(SandboxedFiles file, SandboxedFiles folder) implements Assets {
    static PinnedTreeAssets of(Path path) {
        return new PinnedTreeAssets(new SandboxedFiles(path), new SandboxedFiles(path.resolveSibling(".")));
    }

    @Override
    public InputStream open(String path) throws IOException {
        if (path.equals(file.location())) return file.open(path);
        return folder.open(folder.location() + "/"
                + path.substring(LoadedContents.folderOf(file.location()).length()));
    }
}
