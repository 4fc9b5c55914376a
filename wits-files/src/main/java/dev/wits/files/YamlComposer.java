package dev.wits.files;

import dev.wits.files.syntax.Numbers;
import dev.wits.files.syntax.YamlFiles;
import dev.wits.names.Names;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.CollectionStartEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.NodeEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.parser.Parser;

/**
 * Builds nodes from the parser's events. The library's own composer keeps repeated keys and has no limit on depth.
 *
 * <p>An alias counts against every limit as a copy of what it stands for, so readers may walk the nodes freely.
 */
final class YamlComposer {
    /** Ends the file's reading. The limit is already among the problems. */
    static final class PastLimit extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    private record Anchored(YamlNode node, int nodes, int characters, int height) {}

    private static final int LONGEST_NUMBER = 30;

    private final Parser parser;
    private final String file;
    private final ProblemCollector problems;
    private final Map<String, Anchored> anchors = new HashMap<>();
    private int nodes;
    private int characters;

    /** The greatest depth reached within the node that is being read. */
    private int deepest;

    YamlComposer(Parser parser, String file, ProblemCollector problems) {
        this.parser = parser;
        this.file = file;
        this.problems = problems;
    }

    /** Returns the file's one document. Empty ones, which a stray {@code ---} makes, do not count. */
    YamlNode compose() {
        YamlNode root = new YamlNode.Scalar(Position.startOf(file), "", true);
        while (parser.hasNext()) {
            if (parser.next().getEventId() != Event.ID.DocumentStart) continue;
            YamlNode document = next(0);
            if (root.isEmpty()) {
                root = document;
            } else if (!document.isEmpty()) {
                problems.add(document.position(), "a second document starts here; remove the '---' above it");
            }
        }
        return root;
    }

    private YamlNode next(int depth) {
        NodeEvent event = (NodeEvent) parser.next();
        Position position = SyntaxErrors.positionOf(event.getStartMark(), file);
        if (event instanceof AliasEvent alias) return resolve(alias.getAlias().getValue(), position, depth);

        int nodesBefore = nodes;
        int charactersBefore = characters;
        int deepestOutside = deepest;
        deepest = depth;
        YamlNode node = content(event, position, depth);
        if (event.getAnchor().isPresent()) {
            anchors.put(
                    event.getAnchor().get().getValue(),
                    new Anchored(node, nodes - nodesBefore, characters - charactersBefore, deepest - depth));
        }
        deepest = Math.max(deepest, deepestOutside);
        return node;
    }

    private YamlNode content(NodeEvent event, Position position, int depth) {
        if (event instanceof ScalarEvent scalar) {
            count(position, 1, scalar.getValue().length(), depth);
            if (scalar.getValue().length() > YamlFiles.MAX_SCALAR_LENGTH) {
                return refuse(position, "this text passes the limit of " + YamlFiles.MAX_SCALAR_LENGTH + " characters");
            }
            Optional<Problem> oddSpace =
                    scalar.isPlain() ? SyntaxErrors.oddSpaceIn(scalar.getValue(), position) : Optional.empty();
            if (oddSpace.isPresent())
                return refuse(oddSpace.get().position(), oddSpace.get().message());
            String tag = scalar.getTag().orElse(null);
            return untagged(
                    new YamlNode.Scalar(position, scalar.getValue(), scalar.isPlain()),
                    "!".equals(tag) ? tag + scalar.getValue() : tag);
        }
        count(position, 1, 0, depth + 1);
        YamlNode node = event.getEventId() == Event.ID.SequenceStart
                ? sequence(position, depth + 1)
                : mapping(position, depth + 1);
        parser.next();
        return untagged(node, ((CollectionStartEvent) event).getTag().orElse(null));
    }

    private YamlNode untagged(YamlNode node, @Nullable String tag) {
        return tag == null ? node : refuse(node.position(), SyntaxErrors.tag(tag));
    }

    private YamlNode resolve(String anchor, Position position, int depth) {
        Anchored target = anchors.get(anchor);
        if (target == null) {
            return refuse(position, "the alias *" + anchor + " needs an anchor &" + anchor + " that ends before it");
        }
        count(position, target.nodes(), target.characters(), depth + target.height());
        return target.node();
    }

    private YamlNode sequence(Position position, int depth) {
        List<YamlNode> items = new ArrayList<>();
        while (!parser.checkEvent(Event.ID.SequenceEnd)) {
            YamlNode item = next(depth);
            int last = items.size() - 1;
            Optional<YamlNode.Scalar> clause = last < 0 ? Optional.empty() : rejoined(items.get(last), item, true);
            if (clause.isPresent()) items.set(last, clause.get());
            else items.add(item);
        }
        return new YamlNode.Sequence(position, List.copyOf(items));
    }

    private YamlNode mapping(Position position, int depth) {
        List<YamlNode.Entry> entries = new ArrayList<>();
        Map<String, Position> seen = new HashMap<>();
        while (!parser.checkEvent(Event.ID.MappingEnd)) {
            YamlNode key = next(depth);
            YamlNode value = next(depth);
            if (!(key instanceof YamlNode.Scalar name)) {
                if (!(key instanceof YamlNode.Unreadable)) problems.add(key.position(), "a key must be text");
            } else if (name.plain() && name.is("<<")) {
                problems.add(key.position(), "YAML 1.2 has no merge key '<<'; give each value an alias of its own");
            } else if (!rejoinsDecimalComma(entries, name, value)) {
                Position first = seen.putIfAbsent(Names.normalise(name.text()), name.position());
                if (first == null) entries.add(new YamlNode.Entry(name, value));
                else
                    problems.add(
                            key.position(), "'" + name.text() + "' is repeated; the first is on line " + first.line());
            }
        }
        return new YamlNode.Mapping(position, List.copyOf(entries));
    }

    private static boolean rejoinsDecimalComma(List<YamlNode.Entry> entries, YamlNode.Scalar key, YamlNode value) {
        if (entries.isEmpty() || !value.is("")) return false;
        YamlNode.Entry last = entries.get(entries.size() - 1);
        Optional<YamlNode.Scalar> whole = rejoined(last.value(), key, false);
        whole.ifPresent(number -> entries.set(entries.size() - 1, new YamlNode.Entry(last.key(), number)));
        return whole.isPresent();
    }

    /**
     * YAML reads <code>{cost: 1,5}</code> as a cost of 1 and a key 5, and {@code [ammo -= 1,5]} as two items. This joins
     * the two again, so that whoever reads the number names the comma as the cause.
     *
     * @param inList where {@code [1,5]} is two items, and only a clause on the same line is joined
     */
    private static Optional<YamlNode.Scalar> rejoined(YamlNode before, YamlNode after, boolean inList) {
        if (!(before instanceof YamlNode.Scalar head) || !(after instanceof YamlNode.Scalar tail))
            return Optional.empty();
        String text = head.text();
        int operator = Math.max(text.lastIndexOf('='), Math.max(text.lastIndexOf('<'), text.lastIndexOf('>')));
        boolean touching = head.position().line() == tail.position().line()
                && head.position().column() + text.codePointCount(0, text.length()) + 1
                        == tail.position().column();
        if (inList && (operator < 0 || !touching)) return Optional.empty();
        String number = text.substring(operator + 1).strip();
        if (number.length() > LONGEST_NUMBER || !Numbers.hasComma(number + "," + tail.text())) return Optional.empty();
        return Optional.of(new YamlNode.Scalar(head.position(), text + "," + tail.text(), true));
    }

    private void count(Position position, int moreNodes, int moreCharacters, int depth) {
        nodes += moreNodes;
        characters += moreCharacters;
        deepest = Math.max(deepest, depth);
        if (depth > YamlFiles.MAX_DEPTH) throw past(position, YamlFiles.MAX_DEPTH + " levels of nesting");
        if (nodes > YamlFiles.MAX_NODES) throw past(position, YamlFiles.MAX_NODES + " values");
        if (characters > YamlFiles.MAX_BYTES) throw past(position, YamlFiles.MAX_BYTES + " characters");
    }

    private PastLimit past(Position position, String limit) {
        problems.add(
                position,
                "this file passes the limit of " + limit + (anchors.isEmpty() ? "" : ", with its aliases expanded"));
        return new PastLimit();
    }

    private YamlNode refuse(Position position, String message) {
        problems.add(position, message);
        return new YamlNode.Unreadable(position);
    }
}
