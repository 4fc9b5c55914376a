package dev.wits.files.edit;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wits.files.LoadException;
import dev.wits.files.Problem;
import dev.wits.files.TreeFiles;
import dev.wits.files.disk.LoadedContents;
import dev.wits.files.disk.SandboxedFiles;
import dev.wits.files.patch.Patcher;
import dev.wits.files.patch.Shape;
import dev.wits.files.patch.Shape.Entry;
import dev.wits.files.patch.UnsafePatchException;
import dev.wits.files.patch.YamlText;
import dev.wits.files.tree.Bindings;
import dev.wits.files.tree.TreeSource;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Edits a tree's file in place, with the guarantees of a {@link DomainEditor}. It is thread-safe, and makes one edit at a time.
 *
 * <pre>{@code
 * TreeEditor editor = TreeEditor.forGame(TreeFiles.at(Path.of("guard.yaml")), bindings);
 * editor.apply(TreeEdit.add(List.of("tree", "selector", "0"), Map.of("action", "Flee")), editor.read().stamp());
 * }</pre>
 */
public final class TreeEditor {
    /**
     * The file as it was at one moment.
     *
     * @param value what it says but for its dry run, as maps, lists and strings. An argument that is text has double quotes.
     * @param imported what each file that it imports says, likewise. These are not edited.
     * @param source those very bytes, without the dry run if that has problems
     * @param dryRunProblems what is wrong with the dry run, which a game passes over
     */
    public record Content(
            String stamp,
            Map<String, Object> value,
            List<Map<String, Object>> imported,
            TreeSource source,
            List<Problem> dryRunProblems) {}

    private final SandboxedFiles disk;
    private final SandboxedFiles folder;
    private final String file;
    private final List<? extends Bindings<?>> kinds;
    private final Consumer<TreeSource> loader;
    private final TreeVocabulary vocabulary;
    private final History history;

    private TreeEditor(TreeSource source, List<? extends Bindings<?>> kinds, Consumer<TreeSource> loader) {
        this.disk = new SandboxedFiles(SandboxedFiles.required(source.path(), source.file()));
        this.folder = new SandboxedFiles(source.path().orElseThrow().resolveSibling("."));
        this.file = disk.location();
        this.kinds = kinds;
        this.loader = loader;
        this.vocabulary = TreeVocabulary.of(kinds);
        this.history = new History(disk, this::load);
    }

    /**
     * Edits a file that must go on loading with a game's bindings.
     *
     * @throws IllegalArgumentException if it is not on a file system
     */
    public static TreeEditor forGame(TreeSource source, Bindings<?> bindings) {
        return new TreeEditor(source, List.of(bindings), edited -> edited.load(bindings));
    }

    /**
     * Edits a file that may name any action, service or check, and may use these bindings' own kinds.
     *
     * @throws IllegalArgumentException if it is not on a file system
     */
    public static TreeEditor forFile(TreeSource source, List<? extends Bindings<?>> kinds) {
        return new TreeEditor(source, kinds, edited -> {});
    }

    /** Returns the text of a tree that has no nodes yet. */
    public static String emptyTree() {
        return """
                keys: {}

                tree:
                  selector:
                    - {name: (empty), wait: 1}

                dry_run: {tick: 0.25, until: 10}
                """;
    }

    /** Returns what the bindings offer. */
    public TreeVocabulary vocabulary() {
        return vocabulary;
    }

    /** Returns the edits that it has made, to undo and redo. */
    public History history() {
        return history;
    }

    /**
     * Reads the file.
     *
     * @throws LoadException with every problem that was found, if any is outside the dry run
     */
    public Content read() {
        return load(List.of());
    }

    /**
     * Makes an edit. The dry run loses its scripts for the names that the tree no longer uses.
     *
     * @param stamp from the {@link Content} that the user saw
     * @throws EditException if it is refused; then nothing is written
     */
    public synchronized void apply(TreeEdit edit, String stamp) {
        OverlayAssets files = overlay(List.of());
        Content before;
        try {
            before = load(files);
        } catch (LoadException e) {
            throw EditException.brokenOnDisk(e);
        }
        if (!before.stamp().equals(stamp)) throw EditException.changedOnDisk(file);
        byte[] bytes = bytesIn(files);
        List<FileChange> changes = EditException.refusing(() -> {
            byte[] edited = new EncodedText(bytes)
                    .edited(file, text -> edit.applyTo(text, new TreeUses(text, vocabulary, before.imported())));
            List<FileChange> change =
                    Arrays.equals(bytes, edited) ? List.of() : List.of(new FileChange(file, bytes, edited));
            List<Problem> inDryRun = load(change).dryRunProblems();
            if (before.dryRunProblems().isEmpty() && !inDryRun.isEmpty())
                throw EditException.invalid("in the dry run, " + inDryRun.get(0).message());
            return change;
        });
        history.commit(edit.toString(), changes);
    }

    private Content load(List<FileChange> changes) {
        return load(overlay(changes));
    }

    private Content load(OverlayAssets files) {
        TreeSource source = TreeFiles.from(files, file);
        loader.accept(source);
        List<Problem> inDryRun = List.of();
        try {
            source.check(kinds);
        } catch (LoadException e) {
            source = withoutDryRun(files, source).orElseThrow(() -> e);
            inDryRun = e.problems();
        }
        byte[] bytes = bytesIn(files);
        List<Map<String, Object>> imported = files.opened.entrySet().stream()
                .filter(other -> !other.getKey().equals(file))
                .map(other -> valueOf(other.getValue()))
                .toList();
        return new Content(SandboxedFiles.stampOf(bytes), valueOf(bytes), imported, source, inDryRun);
    }

    private static Map<String, Object> valueOf(byte[] bytes) {
        YamlText text = new YamlText(new EncodedText(bytes).text);
        TreeValues values = new TreeValues(text);
        Map<String, Object> value = new LinkedHashMap<>();
        for (String field : text.keysAt(List.of())) {
            if (!field.equals("dry_run"))
                value.put(field, values.plain(text.valueAt(List.of(field)).orElseThrow()));
        }
        return value;
    }

    /** Opens the file, and for its imports what is under its folder. */
    private OverlayAssets overlay(List<FileChange> changes) {
        int start = LoadedContents.folderOf(file).length();
        return new OverlayAssets(
                disk,
                path -> path.equals(file)
                        ? disk.open(path)
                        : folder.open(folder.location() + "/" + path.substring(start)),
                changes);
    }

    /** Returns the file without its dry run, if it has one and then loads. */
    private Optional<TreeSource> withoutDryRun(OverlayAssets files, TreeSource source) {
        if (!source.isTree()) return Optional.empty();
        try {
            String rest =
                    Patcher.patch(new EncodedText(bytesIn(files)).text, Shape.including(new Entry("dry_run", null)));
            TreeSource bare = TreeFiles.from(overlay(List.of(new FileChange(file, null, rest.getBytes(UTF_8)))), file);
            bare.check(kinds);
            return Optional.of(bare);
        } catch (LoadException | UnsafePatchException notOnlyTheDryRun) {
            return Optional.empty();
        }
    }

    private byte[] bytesIn(OverlayAssets files) {
        return Objects.requireNonNull(files.opened.get(file));
    }
}
