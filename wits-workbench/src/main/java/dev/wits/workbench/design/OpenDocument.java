package dev.wits.workbench.design;

import dev.wits.files.LoadException;
import dev.wits.files.Position;
import dev.wits.files.Problem;
import dev.wits.files.edit.EditException;
import dev.wits.files.edit.History;
import dev.wits.files.reload.Changes;
import dev.wits.files.reload.Watch;
import dev.wits.workbench.server.HttpException;
import dev.wits.workbench.server.OneOf;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A domain or a tree file that pages can open. Safe from any thread. */
abstract class OpenDocument {
    /**
     * What every page knows of a document.
     *
     * @param version counts the loads that succeeded; 0 until there is one
     * @param problems why the files do not load, or why the game has refused them
     * @param notices what the game said of the last reload
     * @param undo the edit that would be undone, in a few words
     * @param undoMends whether the problems came with that edit
     * @param reloads how many saves the game has reloaded, if a game watches the files
     */
    record DocumentSummary(
            String id,
            @OneOf({"domain", "tree", "new"}) String kind,
            String name,
            @Nullable String path,
            int version,
            List<ProblemView> problems,
            List<String> notices,
            @Nullable Integer reloads,
            @Nullable String undo,
            boolean undoMends,
            @Nullable String redo) {}

    final String id;

    final @Nullable Watch watch;
    private final String kind;
    private final String name;
    private final @Nullable Path path;
    private final @Nullable Changes changes;
    private volatile List<Problem> problems = List.of();

    /** Whether the latest change to the files is the edit that would be undone. */
    private volatile boolean editedLast;

    OpenDocument(String id, String kind, String name, @Nullable Path path, @Nullable Watch watch) {
        this.id = id;
        this.kind = kind;
        this.name = name;
        this.path = path;
        this.watch = watch;
        this.changes = path == null ? null : new Changes(path);
    }

    /** Reads the files, and keeps what it has if they do not load. */
    abstract void load();

    abstract int version();

    /** Returns the edits that pages have made, if it can be edited. */
    abstract Optional<History> history();

    /** Makes an edit, and shows what the files then hold. */
    final synchronized void edit(Runnable edit) {
        try {
            edit.run();
            reload();
            editedLast = history().flatMap(History::nextRedo).isEmpty();
        } catch (EditException e) {
            boolean stale = e.reason() == EditException.Reason.CHANGED_ON_DISK;
            if (stale) reload();
            throw new HttpException(stale ? 409 : 422, "Nothing was saved: " + e.getMessage() + ".");
        }
    }

    /** Returns the files that it reads besides its own. */
    List<Changes> imports() {
        return List.of();
    }

    /** Called at each poll, after any reload. */
    void followGame() {}

    final synchronized void reload() {
        if (changes == null || path == null) return;
        editedLast = false;
        changes.poll();
        try {
            load();
            problems = List.of();
        } catch (LoadException e) {
            problems = e.problems();
        } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError e) {
            problems = List.of(new Problem(Position.startOf(path.toString()), "the game's code failed here: " + e));
        }
    }

    final synchronized void reloadIfChanged() {
        if (changes == null) return;
        if (hasChanged(changes) || imports().stream().anyMatch(this::hasChanged)) reload();
        followGame();
    }

    /** A file that the game watches is read as soon as the game has read it, so that both have the same version. */
    private boolean hasChanged(Changes file) {
        return watch == null ? file.pollSettled() : watch.hasChangedFor(file);
    }

    final DocumentSummary summary() {
        List<Problem> own = problems;
        return new DocumentSummary(
                id,
                kind,
                name,
                path == null ? null : path.toString(),
                version(),
                ProblemView.all(own.isEmpty() && watch != null ? watch.problems() : own),
                watch == null ? List.of() : watch.warnings(),
                watch == null ? null : watch.reloads(),
                history().flatMap(History::nextUndo).orElse(null),
                editedLast,
                history().flatMap(History::nextRedo).orElse(null));
    }

    final HttpException neverLoaded() {
        return new HttpException(409, name + " has not loaded yet. Mend its errors first.");
    }
}
