package dev.wits.cli;

import static dev.wits.cli.Run.HUNTER;
import static dev.wits.cli.Run.wits;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlanCommandTest {
    private static final String CAMP = """
            facts: {wood: {max: 4}, rested: true, wings: false, place: {one_of: [camp, forest]}}
            actions:
              Walk: {cost: 0.1, effects: [place = forest, rested]}
              伐る: {cost: 0.2, preconditions: [place == forest], effects: [wood += 2]}
            goals:
              Fly: {wants: [wings], priority: 9}
              Gather: {wants: [wood >= 2], priority: 5}
              Hoard: {wants: [wood >= 4], priority: 5}
              Stroll: {wants: [place == forest], priority: 2}
              Rest: {wants: [rested], priority: 7}
              Build: {when: [rested, wood > 3], wants: [wings], priority: 8}
              Dream: {wants: [wings], priority: [{when: [not rested], value: 1}]}
            """;

    /** The first stone of each load costs more than the rest. */
    private static final String QUARRY = """
            facts: {cobble: {max: 3}, walls: {max: 2}, dusty: false, has_pick: true}
            cost_models: {effort: [{when: [dusty], value: 0.1}]}
            actions:
              Mine: {cost: 2, cost_model: effort, preconditions: [has_pick], effects: [cobble += 1, dusty]}
              Lay: {cost: 1.5, preconditions: [cobble >= 3], effects: [cobble -= 3, walls += 1, not dusty]}
            goals: {Build: {wants: [walls >= 2]}}
            """;

    @TempDir
    Path folder;

    private Path file(String yaml) throws IOException {
        return Files.writeString(folder.resolve("domain.yaml"), yaml);
    }

    @Test
    void theReadmeShowsWhatTheHunterReallyPrints() throws IOException {
        Matcher shown = Pattern.compile("(?s)\\$ \\./wits plan examples/hunter.yaml\n(.*?)```")
                .matcher(Files.readString(Run.ROOT.resolve("README.md")));
        assertThat(shown.find()).isTrue();
        assertThat(wits("plan", HUNTER)).isEqualTo(new Run(0, shown.group(1), ""));
    }

    @Test
    void gettingStartedShowsWhatItsDomainReallyPrints() throws IOException {
        Matcher shown = Pattern.compile("(?s)```yaml\n(.*?)```.*?\\$ \\./wits plan camper.yaml\n(.*?)```")
                .matcher(Files.readString(Run.ROOT.resolve("docs/getting-started.md")));
        assertThat(shown.find()).isTrue();
        assertThat(wits("plan", file(shown.group(1)))).isEqualTo(new Run(0, shown.group(2), ""));
    }

    @Test
    void aPersonSeesEachRealChangeAndWhyEveryOtherGoalWasPassedOver() throws IOException {
        assertThat(wits("plan", file(CAMP)).out()).isEqualTo("""
                Gather (priority 5): 2 steps, cost 0.3, the cheapest plan

                     Step  Cost  Changes
                  1  Walk   0.1  place camp → forest
                  2  伐る   0.2  wood 0 → 2

                  Passed over  Priority  Why
                  Fly                 9  no plan exists; ask why with --goal
                  Build               8  valid only when wood > 3
                  Rest                7  already met
                  Hoard               5  Gather is as urgent, and comes first by name
                  Stroll              2  Gather is more urgent
                  Dream               0  its priority is not above 0
                """);
    }

    @Test
    void aRunOfOneActionIsOneLineWithItsCountItsCostAndItsNetChanges() throws IOException {
        assertThat(wits("plan", file(QUARRY)).out()).isEqualTo("""
                Build: 8 steps, cost 7.4, the cheapest plan

                       Step     Cost  Changes
                  1-3  Mine ×3   2.2  cobble 0 → 3, dusty
                    4  Lay       1.5  cobble 3 → 0, walls 0 → 1, not dusty
                  5-7  Mine ×3   2.2  cobble 0 → 3, dusty
                    8  Lay       1.5  cobble 3 → 0, walls 1 → 2, not dusty
                """);
    }

    @Test
    void jsonListsEveryStepOfARun() throws IOException {
        assertThat(wits("plan", file(QUARRY), "--json").json().get(0).getAsJsonArray("steps"))
                .extracting(JsonElement::getAsString)
                .containsExactly("Mine", "Mine", "Mine", "Lay", "Mine", "Mine", "Mine", "Lay");
    }

    @Test
    void thePlanThatAChangeWouldOpenCountsItsRunsToo() throws IOException {
        assertThat(wits("plan", file(QUARRY), "--set", "not has_pick", "--set", "walls = 1")
                        .out())
                .containsPattern("--set has_pick +3.7  Mine ×3, Lay\n");
    }

    @Test
    void ifNoGoalHasAPlanTheFirstIsReported() throws IOException {
        Run run = wits("plan", file(CAMP), "--set", "wood = 4", "--set", "place=forest", "--json");
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out())
                .contains("\"goal\":\"Fly\",\"outcome\":\"unreachable\",\"cost\":null,\"steps\":[]")
                .contains("{\"goal\":\"Build\",\"priority\":8,\"reason\":\"unreachable\"}");
    }

    @Test
    void aNamedGoalThatHoldsHasTheEmptyPlan() throws IOException {
        Run run = wits("plan", file(CAMP), "--goal", "Rest", "--json");
        assertThat(run.status()).isZero();
        assertThat(run.out()).contains("\"goal\":\"Rest\",\"outcome\":\"optimal\",\"cost\":0,\"steps\":[]");
    }

    @Test
    void alternativesComeCheapestFirstWithWhatDiffers() {
        assertThat(wits("plan", HUNTER, "--alternatives", 2).out())
                .containsPattern("25  \\+2  GatherTwigs instead of .*\n +26  \\+3  HuntBareHanded instead of .*\n$");
        assertThat(wits("plan", HUNTER, "--alternatives", 9, "--json")
                        .json()
                        .get(0)
                        .getAsJsonArray("alternatives"))
                .extracting(plan -> plan.getAsJsonObject().get("cost").getAsInt())
                .containsExactly(25, 26, 28);
    }

    @Test
    void withoutAPlanItSaysWhyAndWhichOptionWouldOpenOne() throws IOException {
        Path locked = file("""
                facts: {coins: {max: 9}, inside: false}
                actions: {Bribe: {cost: 2, preconditions: coins >= 3, effects: inside}}
                goals: {GetIn: {wants: inside}}
                """);
        assertThat(wits("plan", locked).out())
                .contains("no plan exists", "coins >= 3")
                .containsPattern("--set 'coins = 3' +2  Bribe\n");

        JsonObject answer = wits("plan", locked, "--json").json().get(0);
        assertThat(answer.get("blockers").toString()).contains("coins >= 3");
        assertThat(answer.get("remedies")).hasToString("[{\"cost\":2,\"steps\":[\"Bribe\"],\"set\":[\"coins = 3\"]}]");
        assertThat(wits("plan", locked, "--set", "coins = 3").status()).isZero();
    }

    @Test
    void setChangesTheStart() {
        assertThat(wits("plan", HUNTER, "--set", "has_wood", "--json").out()).contains("\"cost\":16,");
    }

    @Test
    void theNodeLimitIsNeitherAPlanNorAProof() throws IOException {
        Path far = file("""
                facts: {a: {max: 100000}, b: {max: 100000}}
                actions: {Both: {effects: [a += 1, b += 1]}, Swap: {effects: [a += 1, b -= 1]}}
                goals: {Odd: {wants: [a == 90000, b == 1]}}
                """);
        Run run = wits("plan", far, "--max-nodes", 5);
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out()).contains("there may be one", "after 5 states", "--max-nodes 500");
    }

    @Test
    void eachPathGetsItsLineInOrderAndTheWorstStatusWins() {
        Path vault = Run.ROOT.resolve("cases/plans/endless-busywork.yaml");
        assertThat(wits("plan", "--json", vault, HUNTER).status()).isEqualTo(1);

        Run run = wits("plan", "--json", vault, "@missing", HUNTER);
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.json())
                .extracting(line -> line.get("path").getAsString() + " "
                        + line.get("outcome").getAsString())
                .containsExactly(vault + " unreachable", "@missing error", HUNTER + " optimal");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            --goal      | Gahter    | did you mean 'Gather'?
            --set       | wod = 1   | did you mean 'wood'?
            --set       | wood += 5 | out of its range
            --max-nodes | 0         | must be 1 or more
            --alternatives | -1     | must be 0 or more
            --max-nodes | 1e6       | '1e6' is not a whole number
            --set       | a, b      | its own --set
            --jsno      | --json    | --json
            """)
    void aWrongCallExitsWithTwoAndNamesTheCause(String option, String value, String cause) throws IOException {
        Run run = wits("plan", file(CAMP), option, value);
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains(cause).doesNotContain("Exception");
    }

    @Test
    void controlCharactersInNamesAreShownAsEscapesAndSurviveJson() throws IOException {
        Path odd = file("""
                facts: {done: false}
                actions: {"A\\e[2J\\n\\x9b\\u202e": {effects: done}}
                goals: {G: {wants: done}}
                """);
        assertThat(wits("plan", odd).out()).contains("A\\u001b[2J\\u000a\\u009b\\u202e");
        assertThat(wits("plan", odd, "--goal", "\033").err())
                .contains("\\u001b")
                .doesNotContain("\033");

        Run json = wits("plan", odd, "--json");
        assertThat(json.out().strip()).isPrintable();
        assertThat(json.json().get(0).get("steps").getAsString()).isEqualTo("A\033[2J\n\u009b\u202e");
    }

    @Test
    void manyChangesWrapUnderTheirColumnOnATerminal() throws IOException {
        Path busy = file("""
                facts: {the_gate_is_shut: false, the_fire_is_lit: false, the_dog_is_fed: false}
                actions: {Tidy: {effects: [the_gate_is_shut, the_fire_is_lit, the_dog_is_fed]}}
                goals: {G: {wants: the_dog_is_fed}}
                """);
        assertThat(Run.onTerminal("plan", busy).out().replaceAll("\033\\[\\d+m", ""))
                .endsWith("""
                  1  Tidy     1  the_gate_is_shut, the_fire_is_lit,
                                 the_dog_is_fed
                """);
    }

    @Test
    void onlyAPersonsTerminalGetsColours() {
        assertThat(Run.onTerminal("plan", HUNTER).out()).contains("\033[32mthe cheapest plan");
        assertThat(Run.onTerminal("plan", HUNTER, "--json").out()).doesNotContain("\033");
    }
}
