package dev.wits.files;

import static dev.wits.files.Loading.describe;
import static dev.wits.files.Loading.load;
import static dev.wits.files.Loading.problems;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.domain.Cases;
import dev.wits.domain.Choice;
import dev.wits.domain.CostModel;
import dev.wits.domain.Counter;
import dev.wits.domain.Domain;
import dev.wits.domain.Flag;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DomainFormatTest {
    private static final String EVERYTHING = """
            goals:
              Eat:
                when: [wood < 3]
                wants: [not hungry]
                priority: [{when: [stamina <= 5], value: 200}, {value: 40}]
            actions:
              Go:
                cost: 2.5
                cost_model: walk
                preconditions: [place != forest]
                effects: [place = forest, stamina -= 10]
                behaviour: Walk
                with: {to: forest, speed: 3, quietly: True, label: "3"}
              Cook: {cost_model: raw, effects: not hungry}
            cost_models:
              raw: [{when: [hungry], value: 0.2}]
              plain: java
              walk: {from: java, min: 2}
              dear: {from: java, min: cost}
            facts:
              hungry: true
              wood: {min: -2, max: 10}
              stamina: {max: 100, start: 80, clamp: true}
              place: {one_of: [camp, forest, no], start: no}
            """;

    @Test
    void aFileGivesTheSameDomainAsJavaWhateverTheOrderOfItsSections() {
        Domain.Builder java = Domain.builder();
        Flag hungry = java.flag("hungry", true);
        Counter wood = java.counter("wood", -2, 10);
        Counter stamina = java.gauge("stamina", 0, 100, 80);
        Choice<String> place = java.choice("place", List.of("camp", "forest", "no"), "no");
        CostModel raw = java.costModel(CostModel.of("raw", Cases.of(0.2, hungry.isTrue())));
        java.costModel(CostModel.fromGame("plain"));
        CostModel walk = java.costModel(CostModel.fromGame("walk").atLeast(2));
        java.costModel(CostModel.fromGame("dear").atLeastActionCost());
        java.action("Go")
                .cost(2.5)
                .costModel(walk)
                .requires(place.isNot("forest"))
                .effects(place.set("forest"), stamina.subtract(10))
                .behaviour("Walk")
                .with("to", "forest")
                .with("speed", 3)
                .with("quietly", true)
                .with("label", "3");
        java.action("Cook").costModel(raw).effects(hungry.clear());
        java.goal("Eat")
                .when(wood.below(3))
                .wants(hungry.isFalse())
                .priority(Cases.of(200, stamina.atMost(5)).orElse(40));

        Domain file = load(EVERYTHING);

        assertThat(describe(file)).isEqualTo(describe(java.build()));
        assertThat(file.counter("stamina").clamps()).isTrue();
        assertThat(file.counter("wood").clamps()).isFalse();
        assertThat(file.action("Go").arguments().values()).containsExactly("forest", 3.0, true, "3");
    }

    @Test
    void everyPartKnowsWhereItIsWrittenUnlessCodeAddedIt() {
        LoadedDomain loaded =
                Loading.source(EVERYTHING).adding(more -> more.action("Nap")).loadWithPositions();
        Domain domain = loaded.domain();

        assertThat(loaded.positionOf(domain.goal("Eat"))).contains(new Position("d.yaml", 2, 3));
        assertThat(loaded.positionOf(domain.action("Cook"))).contains(new Position("d.yaml", 14, 3));
        assertThat(loaded.positionOf(domain.costModel("walk"))).contains(new Position("d.yaml", 18, 3));
        assertThat(loaded.positionOf(domain.fact("wood"))).contains(new Position("d.yaml", 22, 3));
        assertThat(loaded.positionOf(domain.action("Nap"))).isEmpty();
    }

    @Test
    void everyProblemComesAtOnceInTheOrderOfTheFileAndNoneTwice() {
        assertThat(problems("""
                        actions:
                          Chop: {cost: -1, effects: [wood += 1, tird], colour: red}
                        facts:
                          wood: {max: lots}
                          tired: false
                        """))
                .containsExactly(
                        "d.yaml:2:16: the cost of Chop must be finite and not negative, but is -1.0",
                        "d.yaml:2:41: in the effects of Chop: undeclared fact 'tird'; did you mean 'tired'?",
                        "d.yaml:2:48: unknown key 'colour' in action Chop; use one of cost, cost_model,"
                                + " preconditions, effects, behaviour, with",
                        "d.yaml:4:15: the max of 'wood' must be a whole number, not 'lots'");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            facts: {a: yes}                                  | 12 | must be true, false,
            facts: {a: 3}                                    | 12 | {max: 10}
            facts: {a b: true}                               |  9 | cannot name a fact
            facts: {n: {min: 1}}                             | 12 | needs 'max'
            facts: {n: {mx: 1}}                              | 13 | did you mean 'max'?
            facts: {n: {min: 2, max: 1}}                     | 26 | is above its max
            facts: {n: {max: 1.5}}                           | 18 | must be a whole number
            facts: {n: {max: 1.000}}                         | 18 | must be a whole number
            facts: {n: {max: 3000000000}}                    | 18 | to 2147483647
            facts: {n: {max: 1,000}}                         | 18 | '1,000' has a comma
            facts: {c: {one_of: []}}                         |  9 | at least one value
            facts: {c: {one_of: [x, x]}}                     |  9 | lists 'x' twice
            facts: {c: {one_of: [x], start: y}}              | 33 | no value 'y'
            facts: {c: {one_of: [x], max: 1}}                | 26 | unknown key 'max'
            {Facts: {a: true}, goals: {G: {wants: [a]}}}     |  2 | did you mean 'facts'?
            actions: [Chop]                                  | 10 | must be a mapping
            actions: {'': {}}                                | 11 | is empty
            actions: {A: {cost: }}                           | 20 | but is empty
            actions: {A: {cost: .inf}}                       | 21 | must be a number
            actions: {A: {cost: 1e999}}                      | 21 | too large
            actions: {A: {cost: 2f}}                         | 21 | must be a number
            actions: {A: {cost: 1,5}}                        | 21 | '1,5' has a comma
            actions: {A: {cost:2}}                           | 15 | space after the colon
            actions: {A: {with: {t: 1,5}}}                   | 25 | '1,5' has a comma
            actions: {A: {with: {t: 12345678901234567890}}}  | 25 | too many digits
            actions: {A: {with: {t: [1]}}}                   | 25 | but is a list
            actions: {A: {effects: [a, !tired]}}             | 28 | write 'not tired'
            actions: {A: {effects: [! tired]}}               | 25 | write 'not tired'
            actions: {A: {effects: [a: true]}}               | 25 | write [a]
            actions: {A: {effects: {n: 2, b: false}}}        | 24 | write [n = 2, not b]
            actions: {A: {<<: {cost: 1}}}                    | 15 | no merge key
            actions: {A: *b}                                 | 14 | needs an anchor
            actions: &a {A: *a}                              | 17 | needs an anchor
            actions: {[A]: {}}                               | 11 | a key must be text
            actions: {"A: {}}                                | 11 | never closed
            actions: {"\\UFFFFFFFF": {}}                     | 14 | not valid YAML
            goals: {G: {priority: 2}}                        | 12 | needs 'wants'
            goals: {G: {wants: [], priority: [{when: []}]}}  | 35 | needs 'value'
            cost_models: {m: 3}                              | 18 | must be java,
            cost_models: {m: {from: lua}}                    | 25 | must be java
            cost_models: {m: {from: java, min: -1}}          | 36 | not negative
            cost_models: {m: [{value: -1}]}                  | 27 | not negative
            {cost_models: {m: {from: java, min: 2}}, actions: {A: {cost_model: m}}} | 68 | at least 2
            {cost_models: {m: 3}, actions: {A: {cost_model: m}}} | 19 | must be java,
            {keys: {}, tree: {wait: 1}}                      |  1 | is a behaviour tree
            `# nothing`                                      |  1 | this file is empty
            """)
    void oneMistakeIsOneProblemThatNamesItsPlaceAndCause(String yaml, int column, String cause) {
        assertThat(problems(yaml))
                .singleElement()
                .asString()
                .startsWith("d.yaml:1:" + column + ": ")
                .contains(cause);
    }

    private static final String JOINER = """
            goals:
              Work: GOAL
            actions:
              Whittle: {effects: chairs += 1}
            facts: {chairs: {max: 9}, dirt: {max: 9}, fed: true}
            """;

    @Test
    void aGoalCanAskForChangesAndAnActionAndHaveItsOwnCommitment() {
        Domain.Builder java = Domain.builder();
        Counter chairs = java.counter("chairs", 0, 9);
        Counter dirt = java.counter("dirt", 0, 9);
        Flag fed = java.flag("fed", true);
        java.action("Whittle").effects(chairs.add(1));
        java.goal("Work")
                .wants(chairs.add(2))
                .wants(fed.isTrue())
                .wants(dirt.subtract(1))
                .does("Whittle")
                .commitment(2.5);

        String goal = "{wants: [chairs+=2, fed, dirt -= 1], do: Whittle, commitment: 2.5}";
        assertThat(describe(load(JOINER.replace("GOAL", goal)))).isEqualTo(describe(java.build()));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            {do: Whitle}                        | 2:14: in the 'do' of Work: the domain has no action 'Whitle'; did you mean 'Whittle'?
            {do: [Whittle]}                     | 2:14: the 'do' of Work must be text
            {when: fed}                         | goal Work needs 'wants' or 'do'
            {wants: chairs += 0}                | 2:17: in the wants of Work: Work wants 'chairs += 0', which is no change
            {wants: [chairs += 1, chairs -= 2]} | 2:31: in the wants of Work: Work wants 'chairs -= 2' and 'chairs += 1'; keep one
            {wants: fed += 1}                   | 'fed' is a flag
            {do: Whittle, when: chairs += 1}    | 'chairs += 1' is not a condition
            {do: Whittle, commitment: -1}       | 2:35: the commitment of Work must be 0 or more
            """)
    void aMistakeInAGoalIsToldAtItsPlace(String goal, String problem) {
        assertThat(problems(JOINER.replace("GOAL", goal)))
                .singleElement()
                .asString()
                .contains(problem);
    }
}
