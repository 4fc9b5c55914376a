package dev.wits.files;

import dev.wits.blackboard.Clause;
import dev.wits.blackboard.Key;
import dev.wits.blackboard.Write;
import dev.wits.files.syntax.Messages;
import dev.wits.files.syntax.YamlFiles;
import dev.wits.names.Names;
import dev.wits.time.nanos.Durations;
import dev.wits.tree.Tree;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** One load of a tree file: its problems, its keys, and readers for the values that several of its parts have. */
final class TreeReadContext {
    /** The {@code with} method of a node, a decorator or a service. */
    interface Adder<T> {
        T with(T owner, String argument, Object value);
    }

    private static final int MAX_PARTS_READ = YamlFiles.MAX_NODES / 2;
    private static final int MAX_TERMS_READ = 2 * Tree.MAX_TERMS;

    final ProblemCollector problems = new ProblemCollector();
    final ValueReader values = new ValueReader(problems);
    final KeyClauses keys = new KeyClauses();

    private int partsRead;
    private int partsReadWithArguments;
    private int termsRead;

    /** Counts a node, a decorator or a service. One file's size bounds them, but not with imports, or a subtree read for each use. */
    void countPart(YamlNode node) {
        if (!keys.parameters.isEmpty()) partsReadWithArguments++;
        if (++partsRead > MAX_PARTS_READ || partsReadWithArguments > Tree.MAX_SIZE) throw tooMuch(node);
    }

    private LoadException tooMuch(YamlNode node) {
        return problems.stop(
                node.position(),
                "the tree and its subtrees are too large, with each use that has other arguments counted");
    }

    /** Reads a key's or a parameter's declaration, as a key of that name and kind. */
    Optional<Key<?>> declaration(YamlNode.Entry entry, String what) {
        String name = entry.key().text();
        return word(entry.value(), "the kind of " + what + " '" + name + "'", List.of("flag", "number", "object"))
                .flatMap(kind -> problems.attempt(
                        entry.key().position(),
                        () -> KeyClauses.newKey(name, Key.Kind.valueOf(kind.toUpperCase(Locale.ROOT)))));
    }

    Optional<String> name(YamlNode node, String what) {
        return values.text(node, "the name of " + what)
                .flatMap(text -> problems.attempt(node.position(), () -> Names.title(what, text)));
    }

    Optional<Key<?>> key(YamlNode node, String what) {
        return parsed(node, what, name -> keys.key(name.strip()));
    }

    Optional<Double> seconds(YamlNode node, String what) {
        return values.number(node, what)
                .flatMap(number -> problems.attempt(node.position(), () -> Durations.check(what, number)));
    }

    /** Reads seconds, or {@code forever} as infinity. */
    Optional<Double> secondsOrForever(YamlNode node, String what) {
        return node.is("forever") ? Optional.of(Double.POSITIVE_INFINITY) : seconds(node, what);
    }

    /** Reads an optional field of seconds, which are 0 if it is missing or wrong. */
    double secondsIn(MappingFields fields, String field) {
        return fields.get(field)
                .flatMap(node -> seconds(node, "'" + field + "'"))
                .orElse(0.0);
    }

    /** Reads an optional field that is one of some words, and is the first if it is missing or wrong. */
    String word(MappingFields fields, String field, String... words) {
        return fields.get(field)
                .flatMap(node -> word(node, "'" + field + "'", List.of(words)))
                .orElse(words[0]);
    }

    Optional<String> word(YamlNode node, String what, List<String> words) {
        return parsed(node, what, text -> {
            if (words.contains(text)) return text;
            throw new IllegalArgumentException(what + " cannot be '" + text + "'" + Messages.hint(text, words));
        });
    }

    List<Clause> clauses(YamlNode node) {
        return each(node, "a clause", keys::clause);
    }

    List<Write> effects(YamlNode node) {
        return each(node, "an effect", keys::effect);
    }

    /** Notes a list that must have something in it and has not. */
    void requireSome(YamlNode.Entry entry, String what) {
        if (!values.oneOrList(entry.value()).isEmpty()) return;
        problems.add(entry.key().position(), "'" + entry.key().text() + "' needs at least one " + what);
    }

    private <T> List<T> each(YamlNode node, String what, Function<String, T> parser) {
        return values.oneOrList(node).stream()
                .flatMap(item -> parsed(item, what, parser).stream())
                .toList();
    }

    <T> Optional<T> parsed(YamlNode node, String what, Function<String, ? extends T> parser) {
        if (++termsRead > MAX_TERMS_READ) throw tooMuch(node);
        try {
            return values.text(node, what).flatMap(text -> problems.attempt(node.position(), () -> parser.apply(text)));
        } catch (KeyClauses.Misdeclared noted) {
            return Optional.empty();
        }
    }

    /** Reads the field {@code with} into something that takes arguments one at a time. */
    <T> T withArguments(MappingFields fields, T bare, Adder<T> adder) {
        T whole = bare;
        List<YamlNode.Entry> entries = values.entries(fields.orEmpty("with"), "'with'");
        if (entries.size() > Tree.MAX_ATTACHED) {
            problems.add(
                    fields.orEmpty("with").position(), "'with' can have at most " + Tree.MAX_ATTACHED + " arguments");
            return bare;
        }
        for (YamlNode.Entry entry : entries) {
            T before = whole;
            whole = this.<T>parsed(
                            entry.value(),
                            "argument '" + entry.key().text() + "'",
                            text -> adder.with(before, entry.key().text(), argument(entry, text)))
                    .orElse(before);
        }
        return whole;
    }

    /** YAML's own quotes mark text too. JSON quotes every word, its names as well, so there a key's name is the key. */
    private Object argument(YamlNode.Entry entry, String text) {
        boolean quoted = entry.value() instanceof YamlNode.Scalar scalar && !scalar.plain();
        boolean namesKey = !entry.key().plain() && keys.has(text);
        return quoted && !namesKey && !text.matches("\"[^\"]*\"") ? text : keys.value(text);
    }

    /** Returns the one entry of a mapping that says what kind of thing it is, or notes that it has none or two. */
    Optional<YamlNode.Entry> kindOf(YamlNode node, String what, List<String> kinds, List<String> otherFields) {
        if (!(node instanceof YamlNode.Mapping mapping)) {
            values.mismatch(node, what, "a mapping such as {" + kinds.get(0) + ": ...}");
            return Optional.empty();
        }
        List<YamlNode.Entry> found = mapping.entries().stream()
                .filter(entry -> kinds.contains(entry.key().text()))
                .toList();
        if (found.size() == 1) return Optional.of(found.get(0));
        if (found.size() > 1) {
            problems.add(
                    found.get(1).key().position(),
                    what + " has one kind, but this has both '"
                            + found.get(0).key().text() + "' and '"
                            + found.get(1).key().text() + "'; write two");
        } else if (!values.fields(
                        node,
                        what,
                        Stream.concat(kinds.stream(), otherFields.stream()).toList())
                .hasUnknownKeys()) {
            problems.add(node.position(), what + " needs a kind: one of " + String.join(", ", kinds));
        }
        return Optional.empty();
    }
}
