package dev.wits.domain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class WorldStateTest {
    enum Place {
        CAMP,
        FOREST
    }

    private final Domain.Builder builder = Domain.builder();
    private final Flag hungry = builder.flag("hungry");
    private final Counter wood = builder.counter("wood", 2, 10);
    private final Choice<Place> place = builder.choice("place", Place.values(), Place.CAMP);
    private final Domain domain = builder.build();
    private final WorldState state = domain.start();

    @Test
    void everyFactStartsAtItsZero() {
        assertThat(state).hasToString("[not hungry, wood = 2, place = camp]");
        assertThat(state.satisfies(hungry.isFalse())).isTrue();
        assertThat(state.get(place)).isEqualTo(Place.CAMP);
    }

    @Test
    void aFactThatIsNotMentionedMayHaveAnyValue() {
        state.set(hungry, true);

        assertThat(state.satisfies(List.of(wood.is(2)))).isTrue();
        assertThat(state.satisfies(List.of(wood.is(2), hungry.isFalse()))).isFalse();
    }

    @Test
    void aMergeAppliesEachEffectAndAReplacementTakesEveryValue() {
        assertThat(state.merge(List.of(wood.add(1), wood.subtract(1)))).isEqualTo(domain.start());
        assertThat(state.merge(List.of(hungry.set(), wood.add(3), place.set(Place.FOREST))))
                .hasToString("[hungry, wood = 5, place = forest]");
        assertThat(state.replaceWith(domain.start())).hasToString("[not hungry, wood = 2, place = camp]");
    }

    @Test
    void copiesAreIndependent() {
        WorldState copy = state.copy().set(wood, 7);

        assertThat(state.get(wood)).isEqualTo(2);
        assertThat(copy.get(wood)).isEqualTo(7);
    }

    @Test
    void aCounterOutsideItsRangeIsStoredAsTheNearerEnd() {
        assertThat(state.set(wood, 99).get(wood)).isEqualTo(10);
        assertThat(state.set(wood, Integer.MIN_VALUE).get(wood)).isEqualTo(2);
    }

    @Test
    void aHandleOfAnotherDomainChangesNothing() {
        Flag foreign = Domain.builder().flag("hungry");

        assertThatThrownBy(() -> state.merge(List.of(wood.add(1), foreign.set())))
                .hasMessageContaining("flag 'hungry' belongs to another domain");
        assertThat(state).isEqualTo(domain.start());
    }

    @Test
    void flagsInARowAreReadTogetherAcrossWords() {
        Domain.Builder wide = Domain.builder();
        wide.counter("first", 0, 1000);
        List<Flag> flags = new ArrayList<>();
        for (int i = 0; i < 130; i++) flags.add(wide.flag("f" + i, i % 3 == 0));
        WorldState packed = wide.build().start();

        assertThat(packed.flags(flags.get(3), 64)).isEqualTo(0x9249249249249249L);
        assertThat(packed.flags(flags.get(52), 5)).isEqualTo(0b00100);
    }

    @Test
    void packedValuesNeverDisturbTheirNeighbours() {
        Random random = new Random(1);
        Domain.Builder wide = Domain.builder();
        List<Counter> counters = new ArrayList<>();
        for (int i = 0; i < 200; i++) {
            int one = random.nextInt() >> random.nextInt(32);
            int other = random.nextInt() >> random.nextInt(32);
            counters.add(wide.counter("c" + i, Math.min(one, other), Math.max(one, other)));
        }
        counters.add(wide.counter("all", Integer.MIN_VALUE, Integer.MAX_VALUE));
        WorldState packed = wide.build().start();
        int[] plain = counters.stream().mapToInt(Counter::min).toArray();
        for (int write = 0; write < 5_000; write++) {
            Counter counter = counters.get(random.nextInt(counters.size()));
            plain[counter.index()] = (int) random.nextLong(counter.min(), counter.max() + 1L);
            packed.set(counter, plain[counter.index()]);
        }

        assertThat(counters.stream().mapToInt(packed::get).toArray()).isEqualTo(plain);
    }
}
