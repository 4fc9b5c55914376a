package dev.wits.files.edit;

import dev.wits.files.disk.SandboxedFiles;
import dev.wits.files.edit.EditException.Reason;
import dev.wits.files.syntax.Messages;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * The latest edits that one editor has made. Undoing one gives its files their bytes back. What another program has changed
 * in them since stays, and if that is in the same lines the undoing is refused. It is thread-safe.
 */
public final class History {
    private record Step(String description, List<FileChange> changes) {}

    private static final int MOST_STEPS = 1000;
    private static final long MOST_BYTES = 32L << 20;

    private final SandboxedFiles disk;
    private final Function<List<FileChange>, ?> load;
    private final Deque<Step> undoing = new ArrayDeque<>();
    private final Deque<Step> redoing = new ArrayDeque<>();

    /** Loading throws a {@link LoadException} if the files would not load after those changes. */
    History(SandboxedFiles disk, Function<List<FileChange>, ?> load) {
        this.disk = disk;
        this.load = load;
    }

    /** Returns a few words on the edit that {@link #undo} would take back. */
    public synchronized Optional<String> nextUndo() {
        return Optional.ofNullable(undoing.peek()).map(Step::description);
    }

    /** Returns a few words on the edit that {@link #redo} would make again. */
    public synchronized Optional<String> nextRedo() {
        return Optional.ofNullable(redoing.peek()).map(Step::description);
    }

    /**
     * Takes the last edit back.
     *
     * @throws EditException if it is refused; then nothing is written
     */
    public synchronized void undo() {
        replay(undoing, redoing, "undo");
    }

    /**
     * Makes the edit that was last undone again.
     *
     * @throws EditException if it is refused; then nothing is written
     */
    public synchronized void redo() {
        replay(redoing, undoing, "redo");
    }

    /** Writes an edit that has been checked. */
    synchronized void commit(String description, List<FileChange> changes) {
        if (changes.isEmpty()) return;
        write(description, changes, undoing);
        redoing.clear();
        long bytes = undoing.stream().mapToLong(History::sizeOf).sum();
        while (undoing.size() > MOST_STEPS || (bytes > MOST_BYTES && undoing.size() > 1))
            bytes -= sizeOf(undoing.removeLast());
    }

    private static long sizeOf(Step step) {
        return step.changes.stream().mapToLong(FileChange::size).sum();
    }

    private void replay(Deque<Step> from, Deque<Step> to, String verb) {
        Step step = from.peek();
        if (step == null) throw EditException.invalid("there is nothing to " + verb);
        List<FileChange> changes = step.changes.stream().map(this::ontoDisk).toList();
        EditException.refusing(() -> load.apply(changes));
        write(step.description, changes, to);
        from.pop();
    }

    private FileChange ontoDisk(FileChange change) {
        try {
            return change.onto(Transaction.read(disk, change.file()))
                    .orElseThrow(() -> new EditException(
                            Reason.CHANGED_ON_DISK,
                            "another program has changed the same lines of " + change.file() + " since"));
        } catch (IOException e) {
            throw new EditException(Reason.NOT_WRITTEN, change.file() + " cannot be read: " + Messages.reason(e));
        }
    }

    private void write(String description, List<FileChange> changes, Deque<Step> reversals) {
        new Transaction(disk, changes).commit();
        reversals.push(
                new Step(description, changes.stream().map(FileChange::reversed).toList()));
    }
}
