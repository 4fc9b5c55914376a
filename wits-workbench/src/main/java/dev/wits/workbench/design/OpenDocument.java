package dev.wits.workbench.design;

import dev.wits.files.LoadException;
import dev.wits.files.Position;
import dev.wits.files.Problem;
import dev.wits.files.reload.Changes;
import dev.wits.files.reload.Watch;
import dev.wits.workbench.server.HttpException;
import dev.wits.workbench.server.OneOf;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A domain or a tree file that pages can open. Safe from any thread. */
abstract class OpenDocument {
    /**
     * What every page knows of a document.
     *
     * @param version counts the loads that succeeded; 0 until there is one
     * @param problems why the files do not load, or why the game has refused them
     * @param notices what the game said of the last reload
     * @param reloads how many saves the game has reloaded, if a game watches the files
     */
    record DocumentSummary(
            String id,
            @OneOf({"domain", "tree"}) String kind,
            String name,
            @Nullable String path,
            int version,
            List<ProblemView> problems,
            List<String> notices,
            @Nullable Integer reloads) {}

    final String id;

    private final @Nullable Watch watch;
    private final String kind;
    private final String name;
    private final @Nullable Path path;
    private final @Nullable Changes changes;
    private volatile List<Problem> problems = List.of();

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

    final synchronized void reload() {
        if (changes == null || path == null) return;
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
        if (watch == null ? changes.pollSettled() : watch.hasChangedFor(changes)) reload();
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
                watch == null ? null : watch.reloads());
    }

    final HttpException neverLoaded() {
        return new HttpException(409, name + " has not loaded yet. Mend its errors first.");
    }
}
