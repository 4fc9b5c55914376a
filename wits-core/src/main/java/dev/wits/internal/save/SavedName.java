package dev.wits.internal.save;

import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** One text of a save, with what it last turned out to name. A crowd repeats few names, so each is looked up about once. */
public final class SavedName {
    private final String text;
    private @Nullable Object table;
    private @Nullable Object named;

    SavedName(String text) {
        this.text = text;
    }

    /** Returns what it names in a table, if anything. A table must not change, and is always given with the same lookup. */
    @SuppressWarnings({"unchecked", "ReferenceEquality"}) // The same table has had the same lookup.
    public <K, T> @Nullable T in(K given, BiFunction<K, String, @Nullable T> lookup) {
        if (given != table) {
            named = lookup.apply(given, text);
            table = given;
        }
        return (T) named;
    }

    /** Returns the text. */
    @Override
    public String toString() {
        return text;
    }
}
