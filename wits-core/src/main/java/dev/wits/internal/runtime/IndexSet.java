package dev.wits.internal.runtime;

import java.util.Arrays;

/**
 * A set of indexes, a bit for each. Unlike a {@link java.util.BitSet} it never grows by itself, so adding is a few instructions,
 * and it can be walked a word at a time.
 */
public final class IndexSet {
    private static final int WORD_BITS = 6;

    private long[] words = {};

    /** Makes room for the indexes below a bound, and for no others. */
    public void resize(int bound) {
        words = Arrays.copyOf(words, (bound + Long.SIZE - 1) >>> WORD_BITS);
    }

    public void add(int index) {
        words[index >>> WORD_BITS] |= 1L << index;
    }

    public void remove(int index) {
        words[index >>> WORD_BITS] &= ~(1L << index);
    }

    public boolean contains(int index) {
        return (words[index >>> WORD_BITS] & 1L << index) != 0;
    }

    public boolean isEmpty() {
        for (long word : words) {
            if (word != 0) return false;
        }
        return true;
    }

    /** Moves here all the members of a set of the same size. */
    public void takeAll(IndexSet other) {
        for (int word = 0; word < words.length; word++) words[word] |= other.words[word];
        Arrays.fill(other.words, 0);
    }

    public int wordCount() {
        return words.length;
    }

    /** Returns the members that a word holds, as bits. */
    public long word(int word) {
        return words[word];
    }

    /** Returns those of them that follow one of its indexes, as they are now. */
    public long wordAfter(int word, int index) {
        return words[word] & -2L << index;
    }

    /** Returns the least index among some bits of a word. */
    public static int first(int word, long bits) {
        return word << WORD_BITS | Long.numberOfTrailingZeros(bits);
    }
}
