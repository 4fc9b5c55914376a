package dev.wits.files.patch;

import dev.wits.files.syntax.Numbers;
import dev.wits.files.syntax.ScalarText;
import dev.wits.names.Names;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What a part of a YAML file should say, whatever its style. */
public sealed interface Shape {
    /**
     * A scalar.
     *
     * @param text how to write it
     * @param isText whether it must read back as text, and so may need quotes
     * @param same whether a written scalar says this already
     * @param replaces whether a written item of a list is the one that this replaces
     */
    record Scalar(String text, boolean isText, Predicate<ScalarText> same, Predicate<ScalarText> replaces)
            implements Shape {}

    /** Text that must be in quotes, as it would mean something else without. */
    record Quoted(String text) implements Shape {}

    /** A list. A list of one scalar may be written as that scalar. */
    record Items(List<? extends Shape> items) implements Shape {}

    /**
     * A mapping.
     *
     * @param whole whether keys other than these must go
     */
    record Entries(List<Entry> entries, boolean whole) implements Shape {}

    /** A scalar, or else a list if one is written already. */
    record ScalarOrItems(Scalar scalar, Items items) implements Shape {}

    /**
     * One key of a mapping.
     *
     * @param value what it holds, or null if the key must go
     * @param implied whether leaving the key out says the same
     */
    record Entry(String key, @Nullable Shape value, boolean implied) {
        public Entry {
            key = Names.normalise(key);
        }

        /** A key that must be written. */
        public Entry(String key, @Nullable Shape value) {
            this(key, value, value == null);
        }
    }

    /** Returns a mapping with these entries, and any others that are written. */
    static Entries including(Entry... entries) {
        return new Entries(List.of(entries), false);
    }

    /** Returns a mapping with these entries alone. */
    static Entries exactly(Entry... entries) {
        return new Entries(List.of(entries), true);
    }

    /** Returns a name, which any Unicode spelling satisfies. */
    static Scalar name(String name) {
        String normal = Names.normalise(name);
        return new Scalar(
                normal, true, written -> Names.normalise(written.text()).equals(normal), written -> false);
    }

    /** Returns a number, which may be written in quotes already. */
    static Scalar number(double value) {
        Predicate<ScalarText> same = written -> Numbers.isNumber(written.text().strip())
                && Numbers.finite(written.text().strip(), "a number") == value;
        return new Scalar(Numbers.format(value), false, same, written -> false);
    }

    /** Returns a {@code Boolean}, a {@code Number} or text, written so that its looks tell which it is. */
    static Scalar typed(Object value) {
        Object wanted = value instanceof Number number ? (Object) (number.doubleValue() + 0.0) : value;
        Predicate<ScalarText> same = written -> written.hasValue(wanted);
        String text = wanted instanceof Double number ? Numbers.format(number) : wanted.toString();
        return new Scalar(text, wanted instanceof String, same, written -> false);
    }
}
