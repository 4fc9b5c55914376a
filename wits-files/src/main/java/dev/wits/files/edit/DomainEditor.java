package dev.wits.files.edit;

import dev.wits.files.DomainSource;
import dev.wits.files.LoadException;
import dev.wits.files.disk.SandboxedFiles;
import java.util.List;

/**
 * Edits a domain's files in place. An edit changes its value and no other byte, and is written only if the whole
 * domain then loads. Nothing outside the domain's file or folder is read or written, whatever links it holds.
 *
 * <pre>{@code
 * DomainEditor editor = new DomainEditor(DomainFiles.at(Path.of("hunter.yaml")));
 * Snapshot seen = editor.read();
 * editor.apply(Edit.addFlag("cold", false), seen.stampForAdding());
 * }</pre>
 *
 * <p>It is thread-safe, and makes one edit at a time.
 */
public final class DomainEditor {
    private final DomainSource source;
    private final SandboxedFiles disk;
    private final History history;

    /**
     * Edits the files of a source.
     *
     * @throws IllegalArgumentException if they are not on a file system
     */
    public DomainEditor(DomainSource source) {
        this.source = source;
        this.disk = new SandboxedFiles(SandboxedFiles.required(source.path(), source.toString()));
        this.history = new History(disk, this::load);
    }

    /**
     * Reads the files.
     *
     * @throws LoadException with every problem that was found
     */
    public Snapshot read() {
        return load(List.of());
    }

    /** Returns the edits that it has made, to undo and redo. */
    public History history() {
        return history;
    }

    /**
     * Makes an edit.
     *
     * @param stamp from the {@link Snapshot} that the user saw: that of the fact, action, goal or cost model that changes, or
     *     else the one for adding
     * @return the domain after the edit
     * @throws EditException if it is refused; then nothing is written
     */
    public synchronized Snapshot apply(Edit edit, String stamp) {
        PendingWrites writes;
        try {
            writes = new PendingWrites(disk, read(), stamp);
        } catch (LoadException e) {
            throw EditException.brokenOnDisk(e);
        }
        Snapshot after = EditException.refusing(() -> {
            edit.writeInto(writes);
            return load(writes.changes());
        });
        history.commit(edit.toString(), writes.changes());
        return after;
    }

    private Snapshot load(List<FileChange> changes) {
        OverlayAssets files = new OverlayAssets(disk, changes);
        return new Snapshot(source.openedBy(files).loadWithPositions(), files.opened);
    }
}
