package dev.wits.tree;

import dev.wits.blackboard.Key;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;

/**
 * The state of an instance at one moment.
 *
 * @param nodes each node's state, in tree order
 * @param board the value of each of the tree's keys that is set
 * @param secondsLeft for each of those that is going to expire, the time until then
 */
public record TreeSnapshot(List<NodeState> nodes, Map<Key<?>, Object> board, Map<Key<?>, Double> secondsLeft) {
    /**
     * The state of a node.
     *
     * @param active whether it has been entered and has not exited
     * @param secondsLeft until a task's timer ends it, or 0
     * @param decorators the states of its decorators, outermost first
     * @param score its latest score, if its parent is a utility and is active
     */
    public record NodeState(
            TreeNode node, boolean active, double secondsLeft, List<DecoratorState> decorators, OptionalDouble score) {}

    /**
     * The state of a decorator.
     *
     * @param secondsLeft on a cooldown or a time limit, or 0
     */
    public record DecoratorState(Decoration<?> decoration, boolean guarding, boolean watching, double secondsLeft) {}

    /** Returns the active nodes in tree order: one path from the root, which forks at parallels. */
    public List<TreeNode> active() {
        return nodes.stream().filter(NodeState::active).map(NodeState::node).toList();
    }
}
