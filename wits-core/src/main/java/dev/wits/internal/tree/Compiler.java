package dev.wits.internal.tree;

import dev.wits.blackboard.Keys;
import dev.wits.tree.Decoration;
import dev.wits.tree.Kind;
import dev.wits.tree.Node;
import dev.wits.tree.Tree;
import dev.wits.tree.TreeNode;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Lays a tree out as steps. It recurses once for each level, which {@link Tree#MAX_DEPTH} bounds. */
final class Compiler {
    /**
     * The first {@link TaskRun} and the first transient slot that a part of the tree may use or, after it, has left
     * free.
     */
    record Free(int runIndex, int slot) {}

    final List<Step> steps = new ArrayList<>();
    final CompiledNode[] compiledNodes;
    final int taskRuns;
    int transientSlots;
    int persistentSlots;
    int objects;

    private final Keys ownKeys;

    Compiler(Tree<?> tree, Keys ownKeys) {
        this.ownKeys = ownKeys;
        compiledNodes = new CompiledNode[tree.nodes().size()];
        Free free = new Free(0, 0);
        Step root = new RootStep(
                new StepLayout(this, new CompiledNode(tree.root(), Step.NONE), Step.NONE, Step.NONE, free));
        steps.add(root);
        taskRuns = compile(tree.root(), root.index, Step.NONE, free).runIndex;
        root.end = steps.size();
    }

    private Free compile(TreeNode node, int parent, int enclosingParallel, Free start) {
        CompiledNode compiled = new CompiledNode(node, steps.size());
        compiledNodes[node.id()] = compiled;
        Node<?> definition = node.definition();
        List<Function<StepLayout, Step>> makers = new ArrayList<>();
        definition.decorations().forEach(decoration -> makers.add(layout -> decorator(layout, decoration)));
        definition.services().forEach(call -> makers.add(layout -> new ServiceStep(layout, call)));
        makers.add(layout -> body(layout, definition.kind()));

        Free free = start;
        for (Function<StepLayout, Step> maker : makers) {
            int outer = steps.size() == compiled.outermost ? parent : steps.size() - 1;
            StepLayout layout = new StepLayout(this, compiled, outer, enclosingParallel, free);
            steps.add(maker.apply(layout));
            free = new Free(free.runIndex, layout.nextTransientSlot);
        }
        compiled.complete(steps.subList(compiled.outermost, steps.size()));
        Free end = compileChildren(steps.get(compiled.innermost), free);
        for (int i = compiled.outermost; i <= compiled.innermost; i++) steps.get(i).end = steps.size();
        return end;
    }

    private Free compileChildren(Step body, Free start) {
        if (body instanceof TaskStep) return new Free(start.runIndex + 1, start.slot);
        List<TreeNode> children = body.node.children();
        Free end = start;
        if (body instanceof BranchStep branch) {
            for (TreeNode child : children) {
                Free after = compile(child, body.index, body.enclosingParallel, start);
                end = new Free(Math.max(end.runIndex, after.runIndex), Math.max(end.slot, after.slot));
            }
            branch.setChildren(
                    children.stream().map(child -> compiledNodes[child.id()]).toList());
        } else {
            for (TreeNode child : children) end = compile(child, body.index, body.index, end);
        }
        return end;
    }

    private Step decorator(StepLayout layout, Decoration<?> decoration) {
        if (decoration.rule() instanceof Decoration.When when) return new WhenStep(layout, decoration, when, ownKeys);
        if (decoration.rule() instanceof Decoration.Gated gated) return new GateStep(layout, decoration, gated);
        return new DecoratorStep(layout, decoration, (Decoration.Wrapped) decoration.rule());
    }

    private static Step body(StepLayout layout, Kind kind) {
        if (kind instanceof Kind.Series series) return new SeriesStep(layout, series);
        if (kind instanceof Kind.Picker picker) return new PickerStep(layout, picker);
        if (kind instanceof Kind.Parallel parallel) return new ParallelStep(layout, parallel);
        if (kind instanceof Kind.SimpleParallel simple) return new SimpleParallelStep(layout, simple);
        return new TaskStep(layout, (Kind.Task) kind);
    }
}
