package dev.wits.internal.planner.heuristic;

import dev.wits.internal.planner.pdb.PdbHeuristic;
import java.util.Arrays;

/**
 * Sets of operators such that every plan from one start takes an operator of each, with costs that add up to no more
 * than the plan's. They see long chains and many separate parts, which are too large for any table.
 *
 * <p>The estimate is admissible: a landmark that the path to a state has not touched must be touched after it.
 */
public final class Landmarks {
    /** The trail of a path with no steps. */
    public static final int NO_TRAIL = -1;

    private int[] costs = new int[16];
    private int count;
    private long total;

    /** Each operator's landmarks, as a linked list of pairs: a landmark, then the next pair's position or -1. */
    private int[] links = new int[32];

    private int linksUsed;
    private int[] firstLinks = new int[0];

    /** A landmark is touched if it carries the present stamp, so that a new path clears nothing. */
    private long[] stamps = new long[16];

    private long stamp;
    private long untouched;

    /** A trail is the steps of a path that touched a new landmark: a pair of the last such step and the trail before. */
    private int[] trails = new int[32];

    private int trailsUsed;
    private int present;

    void clear(int operators) {
        if (firstLinks.length < operators) firstLinks = new int[operators];
        Arrays.fill(firstLinks, 0, operators, -1);
        count = 0;
        linksUsed = 0;
        total = 0;
        untouched = 0;
        stamp++;
        trailsUsed = 0;
        present = NO_TRAIL;
    }

    void add(int[] operators, int size, int cost) {
        if (count == costs.length) {
            costs = Arrays.copyOf(costs, count * 2);
            stamps = Arrays.copyOf(stamps, count * 2);
        }
        if (linksUsed + 2 * size > links.length) links = Arrays.copyOf(links, 2 * (linksUsed + 2 * size));
        for (int i = 0; i < size; i++) {
            links[linksUsed] = count;
            links[linksUsed + 1] = firstLinks[operators[i]];
            firstLinks[operators[i]] = linksUsed;
            linksUsed += 2;
        }
        costs[count++] = cost;
        total += cost;
        untouched += cost;
    }

    /** Returns the estimate at the start. */
    public int total() {
        return (int) Math.min(PdbHeuristic.CEILING, total);
    }

    /**
     * Makes a trail and one more step the present path, and returns that path's trail. The work is at most one step for
     * each landmark, however long the path.
     *
     * @param operator the step, or -1 for none
     */
    public int follow(int trail, int operator) {
        if (trail != present) {
            stamp++;
            untouched = total;
            for (int at = trail; at != NO_TRAIL; at = trails[at + 1]) touch(trails[at]);
            present = trail;
        }
        if (operator >= 0 && touch(operator)) {
            if (trailsUsed == trails.length) trails = Arrays.copyOf(trails, trailsUsed * 2);
            trails[trailsUsed] = operator;
            trails[trailsUsed + 1] = trail;
            present = trailsUsed;
            trailsUsed += 2;
        }
        return present;
    }

    public int count() {
        return count;
    }

    private boolean touch(int operator) {
        long before = untouched;
        for (int link = firstLinks[operator]; link >= 0; link = links[link + 1]) {
            if (stamps[links[link]] != stamp) untouched -= costs[links[link]];
            stamps[links[link]] = stamp;
        }
        return untouched < before;
    }

    /** Returns the estimate after the present path and one more step. */
    public int estimateAfter(int operator) {
        long left = untouched;
        for (int link = firstLinks[operator]; link >= 0; link = links[link + 1]) {
            if (stamps[links[link]] != stamp) left -= costs[links[link]];
        }
        return (int) Math.min(PdbHeuristic.CEILING, left);
    }
}
