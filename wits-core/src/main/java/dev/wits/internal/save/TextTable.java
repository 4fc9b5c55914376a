package dev.wits.internal.save;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The distinct texts and ids of one save, numbered as they come. It is a hash table with chains. Most ids of a crowd are new, and a
 * small Bloom filter in each bucket tells so without a walk along its chain.
 */
final class TextTable {
    private static final int NUMBER_BITS = Integer.SIZE - Integer.numberOfLeadingZeros(SaveFormat.MAX_TEXTS);
    private static final int NUMBER_MASK = (1 << NUMBER_BITS) - 1;
    private static final int FILTER_BITS = Integer.SIZE - NUMBER_BITS;
    private static final int RECENT = 256;
    private static final int USUAL_BYTES = 8;

    /** Each text's length and bytes. */
    final Bytes bytes;

    /** In the low bits the number of the bucket's last text plus one, or 0. In the others, its filter. */
    private int[] buckets;

    /** By number: that of the text before it in its bucket, likewise. */
    private int[] earlier;

    private String[] texts;
    private int count;

    // The names that every character repeats, kept apart from the ids so that they stay in the processor's cache.
    private final @Nullable String[] recentNames = new String[RECENT];
    private final int[] recentNumbers = new int[RECENT];

    TextTable(int expected) {
        buckets = new int[Math.max(64, 2 * Integer.highestOneBit(expected))];
        earlier = new int[buckets.length];
        texts = new String[buckets.length];
        bytes = new Bytes(USUAL_BYTES * expected);
    }

    int count() {
        return count;
    }

    /** Does what {@link #numberOf} does, faster for a text that it has had of late. */
    @SuppressWarnings("ReferenceEquality") // An equal text takes the slower way.
    int numberOfName(String name) {
        int place = name.hashCode() & (RECENT - 1);
        return name == recentNames[place] ? recentNumbers[place] : numberOfOtherName(name, place);
    }

    private int numberOfOtherName(String name, int place) {
        if (!name.equals(recentNames[place])) {
            recentNumbers[place] = numberOf(name);
            recentNames[place] = name;
        }
        return recentNumbers[place];
    }

    int numberOf(String text) {
        int hash = text.hashCode();
        int bucket = buckets[bucketOf(hash)];
        if ((bucket & filterOf(hash)) == 0) return add(text);
        for (int number = (bucket & NUMBER_MASK) - 1; number >= 0; number = earlier[number] - 1)
            if (texts[number].equals(text)) return number;
        return add(text);
    }

    /** Neighbours in a crowd often have ids that differ only in their last digits, and those land near each other. */
    private int bucketOf(int hash) {
        return (hash ^ (hash >>> 16)) & (buckets.length - 1);
    }

    private static int filterOf(int hash) {
        int share = (hash * 0x85EBCA6B) >>> 16;
        return 1 << (NUMBER_BITS + ((share * FILTER_BITS) >>> 16));
    }

    private int add(String text) {
        if (count == SaveFormat.MAX_TEXTS) {
            throw new IllegalArgumentException(
                    "the save would pass the limit of " + SaveFormat.MAX_TEXTS + " ids and texts");
        }
        if (count == texts.length) grow();
        bytes.writeText(text);
        texts[count] = text;
        link(count, text.hashCode());
        return count++;
    }

    private void link(int number, int hash) {
        int place = bucketOf(hash);
        earlier[number] = buckets[place] & NUMBER_MASK;
        buckets[place] = (buckets[place] & ~NUMBER_MASK) | filterOf(hash) | (number + 1);
    }

    private void grow() {
        buckets = new int[2 * buckets.length];
        earlier = new int[buckets.length];
        texts = Arrays.copyOf(texts, buckets.length);
        for (int number = 0; number < count; number++) link(number, texts[number].hashCode());
    }
}
