package dev.wits.domain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.internal.access.Internals;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** What works on whole words of a state agrees with reading one fact at a time. */
class PackedTestsTest {
    private final Random random = new Random(1);

    private Domain randomDomain() {
        Domain.Builder builder = Domain.builder();
        for (int i = random.nextInt(40); i >= 0; i--) {
            switch (random.nextInt(12)) {
                case 0 -> builder.counter("f" + i, Integer.MIN_VALUE, Integer.MAX_VALUE);
                case 1 -> builder.counter("f" + i, 4, 4);
                case 2, 3 -> builder.counter("f" + i, -3, random.nextInt(200));
                default -> builder.flag("f" + i);
            }
        }
        return builder.build();
    }

    private WorldState randomState(Domain domain) {
        WorldState state = domain.start();
        for (Fact fact : domain.facts()) state.setCode(fact, random.nextBoolean() ? fact.min() : fact.max());
        return state;
    }

    @Test
    void conditionsHoldTogetherIfEachDoes() {
        int held = 0;
        for (int round = 0; round < 2_000; round++) {
            Domain domain = randomDomain();
            WorldState state = randomState(domain);
            List<Condition> conditions = new ArrayList<>();
            for (int i = random.nextInt(4); i > 0; i--) {
                Fact fact = domain.facts().get(random.nextInt(domain.facts().size()));
                int code = List.of(fact.min(), fact.max(), fact.max() + 1, state.code(fact))
                        .get(random.nextInt(4));
                conditions.add(
                        new Condition(fact, random.nextInt(4) == 0 ? Comparison.AT_LEAST : Comparison.EQUAL, code));
            }
            boolean all = conditions.stream().allMatch(state::satisfies);
            assertThat(state.satisfies(Internals.compiled(conditions)))
                    .as("%s in %s", conditions, state)
                    .isEqualTo(all);
            if (all && !conditions.isEmpty()) held++;
        }
        assertThat(held).isGreaterThan(200);
    }

    @Test
    void differencesComeEachOnceAndInOrder() {
        for (int round = 0; round < 500; round++) {
            Domain domain = randomDomain();
            WorldState one = randomState(domain);
            WorldState other = randomState(domain);
            List<Fact> found = new ArrayList<>();
            for (Fact fact = one.nextDifference(other, null); fact != null; fact = one.nextDifference(other, fact))
                found.add(fact);
            assertThat(found)
                    .isEqualTo(domain.facts().stream()
                            .filter(fact -> one.code(fact) != other.code(fact))
                            .toList());
        }
    }
}
