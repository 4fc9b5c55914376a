package dev.wits.internal.tree;

import dev.wits.blackboard.Key;
import dev.wits.tree.Decoration;
import dev.wits.tree.TreeNode;
import dev.wits.tree.TreeSnapshot;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Copies an instance's state for display. */
final class Snapshots {
    private Snapshots() {}

    static TreeSnapshot of(Instance<?> instance) {
        Map<Key<?>, Object> values = new LinkedHashMap<>();
        for (Key<?> key : instance.tree().keys().list()) {
            Object value = instance.board().value(key);
            if (value != null) values.put(key, value);
        }
        return new TreeSnapshot(
                instance.tree().nodes().stream().map(node -> of(instance, node)).toList(),
                Collections.unmodifiableMap(values));
    }

    private static TreeSnapshot.NodeState of(Machine machine, TreeNode node) {
        CompiledNode compiled = machine.program.compiled(node);
        List<TreeSnapshot.DecoratorState> decorators = new ArrayList<>();
        for (Decoration<?> decoration : node.definition().decorations()) {
            Step step = machine.step(compiled.outermost + decorators.size());
            decorators.add(new TreeSnapshot.DecoratorState(
                    decoration,
                    machine.has(step, Machine.GUARDING),
                    machine.has(step, Machine.WATCHING),
                    step.secondsLeft(machine)));
        }
        boolean active = machine.has(machine.step(compiled.outermost), Machine.ACTIVE);
        double secondsLeft = machine.step(compiled.innermost).secondsLeft(machine);
        return new TreeSnapshot.NodeState(node, active, secondsLeft, List.copyOf(decorators));
    }
}
