package dev.wits.internal.runtime;

import java.util.Arrays;
import java.util.function.Supplier;

/** One object of each of a few classes. Every character of a save asks for some, and so few are found fastest in a row. */
final class SharedParts {
    private Object[] parts = {};

    <T> T get(Class<T> type, Supplier<T> maker) {
        for (Object part : parts) if (part.getClass() == type) return type.cast(part);
        T made = maker.get();
        parts = Arrays.copyOf(parts, parts.length + 1);
        parts[parts.length - 1] = made;
        return made;
    }
}
