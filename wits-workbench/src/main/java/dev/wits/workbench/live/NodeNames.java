package dev.wits.workbench.live;

import dev.wits.tree.Tree;
import dev.wits.tree.TreeNode;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The names by which breakpoints know a tree's nodes. None has a position in it, so each outlasts an edit around its node.
 * A task or a named node is "Aim in Shoot", after the nearest named branch. A composite with no name of its own is known by
 * any of its children: "sequence with Aim in Shoot". Immutable.
 */
final class NodeNames {
    private final String prefix;
    private final List<List<String>> byNode = new ArrayList<>();
    private final Set<String> all = new HashSet<>();

    NodeNames(Tree<?> tree) {
        prefix = "node:" + tree.name() + ": ";
        for (TreeNode node : tree.nodes()) {
            String branch = branchOf(node);
            byNode.add(
                    node.parent().isEmpty()
                            ? List.of(prefix + "the root")
                            : own(node)
                                    .map(name -> prefix + name + branch)
                                    .distinct()
                                    .toList());
        }
        byNode.forEach(all::addAll);
    }

    /** Returns a node's names, of which a new breakpoint takes the first. */
    List<String> of(TreeNode node) {
        return byNode.get(node.id());
    }

    /** Returns whether a breakpoint is on this tree, and no node has its name. */
    boolean lacks(String breakpoint) {
        return breakpoint.startsWith(prefix) && !all.contains(breakpoint);
    }

    private static Stream<String> own(TreeNode node) {
        if (isNamed(node)) return Stream.of(node.toString());
        return node.children().stream().flatMap(NodeNames::own).map(child -> node + " with " + child);
    }

    private static String branchOf(TreeNode node) {
        return node.parent()
                .filter(above -> above.parent().isPresent())
                .map(above -> isNamed(above) ? " in " + above : branchOf(above))
                .orElse("");
    }

    private static boolean isNamed(TreeNode node) {
        return node.children().isEmpty()
                || !node.toString().equals(node.definition().kind().word());
    }
}
