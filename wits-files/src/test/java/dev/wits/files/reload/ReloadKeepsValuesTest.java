package dev.wits.files.reload;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wits.Wits;
import dev.wits.agent.Agent;
import dev.wits.agent.Brain;
import dev.wits.domain.Domain;
import dev.wits.files.Clauses;
import dev.wits.files.DomainFiles;
import java.io.ByteArrayInputStream;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a reload keeps, and what it lets go of. */
class ReloadKeepsValuesTest {
    private final Wits wits = Wits.builder().deterministic().build();

    @AfterEach
    void close() {
        wits.close();
    }

    private static Domain with(String fact) {
        byte[] text = ("facts: {" + fact + "}").getBytes(UTF_8);
        return DomainFiles.from(path -> new ByteArrayInputStream(text), "d.yaml")
                .load();
    }

    /** The game takes no handle, so only the value stands in the way of a reload. */
    private Agent<String> spawn(Domain domain, String value) {
        Agent<String> agent =
                wits.spawn(Brain.<String>of(domain).build(), "Ada").named("Ada");
        agent.setAll(domain.start().apply(Clauses.effect(value, domain)));
        return agent;
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            x: {max: 9000}         | x = 5000 | x: {max: 100}          | x would run from 0 to 100
            x: {max: 9}            | x = 2    | x: {min: 3, max: 9}    | x would run from 3 to 9
            x: {max: 9}            | x = 2    | x: false               | x would become a flag
            x: {one_of: [a, b, c]} | x = b    | x: {one_of: [a, c]}    | x would lose that value
            """)
    void aReloadThatWouldCutAValueIsRefused(String before, String value, String after, String why) {
        Domain domain = with(before);
        Agent<String> agent = spawn(domain, value);

        assertThatThrownBy(() -> wits.agents().replace(domain, with(after)))
                .hasMessageContainingAll("Ada", "has '" + value + "', and " + why);
        assertThat(agent.domain()).isSameAs(domain);
        assertThat(agent.copy()).hasToString("[" + value + "]");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            x: {max: 9000}         | x = 100 | x: {max: 100}       | [x = 100]
            x: {max: 9}            | x = 0   | x: false            | [not x]
            x: {one_of: [a, b, c]} | x = c   | x: {one_of: [a, c]} | [x = c]
            x: {max: 9}            | x = 2   | y: false            | [not y]
            """)
    void oneThatCutsNoneIsTaken(String before, String value, String after, String facts) {
        Domain domain = with(before);
        Agent<String> agent = spawn(domain, value);
        spawn(with("x: {max: 9000}"), "x = 5000");

        wits.agents().replace(domain, with(after));
        assertThat(agent.copy()).hasToString(facts);
    }

    @Test
    void whatIsSensedIsTheGamesToKeep() {
        Domain domain = with("x: {max: 100}");
        Agent<String> agent = wits.spawn(
                Brain.<String>of(domain).sense(domain.counter("x"), name -> 80).build(), "Ada");
        wits.tick(1);

        wits.agents().replace(domain, with("x: {max: 50}"));
        wits.agents().replace(domain, with("x: {max: 100}"));
        wits.tick(1);
        assertThat(agent.copy()).hasToString("[x = 80]");
    }

    @Test
    void domainsAreFreedWithTheirLastAgentButForTheFewThatWereLatelyUsed() {
        List<WeakReference<Domain>> all = new ArrayList<>();
        for (int i = 0; i < 300; i++) liveOneLife(all);

        System.gc();
        assertThat(all.stream().filter(domain -> !domain.refersTo(null)).count())
                .isLessThan(200);
    }

    private void liveOneLife(List<WeakReference<Domain>> all) {
        Domain first = with("x: false");
        Domain second = with("x: true");
        Agent<String> agent = spawn(first, "x");
        wits.agents().replace(first, second);
        Agent<String> later = spawn(second, "x");
        wits.tick(0.1);
        agent.remove();
        later.remove();
        all.addAll(List.of(new WeakReference<>(first), new WeakReference<>(second)));
    }
}
