package dev.wits.files;

import java.util.Map;
import java.util.Optional;

/** The known keys of one mapping. {@link ValueReader#fields} makes it, and notes the unknown ones. */
final class MappingFields {
    private final YamlNode source;
    private final String what;
    private final Map<String, YamlNode.Entry> entries;
    private final boolean hasUnknownKeys;
    private final ProblemCollector problems;

    MappingFields(
            YamlNode source,
            String what,
            Map<String, YamlNode.Entry> entries,
            boolean hasUnknownKeys,
            ProblemCollector problems) {
        this.source = source;
        this.what = what;
        this.entries = entries;
        this.hasUnknownKeys = hasUnknownKeys;
        this.problems = problems;
    }

    /** Returns a key with its value, for a problem that is about the key itself. */
    Optional<YamlNode.Entry> entry(String key) {
        return Optional.ofNullable(entries.get(key));
    }

    /** Returns a key's value, if the key is written. */
    Optional<YamlNode> get(String key) {
        return entry(key).map(YamlNode.Entry::value);
    }

    /** Returns a key's value, or an empty node, which reads as an empty list or mapping. */
    YamlNode orEmpty(String key) {
        return get(key).orElseGet(() -> new YamlNode.Scalar(source.position(), "", true));
    }

    /** Returns a key's value, and notes its absence unless a problem already noted, such as a misspelling, explains it. */
    Optional<YamlNode> require(String key) {
        return require(key, "'" + key + "'");
    }

    /** Does the same, and names what is missing in other words. */
    Optional<YamlNode> require(String key, String missing) {
        boolean readable = source instanceof YamlNode.Mapping || source.isEmpty();
        if (!entries.containsKey(key) && readable && !hasUnknownKeys) {
            problems.add(source.position(), what + " needs " + missing);
        }
        return get(key);
    }

    /** Returns whether the mapping has a key that it should not. */
    boolean hasUnknownKeys() {
        return hasUnknownKeys;
    }
}
