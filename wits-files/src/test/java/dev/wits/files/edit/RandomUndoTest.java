package dev.wits.files.edit;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.jimfs.Configuration;
import com.google.common.jimfs.Jimfs;
import dev.wits.files.DomainFiles;
import dev.wits.files.TreeFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Seeded edits to commented files in random styles, undone in reverse and made again. */
class RandomUndoTest {
    private static final int SEEDS = Integer.getInteger("wits.seeds", 60);
    private static final int EDITS = 8;

    /** Makes edits, of which some may be refused, and checks that each state comes back byte for byte. Returns how many were made. */
    private static int editAndUndo(Path root, History history, int seed, Runnable edit) throws IOException {
        List<Map<String, String>> states = new ArrayList<>(List.of(bytesUnder(root)));
        for (int i = 0; i < EDITS; i++) {
            Map<String, String> before = states.get(states.size() - 1);
            try {
                edit.run();
            } catch (EditException refused) {
                assertThat(refused.reason())
                        .as("seed %d: %s in %s", seed, refused, before)
                        .isEqualTo(EditException.Reason.INVALID);
                assertThat(bytesUnder(root)).isEqualTo(before);
            } catch (RuntimeException | AssertionError e) {
                throw new AssertionError("seed " + seed + ":\n" + before + "\nbecame\n" + bytesUnder(root), e);
            }
            if (!bytesUnder(root).equals(before)) states.add(bytesUnder(root));
        }
        for (int state = states.size() - 2; state >= 0; state--) {
            history.undo();
            assertThat(bytesUnder(root)).as("seed %d", seed).isEqualTo(states.get(state));
        }
        assertThat(history.nextUndo()).isEmpty();
        for (Map<String, String> state : states.subList(1, states.size())) {
            history.redo();
            assertThat(bytesUnder(root)).as("seed %d", seed).isEqualTo(state);
        }
        return states.size() - 1;
    }

    private static Map<String, String> bytesUnder(Path root) throws IOException {
        Map<String, String> files = new TreeMap<>();
        try (Stream<Path> paths = Files.walk(root)) {
            for (Path file : paths.filter(Files::isRegularFile).toList())
                files.put(file.toString(), Files.readString(file, ISO_8859_1));
        }
        return files;
    }

    private static void write(Path file, Object value, Random random) throws IOException {
        Files.createDirectories(file.getParent());
        Files.writeString(file, new RandomStyleWriter(random, value, random.nextInt(8) == 0).text);
    }

    @Test
    void editsToADomainGiveBackEveryByte() throws IOException {
        int made = 0;
        for (int seed = 0; seed < SEEDS; seed++) {
            try (FileSystem disk = Jimfs.newFileSystem(Configuration.unix())) {
                Random random = new Random(seed * 7919L);
                PlainDomain plain = new PlainDomain(random);
                Path domain = disk.getPath(seed % 2 == 0 ? "/ai/domain.yaml" : "/ai/domain");
                if (seed % 2 == 0) write(domain, plain.whole(), random);
                else writeFolder(domain, plain, random);
                DomainEditor editor = new DomainEditor(DomainFiles.at(domain));
                made += editAndUndo(
                        disk.getPath("/ai"), editor.history(), seed, () -> editDomain(editor, plain, random));
            }
        }
        assertThat(made).isGreaterThan(SEEDS * EDITS / 2);
    }

    private static void writeFolder(Path folder, PlainDomain plain, Random random) throws IOException {
        write(folder.resolve("facts.yaml"), plain.facts, random);
        int count = 0;
        for (var section : List.of(Map.entry("actions", plain.actions), Map.entry("goals", plain.goals))) {
            for (Map<String, Object> body : section.getValue().values()) {
                body.remove("cost_model");
                write(folder.resolve(section.getKey() + "/Part" + count++ + ".yaml"), body, random);
            }
        }
    }

    private static void editDomain(DomainEditor editor, PlainDomain plain, Random random) {
        Snapshot seen = editor.read();
        Section section = plain.pick(List.of(Section.values()));
        List<?> parts = section.partsOf(seen.loaded().domain());
        String fresh = "new" + random.nextInt(1000);
        if (parts.isEmpty() || random.nextInt(6) == 0) {
            editor.apply(
                    plain.pick(List.of(Edit.addAction(fresh), Edit.addGoal(fresh), Edit.addFlag(fresh, true))),
                    seen.stampForAdding());
            return;
        }
        Object part = plain.pick(parts);
        String name = part.toString();
        List<Edit> edits = new ArrayList<>(List.of(Edit.rename(section, name, fresh), Edit.delete(section, name)));
        edits.addAll(
                switch (section) {
                    case FACTS -> List.of(Edit.flag(name, true), Edit.counter(name, -100, 100, 1, true));
                    case ACTIONS ->
                        List.of(
                                Edit.preconditions(name, plain.conditions()),
                                Edit.addCostModel(name, fresh, plain.cases()));
                    case GOALS -> List.of(Edit.priority(name, plain.cases()), Edit.commitment(name, 2.0));
                    case COST_MODELS -> List.of(Edit.costModel(name, plain.cases()));
                });
        editor.apply(
                plain.pick(edits),
                seen.stampAt(seen.loaded().positionOfPart(part).orElseThrow()));
    }

    @Test
    void editsToATreeGiveTheIntendedTreeAndGiveBackEveryByte() throws IOException {
        int made = 0;
        for (int seed = 0; seed < SEEDS; seed++) {
            try (FileSystem disk = Jimfs.newFileSystem(Configuration.unix())) {
                Random random = new Random(seed * 7919L);
                PlainTree expected = new PlainTree(random);
                Path file = disk.getPath("/ai/tree.yaml");
                write(file, expected.whole, random);
                TreeEditor editor = TreeEditor.forFile(TreeFiles.at(file), List.of());
                made += editAndUndo(disk.getPath("/ai"), editor.history(), seed, () -> {
                    List<String> comments = commentsIn(file);
                    PlainTree.Step step = expected.step();
                    editor.apply(step.edit(), editor.read().stamp());
                    assertThat(editor.read().value()).as("%s", step.edit()).isEqualTo(expected.whole);
                    if (!step.removes())
                        assertThat(commentsIn(file))
                                .as("%s", step.edit())
                                .containsExactlyInAnyOrderElementsOf(comments);
                });
            }
        }
        assertThat(made).isGreaterThan(SEEDS * EDITS * 3 / 4);
    }

    private static List<String> commentsIn(Path file) {
        try {
            return Pattern.compile("# note \\d+")
                    .matcher(Files.readString(file))
                    .results()
                    .map(match -> match.group())
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
