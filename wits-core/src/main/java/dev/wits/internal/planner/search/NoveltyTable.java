package dev.wits.internal.planner.search;

import dev.wits.internal.planner.task.Change;
import dev.wits.internal.planner.task.Field;
import dev.wits.internal.planner.task.Operator;
import java.util.Arrays;

/**
 * Counts how often a search has seen each pair of values. A state is <em>novel</em> if the step to it made a pair that has been seen
 * less often than the breadth. With a breadth of 1 that is the test of IW(2) (Lipovetzky and Geffner, "Width and serialization of
 * classical planning problems", 2012). It can drop the only way to the goal, and serves no proof.
 */
final class NoveltyTable {
    /** Pairs are told apart by a hash. Two that share a count only stop being novel sooner. */
    private static final int BITS = 15;

    static final int BYTES = 1 << BITS;

    private byte[] counts = new byte[0];
    private int breadth;

    /** Empties it, and returns the work. The breadth must fit in a byte. */
    int reset(int nextBreadth) {
        breadth = nextBreadth;
        if (counts.length == 0) counts = new byte[BYTES];
        Arrays.fill(counts, (byte) 0);
        return counts.length / 512;
    }

    boolean isNovel(long[] state, Operator last, Field[] fields) {
        for (Change change : last.changes) {
            long changed = hash(change.field(), state);
            for (Field field : fields) if (counts[slot(changed, hash(field, state))] < breadth) return true;
        }
        return false;
    }

    /** Counts the pairs that a step has made. */
    void add(long[] state, Operator last, Field[] fields) {
        for (Change change : last.changes) {
            long changed = hash(change.field(), state);
            for (Field field : fields) {
                int slot = slot(changed, hash(field, state));
                if (counts[slot] < breadth) counts[slot]++;
            }
        }
    }

    /** Returns the work of one test or one count. */
    static int work(Operator last, Field[] fields) {
        return 1 + last.changes.length * fields.length / 16;
    }

    private static long hash(Field field, long[] state) {
        long product = (field.read(state) + ((field.index + 1L) << Integer.SIZE)) * 0x9E3779B97F4A7C15L;
        return product ^ (product >>> 29);
    }

    private static int slot(long changed, long other) {
        return (int) (((3 * changed + other) * 0xD6E8FEB86659FD93L) >>> (Long.SIZE - BITS));
    }

    long bytes() {
        return counts.length;
    }
}
