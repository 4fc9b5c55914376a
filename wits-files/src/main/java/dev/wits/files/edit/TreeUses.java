package dev.wits.files.edit;

import static dev.wits.files.patch.YamlText.below;

import dev.wits.files.edit.TreeVocabulary.FieldType;
import dev.wits.files.edit.TreeVocabulary.GameKind;
import dev.wits.files.patch.Shape;
import dev.wits.files.patch.YamlText;
import dev.wits.files.syntax.ScalarText;
import dev.wits.names.Names;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds where a tree file names its keys, its subtrees and the game's code. */
final class TreeUses {
    private static final List<String> DRY_RUN = List.of("dry_run");
    private static final List<String> EVENTS = below(DRY_RUN, "events");
    private static final List<String> NOT_CHILDREN = List.of("decorators", "services", "with", "params", "score");

    private final YamlText text;
    private final TreeVocabulary game;
    private final List<Map<String, Object>> imported;

    TreeUses(YamlText text, TreeVocabulary game, List<Map<String, Object>> imported) {
        this.imported = imported;
        this.text = text;
        this.game = game;
    }

    void renameSubtree(String old, String name) {
        DomainUses.rewrite(text, fields(usesOf(old), "subtree"), word -> name);
        text.rename(List.of("subtrees", old), name);
    }

    /** Returns the nodes that use a subtree. */
    List<List<String>> usesOf(String subtree) {
        return nodes(root -> true).stream()
                .filter(node -> text.scalarAt(below(node, "subtree"))
                        .filter(word -> Names.normalise(word.text()).equals(subtree))
                        .isPresent())
                .toList();
    }

    /** Returns whether a field of a node or a decorator belongs to one of the game's kinds, which hides its built-in meaning. */
    boolean isGames(List<String> owner, String field) {
        List<String> written = text.keysAt(owner);
        return Stream.concat(game.nodes().stream(), game.decorators().stream())
                .anyMatch(kind -> written.contains(kind.kind())
                        && (kind.kind().equals(field)
                                || kind.fields().stream()
                                        .anyMatch(own -> own.name().equals(field))));
    }

    boolean usesKey(String key) {
        return isNamedIn(nodesThatSee(key), key);
    }

    /** Returns those parameters of the subtree around a node that it or a node below it names, each with its kind. */
    Map<String, String> parametersUsedBy(List<String> node) {
        Map<String, String> kinds = new LinkedHashMap<>();
        if (!node.get(0).equals("subtrees")) return kinds;
        List<List<String>> nodes = new ArrayList<>();
        collect(node, nodes);
        List<String> params = below(node.subList(0, 2), "params");
        for (String name : text.keysAt(params)) {
            if (isNamedIn(nodes, name))
                text.scalarAt(below(params, name)).ifPresent(kind -> kinds.put(name, kind.text()));
        }
        return kinds;
    }

    private boolean isNamedIn(List<List<String>> nodes, String key) {
        return argumentsNaming(nodes, key).findAny().isPresent()
                || clausesIn(nodes)
                        .flatMap(path -> text.scalarAt(path).stream())
                        .anyMatch(clause -> !renamed(clause.text(), key, "").equals(clause.text()));
    }

    void renameKey(String old, String name) {
        for (String key : List.of(old, name)) {
            if (imported.stream()
                    .anyMatch(other -> other.get("keys") instanceof Map<?, ?> keys && keys.containsKey(key))) {
                throw EditException.invalid(
                        "an imported file declares '" + key + "' too, and other trees may share that file");
            }
        }
        if (roots().stream().anyMatch(root -> hides(root, name))) {
            throw EditException.invalid("a subtree has a parameter named '" + name + "', which would hide the key");
        }
        List<List<String>> scripts = Stream.of("actions", "services")
                .flatMap(what -> valuesAt(below(DRY_RUN, what)))
                .flatMap(each -> text.itemsAt(each).stream())
                .toList();
        Stream<List<String>> clauses = Stream.of(
                        clausesIn(nodesThatSee(old)),
                        fields(scripts, "effects", "on_abort"),
                        fields(text.itemsAt(EVENTS), "effects"),
                        text.itemsAt(List.of("shared")).stream())
                .flatMap(paths -> paths);
        DomainUses.rewrite(text, clauses, clause -> renamed(clause, old, name));
        Shape.Scalar bare = new Shape.Scalar(name, false, written -> false, written -> false);
        text.rewrite(argumentsNaming(nodesThatSee(old), old).collect(Collectors.toMap(path -> path, path -> bare)));
        for (List<String> board : List.of(below(DRY_RUN, "blackboard"), List.of("keys"))) {
            if (text.keysAt(board).contains(old)) text.rename(below(board, old), name);
        }
    }

    private static String renamed(String clause, String old, String name) {
        return ClauseNames.operand(ClauseNames.subject(clause, old, name), old, name);
    }

    /** In a subtree, a parameter hides the key of its name. */
    private boolean hides(List<String> root, String key) {
        return text.keysAt(below(root, "params")).contains(key);
    }

    private List<List<String>> nodesThatSee(String key) {
        return nodes(root -> !hides(root, key));
    }

    private Stream<List<String>> clausesIn(List<List<String>> nodes) {
        List<List<String>> decorators = fields(nodes, "decorators").toList();
        return Stream.of(
                        builtIn(nodes, "set", "unset", "score"),
                        builtIn(decorators, "when", "claim", "key"),
                        ownKeyFields(nodes, game.nodes()),
                        ownKeyFields(decorators, game.decorators()))
                .flatMap(paths -> paths);
    }

    private Stream<List<String>> argumentsNaming(List<List<String>> nodes, String key) {
        return Stream.concat(nodes.stream(), fields(nodes, "decorators", "services"))
                .flatMap(owner -> valuesAt(below(owner, "with")))
                .filter(path -> text.scalarAt(path)
                        .filter(value -> (value.plain() || text.isJson())
                                && Names.normalise(value.text()).equals(key))
                        .isPresent());
    }

    /** Returns the game's names that the nodes use, each after the part of a dry run that scripts it. */
    Set<List<String>> boundNames() {
        List<List<String>> nodes = nodes(root -> true);
        Set<List<String>> names = new HashSet<>();
        Map.of(
                        "actions", fields(nodes, "action"),
                        "services", fields(fields(nodes, "services").toList(), "run"),
                        "checks", fields(fields(nodes, "decorators").toList(), "check"),
                        "scores", fields(fields(nodes, "score").toList(), "from"))
                .forEach((what, paths) -> paths.forEach(path ->
                        text.scalarAt(path).ifPresent(name -> names.add(List.of(what, Names.normalise(name.text()))))));
        return names;
    }

    /** Takes one of the {@link #boundNames} out of the dry run, which may script only what the tree uses. */
    void unscript(List<String> name) {
        for (List<String> owner :
                Stream.concat(Stream.of(DRY_RUN), text.itemsAt(EVENTS).stream()).toList()) {
            removeIfThere(below(owner, name.toArray()));
            List<String> signal = below(owner, "signal");
            if (name.equals(List.of(
                    "checks", text.scalarAt(signal).map(ScalarText::text).orElse("")))) text.remove(signal);
        }
    }

    void removeIfThere(List<String> path) {
        if (text.valueAt(path).isPresent()) text.remove(path);
    }

    private List<List<String>> roots() {
        return Stream.concat(Stream.of(List.of("tree")), valuesAt(List.of("subtrees")))
                .toList();
    }

    private List<List<String>> nodes(Predicate<List<String>> underRoot) {
        List<List<String>> nodes = new ArrayList<>();
        roots().stream().filter(underRoot).forEach(root -> collect(root, nodes));
        return nodes;
    }

    /** Every mapping below a node is a node or holds some, but for its own settings. */
    private void collect(List<String> node, List<List<String>> nodes) {
        List<String> fields = text.keysAt(node);
        if (fields.isEmpty()) return;
        nodes.add(node);
        for (String field : fields) {
            if (!NOT_CHILDREN.contains(field)) text.itemsAt(below(node, field)).forEach(child -> collect(child, nodes));
        }
    }

    private Stream<List<String>> ownKeyFields(List<List<String>> owners, List<GameKind> kinds) {
        return kinds.stream()
                .flatMap(kind -> fields(
                        owners.stream()
                                .filter(owner -> text.keysAt(owner).contains(kind.kind()))
                                .toList(),
                        kind.fields().stream()
                                .filter(field -> field.type() == FieldType.KEY)
                                .map(TreeVocabulary.GameField::name)
                                .toArray(String[]::new)));
    }

    private Stream<List<String>> fields(List<List<String>> owners, String... fields) {
        return owners.stream()
                .flatMap(owner -> Stream.of(fields).flatMap(field -> text.itemsAt(below(owner, field)).stream()));
    }

    private Stream<List<String>> builtIn(List<List<String>> owners, String... fields) {
        return Stream.of(fields)
                .flatMap(field -> fields(
                        owners.stream().filter(owner -> !isGames(owner, field)).toList(), field));
    }

    private Stream<List<String>> valuesAt(List<String> map) {
        return text.keysAt(map).stream().map(key -> below(map, key));
    }
}
