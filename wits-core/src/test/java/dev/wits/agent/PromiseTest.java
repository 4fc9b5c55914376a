package dev.wits.agent;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.Wits;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** If a way exists that would succeed, and nothing more urgent comes, a character finds it and finishes it. */
class PromiseTest {
    private static final int SEEDS = Integer.getInteger("wits.worlds", Boolean.getBoolean("wits.ci") ? 400 : 80);

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void inRandomWorldsEveryCharacterMeetsItsGoalsWithinTheBound(boolean answersComeLater) {
        for (int seed = 0; seed < SEEDS; seed++) {
            Wits.Builder settings = Wits.builder().workers(0).planningBudgetMillis(Double.POSITIVE_INFINITY);
            if (answersComeLater) settings.deterministic();
            try (Wits wits =
                    settings.history(40).onError(RandomWorld::failUnlessPlanted).build()) {
                RandomWorld world = new RandomWorld(seed, wits);
                while (!world.isDone() && wits.clock().seconds() < world.boundSeconds()) world.tick();
                int failing = seed;
                assertThat(world.isDone())
                        .as(() -> "seed " + failing + ": " + world)
                        .isTrue();
                world.tick();
                assertThat(wits.agents().claims().count())
                        .as("claims of seed %d", seed)
                        .isZero();
            }
        }
    }
}
