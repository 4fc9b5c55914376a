package dev.wits.save;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.Wits;
import dev.wits.agent.Agent;
import dev.wits.agent.Brain;
import dev.wits.agent.BrainBuilder;
import dev.wits.domain.Domain;
import dev.wits.domain.Fact;
import dev.wits.domain.WorldState;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Saves of agents with more flags or goals than a word has bits. */
class LargeDomainSavesTest {
    private final Wits wits = Smithy.settings().workers(0).build();

    private static Brain<String> brainWith(List<String> facts, Random random) {
        Domain.Builder domain = Domain.builder();
        for (String name : facts) {
            if (name.startsWith("flag")) domain.flag(name, random.nextBoolean());
            else domain.counter(name, 0, 1);
        }
        return Brain.<String>of(domain.build()).named("brain").build();
    }

    @Test
    void eachFactThatIsLeftAfterAPatchHasItsSavedValueAndEachNewOneItsStart() throws IOException {
        for (int seed = 0; seed < 100; seed++) {
            Random random = new Random(seed);
            List<String> facts = new ArrayList<>();
            for (int i = 1 + random.nextInt(200); i > 0; i--)
                facts.add((random.nextInt(30) == 0 ? "counter" : "flag") + i);
            Brain<String> before = brainWith(facts, random);
            WorldState values = before.domain().start();
            before.domain().facts().forEach(fact -> values.setCode(fact, random.nextInt(2)));
            byte[] save = new NameMapping()
                    .with(before)
                    .takeOut(wits, wits.spawn(before, "Al").setAll(values));

            for (int i = random.nextInt(4); i > 0; i--) {
                facts.add(random.nextInt(facts.size()), "flag_new" + i);
                Collections.swap(facts, random.nextInt(facts.size()), random.nextInt(facts.size()));
                facts.remove(random.nextInt(facts.size()));
            }
            Brain<String> after = brainWith(facts, random);
            Agent<?> restored =
                    new NameMapping().with(after).restore(wits, save).agents().get(0);
            for (Fact fact : after.domain().facts()) {
                int expected =
                        before.domain().findFact(fact.name()).map(values::code).orElse(fact.startCode());
                assertThat(restored.code(fact))
                        .as("%s, with seed %d", fact, seed)
                        .isEqualTo(expected);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 63, 64, 69})
    void aGoalThatWasLowerStillWaitsForTheStepWhenItDriftsPast(int rival) throws IOException {
        double[] priorities = new double[70];
        Domain.Builder domain = Domain.builder();
        domain.action("Work");
        for (int i = 0; i < priorities.length; i++) domain.goal(nameOf(i)).does("Work");
        BrainBuilder<String> builder =
                Brain.<String>of(domain.build()).named("brain").behaviour("Work", run -> run.succeedAfter(99));
        for (int i = 0; i < priorities.length; i++) {
            int goal = i;
            builder.priority(nameOf(goal), ask -> priorities[goal]);
        }
        Brain<String> brain = builder.build();
        NameMapping mapping = new NameMapping().with(brain);
        priorities[0] = 10;
        priorities[rival] = 9;
        assertThat(goalAfterAWhile(wits.spawn(brain, "Al"))).isEqualTo(nameOf(0));

        priorities[rival] = 11;
        Agent<?> restored = mapping.restore(wits, mapping.save(wits)).agents().get(0);
        assertThat(goalAfterAWhile(restored)).isEqualTo(nameOf(0));
        priorities[65] = 10.5;
        assertThat(goalAfterAWhile(restored)).isEqualTo(nameOf(65));
    }

    /** Goals are numbered in order of name. */
    private static String nameOf(int goal) {
        return "Goal" + (100 + goal);
    }

    private String goalAfterAWhile(Agent<?> agent) {
        for (int i = 0; i < 10; i++) wits.tick(0.1);
        return agent.currentGoal().orElseThrow().name();
    }
}
