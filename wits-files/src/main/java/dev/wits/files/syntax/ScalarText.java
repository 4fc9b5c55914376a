package dev.wits.files.syntax;

import java.util.List;
import java.util.Optional;

/**
 * A YAML scalar as it is written, and the type that its looks give it.
 *
 * @param plain whether it is written without quotes
 */
public record ScalarText(String text, boolean plain) {
    private static final List<String> NULLS = List.of("", "~", "null", "Null", "NULL");

    /** Returns whether nothing is written, or {@code null} or {@code ~}. */
    public boolean isEmpty() {
        return plain && NULLS.contains(text);
    }

    /** Returns the value of {@code true} or {@code false}, in any case. */
    public Optional<Boolean> asFlag() {
        if (text.equalsIgnoreCase("true")) return Optional.of(true);
        return text.equalsIgnoreCase("false") ? Optional.of(false) : Optional.empty();
    }

    /**
     * Returns a {@code Boolean}, a {@code Double} or a {@code String}. What is quoted is text.
     *
     * @param what names the scalar in a message
     * @throws IllegalArgumentException if it looks like a number but cannot be read as one
     */
    public Object value(String what) {
        if (!plain) return text;
        if (asFlag().isPresent()) return asFlag().get();
        if (Numbers.hasComma(text) || Numbers.losesDigits(text)) {
            String cause =
                    Numbers.hasComma(text) ? Numbers.commaAdvice(text) : text + " has too many digits for a number";
            throw new IllegalArgumentException("in " + what + ": " + cause + "; if it is text, put it in quotes");
        }
        return Numbers.isNumber(text) ? (Object) Numbers.finite(text, what) : text;
    }

    /** Returns whether this reads as that {@link #value}. */
    public boolean hasValue(Object wanted) {
        try {
            return !isEmpty() && value("").equals(wanted);
        } catch (IllegalArgumentException unreadable) {
            return false;
        }
    }
}
