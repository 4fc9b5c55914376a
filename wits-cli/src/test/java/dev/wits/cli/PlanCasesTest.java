package dev.wits.cli;

import static dev.wits.cli.Run.wits;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dev.wits.domain.Action;
import dev.wits.domain.Domain;
import dev.wits.domain.WorldState;
import dev.wits.files.DomainFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class PlanCasesTest {
    private static final Path PLANS = Run.ROOT.resolve("cases/plans");
    private static final Map<String, Integer> STATUS = Map.of("optimal", 0, "no_goal", 0, "unreachable", 1, "error", 2);

    static Stream<Arguments> cases() throws IOException {
        return Files.readAllLines(PLANS.resolve("expected.tsv")).stream()
                .skip(1)
                .map(line -> Arguments.of((Object[]) line.split("\t", -1)));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("cases")
    void aCaseGivesItsAnswer(String file, String outcome, String goal, String cost, String line) {
        Path path = PLANS.resolve(file);
        Run run = wits("plan", path, "--json");
        JsonObject answer = run.json().get(0);

        assertThat(answer.get("outcome").getAsString()).isEqualTo(outcome);
        assertThat(answer.get("goal")).hasToString(goal.isEmpty() ? "null" : '"' + goal + '"');
        assertThat(answer.get("cost")).hasToString(cost.isEmpty() ? "null" : cost);
        if (!cost.isEmpty()) assertThat(replay(path, answer)).isCloseTo(Double.parseDouble(cost), within(1e-9));
        if (!line.isEmpty()) {
            JsonObject error = answer.getAsJsonArray("errors").get(0).getAsJsonObject();
            assertThat(error.keySet()).containsExactly("file", "line", "column", "message");
            assertThat(error.get("line")).hasToString(line);
        }
        assertThat(run.status()).isEqualTo(STATUS.get(outcome));
        assertThat(wits("plan", path).status()).isEqualTo(run.status());
    }

    /** Takes the steps one by one, and returns what they cost. */
    private static double replay(Path path, JsonObject answer) {
        Domain domain = DomainFiles.load(path);
        WorldState state = domain.start();
        double cost = 0;
        Action step = null;
        for (JsonElement name : answer.getAsJsonArray("steps")) {
            step = domain.action(name.getAsString());
            assertThat(step.isPossibleIn(state)).as("%s in %s", step, state).isTrue();
            cost += step.costIn(state);
            state.merge(step.effects());
        }
        assertThat(domain.goal(answer.get("goal").getAsString()).isMetAfter(step, state, domain.start()))
                .isTrue();
        return cost;
    }
}
