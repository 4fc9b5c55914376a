package dev.wits.internal.planner.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SubsetIndexTest {
    private static long sparse(Random random, int halvings) {
        return random.longs(halvings).reduce(-1, (bits, more) -> bits & more);
    }

    @Test
    void findsWhatAPlainScanDoesAtEverySize() {
        Random random = new Random(1);
        SubsetIndex index = new SubsetIndex();
        List<Long> sets = new ArrayList<>();
        int found = 0;
        long common = 0;
        for (int size = 0; size < 2_000; size++) {
            if (size % 300 == 0) index.trim();
            long within = ~sparse(random, 2);
            int from = random.nextInt(size + 1);
            int first = IntStream.range(from, size)
                    .filter(at -> (sets.get(at) & ~within) == 0)
                    .findFirst()
                    .orElse(-1);
            assertThat(index.first(within, at -> at >= from))
                    .as("at size %d", size)
                    .isEqualTo(first);
            if (first >= 0) found++;
            if (random.nextInt(20) == 0) common = sparse(random, 3);
            sets.add(common | sparse(random, 3));
            index.add(sets.get(size));
        }
        assertThat(found).isBetween(500, 1_900);
    }
}
