package dev.wits.files;

import static dev.wits.files.Loading.load;
import static dev.wits.files.Loading.problems;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.domain.Domain;
import dev.wits.files.syntax.YamlFiles;
import java.io.InputStream;
import java.util.Arrays;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LimitsTest {
    private static String section(String name, int count, String body) {
        return IntStream.range(0, count)
                .mapToObj(i -> "  x" + i + ": " + body + "\n")
                .collect(Collectors.joining("", name + ":\n", ""));
    }

    private static void assertRefused(String yaml, String cause) {
        assertThat(problems(yaml)).singleElement().asString().contains(cause);
    }

    @Test
    void aDomainAtTheLimitsLoads() {
        Domain domain = load(section("facts", Domain.MAX_FACTS, "false")
                + section("actions", Domain.MAX_ACTIONS, "{cost: 2, preconditions: [x1, x2], effects: [not x1, x3]}"));
        assertThat(domain.facts()).hasSize(Domain.MAX_FACTS);
        assertThat(domain.actions()).hasSize(Domain.MAX_ACTIONS);
    }

    @Test
    void tooManyFactsOrActionsAreOneProblem() {
        assertRefused(section("facts", Domain.MAX_FACTS + 9, "false"), ":10002:3: a domain has at most 10000 facts");
        assertRefused(section("actions", Domain.MAX_ACTIONS + 9, "{}"), "at most 20000 actions");
    }

    @Test
    void anEndlessStreamIsRefused() {
        InputStream endless = new InputStream() {
            @Override
            public int read() {
                return ' ';
            }

            @Override
            public int read(byte[] bytes, int offset, int length) {
                Arrays.fill(bytes, offset, offset + length, (byte) ' ');
                return length;
            }
        };
        assertThat(problems(DomainFiles.from(path -> endless, "d.yaml")))
                .containsExactly("d.yaml:1:1: this file is larger than the limit of 4 MiB");
    }

    @Test
    void deepNestingIsRefusedEvenThroughAliases() {
        assertRefused("[".repeat(100_000), "400 levels of nesting");
        assertRefused("- ".repeat(100_000), "400 levels of nesting");
        String deep = "[".repeat(300) + "%s" + "]".repeat(300);
        assertRefused("a: &a " + deep.replace("%s", "") + "\nb: " + deep.replace("%s", "*a"), "400 levels of nesting");
    }

    @Test
    void anAliasCountsAsACopy() {
        StringBuilder lists = new StringBuilder("a0: &a0 [x]\n");
        for (int i = 1; i < 40; i++) lists.append("a" + i + ": &a" + i + " [*a" + (i - 1) + ", *a" + (i - 1) + "]\n");
        assertRefused(lists.toString(), "500000 values, with its aliases expanded");
        assertRefused("[&a " + "x".repeat(10_000) + ", *a".repeat(500) + "]", "characters, with its aliases expanded");
    }

    @Test
    void manySmallAliasesAreFine() {
        Domain domain = load(
                "facts: {a: true}\ngoals: {G: {wants: &w [a]}}\n" + section("actions", 1000, "{preconditions: *w}"));
        assertThat(domain.action("x999").preconditions()).hasToString("[a]");
    }

    @Test
    void aHopelessFileStopsEarlyAndSaysSo() {
        assertThat(problems(section("facts", 5000, "maybe")))
                .hasSize(ProblemCollector.MAX_PROBLEMS + 1)
                .last()
                .asString()
                .endsWith("stopped here after 200 problems; there are more");
    }

    @Test
    void aNameThatIsTooLongIsRefused() {
        assertRefused("actions: {? " + "x".repeat(4_000_000) + " : {}}", "passes the limit of 10000 characters");
    }

    @Test
    void aHugeValueMakesAShortMessage() {
        assertThat(problems("facts: {a: " + "x".repeat(YamlFiles.MAX_SCALAR_LENGTH) + "}"))
                .singleElement()
                .asString()
                .hasSizeLessThan(700);
    }
}
