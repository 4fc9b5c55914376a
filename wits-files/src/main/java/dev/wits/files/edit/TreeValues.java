package dev.wits.files.edit;

import dev.wits.files.patch.Shape;
import dev.wits.files.patch.Shape.Entry;
import dev.wits.files.patch.YamlText;
import dev.wits.files.syntax.ClauseText;
import dev.wits.files.syntax.Numbers;
import dev.wits.files.syntax.ScalarText;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Converts between a tree file's YAML and plain values, which are maps, lists and strings. In an argument, where quotes
 * tell text from a key, text keeps its double quotes in the string.
 */
final class TreeValues {
    private static final String ARGUMENTS = "with";
    private static final Pattern QUOTED = Pattern.compile("\".*\"", Pattern.DOTALL);

    private final List<String> keys;
    private final boolean isJson;

    TreeValues(YamlText text) {
        keys = text.keysAt(List.of("keys"));
        isJson = text.isJson();
    }

    Object plain(Object yaml) {
        return plain(yaml, false);
    }

    private Object plain(Object yaml, boolean inArguments) {
        if (yaml instanceof List<?> list) return list.stream().map(this::plain).toList();
        if (yaml instanceof Map<?, ?> map) {
            Map<Object, Object> entries = new LinkedHashMap<>();
            map.forEach((key, value) -> entries.put(
                    key,
                    value instanceof ScalarText ? plain(value, inArguments) : plain(value, key.equals(ARGUMENTS))));
            return entries;
        }
        ScalarText scalar = (ScalarText) yaml;
        if (scalar.isEmpty()) return "";
        return inArguments ? argument(scalar) : scalar.text();
    }

    private String argument(ScalarText scalar) {
        boolean isText = !scalar.plain() && !(isJson && keys.contains(scalar.text()));
        return isText && !QUOTED.matcher(scalar.text()).matches() ? '"' + scalar.text() + '"' : scalar.text();
    }

    /** Returns the shape of a field's value. An argument's has its own rules. */
    Shape shape(String field, @Nullable Object value) {
        if (value instanceof List<?> list)
            return new Shape.Items(list.stream().map(item -> shape("", item)).toList());
        if (value instanceof Map<?, ?> map) {
            return new Shape.Entries(
                    map.entrySet().stream()
                            .map(entry -> new Entry(
                                    entry.getKey().toString(),
                                    field.equals(ARGUMENTS)
                                            ? argumentShape(textOf(entry.getValue()))
                                            : shape(entry.getKey().toString(), entry.getValue())))
                            .toList(),
                    true);
        }
        String text = textOf(value);
        return new Shape.Scalar(
                text,
                !isLiteral(text),
                written -> written.isEmpty() ? text.isEmpty() : written.text().equals(text),
                written -> subjectOf(written.text()).equals(subjectOf(text)));
    }

    Shape argumentShape(String value) {
        if (!QUOTED.matcher(value).matches()) {
            if (!ClauseText.isWord(value) && !isLiteral(value))
                throw new IllegalArgumentException("the argument '" + value + "' is no key, number or flag");
            return new Shape.Scalar(value, false, written -> argument(written).equals(value), written -> false);
        }
        String text = value.substring(1, value.length() - 1);
        return new Shape.Quoted(isJson && keys.contains(text) ? value : text);
    }

    private static String textOf(@Nullable Object value) {
        if (value instanceof String text) return text;
        throw new IllegalArgumentException("a value is a string, a list or a map, not " + value);
    }

    private static boolean isLiteral(String text) {
        return text.equals("true") || text.equals("false") || Numbers.isNumber(text);
    }

    /** Returns the key that a clause is about. */
    private static String subjectOf(String clause) {
        return ClauseText.OPERATOR
                .split(ClauseText.tidy(clause).replaceFirst("^(not|unset) ", ""), 2)[0]
                .split(" ", 2)[0];
    }
}
