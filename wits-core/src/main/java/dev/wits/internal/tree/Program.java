package dev.wits.internal.tree;

import dev.wits.blackboard.Key;
import dev.wits.blackboard.Keys;
import dev.wits.tree.Tree;
import dev.wits.tree.TreeNode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A tree compiled into steps in tree order. It holds no reference to the {@link Tree}, which keys a weak cache. */
final class Program {
    final Step[] steps;
    final RootStep root;

    /** The conditions that can guard or watch, in tree order. */
    final ConditionStep[] observers;

    final Keys ownKeys;
    final List<Key<?>> observedSharedKeys;
    final Map<String, GateStep[]> gatesByName = new HashMap<>();
    final int slots;
    final int objects;
    final int taskRuns;

    /** A bit for the hash of each key that an observer reads. A false hit costs only a needless reevaluation. */
    private final long observedKeyBits;

    private final CompiledNode[] compiledNodes;

    Program(Tree<?> tree) {
        Keys shared = tree.sharedKeys();
        ownKeys = Keys.of(
                tree.keys().list().stream().filter(key -> !shared.contains(key)).toList());
        Compiler compiler = new Compiler(tree, ownKeys);
        steps = compiler.steps.toArray(Step[]::new);
        root = (RootStep) steps[0];
        compiledNodes = compiler.compiledNodes;
        slots = compiler.transientSlots + compiler.persistentSlots;
        objects = compiler.objects;
        taskRuns = compiler.taskRuns;
        observers = all(ConditionStep.class)
                .filter(step -> step.guards || step.watches)
                .toArray(ConditionStep[]::new);
        all(GateStep.class)
                .collect(Collectors.groupingBy(GateStep::name))
                .forEach((name, gates) -> gatesByName.put(name, gates.toArray(GateStep[]::new)));

        List<Key<?>> observed = all(WhenStep.class)
                .filter(step -> step.guards || step.watches)
                .flatMap(step -> step.keys.stream())
                .distinct()
                .toList();
        observedSharedKeys = observed.stream().filter(shared::contains).toList();
        observedKeyBits = observed.stream().mapToLong(Program::bit).reduce(0, (bits, bit) -> bits | bit);
    }

    private <T> Stream<T> all(Class<T> type) {
        return Stream.of(steps).filter(type::isInstance).map(type::cast);
    }

    private static long bit(Key<?> key) {
        return 1L << key.hashCode();
    }

    boolean mayObserve(Key<?> key) {
        return (observedKeyBits & bit(key)) != 0;
    }

    CompiledNode compiled(TreeNode node) {
        return compiledNodes[node.id()];
    }
}
