package dev.wits.workbench.design;

import dev.wits.domain.Domain;
import dev.wits.files.DomainSource;
import dev.wits.files.edit.DomainEditor;
import dev.wits.files.edit.Edit;
import dev.wits.files.edit.History;
import dev.wits.files.edit.Snapshot;
import dev.wits.files.reload.Watch;
import dev.wits.workbench.server.HttpException;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A domain: from files, which can be edited, or from code, which cannot. */
final class DomainDocument extends OpenDocument {
    private final @Nullable DomainEditor editor;
    private volatile @Nullable DomainVersion current;

    DomainDocument(String id, DomainSource source, @Nullable Watch watch) {
        super(id, "domain", source.name(), source.path().orElseThrow(), watch);
        editor = new DomainEditor(source);
    }

    DomainDocument(String id, String name) {
        super(id, "domain", name, null, null);
        editor = null;
    }

    @Override
    void load() {
        Snapshot files = Objects.requireNonNull(editor).read();
        current = DomainVersion.of(version() + 1, files.loaded().domain(), files);
    }

    /** Shows what the game runs now, if this domain is from code. */
    synchronized void follow(Domain running) {
        DomainVersion shown = current;
        if (editor == null && (shown == null || !shown.domain().equals(running))) {
            current = DomainVersion.of(version() + 1, running, null);
        }
    }

    @Override
    int version() {
        DomainVersion shown = current;
        return shown == null ? 0 : shown.version();
    }

    DomainVersion current() {
        DomainVersion shown = current;
        if (shown == null) throw neverLoaded();
        return shown;
    }

    @Override
    Optional<History> history() {
        return Optional.ofNullable(editor).map(DomainEditor::history);
    }

    void apply(Edit edit, String stamp) {
        DomainEditor files = editor;
        if (files == null) throw new HttpException(403, "This domain has no files that the workbench knows of.");
        edit(() -> files.apply(edit, stamp));
    }
}
