package dev.wits.files.reload;

import dev.wits.Wits;
import dev.wits.WitsListener;
import dev.wits.domain.Domain;
import dev.wits.files.DomainSource;
import dev.wits.files.disk.LoadedContents;
import dev.wits.files.tree.Bindings;
import dev.wits.files.tree.TreeSource;
import dev.wits.planner.Planner;
import dev.wits.tree.Tree;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicReference;

/**
 * Brings saved files into a running game, within a second.
 *
 * <pre>{@code
 * HotReload.of(wits).watch(source, domain);
 * HotReload.of(wits).watch(TreeFiles.at(Path.of("guard.yaml")), bindings, tree);
 * }</pre>
 *
 * <p>One daemon thread, which the first watch starts, reads and loads the files. So the code that adds to a domain runs
 * there. The result is installed as a tick begins. Files with errors are logged, and the last good version runs on. An
 * attached workbench shows and edits whatever is watched. Closing the runtime ends the watching and the thread.
 */
public final class HotReload implements AutoCloseable {
    private final Wits wits;
    private final List<Watch> watches = new CopyOnWriteArrayList<>();
    private final FilePoller poller = new FilePoller("wits-hot-reload", this::poll);

    private HotReload(Wits wits) {
        this.wits = wits;
    }

    /** Returns the runtime's one reloader. Call it on the game thread. */
    public static HotReload of(Wits wits) {
        return wits.companion(HotReload.class, HotReload::new);
    }

    /**
     * Reloads a domain whenever its files change, for every brain that has it, and for agents spawned later.
     *
     * @param loaded what was loaded from those files. A save since then counts as a change.
     * @throws IllegalArgumentException if the source is not on a file system
     */
    public Watch watch(DomainSource source, Domain loaded) {
        DomainSource pinned = source.pinned();
        Path path = source.path().orElseThrow();
        AtomicReference<Domain> running = new AtomicReference<>(loaded);
        return start(new Watch(
                wits,
                path,
                new Watch.OfDomain(source, () -> Objects.requireNonNull(running.get())),
                LoadedContents.of(loaded),
                List::of,
                () -> {
                    Planner next = new Planner(pinned.load());
                    return () -> {
                        List<String> warnings = wits.agents().replace(loaded, next);
                        running.set(next.domain());
                        return warnings;
                    };
                }));
    }

    /**
     * Reloads a tree whenever its file, or one that it imports, changes. Its instances restart, and keep their blackboards. Starting {@code
     * loaded} later starts the newest version.
     *
     * @param loaded what was loaded from those files. A save since then counts as a change.
     * @throws IllegalArgumentException if the source is not on a file system
     */
    public <A> Watch watch(TreeSource source, Bindings<A> bindings, Tree<A> loaded) {
        TreeSource pinned = source.pinned();
        return start(new Watch(
                wits,
                source.path().orElseThrow(),
                new Watch.OfTree(source, bindings),
                LoadedContents.of(loaded.root()),
                pinned::imports,
                () -> {
                    Tree<A> next = pinned.load(bindings);
                    return () -> {
                        wits.trees().replace(loaded, next);
                        return List.of();
                    };
                }));
    }

    /** Returns what is watched, oldest first. Safe from any thread. */
    public List<Watch> watches() {
        return List.copyOf(watches);
    }

    /** Loads whatever has changed now, on this thread, for the next tick to install. Safe from any thread. */
    public void checkNow() {
        for (Watch watch : watches) watch.check(Changes::poll);
    }

    /** Stops all watching for good, and waits for the thread to end. */
    @Override
    public synchronized void close() {
        poller.stop();
        watches.forEach(Watch::stop);
        watches.clear();
        poller.join();
    }

    private synchronized Watch start(Watch watch) {
        if (poller.isStopped()) throw new IllegalStateException("hot reload is closed for this runtime");
        watches.add(watch);
        if (watches.size() == 1) {
            wits.listen(new WitsListener() {
                @Override
                public void closed() {
                    close();
                }
            });
            poller.start();
        }
        return watch;
    }

    private void poll() {
        for (Watch watch : watches) watch.check(Changes::pollSettled);
    }
}
