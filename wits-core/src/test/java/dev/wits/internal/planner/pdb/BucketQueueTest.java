package dev.wits.internal.planner.pdb;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.Random;
import org.junit.jupiter.api.Test;

class BucketQueueTest {
    private record Added(int key, int item) {}

    /** The order of ties decides a table's hints, and so which plan a deterministic game gets. */
    @Test
    void itGivesTheLeastKeyAndOfEqualKeysTheLastAdded() {
        Random random = new Random(1);
        BucketQueue queue = new BucketQueue();
        for (int distinctKeys : new int[] {1, 5, 100, 1000}) {
            PriorityQueue<Added> plain = new PriorityQueue<>(
                    Comparator.comparingInt(Added::key).thenComparing(Added::item, Comparator.reverseOrder()));
            int[] keys = random.ints(distinctKeys, 0, PdbHeuristic.CEILING).toArray();
            for (int item = 0; item < 20_000; item++) {
                // It fills and drains by turns, and is cleared while it is full.
                if (plain.isEmpty() || random.nextInt(4) < (item / 4000 % 2 == 0 ? 3 : 1)) {
                    int key = keys[random.nextInt(keys.length)];
                    plain.add(new Added(key, item));
                    queue.add(key, item);
                } else {
                    assertThat(new Added(queue.leastKey(), queue.removeLeast())).isEqualTo(plain.remove());
                }
                assertThat(queue.isEmpty()).isEqualTo(plain.isEmpty());
            }
            queue.clear();
        }
    }
}
