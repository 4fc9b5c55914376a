package dev.wits.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.wits.Wits;
import dev.wits.behaviour.Behaviour;
import dev.wits.blackboard.Key;
import dev.wits.files.reload.Changes;
import dev.wits.files.reload.HotReload;
import dev.wits.files.reload.Watch;
import dev.wits.files.tree.Bindings;
import dev.wits.files.tree.TreeSource;
import dev.wits.tree.Decoration;
import dev.wits.tree.Kind;
import dev.wits.tree.Nodes;
import dev.wits.tree.Tree;
import dev.wits.tree.TreeInstance;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Parameters and imports, and the errors of the nodes for scores, chance and claims. */
class TreeReuseTest {
    private static final String KEYS = "keys: {alert: flag, ammo: number, mood: object}\n";

    @TempDir
    Path folder;

    private final Map<String, String> files = new HashMap<>();
    private final Bindings<Object> code =
            new Bindings<>().action("Go", Behaviour.succeed()).score("Threat", actor -> 1);

    private TreeSource source(String text) {
        files.put("ai/main.yaml", text);
        return TreeFiles.from(
                path -> files.containsKey(path)
                        ? new ByteArrayInputStream(files.get(path).getBytes(UTF_8))
                        : null,
                "ai/main.yaml");
    }

    private List<String> problems(TreeSource source) {
        return assertThrows(LoadException.class, () -> source.load(code)).problems().stream()
                .map(Problem::toString)
                .toList();
    }

    private List<String> logOf(Tree<Object> tree) {
        List<String> log = new ArrayList<>();
        try (Wits wits = Wits.builder()
                .onError((where, thrown) -> log.add(thrown.toString()))
                .build()) {
            wits.trees().onLog((instance, text) -> log.add(text));
            wits.start(tree, "actor");
            wits.tick(1);
        }
        return log;
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            n > 3 | false
            n <= 2 | true
            n == 2 | true
            n < ammo | true
            n >= ammo | false
            ammo > n | true
            n != n | false
            n < other | true
            n is set | true
            alert | false
            not alert | true
            word == "hi" | true
            word != mood | true
            word is not set | false
            """)
    void aConstantReadsLikeAKeyAndHidesOneOfItsName(String clause, boolean holds) {
        Tree<Object> tree = source(KEYS + """
                tree:
                  sequence:
                    - set: [ammo = 5, alert]
                    - {subtree: Outer, with: {given: 2}}
                subtrees:
                  Outer: {params: {given: number}, subtree: Test, with: {n: given, alert: false, word: "hi", other: ammo}}
                  Test:
                    params: {n: number, alert: flag, word: object, other: number}
                    selector: [{log: "true", decorators: [{when: '%s'}]}, {log: "false"}]
                """.formatted(clause)).load(code);
        assertThat(logOf(tree)).containsExactly(String.valueOf(holds));
        assertThat(tree.keys().list()).hasSize(3);
    }

    @Test
    void aTreeWithConstantsAloneNeedsNoBoard() {
        assertThat(logOf(source("""
                tree: {subtree: Say, with: {loud: true}}
                subtrees: {Say: {params: {loud: flag}, log: hey, decorators: [{when: loud, abort: self}]}}
                """).load(code))).containsExactly("hey");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {subtree: Spend} | 2:17: subtree 'Spend' has the parameter 'n'; give it in 'with'
            {subtree: Spend, with: {m: 1}} | subtree 'Spend' has no parameter 'm'
            {subtree: Spend, with: {n: mood}} | parameter 'n' is of kind number, but 'mood' is of kind object
            {subtree: Spend, with: {n: 1}} | 3:46: parameter 'n' is given the constant 1
            {action: Go, params: {n: number}} | unknown key 'params'
            {utility: [{action: Go}]} | 2:18: Go is a child of a utility, so it needs a score
            {utility: [{subtree: Nope}]} | unknown subtree 'Nope'
            {utility: [{action: Go, score: alert}]} | a score is a number, a number key or {from: Name}
            {utility: [{action: Go, score: amo}]} | undeclared key 'amo'; declare it under 'keys'; did you mean 'ammo'?
            {utility: [{action: Go, score: {from: Treat}}]} | the game has bound no score 'Treat'
            {utility: [{action: Go, score: 1}], margin: 1} | add 'every'
            {utility: [{action: Go, score: 1}], margin: -1, every: 1} | a margin must be
            {utility: [{action: Go, score: 1, decorators: {when: alert, abort: both}}]} | needs a child of a selector
            {selector: [{action: Go, score: 1}]} | 2:32: 'score 1' on Go is only for a child of a utility
            {action: Go, weight: 1} | only for a child of a random_selector
            {random_selector: [{action: Go, weight: -1}]} | a weight must be
            {action: Go, decorators: {chance: 1.5}} | a chance must be from 0 to 1
            {action: Go, decorators: {chance: 1, abort: self}} | unknown key 'abort'
            {action: Go, decorators: {cooldown: 1, key: ammo}} | a cooldown's key must be of kind flag
            {action: Go, decorators: {claim: ammo}} | a claim is on an object key
            {action: Go, decorators: {claim: mood, slots: 0}} | 1 slot or more
            {action: Go, uninterruptible: true} | 'uninterruptible' is a decorator
            {set: alert, for: -1} | 'for' must be a finite number of seconds
            """)
    void oneMistakeIsOneProblem(String node, String message) {
        String text = KEYS + "tree: " + node + "\nsubtrees: {Spend: {params: {n: number}, set: n -= 1}}";
        assertThat(problems(source(text))).singleElement().asString().contains(message);
    }

    @Test
    void theGamesOwnKindsAndFieldsHideTheBuiltInOnes() {
        code.decorator("chance", settings -> Decoration.gate("own chance " + settings.number("chance"), scope -> true))
                .decorator(
                        "luck", settings -> Decoration.gate("luck " + settings.number("claim"), scope -> true), "claim")
                .task(
                        "lift",
                        settings -> Nodes.log(settings.number("weight") + " " + settings.text("utility")),
                        "weight",
                        "utility");
        assertThat(source("""
                tree:
                  random_selector: [{lift: box, weight: 0, utility: cart, decorators: [{chance: 30}, {luck: 1, claim: 2}]}]
                """).load(code)).satisfies(tree -> {
            assertThat(tree.toString()).contains("[own chance 30.0] [luck 2.0]");
            assertThat(logOf(tree)).containsExactly("0.0 cart");
        });
    }

    @Test
    void subtreesWhoseArgumentsMultiplyAreRefused() {
        StringBuilder text = new StringBuilder("tree: {sequence: [");
        for (int use = 0; use < 5_000; use++)
            text.append("{subtree: Wide, with: {n: ").append(use).append("}},");
        text.append("]}\nsubtrees: {Wide: {params: {n: number}, sequence: [")
                .append("{wait: 1},".repeat(20_000))
                .append("]}}");
        assertThat(problems(source(text.toString()))).singleElement().asString().contains("too large");
    }

    @Test
    void importsAddKeysAndSubtreesAndEachFileCountsOnce() {
        files.put(
                "ai/lib/fight.yaml",
                "imports: ../base.yaml\nsubtrees: {Fight: {subtree: Shout}, Unused: {action: Unbound}}\ntree: {wrong: 1}");
        files.put("ai/base.yaml", "keys: {alert: flag}\nshared: alert\nsubtrees: {Shout: {log: hey}}");
        TreeSource source =
                source("imports: [lib/fight.yaml, ./base.yaml]\nkeys: {alert: flag}\ntree: {subtree: Fight}");
        assertThat(source.load(code).sharedKeys().list()).containsExactly(Key.flag("alert"));
        assertThat(source.load(code).root().definition().kind()).isEqualTo(new Kind.Log("hey"));
        assertThat(source.imports()).containsExactly("lib/fight.yaml", "base.yaml");
        assertThat(TreeFiles.warnings(source, List.of())).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            lib.yaml | imports: main.yaml | ai/lib.yaml:1:10: 'main.yaml' imports itself: main.yaml > lib.yaml > main.yaml
            lib.yaml | subtrees: {Own: {wait: 1}} | ai/main.yaml:4:12: there is already a subtree 'Own', at ai/lib.yaml:1:12
            lib.yaml | keys: {ammo: flag} | 'ammo' is a flag in another file
            lib.yaml | subtrees: {Unused: {wait: -1}} | ai/lib.yaml:1:27: a wait must be
            lib.yaml | keys: [ | ai/lib.yaml:1:
            other.yaml | keys: {} | ai/main.yaml:2:10: 'other.yaml' cannot be imported
            ../ai/lib.yaml | keys: {} | lies outside the folder
            /ai/lib.yaml | keys: {} | an import is a path from this file
            """)
    void aFaultyImportIsOneProblem(String path, String library, String message) {
        files.put("ai/lib.yaml", library);
        assertThat(problems(source(KEYS + "imports: " + path + "\ntree: {subtree: Own}\nsubtrees: {Own: {wait: 1}}")))
                .singleElement()
                .asString()
                .contains(message);
    }

    @Test
    void aFileWithoutATreeCanOnlyBeImported() {
        assertThat(problems(source("subtrees: {}\nkeys: {}")))
                .singleElement()
                .asString()
                .contains("needs 'tree'");
        assertThat(problems(source("subtrees: {Own: {wait: 1}}")))
                .singleElement()
                .asString()
                .contains("can only be imported");
    }

    @Test
    void noLinkLeadsAnImportOutOfTheFolder() throws IOException {
        Path ai = Files.createDirectory(folder.resolve("ai"));
        Files.createSymbolicLink(ai.resolve("lib.yaml"), Files.writeString(folder.resolve("secret.yaml"), "keys: {}"));
        TreeSource source =
                TreeFiles.at(Files.writeString(ai.resolve("main.yaml"), "imports: lib.yaml\ntree: {wait: 1}"));
        for (TreeSource each : List.of(source, source.pinned()))
            assertThat(problems(each)).singleElement().asString().contains("a link that leads out");
    }

    @Test
    void aReloadFollowsTheImportsAsTheyChange() throws IOException {
        Path library = Files.writeString(folder.resolve("lib.yaml"), "subtrees: {Own: {log: one}}");
        TreeSource source =
                TreeFiles.at(Files.writeString(folder.resolve("main.yaml"), "imports: lib.yaml\ntree: {subtree: Own}"));
        Tree<Object> tree = source.load(code);
        try (Wits wits = Wits.create()) {
            wits.trees().onLog((from, text) -> {});
            TreeInstance<Object> instance = wits.start(tree, "actor");
            Files.writeString(library, "subtrees: {Own: {log: before the watch}}");
            Watch watch = HotReload.of(wits).watch(source, code, tree);
            Supplier<Kind> reloaded = () -> {
                HotReload.of(wits).checkNow();
                wits.tick(1);
                return instance.tree().root().definition().kind();
            };
            assertThat(reloaded.get()).isEqualTo(new Kind.Log("before the watch"));

            Changes editor = new Changes(library);
            Files.writeString(library, "imports: more/new.yaml");
            assertThat(reloaded.get()).isEqualTo(new Kind.Log("before the watch"));
            assertThat(watch.hasChangedFor(editor)).isTrue();
            assertThat(watch.hasChangedFor(editor)).isFalse();
            assertThat(watch.problems()).singleElement().asString().contains("'more/new.yaml' cannot be imported");

            Files.writeString(
                    Files.createDirectory(folder.resolve("more")).resolve("new.yaml"), "subtrees: {Own: {log: three}}");
            assertThat(reloaded.get()).isEqualTo(new Kind.Log("three"));
            assertThat(watch.problems()).isEmpty();

            Files.writeString(library, "subtrees: {Own: {log: four}}");
            assertThat(watch.hasChangedFor(editor))
                    .as("before the game has read it")
                    .isFalse();
            assertThat(reloaded.get()).isEqualTo(new Kind.Log("four"));
            assertThat(watch.hasChangedFor(editor)).isTrue();
        }
    }
}
