package dev.wits.internal.tree;

import dev.wits.blackboard.Key;
import dev.wits.blackboard.Keys;
import dev.wits.internal.platform.Distinct;
import dev.wits.tree.Tree;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A tree compiled into steps in tree order. It holds no reference to the {@link Tree}, which keys a weak cache. */
final class Program {
    final Step[] steps;
    final RootStep root;
    final List<CompiledNode> nodes;

    /** The conditions that can guard or watch, and the utilities that rescore, in tree order. */
    final Step[] observers;

    final Step[] uninterruptibles;

    final Keys ownKeys;
    final Keys observedKeys;
    final List<Key<?>> observedSharedKeys;
    final Map<String, List<GateStep>> gatesByName;

    /** The steps whose state may outlast a run of the tree as a behaviour, by names that other nodes' coming and going leave alone. */
    final Map<String, Step> carried = new LinkedHashMap<>();

    final int slots;
    final int objects;
    final int taskRuns;

    Program(Tree<?> tree) {
        Keys shared = tree.sharedKeys();
        List<Key<?>> own =
                tree.keys().list().stream().filter(key -> !shared.contains(key)).toList();
        // One layout in every runtime keeps the writes of its flags fast.
        ownKeys = shared.list().isEmpty() ? tree.keys() : Keys.of(own);
        Compiler compiler = new Compiler(tree, ownKeys);
        steps = compiler.steps.toArray(new Step[0]);
        root = (RootStep) steps[0];
        nodes = compiler.nodes;
        slots = compiler.slots;
        objects = compiler.objects;
        taskRuns = compiler.taskRuns;
        observers = Stream.of(steps).filter(Step::observes).toArray(Step[]::new);
        uninterruptibles = all(UninterruptibleStep.class).toArray(Step[]::new);
        gatesByName = all(GateStep.class).collect(Collectors.groupingBy(gate -> gate.name));

        List<Key<?>> observed = all(ConditionStep.class)
                .filter(Step::observes)
                .flatMap(step -> step.keys().stream())
                .filter(Distinct.elements())
                .toList();
        observedSharedKeys = observed.stream().filter(shared::contains).toList();
        observedKeys = Keys.of(observed);

        Map<String, Integer> uses = new HashMap<>();
        for (Step step : steps) {
            if (!(step instanceof CooldownStep || (step instanceof TaskStep task && !task.code.isShared()))) continue;
            String name = step.node + " " + step.name;
            carried.put(name + " " + uses.merge(name, 1, Math::addExact), step);
        }
    }

    private <T> Stream<T> all(Class<T> type) {
        return Stream.of(steps).filter(type::isInstance).map(type::cast);
    }
}
