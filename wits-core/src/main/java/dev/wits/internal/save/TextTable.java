package dev.wits.internal.save;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** The distinct texts and ids of one save, numbered as they come. A hash table with linear probing, as a crowd has many ids. */
final class TextTable {
    /** Each text's length and bytes. */
    final Bytes bytes = new Bytes(256);

    /** A text's hash in the high half and its number plus one in the low, or 0. At most half are taken. */
    private long[] slots = new long[64];

    private String[] texts = new String[slots.length / 2];
    private int count;

    int count() {
        return count;
    }

    int indexOf(String text) {
        int hash = text.hashCode();
        int slot = firstSlot(hash);
        for (; slots[slot] != 0; slot = (slot + 1) & (slots.length - 1)) {
            long entry = slots[slot];
            if ((int) (entry >>> Integer.SIZE) == hash && texts[(int) entry - 1].equals(text)) return (int) entry - 1;
        }
        return add(text, slot);
    }

    private int firstSlot(int hash) {
        return (hash * 0x9E3779B9) >>> Integer.numberOfLeadingZeros(slots.length - 1);
    }

    private int add(String text, int slot) {
        if (count == SaveFormat.MAX_TEXTS) {
            throw new IllegalArgumentException(
                    "the save would pass the limit of " + SaveFormat.MAX_TEXTS + " ids and texts");
        }
        byte[] encoded = text.getBytes(StandardCharsets.UTF_8);
        bytes.writeVarint(encoded.length);
        bytes.write(encoded, encoded.length);
        texts[count++] = text;
        slots[slot] = (long) text.hashCode() << Integer.SIZE | count;
        if (count == texts.length) grow();
        return count - 1;
    }

    private void grow() {
        long[] before = slots;
        slots = new long[2 * before.length];
        texts = Arrays.copyOf(texts, slots.length / 2);
        for (long entry : before) {
            if (entry == 0) continue;
            int slot = firstSlot((int) (entry >>> Integer.SIZE));
            while (slots[slot] != 0) slot = (slot + 1) & (slots.length - 1);
            slots[slot] = entry;
        }
    }
}
