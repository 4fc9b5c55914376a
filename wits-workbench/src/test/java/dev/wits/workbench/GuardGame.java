package dev.wits.workbench;

import dev.wits.Wits;
import dev.wits.files.TreeFiles;
import dev.wits.files.reload.HotReload;
import dev.wits.files.tree.Bindings;
import dev.wits.files.tree.TreeSource;
import dev.wits.tree.Nodes;
import dev.wits.tree.Tree;
import dev.wits.tree.TreeInstance;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;

/**
 * Guards who run a watched tree file, for the browser tests. The arguments are that file and one with the guards' names, a
 * line each. A guard leaves when the page's button says so.
 */
final class GuardGame {
    private GuardGame() {}

    public static void main(String[] args) throws IOException {
        Bindings<Camp.Person> code = new Bindings<Camp.Person>()
                .action("Patrol", Camp.endless())
                .action("Flee", Camp.endless())
                .action("Shoot", Camp.endless())
                .service("Scan", guard -> {})
                .check("Awake", guard -> true)
                .task(
                        "shout",
                        settings -> Nodes.log(settings.text("shout").repeat((int) settings.number("times"))),
                        "times");
        Wits wits = Wits.builder().workers(0).build();
        TreeSource source = TreeFiles.at(Path.of(args[0]));
        Tree<Camp.Person> tree = source.load(code);
        HotReload.of(wits).watch(source, code, tree);
        List<TreeInstance<?>> guards = new ArrayList<>();
        for (String name : Files.readAllLines(Path.of(args[1]))) guards.add(wits.start(tree, new Camp.Person(name)));

        Workbench workbench = Workbench.builder().title("Guards").attach(wits);
        workbench.page("Post", page -> {
            page.button("Break", () -> {
                throw new IllegalStateException("no keys");
            });
            page.button("Dismiss the first soon", () -> wits.timers().after(0.5, guards.remove(0)::stop));
        });
        workbench.map(map -> {
            map.bounds(0, 0, 100, 100);
            for (TreeInstance<?> guard : guards)
                map.circle(10 * guard.number() + wits.clock().seconds() % 10, 90, 1)
                        .colour(0xFF0000)
                        .selects(guard.number());
        });
        while (true) {
            wits.tick(0.02);
            LockSupport.parkNanos(20_000_000);
        }
    }
}
