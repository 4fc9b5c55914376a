package dev.wits.files;

import dev.wits.blackboard.Key;
import dev.wits.files.syntax.TreeKeywords;
import dev.wits.files.tree.CustomKinds;
import dev.wits.files.tree.GameCode;
import dev.wits.files.tree.TreeSource;
import dev.wits.tree.Node;
import dev.wits.tree.Place;
import dev.wits.tree.Tree;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Reads the top level of a tree file. */
final class TreeReader<A> {
    private static final List<String> FIELDS = List.of("tree", "keys", "shared", "subtrees", "dry_run");

    private final TreeReadContext context = new TreeReadContext();
    private final String name;
    private final MappingFields top;
    private final List<Key<?>> shared = new ArrayList<>();
    private final Node<Object> root;
    private final List<Problem> warnings = new ArrayList<>();

    /** Reads all but the dry run. */
    TreeReader(TreeSource source, CustomKinds kinds, GameCode<A> code) {
        name = source.name();
        ValueReader values = context.values;
        if (source.path().filter(Files::isDirectory).isPresent()) {
            throw context.problems.stop(Position.startOf(source.file()), "this is a folder, but a tree is one file");
        }
        YamlNode file = YamlReader.read(unused -> source.open(), source.file(), context.problems);
        if (file instanceof YamlNode.Mapping mapping && mapping.has("facts") && !mapping.has("tree")) {
            throw context.problems.stop(file.position(), "this file is a domain, not a behaviour tree");
        }
        top = values.fields(file, "a tree file", FIELDS);
        values.entries(top.orEmpty("keys"), "'keys'").forEach(this::declare);
        for (YamlNode item : values.oneOrList(top.orEmpty("shared")))
            context.key(item, "a shared key").ifPresent(shared::add);
        NodeReader<A> nodes =
                new NodeReader<>(context, kinds, code, values.entries(top.orEmpty("subtrees"), "'subtrees'"));
        root = top.require("tree").map(nodes::read).orElse(ParsedNode.BROKEN).in(Place.UNRANKED, context.problems);
        for (YamlNode.Scalar unused : nodes.subtrees.readUnused()) {
            warnings.add(new Problem(unused.position(), "the tree never uses subtree '" + unused.text() + "'"));
        }
    }

    /** Returns whether a file is meant as a tree's, even if its {@code tree} is misspelt or left out. */
    static boolean isMeantAsTree(YamlNode.Mapping file) {
        if (file.has("facts")) return false;
        if (FIELDS.stream().anyMatch(file::has)) return true;
        if (file.has("actions") || file.has("goals")) return false;
        return file.entries().stream().anyMatch(entry -> isNode(entry) || holdsNode(entry));
    }

    private static boolean holdsNode(YamlNode.Entry entry) {
        return entry.value() instanceof YamlNode.Mapping body
                && body.entries().stream().anyMatch(TreeReader::isNode);
    }

    private static boolean isNode(YamlNode.Entry entry) {
        return TreeKeywords.NODES.contains(entry.key().text());
    }

    private void declare(YamlNode.Entry entry) {
        String key = entry.key().text();
        context.word(entry.value(), "the kind of key '" + key + "'", List.of("flag", "number", "object"))
                .flatMap(kind -> context.problems.<Key<?>>attempt(entry.key().position(), () -> switch (kind) {
                    case "flag" -> Key.flag(key);
                    case "number" -> Key.number(key);
                    default -> Key.object(key);
                }))
                .ifPresentOrElse(context.keys::declare, () -> context.keys.misdeclare(key));
    }

    TreeReadContext context() {
        return context;
    }

    MappingFields top() {
        return top;
    }

    List<Problem> warnings() {
        return List.copyOf(warnings);
    }

    /** Returns the tree, or throws all the problems. Without {@code sharing}, every key is the instance's own. */
    Tree<A> finish(boolean sharing) {
        context.problems.throwIfAny();
        // One of the game's own nodes may bring a key that the file declares with another kind.
        Optional<Tree<A>> tree = context.problems.attempt(
                top.orEmpty("keys").position(), () -> Tree.<A>of(name, root).withKeys(context.keys.all()));
        context.problems.throwIfAny();
        return sharing ? tree.orElseThrow().sharing(shared.toArray(Key<?>[]::new)) : tree.orElseThrow();
    }
}
