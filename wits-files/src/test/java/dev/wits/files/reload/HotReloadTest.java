package dev.wits.files.reload;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wits.Wits;
import dev.wits.agent.Agent;
import dev.wits.agent.Brain;
import dev.wits.behaviour.Behaviour;
import dev.wits.behaviour.Status;
import dev.wits.domain.Domain;
import dev.wits.files.DomainFiles;
import dev.wits.files.DomainSource;
import dev.wits.files.TreeFiles;
import dev.wits.files.tree.Bindings;
import dev.wits.tree.Tree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HotReloadTest {
    private static final String DOMAIN = """
            facts: {fed: false, spare: false}
            actions:
              Cook: {cost: 5, effects: fed}
              EatRaw: {cost: 35, effects: fed}
            goals:
              Eat: {wants: fed}
            """;

    @TempDir
    Path folder;

    private final Wits wits = Wits.builder().workers(0).deterministic().build();
    private final List<String> started = new ArrayList<>();
    private Path file;
    private Watch watch;

    @BeforeEach
    void startAVillager() throws IOException {
        file = Files.writeString(folder.resolve("villager.yaml"), DOMAIN);
        DomainSource source = DomainFiles.at(file);
        Domain domain = source.load();
        watch = HotReload.of(wits).watch(source, domain);
        wits.spawn(
                Brain.<String>of(domain)
                        .behaviour("Cook", () -> noting("Cook"))
                        .behaviour("EatRaw", () -> noting("EatRaw"))
                        .sense(domain.flag("spare"), name -> false)
                        .build(),
                "Ada");
        run();
    }

    @AfterEach
    void close() {
        wits.close();
    }

    private Behaviour<String> noting(String name) {
        return run -> {
            if (started.isEmpty() || !started.get(started.size() - 1).equals(name)) started.add(name);
            return Status.RUNNING;
        };
    }

    private void run() {
        for (int i = 0; i < 20; i++) wits.tick(0.1);
    }

    private void save(Path target, String text) throws IOException {
        Files.move(Files.writeString(folder.resolve("draft"), text), target, StandardCopyOption.ATOMIC_MOVE);
        HotReload.of(wits).checkNow();
        run();
    }

    @Test
    void anotherReaderHearsOfEachSaveOnceEvenOneThatUndoesItsOwn() throws IOException {
        Changes editor = new Changes(file);
        assertThat(watch.hasChangedFor(editor)).isFalse();

        String saved = DOMAIN.replace("35", "3");
        save(file, saved);
        assertThat(watch.hasChangedFor(editor)).isTrue();
        assertThat(watch.hasChangedFor(editor)).isFalse();

        Files.writeString(file, DOMAIN);
        editor.poll();
        save(file, saved);
        assertThat(watch.hasChangedFor(editor)).isTrue();
    }

    @Test
    void aBrokenFileLeavesTheLastGoodDomainUntilItIsMended() throws IOException {
        save(file, DOMAIN.replace("35", "cheap"));
        assertThat(watch.problems()).singleElement().asString().contains("villager.yaml:4:18", "must be a number");
        assertThat(started).containsExactly("Cook");
        save(file, DOMAIN.replace("35", "1"));
        assertThat(watch.problems()).isEmpty();
        save(file, DOMAIN);
        assertThat(started).containsExactly("Cook", "EatRaw", "Cook");
        assertThat(watch.reloads()).isEqualTo(2);
    }

    @Test
    void whatTheGameRefusesOrCannotCarryOutIsTold() throws IOException {
        save(file, DOMAIN.replace(", spare: false", ""));
        assertThat(watch.problems()).singleElement().asString().contains("spare");
        save(file, DOMAIN.replace("goals:", "  Beg: {effects: fed}\ngoals:"));
        assertThat(watch.warnings()).singleElement().asString().contains("Beg");
        assertThat(started).containsExactly("Cook");
    }

    @Test
    void aSavedTreeReplacesItsInstancesAndThoseStartedLater() throws IOException {
        wits.close();
        try (Wits other = Wits.create()) {
            Path guard = Files.writeString(folder.resolve("guard.yaml"), "tree: {wait: 1}");
            Bindings<String> code = new Bindings<>();
            Tree<String> tree = TreeFiles.load(guard, code);
            List<String> said = new ArrayList<>();
            other.trees().onLog((instance, text) -> said.add(instance.actor() + " " + text));
            HotReload.of(other).watch(TreeFiles.at(guard), code, tree);
            other.start(tree, "Bo");
            for (String word : List.of("Halt", "Pass")) {
                Files.writeString(guard, "tree: {sequence: [{log: " + word + "}, {wait: forever}]}");
                HotReload.of(other).checkNow();
                other.tick(0.1);
                other.tick(0.1);
            }
            other.start(tree, "Cy");
            other.tick(0.1);
            assertThat(said).containsExactly("Bo Halt", "Bo Pass", "Cy Pass");
        }
    }

    @Test
    void aThreadNoticesASaveAndEndsWithTheRuntime() throws Exception {
        CompletableFuture<Thread> loader = new CompletableFuture<>();
        DomainSource source = DomainFiles.at(file);
        HotReload.of(wits).watch(source.adding(domain -> loader.complete(Thread.currentThread())), source.load());
        Files.writeString(file, DOMAIN + "# saved");
        Thread thread = loader.get(30, TimeUnit.SECONDS);
        wits.close();
        assertThat(thread.isAlive()).isFalse();
    }

    @Test
    void whatAReloadAcceptsStarts() throws IOException {
        save(
                file,
                DOMAIN.replace("cost: 5,", "behaviour: EatRaw,")
                        .replace("goals:", "  Beg: {cost: 0, effects: fed}\ngoals:"));
        assertThat(watch.problems()).isEmpty();
        assertThat(watch.warnings()).hasSize(2);

        try (Wits restarted = Wits.builder().deterministic().build()) {
            Agent<String> agent = restarted.spawn(
                    Brain.<String>of(DomainFiles.load(file))
                            .instant("Cook", "EatRaw")
                            .build(),
                    "Ada");
            for (int i = 0; i < 20; i++) restarted.tick(0.1);
            assertThat(agent.get(agent.domain().flag("fed"))).isTrue();
        }
    }

    @Test
    void filesInAJarCannotBeWatched() {
        assertThatThrownBy(() ->
                        HotReload.of(wits).watch(DomainFiles.onClassPath(getClass(), "ai"), DomainFiles.load(file)))
                .hasMessageContaining("load it with at(path)");
    }
}
