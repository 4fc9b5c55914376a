package dev.wits.workbench.design;

import dev.wits.files.DryRun;
import dev.wits.files.LoadException;
import dev.wits.files.Problem;
import dev.wits.files.TreeFiles;
import dev.wits.files.edit.History;
import dev.wits.files.edit.TreeEdit;
import dev.wits.files.edit.TreeEditor;
import dev.wits.files.edit.TreeVocabulary;
import dev.wits.files.reload.Changes;
import dev.wits.files.reload.Watch;
import dev.wits.files.tree.Bindings;
import dev.wits.files.tree.TreeSource;
import dev.wits.workbench.live.MomentViews.MomentView;
import dev.wits.workbench.live.TreeMoments;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A tree file, with its dry run. */
final class TreeDocument extends OpenDocument {
    /**
     * One version of the file. It has no ticks if it has no {@code dry_run} that works.
     *
     * @param content what the file says, as {@link TreeEditor.Content#value} has it
     * @param start the tree before the first tick
     * @param events the first few thousand
     */
    record TreeFileView(
            int version,
            String stamp,
            Map<String, Object> content,
            List<Map<String, Object>> imported,
            TreeVocabulary vocabulary,
            MomentView start,
            int ticks,
            double tickSeconds,
            List<DryRun.Event> events,
            int eventCount,
            List<ProblemView> warnings,
            List<ProblemView> dryRunProblems) {}

    private record Loaded(
            TreeEditor.Content content,
            DryRun run,
            int ticks,
            List<DryRun.Event> events,
            int eventCount,
            List<Problem> warnings,
            List<Problem> dryRunProblems) {}

    private record Shown(int version, Loaded loaded) {}

    private static final int MOST_EVENTS = 20_000;

    private final TreeSource source;
    private final TreeEditor editor;
    private final List<? extends Bindings<?>> kinds;
    private final Path path;
    private volatile @Nullable Shown shown;
    private List<Changes> imports = List.of();

    // The game can refuse a file that loads, as it installs it. Then the one that it took last stays on show.
    private @Nullable Loaded latest;
    private @Nullable Loaded taken;
    private int reloadsSeen = -1;

    TreeDocument(String id, TreeSource source, List<? extends Bindings<?>> kinds) {
        this(id, source, TreeEditor.forFile(source, kinds), kinds, null);
    }

    TreeDocument(String id, Watch.OfTree watched, Watch watch) {
        this(
                id,
                watched.source(),
                TreeEditor.forGame(watched.source(), watched.bindings()),
                List.of(watched.bindings()),
                watch);
    }

    private TreeDocument(
            String id, TreeSource source, TreeEditor editor, List<? extends Bindings<?>> kinds, @Nullable Watch watch) {
        super(id, "tree", source.name(), source.path().orElseThrow(), watch);
        this.source = source.pinned();
        this.path = source.path().orElseThrow();
        this.editor = editor;
        this.kinds = kinds;
    }

    @Override
    void load() {
        imports = source.imports().stream()
                .map(name -> new Changes(path.resolveSibling(name)))
                .toList();
        TreeEditor.Content content = editor.read();
        List<Problem> warnings = TreeFiles.warnings(content.source(), kinds);
        DryRun run = DryRun.orEmpty(content.source(), kinds);
        try {
            List<DryRun.Event> events = run.trace();
            List<DryRun.Event> first = List.copyOf(events.subList(0, Math.min(events.size(), MOST_EVENTS)));
            latest = new Loaded(content, run, run.ticks(), first, events.size(), warnings, content.dryRunProblems());
        } catch (LoadException tooLong) {
            latest = new Loaded(content, run, 0, List.of(), 0, warnings, tooLong.problems());
        }
        followGame();
    }

    @Override
    List<Changes> imports() {
        return imports;
    }

    @Override
    void followGame() {
        boolean refused = watch != null && !watch.problems().isEmpty();
        if (watch != null && !refused && watch.reloads() != reloadsSeen) {
            reloadsSeen = watch.reloads();
            taken = latest;
        }
        Loaded next = refused ? taken : latest;
        Shown before = shown;
        if (next != null && (before == null || !before.loaded.equals(next))) shown = new Shown(version() + 1, next);
    }

    @Override
    int version() {
        Shown now = shown;
        return now == null ? 0 : now.version;
    }

    @Override
    Optional<History> history() {
        return Optional.of(editor.history());
    }

    void apply(TreeEdit edit, String stamp) {
        edit(() -> editor.apply(edit, stamp));
    }

    TreeFileView view() {
        Shown now = shown();
        Loaded it = now.loaded;
        return new TreeFileView(
                now.version,
                it.content.stamp(),
                it.content.value(),
                it.content.imported(),
                editor.vocabulary(),
                momentOf(it.run, -1),
                it.ticks,
                it.run.tickSeconds(),
                it.events,
                it.eventCount,
                ProblemView.all(it.warnings),
                ProblemView.all(it.dryRunProblems));
    }

    MomentView momentAt(long tick) {
        return momentOf(shown().loaded.run, tick);
    }

    /** A dry run is the same every time, so playing it up to a tick takes the place of keeping every tick. */
    private static MomentView momentOf(DryRun run, long tick) {
        try (DryRun.Playback playback = run.play()) {
            Supplier<MomentView> capture = TreeMoments.of(playback.instance(), playback.clock());
            for (long done = 0; done <= tick && playback.hasNextTick(); done++) playback.nextTick();
            return capture.get();
        }
    }

    private Shown shown() {
        Shown now = shown;
        if (now == null) throw neverLoaded();
        return now;
    }
}
