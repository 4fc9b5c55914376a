package dev.wits.workbench.design;

import dev.wits.files.edit.History;
import dev.wits.files.edit.TreeEditor;
import dev.wits.workbench.server.HttpException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Optional;

/** A file that does not exist yet. A page says whether it is to be a tree or a domain. */
final class NewDocument extends OpenDocument {
    private final Path file;
    private final Runnable open;

    NewDocument(String id, Path file, Runnable open) {
        super(id, "new", file.toString(), null, null);
        this.file = file;
        this.open = open;
    }

    @Override
    void load() {}

    @Override
    int version() {
        return 0;
    }

    @Override
    Optional<History> history() {
        return Optional.empty();
    }

    /** Writes the file and opens it. One that has appeared meanwhile is opened as it is. */
    void create(boolean isTree) {
        try {
            if (!Files.exists(file))
                Files.writeString(file, isTree ? TreeEditor.emptyTree() : "facts:\n", StandardOpenOption.CREATE_NEW);
        } catch (IOException e) {
            throw new HttpException(422, file + " cannot be written: " + e);
        }
        open.run();
    }
}
