package dev.wits.files.edit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wits.behaviour.Behaviour;
import dev.wits.behaviour.Status;
import dev.wits.files.TreeFiles;
import dev.wits.files.edit.TreeVocabulary.FieldType;
import dev.wits.files.edit.TreeVocabulary.GameField;
import dev.wits.files.tree.Bindings;
import dev.wits.tree.Nodes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TreeEditorTest {
    private static final String GUARD = """
            keys: {enemy: object, hp: number}
            tree:
              selector:
                # Safety first.
                - action: Flee  # fast
                  decorators: [{when: hp < 30, abort: both}]
                - sequence: [{action: Patrol}, {wait: 1}]  # the round
            """;

    @TempDir
    Path temp;

    private static List<String> at(String path) {
        return List.of(path.split("/"));
    }

    private String edited(String text, TreeEdit... edits) throws IOException {
        Path file = Files.writeString(temp.resolve("guard.yaml"), text);
        TreeEditor editor = TreeEditor.forFile(TreeFiles.at(file), List.of());
        for (TreeEdit edit : edits) editor.apply(edit, editor.read().stamp());
        return Files.readString(file);
    }

    @Test
    void aTreeGrowsFromNothingAsAPersonWouldWriteIt() throws IOException {
        assertThat(edited(
                        TreeEditor.emptyTree(),
                        TreeEdit.addKey("alarm", "flag", false),
                        TreeEdit.add(at("tree/selector/1"), Map.of("sequence", List.of(TreeEdit.PLACEHOLDER))),
                        TreeEdit.add(at("tree/selector/0/sequence/0"), Map.of("action", "Patrol")),
                        TreeEdit.add(at("tree/selector/0"), Map.of("action", "Flee")),
                        TreeEdit.update(
                                at("tree/selector/0"),
                                Map.of("decorators", List.of(Map.of("when", "alarm"), "invert"))),
                        TreeEdit.update(at("tree/selector/0"), Map.of("with", Map.of("gait", "\"alarm\"")))))
                .isEqualTo("""
                        keys: {alarm: flag}

                        tree:
                          selector:
                            - action: Flee
                              decorators:
                                - {when: alarm}
                                - invert
                              with: {gait: "alarm"}
                            - sequence:
                                - action: Patrol

                        dry_run: {tick: 0.25, until: 10}
                        """);
    }

    @Test
    void aNodeMovesWithItsComments() throws IOException {
        assertThat(edited(
                        GUARD,
                        TreeEdit.move(
                                at("tree/selector/0"),
                                at("tree/selector/1/sequence/1"),
                                Map.of("decorators", List.of(Map.of("when", "hp < 30"))))))
                .endsWith("""
                          selector:
                            - sequence: # the round
                                - {action: Patrol}
                                # Safety first.
                                - action: Flee  # fast
                                  decorators: [{when: hp < 30}]
                                - {wait: 1}
                        """);
    }

    @Test
    void anExtractedNodeIsASubtreeWithItsComments() throws IOException {
        assertThat(edited(
                        GUARD, TreeEdit.extract(at("tree/selector/0"), "Run"), TreeEdit.renameSubtree("Run", "Escape")))
                .endsWith("""
                            - subtree: Escape
                            - sequence: [{action: Patrol}, {wait: 1}]  # the round
                        subtrees:
                          Escape:
                            # Safety first.
                            action: Flee  # fast
                            decorators: [{when: hp < 30, abort: both}]
                        """);
    }

    @Test
    void aKeyIsRenamedInEveryUseButNotInText() throws IOException {
        String before = """
                keys: {KEY: object, last: object}
                shared: [KEY]
                tree:
                  services: [{run: Scan, every: 1, with: {into: KEY}}]
                  decorators: {when: [KEY is set, last != KEY, last != "foe"]}
                  simple_parallel:
                    main: {action: foe, with: {foe: KEY, say: "foe"}}
                    background: {sequence: [{set: [last = KEY, unset KEY]}, {unset: KEY}, {log: foe}]}
                dry_run:
                  {tick: 1, until: 1, blackboard: {KEY: foe}, actions: {foe: {on_abort: unset KEY}}, events: [{at: 0, effects: KEY = "foe"}]}
                """;
        assertThat(edited(before.replace("KEY", "foe"), TreeEdit.changeKey("foe", "enemy", "object", true)))
                .isEqualTo(before.replace("KEY", "enemy"));
    }

    @Test
    void theDryRunLosesTheScriptOfTheLastUse() throws IOException {
        String dryRun = "dry_run: {tick: 1, until: 1, actions: {Flee: {takes: 1}, Patrol: {takes: 2}}}\n";
        assertThat(edited(GUARD + dryRun, TreeEdit.delete(at("tree/selector/0"))))
                .doesNotContain("Flee", "Safety")
                .contains("Patrol: {takes: 2}");
    }

    @Test
    void aScoreStaysWithItsPlaceInAUtility() throws IOException {
        String before = "tree: {sequence: [{utility: [{action: A, score: 2}]}]}";
        List<String> only = at("tree/sequence/0/utility/0");
        assertThat(edited(before, TreeEdit.extract(only, "S"))).contains("{subtree: S, score: 2}", "S: {action: A}");
        assertThat(edited(before, TreeEdit.move(only, at("tree/sequence/1"), Collections.singletonMap("score", null))))
                .isEqualTo("tree: {sequence: [{utility: [{name: \"(empty)\", wait: 1, score: 2}]}, {action: A}]}");
    }

    @Test
    void aKeyThatAnImportedFileDeclaresTooIsNotRenamed() throws IOException {
        Files.writeString(temp.resolve("common.yaml"), "keys: {hp: number}");
        assertThatThrownBy(() ->
                        edited(GUARD + "imports: [common.yaml]", TreeEdit.changeKey("hp", "life", "number", false)))
                .hasMessageContaining("an imported file declares 'hp' too");
    }

    @Test
    void commentsAtAListsBracketsBecomeNoNodes() throws IOException {
        String before = "tree:\n  sequence: [ # opens\n    {action: A}, # first\n    {action: B}\n  ] # closes\n";
        assertThat(edited(before, TreeEdit.move(at("tree/sequence/0"), at("tree/sequence/2"), Map.of())))
                .isEqualTo(
                        "tree:\n  sequence: # closes\n    # opens\n\n    - {action: B}\n    - {action: A} # first\n");
    }

    @Test
    void anExtractedNodeKeepsTheParametersThatItUses() throws IOException {
        String before = """
                keys: {place: object, well: object}
                tree: {subtree: Visit, with: {place: well, speed: 2}}
                subtrees:
                  Visit:
                    params: {place: object, speed: number}
                    sequence:
                      - {action: Walk, with: {to: place}}
                      - {action: Run, decorators: [{when: speed > 1}]}
                """;
        assertThat(edited(before, TreeEdit.extract(at("subtrees/Visit/sequence/0"), "Go")))
                .contains("Go\n        with: {place: place}", "with: {to: place}, params: {place: object}}");
        assertThat(edited(before, TreeEdit.extract(at("subtrees/Visit/sequence/1"), "Go")))
                .contains("Go\n        with: {speed: speed}", "params: {speed: number}}");
    }

    @Test
    void anUndoDoesNotLandOnOtherLinesThatReadTheSame() throws IOException {
        String round = "    - action: Look\n    - wait: 1\n    - action: Turn\n";
        Path file =
                Files.writeString(temp.resolve("guard.yaml"), "tree:\n  sequence:\n" + round.replace('1', '5') + round);
        TreeEditor editor = TreeEditor.forFile(TreeFiles.at(file), List.of());
        editor.apply(
                TreeEdit.update(at("tree/sequence/1"), Map.of("wait", "1")),
                editor.read().stamp());
        String byHand = Files.readString(file).replaceFirst("wait: 1", "wait: 7");
        Files.writeString(file, byHand);
        assertThatThrownBy(editor.history()::undo).hasMessageContaining("changed the same lines");
        assertThat(file).hasContent(byHand);
    }

    @Test
    void aWrongDryRunHoldsUpNoEdit() throws IOException {
        assertThat(edited(GUARD + "dry_run: {tick: soon}\n", TreeEdit.delete(at("tree/selector/0"))))
                .doesNotContain("Flee")
                .endsWith("{tick: soon}\n");
    }

    @Test
    void whatWouldNotLoadInTheGameIsRefused() throws IOException {
        Path file = Files.writeString(temp.resolve("guard.yaml"), GUARD);
        Behaviour<Object> idle = run -> Status.WAITING;
        TreeEditor editor = TreeEditor.forGame(
                TreeFiles.at(file), new Bindings<>().action("Flee", idle).action("Patrol", idle));
        String stamp = editor.read().stamp();
        Map.of(
                        TreeEdit.add(at("tree/selector/0"), Map.of("action", "Dance")), "bound no action 'Dance'",
                        TreeEdit.move(at("tree/selector/0"), at("tree/selector/1/sequence/0"), Map.of()),
                                "needs a child of a selector",
                        TreeEdit.move(at("tree/selector/1"), at("tree/selector/1/sequence/0"), Map.of()),
                                "inside itself",
                        TreeEdit.delete(at("tree/selector/7")), "nothing at",
                        TreeEdit.deleteKey("hp"), "'hp' is in use",
                        TreeEdit.changeKey("hp", "enemy", "number", false), "already a key")
                .forEach((edit, cause) -> assertThatThrownBy(() -> editor.apply(edit, stamp))
                        .isInstanceOf(EditException.class)
                        .hasMessageContaining(cause));
        assertThatThrownBy(() -> editor.apply(TreeEdit.deleteKey("enemy"), "old"))
                .hasMessageContaining("changed on disk");
        assertThat(file).hasContent(GUARD);
    }

    @Test
    void aGamesKindSaysHowItReadsItsFields() {
        Bindings<Object> code = new Bindings<>()
                .task(
                        "say",
                        settings -> Nodes.log(settings.text("say") + (settings.has("loud") && settings.flag("loud"))),
                        "loud");
        assertThat(TreeVocabulary.of(List.of(code)).nodes().get(0).fields())
                .containsExactly(
                        new GameField("say", FieldType.TEXT, true), new GameField("loud", FieldType.FLAG, false));
    }
}
