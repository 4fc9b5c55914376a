package dev.wits.files;

import dev.wits.files.syntax.Messages;
import dev.wits.tree.Place;
import dev.wits.tree.Tree;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** A file's subtrees. Each is read once, however often it is used, so a file cannot make reading explode. */
final class Subtrees {
    private final ProblemCollector problems;
    private final Function<YamlNode, ParsedNode> reader;
    private final Map<String, YamlNode.Entry> entries = new LinkedHashMap<>();
    private final Map<String, ParsedNode> done = new HashMap<>();
    private final Set<String> underWay = new LinkedHashSet<>();

    Subtrees(TreeReadContext context, List<YamlNode.Entry> written, Function<YamlNode, ParsedNode> reader) {
        this.problems = context.problems;
        this.reader = reader;
        for (YamlNode.Entry entry : written) {
            context.name(entry.key(), "a subtree").ifPresent(name -> entries.put(name, entry));
        }
    }

    /** Checks the subtrees that nothing has used so far, and returns their names. */
    List<YamlNode.Scalar> readUnused() {
        List<String> unused = entries.keySet().stream()
                .filter(name -> !done.containsKey(name))
                .toList();
        List<YamlNode.Scalar> names = new ArrayList<>();
        for (String name : unused) {
            YamlNode.Scalar written = Objects.requireNonNull(entries.get(name)).key();
            use(name, written.position()).in(Place.RANKED, problems);
            names.add(written);
        }
        return names;
    }

    ParsedNode use(String name, Position where) {
        ParsedNode known = done.get(name);
        if (known != null) return known;
        YamlNode.Entry entry = entries.get(name);
        if (entry == null) {
            problems.add(where, "unknown subtree '" + name + "'" + Messages.hint(name, List.copyOf(entries.keySet())));
            return ParsedNode.BROKEN;
        }
        if (!underWay.add(name)) {
            String circle =
                    underWay.stream().dropWhile(open -> !open.equals(name)).collect(Collectors.joining(" > "));
            problems.add(where, "subtree '" + name + "' contains itself: " + circle + " > " + name);
            return ParsedNode.BROKEN;
        }
        if (underWay.size() > Tree.MAX_DEPTH) {
            throw problems.stop(where, "subtrees stand inside one another more than " + Tree.MAX_DEPTH + " deep");
        }
        ParsedNode built = reader.apply(entry.value()).asSubtree(name);
        underWay.remove(name);
        done.put(name, built);
        return built;
    }
}
