package dev.wits.files.reload;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.Wits;
import dev.wits.blackboard.Key;
import dev.wits.domain.Domain;
import dev.wits.files.DomainFiles;
import dev.wits.files.TreeFiles;
import dev.wits.files.tree.Bindings;
import dev.wits.tree.Tree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A save between a load and the start of its watch is a change like any other, and no save is none. */
class SaveBeforeWatchTest {
    @TempDir
    Path folder;

    private final Wits wits = Wits.builder().deterministic().build();

    @AfterEach
    void close() {
        wits.close();
    }

    private Watch checked(Watch watch) {
        for (int i = 0; i < 2; i++) {
            HotReload.of(wits).checkNow();
            wits.tick(0.1);
        }
        return watch;
    }

    @ParameterizedTest
    @CsvSource({"1, 0, 0", "2, 1, 0", "cheap, 0, 1"})
    void aDomainsFile(String cost, int reloads, int problems) throws IOException {
        String text = "actions: {Eat: {cost: 1}}";
        Path file = Files.writeString(folder.resolve("diner.yaml"), text);
        Domain domain = DomainFiles.load(file);
        Files.writeString(file, text.replace("1", cost));

        Watch watch = checked(HotReload.of(wits).watch(DomainFiles.at(file), domain));
        assertThat(watch.reloads()).isEqualTo(reloads);
        assertThat(watch.problems()).hasSize(problems);
    }

    @ParameterizedTest
    @CsvSource({
        "actions/Eat.yaml, 'cost: 1', 0",
        "notes.yaml, 'to do: all', 0",
        "actions/Eat.yaml, 'cost: 2', 1",
        "actions/Nap.yaml, 'cost: 1', 1",
        "facts.yaml, 'fed: true', 1",
        "actions/Eat.yaml, , 1"
    })
    void aDomainsFolder(String file, String text, int reloads) throws IOException {
        Files.writeString(folder.resolve("facts.yaml"), "fed: false");
        Files.writeString(Files.createDirectory(folder.resolve("actions")).resolve("Eat.yaml"), "cost: 1");
        Domain domain = DomainFiles.load(folder);
        if (text == null) Files.delete(folder.resolve(file));
        else Files.writeString(folder.resolve(file), text);

        assertThat(checked(HotReload.of(wits).watch(DomainFiles.at(folder), domain))
                        .reloads())
                .isEqualTo(reloads);
    }

    @ParameterizedTest
    @CsvSource({"1, 0", "2, 1"})
    void aTree(int seconds, int reloads) throws IOException {
        Path file = Files.writeString(folder.resolve("guard.yaml"), "tree: {wait: 1}");
        Bindings<String> code = new Bindings<>();
        Tree<String> tree = TreeFiles.load(file, code).withKeys(Key.flag("alert"));
        Files.writeString(file, "tree: {wait: " + seconds + "}");

        assertThat(checked(HotReload.of(wits).watch(TreeFiles.at(file), code, tree))
                        .reloads())
                .isEqualTo(reloads);
    }

    @Test
    void aDomainThatWasBuiltInCodeRunsUntilTheNextSave() throws IOException {
        Path file = Files.writeString(folder.resolve("diner.yaml"), "actions: {Eat: {}}");

        assertThat(checked(HotReload.of(wits)
                                .watch(DomainFiles.at(file), Domain.builder().build()))
                        .reloads())
                .isZero();
    }
}
