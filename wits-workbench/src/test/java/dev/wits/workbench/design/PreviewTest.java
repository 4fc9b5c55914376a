package dev.wits.workbench.design;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.wits.files.DomainFiles;
import dev.wits.planner.Outcome;
import dev.wits.workbench.design.Preview.Verdict;
import java.io.ByteArrayInputStream;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class PreviewTest {
    private static final String DOMAIN = """
            facts: {fed: false, warm: false, flint: false, axe: true, wood: {max: 9}, place: {one_of: [camp, wood]}}
            actions:
              Chop: {preconditions: axe, effects: wood += 1}
              Cook: {preconditions: place == camp, effects: [wood -= 2, fed]}
              Beg: {cost: 9, effects: fed}
              Kindle: {preconditions: flint, effects: warm}
            goals:
              Warm: {wants: warm, priority: 9}
              Eat: {wants: fed, priority: 5}
              Stock: {wants: wood >= 5, priority: 2}
              Armed: {wants: axe}
              Roam: {wants: place == wood, when: fed}
              Idle: {wants: flint, priority: 0}
            """;

    private final DomainVersion current = DomainVersion.of(
            1,
            DomainFiles.from(path -> new ByteArrayInputStream(DOMAIN.getBytes(UTF_8)), "d")
                    .load(),
            null);

    private Preview.Answer ask(String goal, Map<String, String> facts) {
        return new Preview(current, new Preview.Question("d", goal, facts, true, 0), Duration.ofHours(1)).answer();
    }

    @Test
    void goalsAreTriedAsAnAgentWould() {
        Preview.Answer answer = ask(null, Map.of());
        assertThat(answer.goals())
                .extracting("name", "verdict")
                .containsExactly(
                        tuple("Warm", Verdict.UNREACHABLE),
                        tuple("Eat", Verdict.CHOSEN),
                        tuple("Stock", Verdict.NOT_TRIED),
                        tuple("Armed", Verdict.MET),
                        tuple("Roam", Verdict.NOT_VALID),
                        tuple("Idle", Verdict.NO_PRIORITY));
        assertThat(answer.plans()).extracting("cost").containsExactly(3.0, 9.0);
    }

    @Test
    void aStockIsCreditedToTheStartAndToTheStepsThatAddToIt() {
        assertThat(ask("Eat", Map.of("wood", "1")).plans().get(0).steps().get(1).needs())
                .extracting("clause.fact", "steps", "fromStart", "implied")
                .containsExactly(tuple("place", List.of(), true, false), tuple("wood", List.of(0), true, true));
        assertThat(ask("Eat", Map.of()).plans().get(0).steps().get(2).needs().get(1))
                .extracting("steps", "fromStart")
                .containsExactly(List.of(0, 1), false);
    }

    @Test
    void aGoalWithNoPlanHasReasonsAndARemedy() {
        Preview.Answer answer = ask("Warm", Map.of());
        assertThat(answer.outcome()).isEqualTo(Outcome.UNREACHABLE);
        assertThat(answer.reasons().remedies().get(0).facts())
                .containsExactly(new DomainView.ClauseView("flint", "", "true"));
    }

    @Test
    void valuesThatAReloadHasMadeUnfitArePassedOver() {
        assertThat(ask("Gone", Map.of("wood", "10", "place", "cave", "fed", "3", "gone", "true")))
                .isEqualTo(ask(null, Map.of()));
    }

    @Test
    void aSearchThatRunsOutOfTimeSaysSo() {
        Preview.Answer answer =
                new Preview(current, new Preview.Question("d", null, Map.of(), true, 0), Duration.ZERO).answer();
        assertThat(answer.outcome()).isNull();
        assertThat(answer.goals().get(0).verdict()).isEqualTo(Verdict.LIMIT);
    }
}
