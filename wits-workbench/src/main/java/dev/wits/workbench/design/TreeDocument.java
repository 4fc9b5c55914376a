package dev.wits.workbench.design;

import dev.wits.files.DryRun;
import dev.wits.files.Problem;
import dev.wits.files.TreeFiles;
import dev.wits.files.reload.Watch;
import dev.wits.files.tree.Bindings;
import dev.wits.files.tree.TreeSource;
import dev.wits.workbench.live.TreeMoments;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A tree file, with its dry run. */
final class TreeDocument extends OpenDocument {
    /** It has no ticks if the file has no {@code dry_run}. The events are the first few thousand. */
    record TreeFileView(
            int version,
            int ticks,
            double tickSeconds,
            List<DryRun.Event> events,
            int eventCount,
            List<ProblemView> warnings) {}

    private record Loaded(DryRun run, TreeFileView view) {}

    private static final int MOST_EVENTS = 20_000;

    private final TreeSource source;
    private final List<? extends Bindings<?>> kinds;
    private volatile @Nullable Loaded loaded;

    TreeDocument(String id, TreeSource source, List<? extends Bindings<?>> kinds, @Nullable Watch watch) {
        super(id, "tree", source.name(), source.path().orElseThrow(), watch);
        this.source = source.pinned();
        this.kinds = kinds;
    }

    @Override
    void load() {
        List<Problem> warnings = TreeFiles.warnings(source, kinds);
        DryRun run = DryRun.orEmpty(source, kinds);
        List<DryRun.Event> events = run.trace();
        List<DryRun.Event> first = List.copyOf(events.subList(0, Math.min(events.size(), MOST_EVENTS)));
        loaded = new Loaded(
                run,
                new TreeFileView(
                        version() + 1,
                        run.ticks(),
                        run.tickSeconds(),
                        first,
                        events.size(),
                        ProblemView.all(warnings)));
    }

    @Override
    int version() {
        Loaded shown = loaded;
        return shown == null ? 0 : shown.view().version();
    }

    TreeFileView view() {
        return loaded().view();
    }

    /** A dry run is the same every time, so playing it up to a tick takes the place of keeping every tick. */
    Object momentAt(long tick) {
        try (DryRun.Playback playback = loaded().run().play()) {
            Supplier<Object> capture = TreeMoments.of(playback.instance(), playback.clock());
            for (long done = 0; done <= tick && playback.hasNextTick(); done++) playback.nextTick();
            return capture.get();
        }
    }

    private Loaded loaded() {
        Loaded shown = loaded;
        if (shown == null) throw neverLoaded();
        return shown;
    }
}
