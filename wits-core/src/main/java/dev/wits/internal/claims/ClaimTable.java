package dev.wits.internal.claims;

import dev.wits.internal.claims.ClaimRegistry.Hold;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The earliest claim on each thing, in a hash table with linear probing. Most things that a crowd asks about are free, and finding
 * that out reads nothing but the array of hashes.
 */
final class ClaimTable {
    /** 0 where a slot is empty. At most a quarter are taken, so that most probes end at once. */
    private int[] hashes = new int[16];

    private @Nullable Hold[] firsts = new Hold[hashes.length];
    private int size;

    /** Returns a hash that is never 0, and whose high bits depend on all of the thing's own. */
    static int hashOf(Object thing) {
        return thing.hashCode() * 0x9E3779B9 | 1;
    }

    @Nullable
    Hold firstOn(Object thing, int hash) {
        for (int slot = homeOf(hash); hashes[slot] != 0; slot = after(slot)) {
            if (hashes[slot] == hash && thing.equals(Objects.requireNonNull(firsts[slot]).thing)) return firsts[slot];
        }
        return null;
    }

    void add(Hold first) {
        if (4 * ++size > hashes.length) grow();
        put(first.hash, first);
    }

    /** Has another claim be the first on a thing. It goes by the stored hash, as the thing's may have changed. */
    void replace(Hold first, Hold successor) {
        firsts[slotOf(first)] = successor;
    }

    void remove(Hold first) {
        int gap = slotOf(first);
        int mask = hashes.length - 1;
        for (int slot = after(gap); hashes[slot] != 0; slot = after(slot)) {
            // An entry may move back only as far as its home.
            if (((slot - homeOf(hashes[slot])) & mask) < ((slot - gap) & mask)) continue;
            hashes[gap] = hashes[slot];
            firsts[gap] = firsts[slot];
            gap = slot;
        }
        hashes[gap] = 0;
        firsts[gap] = null;
        size--;
    }

    void forEach(Consumer<Hold> visitor) {
        for (Hold first : firsts) if (first != null) visitor.accept(first);
    }

    private int homeOf(int hash) {
        return hash >>> Integer.numberOfLeadingZeros(hashes.length - 1);
    }

    private int after(int slot) {
        return (slot + 1) & (hashes.length - 1);
    }

    private int slotOf(Hold first) {
        int slot = homeOf(first.hash);
        while (!first.equals(firsts[slot])) slot = after(slot);
        return slot;
    }

    private void put(int hash, @Nullable Hold first) {
        int slot = homeOf(hash);
        while (hashes[slot] != 0) slot = after(slot);
        hashes[slot] = hash;
        firsts[slot] = first;
    }

    private void grow() {
        int[] oldHashes = hashes;
        @Nullable Hold[] oldFirsts = firsts;
        hashes = new int[2 * oldHashes.length];
        firsts = new Hold[hashes.length];
        for (int slot = 0; slot < oldHashes.length; slot++)
            if (oldHashes[slot] != 0) put(oldHashes[slot], oldFirsts[slot]);
    }
}
