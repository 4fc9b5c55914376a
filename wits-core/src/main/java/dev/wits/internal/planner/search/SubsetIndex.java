package dev.wits.internal.planner.search;

import java.util.Arrays;
import java.util.function.IntPredicate;

/**
 * A growing list of 64-bit sets, which finds the first that lies within a given set.
 *
 * <p>Eight neighbours make a group, and 64 groups a page. For each value of each four bits, a page has one word that
 * tells which groups have nothing in common outside that value. So 16 reads rule out most of 512 sets, if neighbours
 * are alike.
 */
public final class SubsetIndex {
    private static final int GROUP = 8;
    private static final int SETS_A_PAGE = GROUP * Long.SIZE;
    private static final int NIBBLES = 16;
    private static final int WORDS_A_PAGE = NIBBLES * 16;

    private long[] sets = new long[GROUP];
    private long[] pages = new long[0];
    private int size;

    public int size() {
        return size;
    }

    public void add(long set) {
        if (size == sets.length) sets = Arrays.copyOf(sets, 2 * size);
        sets[size++] = set;
        if (size % GROUP == 0) closeGroup(size / GROUP - 1);
    }

    private void closeGroup(int group) {
        int page = group / Long.SIZE * WORDS_A_PAGE;
        if (page == pages.length) pages = Arrays.copyOf(pages, Math.max(WORDS_A_PAGE, 2 * page));
        long common = -1;
        for (int i = group * GROUP; i < size; i++) common &= sets[i];
        for (int nibble = 0; nibble < NIBBLES; nibble++) {
            int needed = (int) (common >>> (4 * nibble)) & 15;
            for (int value = needed; value < 16; value = (value + 1) | needed) {
                pages[page + 16 * nibble + value] |= 1L << group;
            }
        }
    }

    /** Returns the position of the first subset of {@code within} that the test accepts, or -1. */
    public int first(long within, IntPredicate test) {
        int grouped = size - size % GROUP;
        for (int page = 0; page * SETS_A_PAGE < grouped; page++) {
            for (long groups = groupsOf(page, within); groups != 0; groups &= groups - 1) {
                int found = firstOfGroup(page * SETS_A_PAGE + GROUP * Long.numberOfTrailingZeros(groups), within, test);
                if (found >= 0) return found;
            }
        }
        return grouped < size ? firstOfGroup(grouped, within, test) : -1;
    }

    private long groupsOf(int page, long within) {
        long groups = -1;
        for (int nibble = 0; nibble < NIBBLES; nibble++) {
            groups &= pages[page * WORDS_A_PAGE + 16 * nibble + ((int) (within >>> (4 * nibble)) & 15)];
        }
        return groups;
    }

    private int firstOfGroup(int from, long within, IntPredicate test) {
        // Most groups have no subset, which this tells with one branch.
        long anyInside = 0;
        for (int i = 0; i < GROUP; i++) {
            long outside = sets[from + i] & ~within;
            anyInside |= (outside - 1) & ~outside;
        }
        if (anyInside >= 0) return -1;
        for (int at = from; at < Math.min(size, from + GROUP); at++) {
            if ((sets[at] & ~within) == 0 && test.test(at)) return at;
        }
        return -1;
    }

    /** Gives back the room that was kept for more sets. */
    void trim() {
        sets = Arrays.copyOf(sets, size - size % GROUP + GROUP);
        pages = Arrays.copyOf(pages, (size / GROUP + Long.SIZE - 1) / Long.SIZE * WORDS_A_PAGE);
    }

    long bytes() {
        return (long) Long.BYTES * (sets.length + pages.length);
    }
}
