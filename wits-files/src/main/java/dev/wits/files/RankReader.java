package dev.wits.files;

import dev.wits.blackboard.NumberKey;
import dev.wits.files.tree.GameCode;
import dev.wits.tree.Node;
import java.util.List;
import java.util.Optional;

/** Reads a node's {@code weight} or {@code score}. */
final class RankReader {
    private final TreeReadContext context;
    private final GameCode<?> code;

    RankReader(TreeReadContext context, GameCode<?> code) {
        this.context = context;
        this.code = code;
    }

    /** Returns the node with its rank, given those of the two fields that are written and are not its kind's own. */
    ParsedNode read(ParsedNode built, Position start, List<YamlNode.Entry> written) {
        if (written.isEmpty())
            return built.node().rank().isPresent() || built.equals(ParsedNode.BROKEN)
                    ? built
                    : built.ranked(built.node(), start);
        YamlNode.Entry last = written.get(written.size() - 1);
        if (written.size() > 1) {
            context.problems.add(last.key().position(), "a node has a weight or a score, but not both");
            return built.ranked(built.node(), null);
        }
        Optional<Node<?>> ranked =
                last.key().is("weight") ? weight(built.node(), last.value()) : score(built.node(), last.value());
        return built.ranked(
                ranked.orElse(built.node()), ranked.isPresent() ? last.key().position() : null);
    }

    private Optional<Node<?>> weight(Node<Object> node, YamlNode value) {
        return context.values
                .number(value, "a weight")
                .flatMap(weight -> context.problems.attempt(value.position(), () -> node.weight(weight)));
    }

    private Optional<Node<?>> score(Node<Object> node, YamlNode value) {
        if (value instanceof YamlNode.Mapping) {
            return context.values
                    .fields(value, "a score", "from")
                    .require("from")
                    .flatMap(from -> context.name(from, "a score")
                            .flatMap(name -> context.problems.attempt(
                                    from.position(), () -> node.score(name, code.score(name)))));
        }
        return context.parsed(value, "a score", text -> {
            Object score = context.keys.has(text.strip()) || !text.strip().matches("\\p{L}.*")
                    ? context.keys.value(text)
                    : context.keys.key(text.strip());
            if (score instanceof NumberKey key) return node.score(key);
            if (score instanceof Double number) return node.score(number);
            throw new IllegalArgumentException("a score is a number, a number key or {from: Name}, but '" + text
                    + "' is of kind " + KeyClauses.kindOf(score));
        });
    }
}
