package dev.wits.internal.planner.task;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.TreeMap;

/** Atoms that must all hold. Those that ask for one exact value are tested together, a word at a time. */
public final class Conjunction {
    public final Atom[] atoms;

    /** For each word that has exact values: the word, a mask, and what the masked bits must be. */
    final long[] exact;

    final Atom[] ranges;

    /** Whether all is tested by one mask on the first word, as in most small domains. */
    private final boolean simple;

    private final long firstMask;
    private final long firstValue;

    Conjunction(List<Atom> atoms) {
        this.atoms = atoms.toArray(new Atom[0]);
        TreeMap<Integer, long[]> byWord = new TreeMap<>();
        List<Atom> others = new ArrayList<>();
        for (Atom atom : atoms) {
            if (atom.outside || atom.low != atom.high) {
                others.add(atom);
            } else {
                long[] test = byWord.computeIfAbsent(atom.field.word, word -> new long[] {word, 0, 0});
                test[1] |= atom.field.mask << atom.field.shift;
                test[2] |= atom.low << atom.field.shift;
            }
        }
        exact = byWord.values().stream().flatMapToLong(Arrays::stream).toArray();
        ranges = others.toArray(new Atom[0]);
        simple = ranges.length == 0 && exact.length == 3 && exact[0] == 0;
        firstMask = simple ? exact[1] : 0;
        firstValue = simple ? exact[2] : 0;
    }

    public boolean holdsIn(long[] state) {
        if (simple) return (state[0] & firstMask) == firstValue;
        for (int i = 0; i < exact.length; i += 3) {
            if ((state[(int) exact[i]] & exact[i + 1]) != exact[i + 2]) return false;
        }
        return rangesHoldIn(state);
    }

    boolean rangesHoldIn(long[] state) {
        for (Atom atom : ranges) {
            if (!atom.holdsIn(state)) return false;
        }
        return true;
    }
}
