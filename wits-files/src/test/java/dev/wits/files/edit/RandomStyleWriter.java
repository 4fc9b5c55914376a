package dev.wits.files.edit;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;

/** Writes lists and maps as YAML in a random style, and notes which characters each entry of a map covers. */
final class RandomStyleWriter {
    /** From the end of the key, or the start of the text, to where the next thing that is not a comment starts. */
    record Extent(int start, int end) {}

    final StringBuilder text = new StringBuilder();
    final Map<List<String>, Extent> extents = new HashMap<>();
    final boolean json;

    private final Random random;
    private final String newline;
    private final String step;
    private int comments;

    RandomStyleWriter(Random random, Object value, boolean json) {
        this.random = random;
        this.json = json;
        newline = random.nextBoolean() ? "\n" : "\r\n";
        step = json && random.nextBoolean() ? "\t" : " ".repeat(1 + random.nextInt(4));
        if (!json && random.nextBoolean()) text.append("# 🌲 héading").append(newline);
        if (!json && random.nextInt(5) == 0) text.append("---").append(newline);
        if (json || isEmpty(value) || random.nextInt(8) == 0) flow(value, List.of(), "");
        else block(value, List.of(), "");
        if (random.nextBoolean()) endLine("");
        extents.put(List.of(), new Extent(0, text.length()));
    }

    private static boolean isEmpty(Object value) {
        return value.equals(List.of()) || value.equals(Map.of());
    }

    private void endLine(String nextIndent) {
        if (!json && random.nextInt(4) == 0)
            text.append("  # note ").append(comments++).append(": [ü, \"");
        text.append(newline);
        if (random.nextInt(8) == 0) text.append(newline);
        if (!json && random.nextInt(8) == 0)
            text.append("# note ").append(comments++).append('.').append(newline);
        text.append(nextIndent);
    }

    private void block(Object value, List<String> path, String indent) {
        boolean first = true;
        if (value instanceof List<?> list) {
            for (Object item : list) {
                if (!first) endLine(indent);
                first = false;
                text.append("- ");
                if (item instanceof Map && random.nextBoolean()) block(item, child(path, "-"), indent + "  ");
                else flow(item, child(path, "-"), indent + "  ");
            }
            return;
        }
        for (Map.Entry<?, ?> entry : ((Map<?, ?>) value).entrySet()) {
            if (!first) endLine(indent);
            first = false;
            int start = text.length();
            scalar(entry.getKey());
            text.append(':');
            List<String> inner = child(path, entry.getKey());
            blockValue(entry.getValue(), inner, indent);
            extents.put(inner, new Extent(start, text.length()));
        }
    }

    private void blockValue(Object value, List<String> path, String indent) {
        boolean clauses = Set.of("preconditions", "effects", "wants", "when").contains(path.get(path.size() - 1));
        if (isEmpty(value) && (clauses || value instanceof Map) && random.nextBoolean()) return;
        if (random.nextInt(12) == 0) text.append(" &unused").append(comments++);
        if (clauses && value instanceof List<?> list && list.size() == 1 && random.nextBoolean()) {
            text.append(' ');
            scalar(list.get(0));
        } else if ((value instanceof List || value instanceof Map) && !isEmpty(value) && random.nextInt(3) > 0) {
            String inner = value instanceof List && random.nextBoolean() ? indent : indent + step;
            endLine(inner);
            block(value, path, inner);
        } else {
            if (random.nextInt(10) == 0) endLine(indent + step);
            else text.append(random.nextInt(5) == 0 ? "   " : " ");
            flow(value, path, indent + step);
        }
    }

    private void flow(Object value, List<String> path, String indent) {
        if (!(value instanceof List || value instanceof Map)) {
            scalar(value);
            return;
        }
        Collection<?> members = value instanceof Map<?, ?> map ? map.entrySet() : (List<?>) value;
        boolean lines = random.nextInt(3) == 0;
        text.append(value instanceof Map ? '{' : '[');
        int left = members.size();
        for (Object member : members) {
            if (lines && random.nextInt(6) > 0) endLine(indent + step);
            else if (random.nextBoolean()) text.append(' ');
            if (member instanceof Map.Entry<?, ?> entry) {
                int start = text.length();
                scalar(entry.getKey());
                text.append(": ");
                flow(entry.getValue(), child(path, entry.getKey()), indent + step);
                extents.put(child(path, entry.getKey()), new Extent(start, text.length()));
            } else {
                flow(member, child(path, "-"), indent + step);
            }
            if (--left > 0 || (!json && random.nextInt(5) == 0)) text.append(',');
        }
        if (lines) endLine(indent);
        text.append(value instanceof Map ? '}' : ']');
    }

    private void scalar(Object value) {
        String plain = value.toString();
        if (!(value instanceof String)) text.append(plain);
        else if (!json && plain.matches("(?!true|null)\\p{L}[\\p{L}_ =<>!+0-9-]*") && random.nextInt(4) > 0)
            text.append(plain);
        else if (!json && !plain.contains("\n") && random.nextBoolean())
            text.append('\'').append(plain.replace("'", "''")).append('\'');
        else
            text.append('"')
                    .append(plain.replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n"))
                    .append('"');
    }

    private static List<String> child(List<String> path, Object key) {
        return Stream.concat(path.stream(), Stream.of(key.toString())).toList();
    }
}
