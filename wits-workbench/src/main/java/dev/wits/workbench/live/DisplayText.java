package dev.wits.workbench.live;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Turns the game's objects into text. Call it on the game thread, as it runs their {@code toString}. */
final class DisplayText {
    private static final int LONGEST = 200;
    private static final int MOST_PLACES = 20;

    private DisplayText() {}

    static String of(@Nullable Object value) {
        if (value == null) return "unset";
        if (value instanceof Double || value instanceof Float) return number(((Number) value).doubleValue());
        String text = describe(value).orElseGet(() -> typeOf(value));
        return text.length() <= LONGEST ? text : text.substring(0, LONGEST) + "…";
    }

    /** Writes a number in full, as a rounded one could seem to contradict a clause about it. */
    static String exact(@Nullable Object value) {
        if (!(value instanceof Double number) || !Double.isFinite(number)) return of(value);
        BigDecimal digits = BigDecimal.valueOf(number).stripTrailingZeros();
        return Math.abs(digits.scale()) > MOST_PLACES ? number.toString() : digits.toPlainString();
    }

    /** Returns what an object says of itself, unless that is only its class and hash. */
    static Optional<String> describe(Object value) {
        try {
            return Optional.ofNullable(value.toString())
                    .filter(text ->
                            !text.isBlank() && !text.startsWith(value.getClass().getName() + "@"));
        } catch (RuntimeException | StackOverflowError thrown) {
            return Optional.of(typeOf(value) + " (its toString threw " + typeOf(thrown) + ")");
        }
    }

    static String typeOf(Object value) {
        String simple = value.getClass().getSimpleName();
        return simple.isEmpty() ? "Object" : simple;
    }

    static String number(double value) {
        if (!Double.isFinite(value) || (value != 0 && Math.abs(value) < 0.001)) return Double.toString(value);
        return BigDecimal.valueOf(value)
                .setScale(3, RoundingMode.HALF_UP)
                .stripTrailingZeros()
                .toPlainString();
    }

    /** Names a plan's steps, with a run of one action as one entry. */
    static List<String> runs(List<?> steps) {
        List<String> runs = new ArrayList<>();
        int first = 0;
        for (int next = 1; next <= steps.size(); next++) {
            if (next < steps.size() && steps.get(next).equals(steps.get(first))) continue;
            runs.add(of(steps.get(first)) + (next - first > 1 ? " ×" + (next - first) : ""));
            first = next;
        }
        return runs;
    }

    static List<String> all(List<?> values) {
        return values.stream().map(DisplayText::of).toList();
    }
}
