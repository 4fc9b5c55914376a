package dev.wits.files;

import dev.wits.files.syntax.Messages;
import dev.wits.files.syntax.Numbers;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Reads nodes as the values that a format expects. Where a node is something else, it notes a problem and returns
 * nothing. Each {@code what} names the node in that message: "the cost of Chop".
 */
final class ValueReader {
    private final ProblemCollector problems;

    /** Reads values, and notes their problems there. */
    ValueReader(ProblemCollector problems) {
        this.problems = problems;
    }

    /** Reads a scalar as it is written. */
    Optional<String> text(YamlNode node, String what) {
        return written(node, what, "text");
    }

    /** Reads a finite number, quoted or not. */
    Optional<Double> number(YamlNode node, String what) {
        return written(node, what, "a number")
                .flatMap(text -> problems.attempt(node.position(), () -> Numbers.finite(text.strip(), what)));
    }

    /** Reads a whole number, quoted or not. */
    Optional<Integer> whole(YamlNode node, String what) {
        return written(node, what, "a whole number")
                .flatMap(text -> problems.attempt(node.position(), () -> Numbers.whole(text.strip(), what)));
    }

    /** Reads true or false, in any case, quoted or not. */
    Optional<Boolean> flag(YamlNode node, String what) {
        Optional<Boolean> flag = node instanceof YamlNode.Scalar scalar ? scalar.asFlag() : Optional.empty();
        if (flag.isEmpty()) mismatch(node, what, "true or false");
        return flag;
    }

    /** Reads a {@code Boolean}, a {@code Double} or a {@code String}, by how it looks. What is quoted is text. */
    Optional<Object> scalar(YamlNode node, String what) {
        if (!(node instanceof YamlNode.Scalar scalar) || scalar.isEmpty()) {
            mismatch(node, what, "text, a number, true or false");
            return Optional.empty();
        }
        return problems.attempt(node.position(), () -> scalar.written().value(what));
    }

    /** Reads a list. An empty node is an empty list. */
    List<YamlNode> list(YamlNode node, String what) {
        if (node instanceof YamlNode.Sequence sequence) return sequence.items();
        if (!node.isEmpty()) mismatch(node, what, "a list");
        return List.of();
    }

    /** Reads a list that may be written as its only item. An empty node is an empty list. */
    List<YamlNode> oneOrList(YamlNode node) {
        if (node instanceof YamlNode.Sequence sequence) return sequence.items();
        return node.isEmpty() ? List.of() : List.of(node);
    }

    /** Reads a mapping whose keys are the user's own names. An empty node is an empty mapping. */
    List<YamlNode.Entry> entries(YamlNode node, String what) {
        if (node instanceof YamlNode.Mapping mapping) return mapping.entries();
        if (!node.isEmpty()) mismatch(node, what, "a mapping ('key: value')");
        return List.of();
    }

    /** Reads a mapping that may have only these keys. */
    MappingFields fields(YamlNode node, String what, String... keys) {
        return fields(node, what, List.of(keys));
    }

    /** Reads a mapping that may have only these keys. */
    MappingFields fields(YamlNode node, String what, List<String> keys) {
        Map<String, YamlNode.Entry> known = new HashMap<>();
        List<YamlNode.Entry> entries = entries(node, what);
        for (YamlNode.Entry entry : entries) {
            String key = entry.key().text();
            if (keys.contains(key)) known.put(key, entry);
            else problems.add(entry.key().position(), "unknown key '" + key + "' in " + what + keyHint(key, keys));
        }
        return new MappingFields(node, what, known, known.size() < entries.size(), problems);
    }

    /** Notes that a node is not what the format expects, unless its problem is noted already. */
    void mismatch(YamlNode node, String what, String expected) {
        if (node instanceof YamlNode.Unreadable) return;
        problems.add(node.position(), what + " must be " + expected + ", but is " + describe(node));
    }

    private static String keyHint(String key, List<String> keys) {
        boolean lacksSpace = keys.stream().anyMatch(known -> key.startsWith(known + ":"));
        return lacksSpace ? "; put a space after the colon" : Messages.hint(key, keys);
    }

    private Optional<String> written(YamlNode node, String what, String expected) {
        if (node instanceof YamlNode.Scalar scalar
                && !(scalar.plain() && scalar.text().isEmpty())) {
            return Optional.of(scalar.text());
        }
        mismatch(node, what, expected);
        return Optional.empty();
    }

    private static String describe(YamlNode node) {
        if (node.isEmpty()) return "empty";
        if (node instanceof YamlNode.Scalar scalar) return "'" + scalar.text() + "'";
        return node instanceof YamlNode.Sequence ? "a list" : "a mapping";
    }
}
