package dev.wits.files.patch;

import dev.wits.files.syntax.ScalarText;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A node of a YAML text, with the characters that it covers. Offsets count Java's chars.
 *
 * @param lead the offset after the colon, dash or anchor that introduces the node
 * @param text a scalar's value, or the name in an alias
 * @param anchor the name of its anchor, or empty
 */
record Span(Form form, int lead, int start, int end, String text, String anchor, List<Member> members) {
    enum Form {
        PLAIN,
        QUOTED,
        /** After {@code |} or {@code >}. */
        BLOCK_TEXT,
        ALIAS,
        FLOW_LIST,
        BLOCK_LIST,
        FLOW_MAP,
        BLOCK_MAP
    }

    /**
     * An item of a list or an entry of a mapping.
     *
     * @param start where its dash, its key or else its value starts
     * @param keyEnd where its key ends, or its start in a list
     * @param key the key in NFC form, or empty in a list
     */
    record Member(int start, int keyEnd, String key, Span value) {
        int end() {
            return value.end();
        }
    }

    boolean isScalar() {
        return form == Form.PLAIN || form == Form.QUOTED || form == Form.BLOCK_TEXT;
    }

    boolean isList() {
        return form == Form.FLOW_LIST || form == Form.BLOCK_LIST;
    }

    boolean isMap() {
        return form == Form.FLOW_MAP || form == Form.BLOCK_MAP;
    }

    boolean isFlow() {
        return form == Form.FLOW_LIST || form == Form.FLOW_MAP;
    }

    boolean isBlock() {
        return form == Form.BLOCK_LIST || form == Form.BLOCK_MAP;
    }

    /** Returns whether this reads as an empty list or mapping, though it is written as neither. */
    boolean isNull() {
        return form == Form.PLAIN && scalar().isEmpty();
    }

    /** Returns a scalar as the loaders see it. */
    ScalarText scalar() {
        return new ScalarText(text, form == Form.PLAIN);
    }

    Optional<Member> member(String key) {
        return members.stream().filter(member -> member.key().equals(key)).findFirst();
    }

    /** Returns the member that a step of a path names. */
    Optional<Member> step(String step) {
        if (isMap()) return member(step);
        int index = position(step);
        return index >= 0 && index < members.size() ? Optional.of(members.get(index)) : Optional.empty();
    }

    /** Returns the position in a list that a step of a path names, or -1. */
    static int position(String step) {
        return step.matches("[0-9]{1,9}") ? Integer.parseInt(step) : -1;
    }

    /** Returns this node and all within it, in written order. */
    Stream<Span> walk() {
        return Stream.concat(
                Stream.of(this),
                members.stream().flatMap(member -> member.value().walk()));
    }
}
