package dev.wits.files.edit;

import static dev.wits.files.patch.YamlText.below;

import dev.wits.files.patch.YamlText;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** A random tree file as maps and lists, and the plain reference for what each edit does to it. */
final class PlainTree {
    /** An edit that has been made to the reference. If it {@code removes} something, comments may go. */
    record Step(TreeEdit edit, boolean removes) {}

    /** A node that is the child of a composite. */
    private record Child(List<String> path, List<Object> siblings, int index) {
        @SuppressWarnings("unchecked")
        Map<String, Object> node() {
            return (Map<String, Object>) siblings.get(index);
        }
    }

    final Map<String, Object> whole = new LinkedHashMap<>();
    private final Random random;
    private final Map<String, Object> subtrees = new LinkedHashMap<>();
    private String key = "hp";
    private int names;

    PlainTree(Random random) {
        this.random = random;
        whole.put("keys", Map.of(key, "number"));
        whole.put("tree", composite(2));
    }

    private Map<String, Object> composite(int depth) {
        List<Object> children = new ArrayList<>();
        for (int count = 1 + random.nextInt(3); count > 0; count--) children.add(node(depth - 1));
        return new LinkedHashMap<>(Map.of(random.nextBoolean() ? "selector" : "sequence", children));
    }

    private Map<String, Object> node(int depth) {
        Map<String, Object> node = depth > 0 && random.nextBoolean()
                ? composite(depth)
                : new LinkedHashMap<>(Map.of("action", "Act" + names++));
        if (random.nextInt(3) == 0) node.put("decorators", decorators());
        return node;
    }

    private List<Object> decorators() {
        List<Object> all = new ArrayList<>(
                List.of("invert", new LinkedHashMap<>(Map.of("when", key + " < 3")), Map.of("cooldown", "2")));
        Collections.shuffle(all, random);
        return new ArrayList<>(all.subList(0, 1 + random.nextInt(3)));
    }

    @SuppressWarnings("unchecked")
    private static void collect(Object node, List<String> path, List<Child> found) {
        for (String kind : List.of("selector", "sequence")) {
            List<Object> children = (List<Object>) ((Map<?, ?>) node).get(kind);
            for (int index = 0; children != null && index < children.size(); index++) {
                found.add(new Child(below(path, kind, index), children, index));
                collect(children.get(index), below(path, kind, index), found);
            }
        }
    }

    Step step() {
        List<Child> all = new ArrayList<>();
        collect(whole.get("tree"), List.of("tree"), all);
        Child child = all.get(random.nextInt(all.size()));
        Child other = all.get(random.nextInt(all.size()));
        int kind = random.nextInt(9);
        boolean isInside = Collections.indexOfSubList(other.path, child.path) == 0;
        boolean hasSiblings = child.siblings.size() > 1;
        if (kind < 3 && hasSiblings && !isInside) return move(child, other);
        if (kind == 3 && hasSiblings) {
            child.siblings.remove(child.index);
            return new Step(TreeEdit.delete(child.path), true);
        }
        if (kind == 4) {
            child.siblings.set(
                    child.index, new LinkedHashMap<>(Map.of("sequence", new ArrayList<>(List.of(child.node())))));
            return new Step(
                    TreeEdit.wrap(
                            child.path, Map.of("sequence", List.of(TreeEdit.PLACEHOLDER)), List.of("sequence", "0")),
                    false);
        }
        if (kind == 5) {
            String name = "Part" + names++;
            subtrees.put(name, child.siblings.set(child.index, new LinkedHashMap<>(Map.of("subtree", name))));
            whole.put("subtrees", subtrees);
            return new Step(TreeEdit.extract(child.path, name), false);
        }
        if (kind == 6) {
            List<Object> decorators = decorators();
            child.node().put("decorators", decorators);
            return new Step(TreeEdit.update(child.path, Map.of("decorators", decorators)), true);
        }
        if (kind == 7) return renameKey();
        Map<String, Object> node = node(1);
        child.siblings.add(child.index, node);
        return new Step(TreeEdit.add(child.path, node), false);
    }

    private Step move(Child child, Child neighbour) {
        int index = neighbour.index + random.nextInt(2);
        Object gap = new Object();
        neighbour.siblings.add(index, child.siblings.set(child.index, gap));
        child.siblings.remove(gap);
        return new Step(TreeEdit.move(child.path, below(YamlText.parentOf(neighbour.path), index), Map.of()), false);
    }

    private Step renameKey() {
        String old = key;
        key = "key" + names++;
        whole.put("keys", Map.of(key, "number"));
        rewriteClauses(whole);
        return new Step(TreeEdit.changeKey(old, key, "number", false), false);
    }

    @SuppressWarnings("unchecked")
    private void rewriteClauses(Object value) {
        if (value instanceof List<?> list) list.forEach(this::rewriteClauses);
        if (!(value instanceof Map<?, ?> map)) return;
        if (map.containsKey("when")) ((Map<String, Object>) map).put("when", key + " < 3");
        map.values().forEach(this::rewriteClauses);
    }
}
