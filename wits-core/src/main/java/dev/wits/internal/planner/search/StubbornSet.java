package dev.wits.internal.planner.search;

import dev.wits.internal.planner.task.Atom;
import dev.wits.internal.planner.task.OperatorCosts;

/**
 * Picks some of the operators that can be taken, so that the search tries independent steps in one order only. It is a strong
 * stubborn set (Wehrle and Helmert, "Efficient stubborn sets", 2014).
 *
 * <p>The set holds the achievers of one unmet goal atom; for each member that cannot be taken, the achievers of one of
 * its unmet needs; and for each that can, all that it hinders. This is safe. Any plan uses a member. The first that it
 * uses can be taken now, or one of its achievers would come earlier. It hinders none of the steps before it, so it can
 * move to the front, and the plan stays valid at the same cost.
 */
final class StubbornSet {
    private long[] members = new long[0];
    private long[] pending = new long[0];
    private int visited;

    /** Returns how many operators the last call looked at. */
    int visited() {
        return visited;
    }

    /** Lists the chosen operators for a state that is no goal, and returns how many there are. */
    int choose(Interference graph, OperatorCosts prices, long[] state, int[] out) {
        int words = graph.words;
        if (members.length < words) {
            members = new long[words];
            pending = new long[words];
        }
        for (int word = 0; word < words; word++) members[word] = 0;
        visited = 0;
        int count = 0;
        enable(graph, graph.needs[graph.needs.length - 1], state);
        for (int word = 0; word < words; ) {
            if (pending[word] == 0) {
                word++;
                continue;
            }
            int operator = word * Long.SIZE + Long.numberOfTrailingZeros(pending[word]);
            pending[word] &= pending[word] - 1;
            visited++;
            if (prices.isRuledOut(operator)) continue;
            if (!enable(graph, graph.needs[operator], state)) {
                out[count++] = operator;
                include(graph.hindered, operator, words);
            }
            word = 0;
        }
        return count;
    }

    /** Includes the achievers of the unmet atom that adds the fewest members. Returns false if all atoms hold. */
    private boolean enable(Interference graph, Atom[] atoms, long[] state) {
        int words = graph.words;
        int best = -1;
        int fewest = Integer.MAX_VALUE;
        for (Atom atom : atoms) {
            if (atom.holdsIn(state)) continue;
            int added = 0;
            for (int word = 0; word < words; word++) {
                added += Long.bitCount(graph.achievers[atom.index * words + word] & ~members[word]);
            }
            if (added == 0) return true;
            if (added < fewest) {
                fewest = added;
                best = atom.index;
            }
        }
        if (best >= 0) include(graph.achievers, best, words);
        return best >= 0;
    }

    private void include(long[] sets, int row, int words) {
        for (int word = 0; word < words; word++) {
            long added = sets[row * words + word] & ~members[word];
            members[word] |= added;
            pending[word] |= added;
        }
    }
}
