package dev.wits.files.patch;

import dev.wits.files.patch.Shape.Entries;
import dev.wits.files.patch.Shape.Entry;
import dev.wits.files.patch.Shape.Items;
import dev.wits.files.patch.Shape.Scalar;
import dev.wits.files.patch.Shape.ScalarOrItems;
import dev.wits.files.syntax.ScalarText;
import java.util.HexFormat;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Writes new YAML in a file's manner.
 *
 * @param json whether the file is JSON, and must stay so
 * @param step one level of indentation
 */
record YamlWriter(boolean json, String newline, String step) {
    /** Far less than YAML allows without quotes, so that it is safe as a key, in brackets and to other programs. */
    private static final Pattern PLAIN = Pattern.compile(
            "(?!(?i:true|false|null|yes|no|on|off)$)(?!.*: )[\\p{L}_][\\p{L}\\p{M}\\p{N} _.:/=<>!+\"-]*+(?<![ :])");

    private static final Pattern JSON_LITERAL =
            Pattern.compile("true|false|-?(0|[1-9][0-9]*)(\\.[0-9]+)?([eE][-+]?[0-9]+)?");

    private static final Pattern NEEDS_ESCAPE = Pattern.compile("[\\p{Cc}\\p{Cs}\\p{Zl}\\p{Zp}\\uFEFF\\uFFFE\\uFFFF]");

    static YamlWriter matching(YamlDocument document) {
        Span root = document.root;
        SourceText text = document.text;
        boolean json = root.isFlow()
                && root.walk()
                        .filter(Span::isMap)
                        .flatMap(map -> map.members().stream())
                        .map(member -> text.at(member.start()) == '"')
                        .reduce(Boolean::logicalAnd)
                        .orElse(false);
        int step = root.members().stream()
                .filter(member -> member.value().form() == Span.Form.BLOCK_MAP)
                .map(member -> text.indentTo(member.value().start()).length()
                        - text.indentTo(member.start()).length())
                .findFirst()
                .orElse(2);
        return new YamlWriter(json, text.newline(), " ".repeat(step));
    }

    /** Returns whether a shape reads better on lines of its own: sections, definitions and lists of cases. */
    static boolean suitsBlock(Shape shape) {
        if (shape instanceof Items list) return list.items().stream().anyMatch(Entries.class::isInstance);
        return shape instanceof Entries map && written(map).anyMatch(entry -> !map.whole() || holdsMappings(entry));
    }

    private static boolean holdsMappings(Entry entry) {
        return entry.value() != null && suitsBlock(entry.value());
    }

    /** Writes a shape on one line. */
    String flow(Shape shape) {
        if (shape instanceof Shape.Quoted text) return quoted(text.text());
        if (shape instanceof Scalar scalar) return scalar.isText() ? text(scalar.text()) : bare(scalar.text());
        if (shape instanceof ScalarOrItems either) return flow(either.scalar());
        if (shape instanceof Items list) {
            return list.items().stream().map(this::flow).collect(Collectors.joining(", ", "[", "]"));
        }
        return written((Entries) shape).map(this::flow).collect(Collectors.joining(", ", "{", "}"));
    }

    String flow(Entry entry) {
        return text(entry.key()) + ": " + flow(Objects.requireNonNull(entry.value()));
    }

    /** Writes a shape that {@link #suitsBlock}, for a place where its first line is indented already. */
    String block(Shape shape, String indent) {
        Stream<String> lines = shape instanceof Items list
                ? list.items().stream().map(item -> "- " + (suitsBlock(item) ? block(item, indent + "  ") : flow(item)))
                : written((Entries) shape).map(entry -> block(entry, indent));
        return lines.collect(Collectors.joining(newline + indent));
    }

    String block(Entry entry, String indent) {
        Shape value = Objects.requireNonNull(entry.value());
        if (!suitsBlock(value)) return flow(entry);
        return text(entry.key()) + ":" + newline + indent + step + block(value, indent + step);
    }

    /** Writes a scalar in place of one that starts with this character, keeping its kind of quotes. */
    String like(char opening, Scalar scalar) {
        if (!scalar.isText()) {
            boolean keepsQuotes =
                    (opening == '"' || opening == '\'') && scalar.same().test(new ScalarText(scalar.text(), false));
            return keepsQuotes ? opening + scalar.text() + opening : bare(scalar.text());
        }
        if (opening == '\'' && !NEEDS_ESCAPE.matcher(scalar.text()).find()) {
            return "'" + scalar.text().replace("'", "''") + "'";
        }
        return opening == '"' ? quoted(scalar.text()) : text(scalar.text());
    }

    /** JSON has no bare words but its flags and numbers. */
    private String bare(String text) {
        return json && !JSON_LITERAL.matcher(text).matches() ? quoted(text) : text;
    }

    private String text(String text) {
        return !json && PLAIN.matcher(text).matches() ? text : quoted(text);
    }

    private static String quoted(String text) {
        String escaped = NEEDS_ESCAPE
                .matcher(text.replace("\\", "\\\\").replace("\"", "\\\""))
                .replaceAll(match ->
                        "\\\\u" + HexFormat.of().toHexDigits(match.group().charAt(0)));
        return '"' + escaped + '"';
    }

    private static Stream<Entry> written(Entries map) {
        return map.entries().stream().filter(entry -> !entry.implied());
    }
}
