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
 * so the answer is one AND for each 64 moves. One more bit, after the moves, stands for the goal.
 */
final class MatchIndex {
    final int words;
    final int lowEntries;
    private final long[] low;
    private final long[] high;
    private final int goalBit;

    MatchIndex(Pattern pattern, List<AbstractOperator> moves, Conjunction goal) {
        goalBit = moves.size();
        words = wordsFor(moves);
        int split = splitOf(pattern);
        lowEntries = split < pattern.strides.length ? pattern.strides[split] : pattern.entries;
        low = combine(pattern, 0, split, moves, goal);
        high = combine(pattern, split, pattern.strides.length, moves, goal);
    }

    /** Returns how many longs an index would take. */
    static long sizeOf(Pattern pattern, List<AbstractOperator> moves) {
        int split = splitOf(pattern);
        long lowEntries = split < pattern.strides.length ? pattern.strides[split] : pattern.entries;
        return (lowEntries + pattern.entries / lowEntries) * wordsFor(moves);
    }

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

    private long[] combine(Pattern pattern, int from, int to, List<AbstractOperator> moves, Conjunction goal) {
        long[] sets = new long[words];
        Arrays.fill(sets, -1L);
        sets[words - 1] = -1L >>> (Long.SIZE - 1 - goalBit % Long.SIZE);
        for (int position = from; position < to; position++) {
            long[] ofField = allowedBy(pattern.fields.get(position), position, moves, goal);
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

    private long[] allowedBy(Field field, int position, List<AbstractOperator> moves, Conjunction goal) {
        long[] sets = new long[(int) field.cells * words];
        // Each move's bit is flipped where its interval begins and ends, then carried along the values.
        for (int i = 0; i < moves.size(); i++) {
            int[] bounds = moves.get(i).bounds();
            sets[bounds[position * 2] * words + (i >>> 6)] ^= 1L << i;
            int past = bounds[position * 2 + 1] + 1;
            if (past < field.cells) sets[past * words + (i >>> 6)] ^= 1L << i;
        }
        for (int at = words; at < sets.length; at++) sets[at] ^= sets[at - words];
        Atom[] wanted =
                Arrays.stream(goal.atoms).filter(atom -> atom.field == field).toArray(Atom[]::new);
        for (int value = 0; value < field.cells; value++) {
            boolean meets = true;
            for (Atom atom : wanted) meets &= atom.acceptsSomeOf(value);
            if (meets) sets[value * words + words - 1] |= 1L << goalBit;
        }
        return sets;
    }

    /** Returns one word of the set of moves into an entry, given the entry's quotient and remainder by lowEntries. */
    long movesInto(int highPart, int lowPart, int word) {
        long set = low[lowPart * words + word] & high[highPart * words + word];
        return word == words - 1 ? set & ~(1L << goalBit) : set;
    }

    long bytes() {
        return (long) Long.BYTES * (low.length + high.length);
    }

    boolean isGoal(int highPart, int lowPart) {
        return (low[lowPart * words + words - 1] & high[highPart * words + words - 1] & (1L << goalBit)) != 0;
    }
}
