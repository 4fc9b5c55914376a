package dev.wits.internal.factory;

import java.util.Objects;
import java.util.function.Supplier;

/**
 * Where a tree gets a piece of game code.
 *
 * @param factory makes the object
 * @param shared whether one object serves all instances; else each gets its own, when it first needs it
 * @param <T> the interface of the code
 */
public record Source<T>(Supplier<? extends T> factory, boolean shared) {
    /** Refuses a missing factory. */
    public Source {
        Objects.requireNonNull(factory, "factory");
    }

    /** Returns a source that gives every instance this object. */
    public static <T> Source<T> sharing(T code) {
        Objects.requireNonNull(code, "code");
        return new Source<>(() -> code, true);
    }
}
