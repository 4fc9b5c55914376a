package dev.wits.internal.planner.pdb;

import dev.wits.internal.planner.task.Atom;
import dev.wits.internal.planner.task.Conjunction;
import dev.wits.internal.planner.task.Field;
import java.util.Arrays;
import java.util.List;

/**
 * Tells which moves can lead into an entry, and whether the entry is a goal.
 *
 * <p>An entry's number splits into a low and a high part. Each part has a bit set of the moves that its values allow,
 * so the answer is one AND for each 64 moves. Likewise each part says whether its values meet the goal.
 */
final class MatchIndex {
    final int words;
    final int lowEntries;

    /** By part, then word. */
    final long[] low;

    final long[] high;
    private final boolean[] lowMeetsGoal;
    private final boolean[] highMeetsGoal;

    /** The moves that change a field which the goal tests. Any other leads into a goal entry only from another. */
    private final long[] towardsGoal;

    MatchIndex(Pattern pattern, List<AbstractOperator> moves, Conjunction goal) {
        words = wordsFor(moves);
        int split = splitOf(pattern);
        lowEntries = split < pattern.strides.length ? pattern.strides[split] : pattern.entries;
        low = combine(pattern, 0, split, moves);
        high = combine(pattern, split, pattern.strides.length, moves);
        lowMeetsGoal = meetGoal(pattern.fields.subList(0, split), goal);
        highMeetsGoal = meetGoal(pattern.fields.subList(split, pattern.fields.size()), goal);
        towardsGoal = changingGoal(pattern, moves, goal);
    }

    /** Returns how many longs an index would take. */
    static long sizeOf(Pattern pattern, List<AbstractOperator> moves) {
        int split = splitOf(pattern);
        long lowEntries = split < pattern.strides.length ? pattern.strides[split] : pattern.entries;
        return (lowEntries + pattern.entries / lowEntries) * wordsFor(moves);
    }

    /** The last word is never full, which its mask relies on. */
    private static int wordsFor(List<AbstractOperator> moves) {
        return moves.size() / Long.SIZE + 1;
    }

    private static int splitOf(Pattern pattern) {
        int split = 0;
        while (split < pattern.strides.length
                && (long) pattern.strides[split] * pattern.strides[split] < pattern.entries) {
            split++;
        }
        return split;
    }

    private long[] combine(Pattern pattern, int from, int to, List<AbstractOperator> moves) {
        long[] sets = new long[words];
        Arrays.fill(sets, -1L);
        sets[words - 1] = (1L << moves.size()) - 1;
        for (int position = from; position < to; position++) {
            long[] ofField = allowedBy(pattern.fields.get(position), position, moves);
            long[] wider = new long[sets.length * (ofField.length / words)];
            int at = 0;
            for (int value = 0; value < ofField.length; value += words) {
                for (int old = 0; old < sets.length; old += words) {
                    for (int word = 0; word < words; word++) wider[at++] = sets[old + word] & ofField[value + word];
                }
            }
            sets = wider;
        }
        return sets;
    }

    private long[] allowedBy(Field field, int position, List<AbstractOperator> moves) {
        long[] sets = new long[(int) field.cells * words];
        // Each move's bit is flipped where its interval begins and ends, then carried along the values.
        for (int i = 0; i < moves.size(); i++) {
            int[] bounds = moves.get(i).bounds();
            sets[bounds[position * 2] * words + (i >>> 6)] ^= 1L << i;
            int past = bounds[position * 2 + 1] + 1;
            if (past < field.cells) sets[past * words + (i >>> 6)] ^= 1L << i;
        }
        for (int at = words; at < sets.length; at++) sets[at] ^= sets[at - words];
        return sets;
    }

    private long[] changingGoal(Pattern pattern, List<AbstractOperator> moves, Conjunction goal) {
        long[] set = new long[words];
        for (Atom atom : goal.atoms) {
            if (!pattern.fields.contains(atom.field)) continue;
            for (int i = 0; i < moves.size(); i++) {
                if (moves.get(i).operator().changeOf(atom.field) != null) set[i >>> 6] |= 1L << i;
            }
        }
        return set;
    }

    /** Returns, for each combination of these fields' cells, whether the goal accepts it. */
    private static boolean[] meetGoal(List<Field> fields, Conjunction goal) {
        boolean[] meet = {true};
        for (Field field : fields) {
            boolean[] wider = new boolean[meet.length * (int) field.cells];
            for (int cell = 0; cell < field.cells; cell++) {
                if (accepts(goal, field, cell)) System.arraycopy(meet, 0, wider, cell * meet.length, meet.length);
            }
            meet = wider;
        }
        return meet;
    }

    private static boolean accepts(Conjunction goal, Field field, int cell) {
        for (Atom atom : goal.atoms) {
            if (atom.field == field && !atom.acceptsSomeOf(cell)) return false;
        }
        return true;
    }

    /** Returns one word of the set of moves into an entry, given the entry's quotient and remainder by lowEntries. */
    long movesInto(int highPart, int lowPart, int word) {
        return low[lowPart * words + word] & high[highPart * words + word];
    }

    /** Returns one word of the moves that can lead from an entry that is no goal to one that is. */
    long movesTowardsGoal(int word) {
        return towardsGoal[word];
    }

    long bytes() {
        return (long) Long.BYTES * (low.length + high.length + towardsGoal.length)
                + lowMeetsGoal.length
                + highMeetsGoal.length;
    }

    boolean isGoal(int highPart, int lowPart) {
        return lowMeetsGoal[lowPart] && highMeetsGoal[highPart];
    }
}
