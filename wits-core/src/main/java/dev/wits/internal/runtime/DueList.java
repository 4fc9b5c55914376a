package dev.wits.internal.runtime;

import java.util.Arrays;

/** The items that are due in one tick. It sorts them by time in linear time, and keeps the order of equals. */
final class DueList {
    private static final int DIGIT_BITS = 8;
    private static final int DIGITS = 1 << DIGIT_BITS;

    private final int[] places = new int[DIGITS];

    /** Two longs for each item: its time, and itself. */
    private long[] pairs = new long[16];

    private long[] spare = new long[0];
    private long least = Long.MAX_VALUE;
    private long greatest;
    private boolean sorted = true;
    private int size;

    int size() {
        return size;
    }

    long item(int position) {
        return pairs[2 * position + 1];
    }

    void clear() {
        least = Long.MAX_VALUE;
        greatest = 0;
        sorted = true;
        size = 0;
    }

    void add(long dueNanos, long item) {
        if (2 * size == pairs.length) pairs = Arrays.copyOf(pairs, 2 * (size + size / 4));
        pairs[2 * size] = dueNanos;
        pairs[2 * size++ + 1] = item;
        sorted &= dueNanos >= greatest;
        least = Math.min(least, dueNanos);
        greatest = Math.max(greatest, dueNanos);
    }

    void sort() {
        if (sorted) return;
        if (spare.length < pairs.length) spare = new long[pairs.length];
        int bits = Long.SIZE - Long.numberOfLeadingZeros(greatest - least);
        for (int shift = 0; shift < bits; shift += DIGIT_BITS) sortByDigit(shift);
    }

    private void sortByDigit(int shift) {
        long[] from = pairs;
        long[] to = spare;
        int digits = (int) Math.min(DIGITS, ((greatest - least) >>> shift) + 1);
        Arrays.fill(places, 0, digits, 0);
        for (int at = 0; at < 2 * size; at += 2) places[digit(from[at], shift)] += 2;
        for (int digit = 0, place = 0; digit < digits; digit++) {
            int length = places[digit];
            places[digit] = place;
            place += length;
        }
        for (int at = 0; at < 2 * size; at += 2) {
            int place = (places[digit(from[at], shift)] += 2) - 2;
            to[place] = from[at];
            to[place + 1] = from[at + 1];
        }
        pairs = to;
        spare = from;
    }

    private int digit(long dueNanos, int shift) {
        return (int) ((dueNanos - least) >>> shift) & (DIGITS - 1);
    }
}
