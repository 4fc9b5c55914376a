package dev.wits.files.edit;

import static dev.wits.files.patch.YamlText.below;
import static dev.wits.files.patch.YamlText.lastOf;
import static dev.wits.files.patch.YamlText.parentOf;

import dev.wits.files.patch.Fragment;
import dev.wits.files.patch.Shape;
import dev.wits.files.patch.Shape.Entry;
import dev.wits.files.patch.YamlText;
import dev.wits.files.syntax.ScalarText;
import dev.wits.names.Names;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One change to a tree's file, for {@link TreeEditor#apply}, which checks it.
 *
 * <p>A node is named by its path in the file, such as {@code [tree, selector, 0]}, and given in the form of {@link
 * TreeEditor.Content#value}. It moves and goes with its comments. A composite needs a child, so one that would have none has
 * the {@link #PLACEHOLDER}, which gives way to the first that is added.
 */
public final class TreeEdit {
    /** The node that stands where there is none yet. */
    public static final Map<String, Object> PLACEHOLDER = placeholder();

    private static final List<String> KEYS = List.of("keys");
    private static final List<String> SHARED = List.of("shared");
    private static final List<String> SUBTREES = List.of("subtrees");
    /** What a child says to its parent. These stay behind when it is wrapped or extracted. */
    private static final List<String> CHILD_FIELDS = List.of("score", "weight");

    private final String description;
    private final BiConsumer<YamlText, TreeUses> change;

    private TreeEdit(String description, BiConsumer<YamlText, TreeUses> change) {
        this.description = description;
        this.change = change;
    }

    private static Map<String, Object> placeholder() {
        Map<String, Object> node = new LinkedHashMap<>();
        node.put("name", "(empty)");
        node.put("wait", "1");
        return Collections.unmodifiableMap(node);
    }

    /** Adds a node, so that it has this path. Where the path is a field's, as the root's is, it takes that node's place. */
    public static TreeEdit add(List<String> path, Map<String, ?> node) {
        return new TreeEdit("add a node", (text, uses) -> {
            if (isTakenOver(text, path)) text.replace(placeFor(text, path), shapeOf(text, node));
            else text.insert(path, shapeOf(text, node));
        });
    }

    /** Deletes a node and all below it. */
    public static TreeEdit delete(List<String> path) {
        return new TreeEdit("delete a node", (text, uses) -> takeOut(text, path, placeholderFor(text, uses, path)));
    }

    /**
     * Moves a node.
     *
     * @param to the place before which it goes, as the file is now
     * @param fields what it then has, as for {@link #update}
     */
    public static TreeEdit move(List<String> from, List<String> to, Map<String, ? extends @Nullable Object> fields) {
        return new TreeEdit("move a node", (text, uses) -> {
            if (startsWith(parentOf(to), from)) throw EditException.invalid("a node cannot go inside itself");
            if (from.equals(to)) return;
            // A placeholder that is left behind must say to its parent what the node did.
            Map<String, Object> left = placeholderFor(text, uses, from);
            setFields(text, from, fields);
            Fragment node = text.copy(from);
            if (isTakenOver(text, to)) {
                if (!isPlaceholder(text, placeFor(text, to)))
                    throw EditException.invalid("there is a node in that place; delete it first");
                text.paste(placeFor(text, to), node);
                takeOut(text, from, left);
            } else {
                text.insert(to, node);
                takeOut(text, afterInserting(to, from), left);
            }
        });
    }

    /**
     * Puts a new composite in a node's place, and the node inside that.
     *
     * @param child the path within the composite of the child whose place the node takes
     */
    public static TreeEdit wrap(List<String> path, Map<String, ?> composite, List<String> child) {
        return new TreeEdit("wrap a node", (text, uses) -> {
            Map<String, Object> fields = new LinkedHashMap<>(composite);
            fields.putAll(takeFields(
                    text,
                    uses,
                    path,
                    Stream.concat(CHILD_FIELDS.stream(), Stream.of("params")).toList()));
            Fragment node = text.copy(path);
            text.replace(path, shapeOf(text, fields));
            List<String> inside = below(path, child.toArray());
            Map<String, Object> asChild = takeFields(text, uses, inside, CHILD_FIELDS);
            text.paste(inside, node);
            setFields(text, inside, asChild);
        });
    }

    /** Sets some of a node's fields, and removes those that are null. */
    public static TreeEdit update(List<String> path, Map<String, ? extends @Nullable Object> fields) {
        return new TreeEdit("change a node", (text, uses) -> setFields(text, path, fields));
    }

    /**
     * Makes a composite one of another kind, with the same children.
     *
     * @param fields what it then has, as for {@link #update}
     * @param childFields likewise for each child, which may gain or lose a score
     */
    public static TreeEdit changeKind(
            List<String> path,
            String kind,
            String newKind,
            Map<String, ? extends @Nullable Object> fields,
            Map<String, ? extends @Nullable Object> childFields) {
        return new TreeEdit("change a node", (text, uses) -> {
            text.rename(below(path, kind), newKind);
            setFields(text, path, fields);
            for (List<String> child : text.itemsAt(below(path, newKind))) setFields(text, child, childFields);
        });
    }

    /** Makes a node a new subtree, and uses that in its place. The parameters that it uses are handed on. */
    public static TreeEdit extract(List<String> path, String typed) {
        return new TreeEdit("extract " + typed, (text, uses) -> {
            String name = unused(text, SUBTREES, "a subtree", Names.title("a subtree", typed));
            Map<String, Object> use = new LinkedHashMap<>(Map.of("subtree", name));
            use.putAll(takeFields(text, uses, path, CHILD_FIELDS));
            Map<String, String> params = uses.parametersUsedBy(path);
            if (!params.isEmpty()) {
                Map<String, String> arguments = new LinkedHashMap<>(params);
                arguments.replaceAll((parameter, kind) -> parameter);
                use.put("with", arguments);
                setFields(text, path, Map.of("params", params));
            }
            Fragment node = text.copy(path);
            text.replace(path, shapeOf(text, use));
            text.patch(
                    List.of(),
                    Shape.including(new Entry("subtrees", Shape.including(new Entry(name, Shape.number(0))))));
            text.paste(below(SUBTREES, name), node);
        });
    }

    /** Renames a subtree and every use of it. */
    public static TreeEdit renameSubtree(String name, String newName) {
        return new TreeEdit("rename " + name + " to " + newName, (text, uses) -> {
            if (!name.equals(newName))
                uses.renameSubtree(name, unused(text, SUBTREES, "a subtree", Names.title("a subtree", newName)));
        });
    }

    /**
     * Sets a subtree's parameters, each with its kind. For a new one its uses give the key of that name, so that nothing
     * changes yet, or else a blank value.
     */
    public static TreeEdit parameters(String subtree, Map<String, String> kinds) {
        return new TreeEdit("change " + subtree, (text, uses) -> {
            setFields(
                    text, below(SUBTREES, subtree), Collections.singletonMap("params", kinds.isEmpty() ? null : kinds));
            for (List<String> use : uses.usesOf(subtree)) {
                Object given = new TreeValues(text).plain(text.valueAt(use).orElseThrow()) instanceof Map<?, ?> node
                        ? node.get("with")
                        : null;
                Map<Object, Object> arguments = new LinkedHashMap<>(given instanceof Map<?, ?> map ? map : Map.of());
                arguments.keySet().retainAll(kinds.keySet());
                kinds.forEach((name, kind) -> arguments.putIfAbsent(name, firstArgument(text, name, kind)));
                setFields(text, use, Collections.singletonMap("with", arguments.isEmpty() ? null : arguments));
            }
        });
    }

    /** Sets the files that it imports. */
    public static TreeEdit imports(List<String> files) {
        return new TreeEdit(
                "change the imports",
                (text, uses) -> setFields(
                        text, List.of(), Collections.singletonMap("imports", files.isEmpty() ? null : files)));
    }

    /** Deletes a subtree that nothing uses. */
    public static TreeEdit deleteSubtree(String name) {
        return new TreeEdit("delete " + name, (text, uses) -> {
            if (!uses.usesOf(name).isEmpty())
                throw EditException.invalid("'" + name + "' is in use; delete the nodes that use it first");
            text.remove(below(SUBTREES, name));
        });
    }

    /**
     * Adds a key.
     *
     * @param kind {@code flag}, {@code number} or {@code object}
     */
    public static TreeEdit addKey(String name, String kind, boolean shared) {
        return new TreeEdit(
                "add " + name,
                (text, uses) -> declare(text, unused(text, KEYS, "a key", Names.word("a key", name)), kind, shared));
    }

    /** Changes a key. A new name goes into every use, in the dry run too. */
    public static TreeEdit changeKey(String name, String newName, String kind, boolean shared) {
        return new TreeEdit(
                name.equals(newName) ? "change " + name : "rename " + name + " to " + newName, (text, uses) -> {
                    if (!name.equals(newName))
                        uses.renameKey(name, unused(text, KEYS, "a key", Names.word("a key", newName)));
                    declare(text, Names.normalise(newName), kind, shared);
                });
    }

    /** Deletes a key that no node uses. */
    public static TreeEdit deleteKey(String name) {
        return new TreeEdit("delete " + name, (text, uses) -> {
            if (uses.usesKey(name))
                throw EditException.invalid(
                        "'" + name + "' is in use; search the nodes for it, and change those first");
            share(text, name, false);
            uses.removeIfThere(List.of("dry_run", "blackboard", name));
            text.remove(below(KEYS, name));
        });
    }

    /** Returns a few words on what it does, such as "move a node". */
    @Override
    public String toString() {
        return description;
    }

    void applyTo(YamlText text, TreeUses uses) {
        Set<List<String>> gone = uses.boundNames();
        change.accept(text, uses);
        gone.removeAll(uses.boundNames());
        gone.forEach(uses::unscript);
    }

    private static String firstArgument(YamlText text, String name, String kind) {
        if (text.scalarAt(below(KEYS, name))
                .filter(declared -> declared.text().equals(kind))
                .isPresent()) return name;
        return switch (kind) {
            case "flag" -> "false";
            case "number" -> "0";
            default -> "\"\"";
        };
    }

    private static void declare(YamlText text, String name, String kind, boolean shared) {
        text.patch(List.of(), Shape.including(new Entry("keys", Shape.including(new Entry(name, Shape.name(kind))))));
        share(text, name, shared);
    }

    private static void share(YamlText text, String name, boolean shared) {
        List<String> names = text.itemsAt(SHARED).stream()
                .flatMap(item -> text.scalarAt(item).stream())
                .map(ScalarText::text)
                .collect(Collectors.toCollection(ArrayList::new));
        if (names.contains(name) == shared) return;
        if (shared) names.add(name);
        else names.removeIf(name::equals);
        text.patch(
                List.of(),
                Shape.including(new Entry(
                        "shared",
                        names.isEmpty()
                                ? null
                                : new Shape.Items(
                                        names.stream().map(Shape::name).toList()))));
    }

    private static String unused(YamlText text, List<String> section, String what, String name) {
        if (text.keysAt(section).contains(name))
            throw EditException.invalid("there is already " + what + " named '" + name + "'");
        return name;
    }

    private static void setFields(YamlText text, List<String> node, Map<String, ? extends @Nullable Object> fields) {
        TreeValues values = new TreeValues(text);
        List<Entry> entries = new ArrayList<>();
        fields.forEach(
                (field, value) -> entries.add(new Entry(field, value == null ? null : values.shape(field, value))));
        if (!entries.isEmpty()) text.patch(node, new Shape.Entries(entries, false));
    }

    /** Returns those of some built-in fields that a node has. */
    private static Map<String, Object> fieldsOf(YamlText text, TreeUses uses, List<String> node, List<String> names) {
        Map<String, Object> fields = new LinkedHashMap<>();
        for (String field : names) {
            if (!uses.isGames(node, field))
                text.valueAt(below(node, field))
                        .ifPresent(value -> fields.put(field, new TreeValues(text).plain(value)));
        }
        return fields;
    }

    private static Map<String, Object> takeFields(YamlText text, TreeUses uses, List<String> node, List<String> names) {
        Map<String, Object> taken = fieldsOf(text, uses, node, names);
        taken.keySet().forEach(field -> text.remove(below(node, field)));
        return taken;
    }

    private static Map<String, Object> placeholderFor(YamlText text, TreeUses uses, List<String> node) {
        Map<String, Object> placeholder = new LinkedHashMap<>(PLACEHOLDER);
        placeholder.putAll(fieldsOf(text, uses, node, List.of("score", "params")));
        return placeholder;
    }

    private static void takeOut(YamlText text, List<String> path, Map<String, Object> placeholder) {
        if (text.isList(parentOf(path)) && text.itemsAt(parentOf(path)).size() > 1) text.remove(path);
        else text.replace(path, shapeOf(text, placeholder));
    }

    /** Returns whether a new node there takes another's place: a field's, or that of a list's placeholder. */
    private static boolean isTakenOver(YamlText text, List<String> path) {
        List<String> list = parentOf(path);
        return !text.isList(list) || (text.itemsAt(list).size() == 1 && isPlaceholder(text, below(list, 0)));
    }

    private static List<String> placeFor(YamlText text, List<String> path) {
        return text.isList(parentOf(path)) ? below(parentOf(path), 0) : path;
    }

    private static boolean isPlaceholder(YamlText text, List<String> node) {
        return text.keysAt(node).stream()
                        .allMatch(field -> PLACEHOLDER.containsKey(field) || CHILD_FIELDS.contains(field))
                && PLACEHOLDER.entrySet().stream()
                        .allMatch(field -> text.scalarAt(below(node, field.getKey()))
                                .filter(value -> value.text().equals(field.getValue()))
                                .isPresent());
    }

    /** Returns where a path leads once an item has been added to a list. */
    private static List<String> afterInserting(List<String> item, List<String> path) {
        int depth = item.size() - 1;
        if (!startsWith(parentOf(path), parentOf(item))) return path;
        int position = Integer.parseInt(path.get(depth));
        List<String> shifted = new ArrayList<>(path);
        if (position >= Integer.parseInt(lastOf(item))) shifted.set(depth, String.valueOf(position + 1));
        return shifted;
    }

    private static boolean startsWith(List<String> path, List<String> start) {
        return path.size() >= start.size() && path.subList(0, start.size()).equals(start);
    }

    private static Shape shapeOf(YamlText text, Map<String, ?> node) {
        return new TreeValues(text).shape("", node);
    }
}
