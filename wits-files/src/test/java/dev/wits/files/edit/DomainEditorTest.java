package dev.wits.files.edit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.common.jimfs.Configuration;
import com.google.common.jimfs.Jimfs;
import dev.wits.domain.Action;
import dev.wits.files.DomainFiles;
import dev.wits.files.edit.EditException.Reason;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DomainEditorTest {
    private static final String FACTS = "facts: {a: false, b: false, n: {max: 5}}\n";

    @TempDir
    Path temp;

    private static Snapshot apply(Path domain, Edit edit) {
        DomainEditor editor = new DomainEditor(DomainFiles.at(domain));
        return editor.apply(edit, editor.read().stampForAdding());
    }

    private static Snapshot applyToChop(Path domain, Edit edit) {
        DomainEditor editor = new DomainEditor(DomainFiles.at(domain));
        return editor.apply(edit, stampOfChop(editor.read()));
    }

    private static String stampOfChop(Snapshot seen) {
        return seen.stampAt(
                seen.loaded().positionOf(seen.loaded().domain().action("Chop")).orElseThrow());
    }

    private String edited(String text, Edit edit) throws IOException {
        Path file = Files.writeString(temp.resolve("d.yaml"), FACTS + text);
        apply(file, edit);
        return Files.readString(file).substring(FACTS.length());
    }

    private static Path folderIn(Path parent) throws IOException {
        Path folder = parent.resolve("villager");
        Files.createDirectories(folder.resolve("actions"));
        Files.writeString(folder.resolve("facts.yaml"), "a: false\r\n");
        Files.writeString(folder.resolve("actions/Chop.yaml"), "cost: 4\n");
        return folder;
    }

    private static Map<Path, String> contents(Path root) throws IOException {
        Map<Path, String> all = new TreeMap<>();
        try (Stream<Path> paths = Files.walk(root)) {
            for (Path path : paths.toList()) all.put(path, Files.isRegularFile(path) ? Files.readString(path) : "");
        }
        return all;
    }

    private static void assertRefused(Path root, Runnable edit, Reason reason, String message) throws IOException {
        Map<Path, String> before = contents(root);
        assertThatThrownBy(edit::run)
                .hasMessageContaining(message)
                .extracting("reason")
                .isEqualTo(reason);
        assertThat(contents(root)).isEqualTo(before);
    }

    @Test
    void clausesThatStayKeepTheirSpellingAndTheirComments() throws IOException {
        String before = """
                actions:
                  Chop:
                    preconditions:
                    - 'n>=1'   # enough
                    - a        # the axe
                    - b
                """;
        assertThat(edited(before, Edit.preconditions("Chop", List.of("n >= 1", "not a"))))
                .isEqualTo(before.replace("- a ", "- not a ").replace("    - b\n", ""));
        assertThat(edited(before, Edit.preconditions("Chop", List.of("n >= 2", "b"))))
                .isEqualTo(before.replace("n>=1", "n >= 2").replace("    - a        # the axe\n", ""));
    }

    @Test
    void aCommentMovesAndGoesWithItsCase() throws IOException {
        String first = "    # when hungry\n    - {when: [a], value: 1} # cheap\n";
        String second = "    - when: [b] # bored\n      value: 2\n      # was 3\n";
        String before = "cost_models:\n  raw:\n" + first + second;
        Edit.Case a = new Edit.Case(List.of("a"), 1);
        Edit.Case b = new Edit.Case(List.of("b"), 2);
        assertThat(edited(before, Edit.costModel("raw", List.of(b, a))))
                .isEqualTo("cost_models:\n  raw:\n" + second + first);
        assertThat(edited(before, Edit.costModel("raw", List.of(b)))).isEqualTo(before.replace(first, ""));
        assertThat(edited(
                        before,
                        Edit.costModel("raw", List.of(new Edit.Case(List.of("b"), 1), new Edit.Case(List.of("a"), 2)))))
                .isEqualTo("cost_models:\n  raw:\n" + second.replace("2", "1") + first.replace("1", "2"));
    }

    @Test
    void aCommentBetweenBracketsStaysWithItsClause() throws IOException {
        String before = "actions:\n  Chop:\n    preconditions: [a, # axe\n      b] # mood\n";
        assertThat(edited(before, Edit.preconditions("Chop", List.of("a", "b", "n >= 1"))))
                .contains("b, # mood\n      n >= 1]");
        assertThat(edited(before, Edit.preconditions("Chop", List.of("b"))))
                .doesNotContain("axe")
                .contains("b] # mood");
        assertThat(edited(before, Edit.preconditions("Chop", List.of("a"))))
                .contains("# axe")
                .doesNotContain("mood");
    }

    @Test
    void whatIsAddedComesAfterATrailingComment() throws IOException {
        String within = "actions:\n  A:\n    cost: 2\n    # effects: [a]\n";
        assertThat(edited(within, Edit.addAction("B"))).isEqualTo(within + "  B:\n    cost: 1\n");
        String level = "actions:\n  A:\n    cost: 2\n  # A is slow\n";
        String goals = "# What they want\ngoals: {}\n";
        assertThat(edited(level + goals, Edit.addAction("B"))).isEqualTo(level + "\n  B:\n    cost: 1\n" + goals);
    }

    @Test
    void aRenameReachesEveryUseAndNothingElse() throws IOException {
        Path file = Files.writeString(temp.resolve("d.yaml"), """
        facts: {at: {one_of: [at, away]}, atom: false}
        cost_models: {far: [{when: at!=at, value: 2}]}
        actions:
          Go: {preconditions: [not atom, 'at == away'], effects: at = at, cost_model: far} # at
        goals:
          G: {do: Go, when: [at == at], priority: [{when: [at == away], value: 1}]}
        """);
        apply(file, Edit.rename(Section.FACTS, "at", "place"));
        apply(file, Edit.choice("place", List.of("away", "home"), "home", Map.of("at", "home")));
        apply(file, Edit.rename(Section.COST_MODELS, "far", "way"));
        apply(file, Edit.rename(Section.ACTIONS, "Go", "Walk"));
        assertThat(Files.readString(file)).isEqualTo("""
        facts: {place: {one_of: [away, home], start: home}, atom: false}
        cost_models: {way: [{when: place!=home, value: 2}]}
        actions:
          Walk: {preconditions: [not atom, 'place == away'], effects: place = home, cost_model: way, behaviour: Go} # at
        goals:
          G: {do: Walk, when: [place == home], priority: [{when: [place == away], value: 1}]}
        """);
        assertRefused(
                temp, () -> apply(file, Edit.delete(Section.FACTS, "atom")), Reason.INVALID, "undeclared fact 'atom'");
    }

    @Test
    void aRenameAcrossFilesIsAllOrNothing() throws IOException {
        assumeTrue(temp.getFileSystem().supportedFileAttributeViews().contains("posix"));
        Path folder = folderIn(temp);
        Files.writeString(folder.resolve("actions/Chop.yaml"), "effects: [a]\n");
        Path last = Files.writeString(folder.resolve("actions/Rest.yaml"), "effects: [not a]\n");
        Files.setPosixFilePermissions(last, PosixFilePermissions.fromString("r--r--r--"));
        assertRefused(
                temp,
                () -> apply(folder, Edit.rename(Section.FACTS, "a", "z")),
                Reason.NOT_WRITTEN,
                "Rest.yaml cannot be written");

        applyToChop(folder, Edit.rename(Section.ACTIONS, "Chop", "Fell"));
        assertThat(folder.resolve("actions/Chop.yaml")).doesNotExist();
        assertThat(folder.resolve("actions/Fell.yaml")).hasContent("effects: [a]\nbehaviour: Chop");
    }

    @Test
    void undoingKeepsWhatAnotherProgramWroteOrIsRefused() throws IOException {
        String before = FACTS + "actions:\n  A:\n    cost: 2\n  B:\n    cost: 3\n";
        Path file = Files.writeString(temp.resolve("d.yaml"), before);
        DomainEditor editor = new DomainEditor(DomainFiles.at(file));
        editor.apply(Edit.cost("A", 7), editor.read().stampForAdding());
        Files.writeString(file, "# Mine\n" + Files.readString(file));
        editor.history().undo();
        assertThat(Files.readString(file)).isEqualTo("# Mine\n" + before);

        Files.writeString(file, before.replace("cost: 2", "cost: 9"));
        assertRefused(temp, editor.history()::redo, Reason.CHANGED_ON_DISK, "the same lines");
    }

    @Test
    void aCaseChangesInPlace() throws IOException {
        String before = "cost_models:\n  raw:\n    - {when: [a],   value: 0.20}\n    - {value: 35}  # dear\n";
        List<Edit.Case> cases = List.of(new Edit.Case(List.of("a"), 0.2), new Edit.Case(List.of(), 1.5));
        assertThat(edited(before, Edit.costModel("raw", cases))).isEqualTo(before.replace("35", "1.5"));
    }

    @Test
    void aNumberKeepsItsQuotesUnlessTheyWouldMakeItText() throws IOException {
        String before = "actions: {A: {cost: '2', with: {n: \"2\"}}}";
        assertThat(edited(before, Edit.cost("A", 3))).isEqualTo(before.replace("'2'", "'3'"));
        assertThat(edited(before, Edit.behaviour("A", "A", Map.of("n", 3)))).isEqualTo(before.replace("\"2\"", "3"));
    }

    @Test
    void whatIsAddedFollowsTheFilesLayout() throws IOException {
        String before = "actions:\n    A:\n        cost: 2\n\n    B:\n        cost: 3\n";
        assertThat(edited(before, Edit.addAction("C"))).isEqualTo(before + "\n    C:\n        cost: 1\n");
        assertThat(edited("", Edit.addGoal("G"))).isEqualTo("goals:\n  G:\n    wants: []\n    priority: 0\n");
        assertThat(edited(
                        "goals:\n  G:\n    wants: a\n    priority: 3 # low\n",
                        Edit.priority("G", List.of(new Edit.Case(List.of("b"), 9)))))
                .isEqualTo("goals:\n  G:\n    wants: a\n    priority: # low\n      - {when: [b], value: 9}\n");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{Chop}",
                "{Chop: }",
                "{Chop: ~}",
                "\n  ? Chop\n  : {cost: 1}",
                "\n  Chop:\n    cost: >- # why\n      2\n"
            })
    void rareStylesAreEditedToo(String actions) throws IOException {
        String after = edited("actions: " + actions, Edit.cost("Chop", 7));
        assertThat(DomainFiles.load(temp.resolve("d.yaml")).action("Chop").cost())
                .isEqualTo(7);
        assertThat(after.contains("# why")).isEqualTo(actions.contains("# why"));
    }

    @Test
    void anEditThatChangesNothingLeavesTheFileAlone() throws IOException {
        Path file = Files.writeString(temp.resolve("d.yaml"), FACTS + "actions: {Chop: {cost: '4.0'}}");
        Files.setLastModifiedTime(file, FileTime.fromMillis(0));
        apply(file, Edit.cost("Chop", 4));
        assertThat(Files.getLastModifiedTime(file).toMillis()).isZero();
    }

    @Test
    void whatAnAliasSharesIsRefusedAndWhatLiesBesideItIsNot() throws IOException {
        String text =
                "actions:\n  A: &both\n    cost: 2\n  B: *both\n  C: {cost: 3, effects: &gain [a]}\n  D: {effects: *gain}\n";
        Path file = Files.writeString(temp.resolve("d.yaml"), FACTS + text);
        assertRefused(
                temp,
                () -> apply(file, Edit.cost("A", 5)),
                Reason.UNSAFE,
                "d.yaml:3: other parts of the file share this");
        assertRefused(
                temp,
                () -> apply(file, Edit.cost("B", 5)),
                Reason.UNSAFE,
                "d.yaml:5: this comes from elsewhere, through the alias *both");
        assertRefused(temp, () -> apply(file, Edit.effects("C", List.of())), Reason.UNSAFE, "&gain");
        assertThat(edited(text, Edit.cost("C", 5))).isEqualTo(text.replace("3", "5"));
    }

    @Test
    void anEditThatWouldNotLoadIsRefusedWithTheCause() throws IOException {
        Path file = Files.writeString(temp.resolve("d.yaml"), FACTS + "actions: {Chop: }");
        Map.of(
                        Edit.cost("Chop", -1), "not negative",
                        Edit.cost("Chop", Double.NaN), "must be finite",
                        Edit.cost("Chip", 1), "'Chip' is not an action",
                        Edit.effects("Chop", List.of("a", "not a")), "two effects",
                        Edit.effects("Chop", List.of("n = 6")), "outside the range",
                        Edit.attachCostModel("Chop", "far"), "undeclared cost model",
                        Edit.addAction("Chop"), "already an action named 'Chop'",
                        Edit.addGoal(" "), "needs a name",
                        Edit.addFlag("a: b", true), "use only letters",
                        Edit.addChoice("c", List.of("x", "x")), "twice")
                .forEach((edit, cause) -> assertThatThrownBy(() -> apply(file, edit))
                        .isInstanceOf(EditException.class)
                        .hasMessageContaining(cause));
        assertThat(file).hasContent(FACTS + "actions: {Chop: }");
    }

    @Test
    void whatCodeAddsIsNeitherEditedNorShadowed() throws IOException {
        DomainEditor editor = new DomainEditor(DomainFiles.at(folderIn(temp)).adding(more -> more.action("Made")));
        String stamp = editor.read().stampForAdding();
        assertRefused(
                temp, () -> editor.apply(Edit.cost("Made", 2), stamp), Reason.INVALID, "the game's code adds 'Made'");
        assertRefused(temp, () -> editor.apply(Edit.addAction("Made"), stamp), Reason.INVALID, "already");
    }

    @Test
    void everyNameReadsBackFromAFileInsideTheFolder() throws IOException {
        try (FileSystem disk = Jimfs.newFileSystem(Configuration.windows())) {
            addEveryName(disk.getPath("C:\\"));
        }
    }

    private static void addEveryName(Path root) throws IOException {
        Path folder = folderIn(root);
        for (String name : PlainDomain.NAMES) {
            if (!name.equals("Chop")) apply(folder, Edit.addAction(name));
        }
        assertThat(DomainFiles.load(folder).actions())
                .extracting(Action::name)
                .containsExactlyInAnyOrderElementsOf(PlainDomain.NAMES);
        assertThat(contents(root).keySet())
                .filteredOn(Files::isRegularFile)
                .hasSize(PlainDomain.NAMES.size() + 1)
                .allMatch(file ->
                        file.getParent().equals(folder.resolve("actions")) || file.endsWith("villager/facts.yaml"));
        assertThat(Files.readString(folder.resolve("actions/CHOP-2.yaml"))).isEqualTo("name: CHOP\r\ncost: 1\r\n");
        assertRefused(
                root,
                () -> applyToChop(folder, Edit.addCostModel("Chop", "../x", List.of())),
                Reason.INVALID,
                "try '_x'");
    }

    @Test
    void aNewCostModelIsAFileThatOutlivesItsDetaching() throws IOException {
        Path folder = folderIn(temp);
        applyToChop(folder, Edit.addCostModel("Chop", "tired", List.of(new Edit.Case(List.of("a"), 9))));
        assertThat(Files.readString(folder.resolve("actions/Chop.yaml"))).isEqualTo("cost: 4\ncost_model: tired\n");
        applyToChop(folder, Edit.detachCostModel("Chop"));
        assertThat(Files.readString(folder.resolve("actions/Chop.yaml"))).isEqualTo("cost: 4\n");
        assertThat(Files.readString(folder.resolve("costs/tired.yaml"))).isEqualTo("- {when: [a], value: 9}\r\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "# to do", "# to do\n", "---\n"})
    void anEmptyFileIsFilledAfterItsComments(String before) throws IOException {
        Path folder = folderIn(temp);
        Files.writeString(folder.resolve("actions/Chop.yaml"), before);
        applyToChop(folder, Edit.cost("Chop", 2));
        assertThat(Files.readString(folder.resolve("actions/Chop.yaml")))
                .startsWith(before)
                .endsWith("cost: 2\n");
    }

    @Test
    void onlyAChangeToTheEditedFileRefusesAnEdit() throws IOException {
        Path folder = folderIn(temp);
        DomainEditor editor = new DomainEditor(DomainFiles.at(folder));
        String stamp = stampOfChop(editor.read());
        Files.writeString(folder.resolve("facts.yaml"), "b: true\n");
        String next = stampOfChop(editor.apply(Edit.cost("Chop", 5), stamp));
        Files.writeString(folder.resolve("actions/Chop.yaml"), "cost: 6\n");
        assertRefused(
                temp,
                () -> editor.apply(Edit.cost("Chop", 7), next),
                Reason.CHANGED_ON_DISK,
                "Chop.yaml has changed on disk");
    }

    @Test
    void aSaveThatLandsWhileAnEditIsCheckedIsNotOverwritten() throws IOException {
        Path chop = folderIn(temp).resolve("actions/Chop.yaml");
        DomainEditor editor =
                new DomainEditor(DomainFiles.at(temp.resolve("villager")).adding(domain -> {
                    try {
                        if (!domain.declared().costModels().isEmpty()) Files.writeString(chop, "cost: 6\n");
                    } catch (IOException e) {
                        throw new UncheckedIOException(e);
                    }
                }));
        String stamp = stampOfChop(editor.read());
        assertThatThrownBy(() -> editor.apply(Edit.addCostModel("Chop", "m", List.of()), stamp))
                .hasMessageContaining("changed on disk");
        assertThat(chop).hasContent("cost: 6\n");
        assertThat(temp.resolve("villager/costs")).doesNotExist();
    }

    @Test
    void permissionsAreKeptAndAReadOnlyFileIsLeftWhole() throws IOException {
        assumeTrue(temp.getFileSystem().supportedFileAttributeViews().contains("posix"));
        Path folder = folderIn(temp);
        Path chop = folder.resolve("actions/Chop.yaml");
        Files.setPosixFilePermissions(chop, PosixFilePermissions.fromString("rwxrw----"));
        applyToChop(folder, Edit.cost("Chop", 5));
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(chop)))
                .isEqualTo("rwxrw----");
        Files.setPosixFilePermissions(chop, PosixFilePermissions.fromString("r--r--r--"));
        assertRefused(
                temp,
                () -> applyToChop(folder, Edit.addCostModel("Chop", "m", List.of())),
                Reason.NOT_WRITTEN,
                "read-only");
    }

    @Test
    void aFullDiskLeavesEverythingWhole() throws IOException {
        Configuration small = Configuration.unix().toBuilder()
                .setBlockSize(64)
                .setMaxSize(128)
                .build();
        try (FileSystem disk = Jimfs.newFileSystem(small)) {
            Path folder = folderIn(disk.getPath("/"));
            assertRefused(
                    folder, () -> applyToChop(folder, Edit.cost("Chop", 5)), Reason.NOT_WRITTEN, "out of disk space");
            assertRefused(folder, () -> apply(folder, Edit.addGoal("G")), Reason.NOT_WRITTEN, "out of disk space");
        }
    }

    @Test
    void noLinkLeadsOutOfTheFolder() throws IOException {
        try (FileSystem disk = Jimfs.newFileSystem(Configuration.unix())) {
            Path root = disk.getPath("/");
            Path folder = folderIn(root);
            Path outside = Files.createDirectory(disk.getPath("/villager-2"));
            Path secret = Files.writeString(outside.resolve("Secret.yaml"), "hidden: words\n");
            DomainEditor editor = new DomainEditor(DomainFiles.at(folder));
            String stamp = editor.read().stampForAdding();
            for (Map.Entry<String, Path> link :
                    Map.of("actions/Out.yaml", secret, "goals", outside).entrySet()) {
                Path made = Files.createSymbolicLink(folder.resolve(link.getKey()), link.getValue());
                assertThatThrownBy(editor::read)
                        .hasMessageContaining("leads out of /villager")
                        .hasMessageNotContaining("hidden");
                assertRefused(root, () -> editor.apply(Edit.addGoal("G"), stamp), Reason.CHANGED_ON_DISK, "leads out");
                Files.delete(made);
            }
            Files.createSymbolicLink(folder.resolve("goals"), outside.resolve("not-yet"));
            assertRefused(root, () -> editor.apply(Edit.addGoal("G"), stamp), Reason.CHANGED_ON_DISK, "goals");
        }
    }

    @Test
    void aLinkThatStaysInsideIsKept() throws IOException {
        try (FileSystem disk = Jimfs.newFileSystem(Configuration.unix())) {
            Path folder = folderIn(disk.getPath("/"));
            Path real = Files.move(folder.resolve("actions/Chop.yaml"), folder.resolve("chop.txt"));
            Path link = Files.createSymbolicLink(folder.resolve("actions/Chop.yaml"), real);
            applyToChop(Files.createSymbolicLink(disk.getPath("/shortcut"), folder), Edit.cost("Chop", 5));
            assertThat(link).isSymbolicLink();
            assertThat(Files.readString(real)).isEqualTo("cost: 5\n");
        }
    }
}
