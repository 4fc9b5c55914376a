package dev.wits.files.edit;

import dev.wits.files.LoadedDomain;
import dev.wits.files.Position;
import dev.wits.files.disk.SandboxedFiles;
import java.util.Map;
import java.util.Objects;

/** A domain as its files were at one moment, with a stamp for each file that tells whether it has changed since. */
public final class Snapshot {
    private final LoadedDomain loaded;
    private final Map<String, byte[]> files;
    private final String mainFile;

    /** The first of the files is the domain's only one, or its {@code facts.yaml}. */
    Snapshot(LoadedDomain loaded, Map<String, byte[]> files) {
        this.loaded = loaded;
        this.files = files;
        this.mainFile = files.keySet().iterator().next();
    }

    /** Returns the domain, with the places of its parts. */
    public LoadedDomain loaded() {
        return loaded;
    }

    /** Returns the stamp for an edit to what is written at a position. */
    public String stampAt(Position position) {
        return SandboxedFiles.stampOf(bytesOf(position.file()));
    }

    /** Returns the stamp for an edit that adds an action, a goal or a fact. */
    public String stampForAdding() {
        return stampAt(Position.startOf(mainFile));
    }

    String mainFile() {
        return mainFile;
    }

    boolean has(String file) {
        return files.containsKey(file);
    }

    byte[] bytesOf(String file) {
        return Objects.requireNonNull(files.get(file), file);
    }
}
