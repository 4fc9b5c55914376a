package dev.wits.files.edit;

import dev.wits.files.DomainSource;
import dev.wits.files.LoadException;
import dev.wits.files.Problem;
import dev.wits.files.disk.AtomicFiles;
import dev.wits.files.disk.SandboxedFiles;
import dev.wits.files.edit.EditException.Reason;
import dev.wits.files.syntax.Messages;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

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

    /**
     * Edits the files of a source.
     *
     * @throws IllegalArgumentException if they are not on a file system
     */
    public DomainEditor(DomainSource source) {
        this.source = source;
        this.disk = new SandboxedFiles(SandboxedFiles.required(source.path(), source.toString()));
    }

    /**
     * Reads the files.
     *
     * @throws LoadException with every problem that was found
     */
    public Snapshot read() {
        return load(Map.of());
    }

    /**
     * Makes an edit.
     *
     * @param stamp from the {@link Snapshot} that the user saw: that of the action, goal or cost model that changes, or
     *     else the one for adding
     * @return the domain after the edit
     * @throws EditException if it is refused; then nothing is written
     */
    public synchronized Snapshot apply(Edit edit, String stamp) {
        PendingWrites writes;
        try {
            writes = new PendingWrites(disk, read(), stamp);
        } catch (LoadException e) {
            throw new EditException(Reason.CHANGED_ON_DISK, "the files on disk have errors:\n" + e.getMessage());
        }
        Snapshot after;
        try {
            edit.writeInto(writes);
            Map<String, byte[]> written = new HashMap<>(writes.created);
            written.putAll(writes.changed);
            after = load(written);
        } catch (IllegalArgumentException e) {
            throw EditException.invalid(Messages.reason(e));
        } catch (LoadException e) {
            // Positions are left out, as they refer to a text that is never written.
            throw EditException.invalid(
                    e.problems().stream().map(Problem::message).distinct().collect(Collectors.joining("\n")));
        }
        commit(writes, stamp);
        return after;
    }

    private Snapshot load(Map<String, byte[]> written) {
        OverlayAssets files = new OverlayAssets(disk, written);
        return new Snapshot(source.openedBy(files).loadWithPositions(), files.opened);
    }

    /** An edit changes one file at most. What it creates comes first, as the change may name it, and can be undone. */
    private void commit(PendingWrites writes, String stamp) {
        Deque<Path> made = new ArrayDeque<>();
        String current = "";
        try {
            for (Map.Entry<String, byte[]> file : writes.created.entrySet()) {
                current = file.getKey();
                Path path = disk.resolve(current);
                Path folder = Objects.requireNonNull(path.getParent());
                if (!Files.isDirectory(folder)) made.push(Files.createDirectory(folder));
                AtomicFiles.create(path, file.getValue());
                made.push(path);
            }
            for (Map.Entry<String, byte[]> file : writes.changed.entrySet()) {
                current = file.getKey();
                AtomicFiles.replace(disk.resolve(current), file.getValue(), () -> {
                    if (!SandboxedFiles.stampOf(disk.read(file.getKey())).equals(stamp))
                        throw PendingWrites.changedOnDisk(file.getKey());
                });
            }
        } catch (IOException e) {
            throw undo(made, new EditException(Reason.NOT_WRITTEN, current + " cannot be written: " + causeOf(e)));
        } catch (EditException e) {
            throw undo(made, e);
        }
    }

    private static String causeOf(IOException e) {
        if (e instanceof FileAlreadyExistsException) return "something else has that name";
        return e instanceof FileSystemException known && known.getReason() != null
                ? known.getReason()
                : Messages.reason(e);
    }

    private static EditException undo(Deque<Path> made, EditException refusal) {
        try {
            for (Path path : made) Files.delete(path);
        } catch (IOException e) {
            refusal.addSuppressed(e);
        }
        return refusal;
    }
}
