package dev.wits.internal.planner.search;

import java.util.Arrays;

/**
 * Numbers the distinct states of one search. Their words lie end to end in one array, and an open-addressed table finds
 * them. Each search begins with a small part of that table, so that a short search clears little and stays in cache.
 *
 * <p>Most states are one word, so loops here begin at the second, and are then skipped whole.
 */
final class StateRegistry {
    private static final int FIRST_SLOTS = 64;

    private long[] words = new long[0];

    /** A state's id plus 1, or 0. */
    private int[] slots = new int[FIRST_SLOTS];

    private int slotMask;
    private int width;
    private int size;

    void reset(int stateWidth) {
        width = stateWidth;
        size = 0;
        slotMask = FIRST_SLOTS - 1;
        Arrays.fill(slots, 0, FIRST_SLOTS, 0);
    }

    int size() {
        return size;
    }

    /** Returns how many states fit without allocating. */
    int capacity() {
        return Math.min(words.length / width, slots.length / 2);
    }

    /** Makes room for a number of states that is a power of two. */
    void growTo(int states) {
        if (words.length < states * width) words = Arrays.copyOf(words, states * width);
        if (slots.length < states * 2) slots = Arrays.copyOf(slots, states * 2);
    }

    /** Returns the state's id, which is the size before the call if the state is new. There must be room for it. */
    int intern(long[] state) {
        if (size * 2 > slotMask) spread();
        for (int slot = hash(state, 0) & slotMask; ; slot = (slot + 1) & slotMask) {
            int stateId = slots[slot] - 1;
            if (stateId < 0) {
                slots[slot] = size + 1;
                words[size * width] = state[0];
                for (int i = 1; i < width; i++) words[size * width + i] = state[i];
                return size++;
            }
            if (matches(stateId, state)) return stateId;
        }
    }

    void read(int stateId, long[] state) {
        for (int i = 0; i < width; i++) state[i] = words[stateId * width + i];
    }

    private boolean matches(int stateId, long[] state) {
        if (words[stateId * width] != state[0]) return false;
        for (int i = 1; i < width; i++) {
            if (words[stateId * width + i] != state[i]) return false;
        }
        return true;
    }

    private int hash(long[] from, int offset) {
        long hash = mix(from[offset]);
        // Each word is mixed by itself, so that the processor can work on several at once.
        for (int i = 1; i < width; i++) hash += mix(mix(from[offset + i]) + i * 0xC2B2AE3D27D4EB4FL);
        return (int) ((hash * 0xD6E8FEB86659FD93L) >>> 32);
    }

    private static long mix(long bits) {
        long product = bits * 0x9E3779B97F4A7C15L;
        return product ^ (product >>> 32);
    }

    private void spread() {
        slotMask = Math.min(slots.length, (slotMask + 1) * 4) - 1;
        Arrays.fill(slots, 0, slotMask + 1, 0);
        for (int stateId = 0; stateId < size; stateId++) {
            int slot = hash(words, stateId * width) & slotMask;
            while (slots[slot] != 0) slot = (slot + 1) & slotMask;
            slots[slot] = stateId + 1;
        }
    }

    long bytes() {
        return (long) words.length * Long.BYTES + (long) slots.length * Integer.BYTES;
    }
}
