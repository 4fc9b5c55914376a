package dev.wits.files;

import dev.wits.files.syntax.ScalarText;
import java.util.List;
import java.util.Optional;

/** An immutable piece of a YAML file, with its position. An alias is the very node that its anchor marks. */
sealed interface YamlNode {
    /** Returns where the node starts. */
    Position position();

    /** Returns whether nothing is written here, or {@code null} or {@code ~}. */
    default boolean isEmpty() {
        return false;
    }

    /** Returns whether this is a scalar with exactly that text. */
    default boolean is(String word) {
        return this instanceof Scalar scalar && scalar.text().equals(word);
    }

    /**
     * Text. What it means is up to whoever reads it, so {@code no} or {@code 1} can be a name.
     *
     * @param plain whether it is written without quotes
     */
    record Scalar(Position position, String text, boolean plain) implements YamlNode {
        @Override
        public boolean isEmpty() {
            return written().isEmpty();
        }

        /** Returns the value of {@code true} or {@code false}, in any case. */
        Optional<Boolean> asFlag() {
            return written().asFlag();
        }

        ScalarText written() {
            return new ScalarText(text, plain);
        }
    }

    /** A list, in block or flow style. */
    record Sequence(Position position, List<YamlNode> items) implements YamlNode {}

    /** Keys with their values, in written order. No two keys are equal in Unicode's NFC form. */
    record Mapping(Position position, List<Entry> entries) implements YamlNode {
        /** Returns whether there is such a key. */
        public boolean has(String key) {
            return entries.stream().anyMatch(entry -> entry.key().is(key));
        }
    }

    /** Stands for something whose problem is already noted. Readers pass over it in silence. */
    record Unreadable(Position position) implements YamlNode {}

    /** One key of a mapping, with its value. */
    record Entry(Scalar key, YamlNode value) {}
}
