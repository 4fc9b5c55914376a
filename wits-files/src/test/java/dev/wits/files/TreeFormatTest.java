package dev.wits.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wits.Wits;
import dev.wits.behaviour.Behaviour;
import dev.wits.behaviour.Status;
import dev.wits.blackboard.Key;
import dev.wits.blackboard.NumberKey;
import dev.wits.files.tree.Bindings;
import dev.wits.files.tree.TreeSource;
import dev.wits.tree.Abort;
import dev.wits.tree.Composite;
import dev.wits.tree.Decoration;
import dev.wits.tree.Nodes;
import dev.wits.tree.Place;
import dev.wits.tree.Scope;
import dev.wits.tree.ServiceCall;
import dev.wits.tree.Tree;
import java.io.ByteArrayInputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TreeFormatTest {
    private static final String KEYS = "keys: {alert: flag, ammo: number, clip: number, mood: object}\n";

    private final List<String> said = new ArrayList<>();
    private final Bindings<List<String>> code = new Bindings<List<String>>()
            .action("Say", run -> {
                run.actor()
                        .add(run.arguments().asMap().keySet().stream()
                                .map(name -> name + "=" + run.object(name, Object.class))
                                .collect(Collectors.joining(" ")));
                return Status.SUCCESS;
            })
            .service("Scan", (List<String> lines) -> lines.add("scan"))
            .check("Quiet", (List<String> lines) -> lines.isEmpty());

    private static TreeSource source(String text) {
        return TreeFiles.from(path -> new ByteArrayInputStream(text.getBytes(UTF_8)), "ai/test.yaml");
    }

    private void runOnce(String text) {
        try (Wits wits = Wits.builder()
                .onError((where, thrown) -> said.add(thrown.toString()))
                .build()) {
            wits.start(source(text).load(code), said);
            wits.tick(1);
        }
    }

    @Test
    void aFileGivesTheTreeThatJavaBuilds() {
        Tree<?> loaded = source(KEYS + """
                shared: [alert]
                tree:
                  services: [{run: Scan, every: 0.5, deviation: 0.1}]
                  selector:
                    - {subtree: Rest, decorators: [{when: [not alert, ammo<=clip], abort: both}]}
                    - {set: [mood = "so  calm", ammo-=1.5], decorators: [invert, {retry: forever}]}
                subtrees:
                  Rest: {wait: 2, decorators: [{cooldown: 3}]}
                """).load(code);
        NumberKey ammo = Key.number("ammo");
        Tree<?> built = Tree.of(Nodes.selector(
                        Nodes.subtree("Rest", Nodes.waitFor(2).cooldown(3))
                                .decorate(
                                        Decoration.when(Key.flag("alert").isNotTrue(), ammo.atMost(Key.number("clip")))
                                                .abort(Abort.BOTH)),
                        Nodes.set(Key.object("mood").to("so  calm"), ammo.subtract(1.5))
                                .invert()
                                .retryForever())
                .service(ServiceCall.of("Scan", 0.5, (actor, context) -> {}).deviation(0.1)));
        assertThat(loaded).hasToString(built.toString());
        assertThat(loaded.name()).isEqualTo("test");
        assertThat(loaded.sharedKeys().list()).containsExactly(Key.flag("alert"));
    }

    @Test
    void anArgumentIsAKeyUnlessItIsQuotedAndJsonReadsAlike() {
        runOnce(KEYS
                + "tree: {sequence: [{set: ammo = 3}, {action: Say, with: {a: ammo, b: \"ammo\", c: 2, d: true}}]}");
        runOnce("""
                {"keys": {"ammo": "number"}, "tree": {"sequence": [{"set": "ammo = 3"},
                  {"action": "Say", "with": {"a": "ammo", "b": "\\"ammo\\"", "c": 2, "d": true}}]}}
                """);
        assertThat(said).containsExactly("a=3.0 b=ammo c=2.0 d=true", "a=3.0 b=ammo c=2.0 d=true");
    }

    @Test
    void theGamesOwnKindsLoadWithTheirFields() {
        code.task(
                        "echo",
                        settings -> {
                            String text = settings.text("echo").repeat((int) settings.number("times"));
                            return Nodes.action("Echo", Behaviour.<List<String>>instant(lines -> lines.add(text)));
                        },
                        "times")
                .decorator("unless", settings -> {
                    boolean barred = settings.flag("unless");
                    return Decoration.gate("unless", scope -> !barred);
                })
                .composite("backwards", Place.UNRANKED, settings -> Backwards::new);
        runOnce(
                "tree: {backwards: [{echo: a, times: 1}, {echo: b, times: 1, decorators: [{unless: true}]}, {echo: c, times: 2}]}");
        assertThat(said).containsExactly("cc", "a");
        assertThatThrownBy(() -> runOnce("tree:\n  echo: a\n  times: many"))
                .hasMessageContaining("test.yaml:3:10: 'times'");
        assertThatThrownBy(() -> code.decorator("loop", settings -> Decoration.invert()))
                .hasMessageContaining("already has a meaning");
    }

    private static final class Backwards implements Composite<List<String>> {
        @Override
        public int first(Scope<List<String>> scope, int children) {
            return children - 1;
        }

        @Override
        public int next(Scope<List<String>> scope, int children, int lastChild, boolean succeeded) {
            return lastChild == 0 ? SUCCEED : lastChild - 1;
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {action: Sya}                                              | did you mean 'Say'
            {actoin: Say}                                              | did you mean 'action'
            {name: Nothing}                                            | needs a kind
            Say                                                        | must be a mapping
            {sequence: []}                                             | at least one child
            {wait: -1}                                                 | 0 or more
            {wait: 1, with: {a: 1}}                                    | unknown key 'with'
            {subtree: Gone}                                            | unknown subtree
            {set: ammo == 1}                                           | is a clause
            {set: mood = 3}                                            | double quotes
            {set: ammo = alert}                                        | needs a number
            {set: ammo}                                                | needs a flag
            {set: mood = "a}                                           | is not text
            {unset: amo}                                               | did you mean 'ammo'
            {action: Say, with: {a: calm}}                             | double quotes
            {wait: 1, decorators: [invret]}                            | did you mean 'invert'
            {wait: 1, decorators: [{invert: false}]}                   | takes no value
            {wait: 1, decorators: [{when: []}]}                        | at least one clause
            {wait: 1, decorators: [{when: ammo = 1}]}                  | is an effect
            {wait: 1, decorators: [{when: alert and ammo > 1}]}        | as a list
            {wait: 1, decorators: [{when: alert, notify: result}]}     | needs an abort mode
            {wait: 1, decorators: [{when: alert, abort: slef}]}        | did you mean 'self'
            {wait: 1, decorators: [{when: alert, abort: both}]}        | child of a selector
            {wait: 1, decorators: [{check: Quiet, every: 1}]}          | needs an abort mode
            {wait: 1, decorators: [{cooldown: 1, abort: self}]}        | a cooldown takes only
            {wait: 1, decorators: [{loop: 1.5}]}                       | whole number
            {wait: 1, decorators: [{loop: 2, retry: 2}]}               | one kind
            {wait: 1, decorators: [{loop: infinite}]}                  | or 'forever'
            {wait: 1, decorators: [{retry: 0}]}                        | from 1 to
            {wait: 1, decorators: [{when: alert}, {abort: self}]}      | same item as its condition
            {wait: 1, when: alert, abort: self}                        | decorators: [{when: ...}]
            {sequence: [{when: alert}, {wait: 1}]}                     | 'when' is a decorator
            {invert: {wait: 1}}                                        | decorators: [invert]
            {wait: 1, decorators: [{when: not mood}]}                  | 'mood is not set'
            {wait: 1, decorators: [{when: mood == null}]}              | 'mood is not set'
            {wait: 1, decorators: [{when: mood != null}]}              | 'mood is set'
            {wait: 1, decorators: [{when: mood is unset}]}             | 'mood is not set'
            {wait: 1, decorators: [{when: ammo > 1 && alert}]}         | as a list
            {wait: 1, decorators: [{when: mood == "a" or alert}]}      | there is no 'or'
            {wait: 1, decorators: [{when: mod == "a or b"}]}           | did you mean 'mood'
            {wait: 1, decorators: [{when: ammo => 1}]}                 | operator as >=
            {wait: 1, decorators: [{when: ammo <> 1}]}                 | operator as !=
            {wait: 1, decorators: [{when: ammo === 1}]}                | operator as ==
            {wait: 1, decorators: [{when: '!alert'}]}                  | 'not alert'
            {wait: 1, decorators: [{when: not ammo < 1}]}              | opposite comparison
            {wait: 1, decorators: [{when: 3 < ammo}]}                  | key goes on the left
            {set: mood = null}                                         | 'unset mood'
            {set: not mood}                                            | 'unset mood'
            {set: alert = yes}                                         | needs true, false
            {set: ammo = ammo + 1}                                     | only arithmetic
            {wait: 1, services: [{run: Scan}]}                         | needs 'every'
            {simple_parallel: {main: {wait: 1}}}                       | needs 'background'
            """)
    void eachMistakeIsOneProblemOnItsLine(String node, String cause) {
        assertThatThrownBy(() -> source(KEYS + "tree: " + node).load(code))
                .isInstanceOfSatisfying(LoadException.class, e -> {
                    assertThat(e.problems()).hasSize(1);
                    assertThat(e.problems().get(0).position().line()).isEqualTo(2);
                    assertThat(e.problems().get(0).message()).contains(cause);
                });
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            40   | {sequence: [{subtree: NEXT}, {subtree: NEXT}]} | more than 50000 nodes
            5000 | {sequence: [{subtree: NEXT}]}                  | more than 200
            5000 | {subtree: NEXT}                                | more than 200
            """)
    void subtreesThatExpandPastALimitAreRefused(int count, String body, String cause) {
        String subtrees = IntStream.range(0, count)
                .mapToObj(i -> "  S" + i + ": " + body.replace("NEXT", "S" + (i + 1)) + "\n")
                .collect(Collectors.joining());
        String text = "tree: {subtree: S0}\nsubtrees:\n" + subtrees + "  S" + count + ": {wait: 1}";
        assertThatThrownBy(() -> source(text).load(code))
                .isInstanceOf(LoadException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void aDryRunPastItsLimitsIsRefused() {
        assertThatThrownBy(() -> DryRun.of(source("tree: {wait: 1}\ndry_run: {tick: 0.001, until: 1e9}"), List.of()))
                .hasMessageContaining("at most 1000000 ticks");
        DryRun chatty = DryRun.of(source("tree: {log: hi}\ndry_run: {tick: 1, until: 900000}"), List.of());
        assertThatThrownBy(chatty::trace).hasMessageContaining("500000 events");
    }

    @Test
    void aKeyOfAnUnknownKindIsOneProblemHoweverOftenItIsUsed() {
        assertThatThrownBy(() -> runOnce("keys: {a: bool}\nshared: a\ntree: {set: a, decorators: [{when: not a}]}"))
                .isInstanceOfSatisfying(
                        LoadException.class, e -> assertThat(e.problems()).hasSize(1));
    }

    @Test
    void anOwnKindMayHaveAFieldThatIsNamedLikeADecorator() {
        code.task("play", settings -> Nodes.log(settings.text("play") + settings.flag("loop")), "loop");
        assertThat(source("tree: {play: song, loop: true}").load(code)).hasToString("log songtrue");
    }

    @Test
    void aLongDryRunOfALargeTreeIsRefusedBeforeItBegins() {
        String text = "tree: {parallel: [" + "{action: A},".repeat(999) + "]}\ndry_run: {tick: 1, until: 500001}";
        assertThatThrownBy(() -> DryRun.of(source(text), List.of())).hasMessageContaining("at most 500000 ticks");
        assertThatThrownBy(() -> source(text).check(List.of())).hasMessageContaining("at most 500000 ticks");
    }

    @Test
    void aFolderIsRefusedAsATreeAndNotAsADomain(@TempDir Path folder) {
        assertThatThrownBy(() -> TreeFiles.load(folder, code)).hasMessageEndingWith("a tree is one file");
    }
}
