package dev.wits.internal.tree;

import dev.wits.blackboard.Keys;
import dev.wits.tree.Decoration;
import dev.wits.tree.Kind;
import dev.wits.tree.Node;
import dev.wits.tree.ServiceCall;
import dev.wits.tree.Tree;
import dev.wits.tree.TreeNode;
import java.util.ArrayList;
import java.util.List;

/**
 * Lays a tree out as steps, each of which takes its place and its slots from here as it is made. It recurses once for each level,
 * which {@link Tree#MAX_DEPTH} bounds.
 */
final class Compiler {
    final List<Step> steps = new ArrayList<>();
    final List<CompiledNode> nodes = new ArrayList<>();
    final int taskRuns;
    int slots;
    int objects;

    // Where the next step goes.
    CompiledNode compiled;
    int parent = Step.NONE;
    int enclosingParallel = Step.NONE;

    /** The keys of an instance's own board. */
    final Keys ownKeys;

    Compiler(Tree<?> tree, Keys ownKeys) {
        this.ownKeys = ownKeys;
        compiled = new CompiledNode(tree.root(), Step.NONE);
        Step root = add(new RootStep(this));
        taskRuns = compile(tree.root(), 0);
        root.end = steps.size();
    }

    /**
     * Takes the first {@link TaskRun} that a node may use, and returns the first that it leaves free. Tasks that are never active
     * together share a run; among active tasks, the order of runs is tree order.
     */
    private int compile(TreeNode node, int firstRun) {
        compiled = new CompiledNode(node, steps.size());
        nodes.add(compiled);
        Node<?> definition = node.definition();
        for (Decoration<?> decoration : definition.decorations()) add(decorator(decoration));
        for (ServiceCall<?> call : definition.services()) add(new ServiceStep(this, call));
        Step body = add(body(definition.kind(), firstRun));
        compiled.complete(steps.subList(compiled.outermost, steps.size()));

        int free = body instanceof TaskStep ? firstRun + 1 : firstRun;
        boolean oneAtATime = body instanceof BranchStep;
        for (TreeNode child : node.children()) {
            parent = body.index;
            enclosingParallel = oneAtATime ? body.enclosingParallel : body.index;
            free = Math.max(free, compile(child, oneAtATime ? firstRun : free));
        }
        if (body instanceof BranchStep branch) branch.setChildren(nodes);
        for (int i = body.compiled.outermost; i <= body.index; i++) steps.get(i).end = steps.size();
        return free;
    }

    private Step add(Step step) {
        steps.add(step);
        parent = step.index;
        return step;
    }

    private Step decorator(Decoration<?> decoration) {
        if (decoration.rule() instanceof Decoration.When when) return new WhenStep(this, decoration, when);
        if (decoration.rule() instanceof Decoration.Gated gated) return new GateStep(this, decoration, gated);
        if (decoration.rule() instanceof Decoration.Cooldown cooldown)
            return new CooldownStep(this, decoration, cooldown);
        if (decoration.rule() instanceof Decoration.Chance chance) return new ChanceStep(this, decoration, chance);
        if (decoration.rule() instanceof Decoration.Claim claim) return new ClaimStep(this, decoration, claim);
        if (decoration.rule() instanceof Decoration.Uninterruptible) return new UninterruptibleStep(this, decoration);
        return new DecoratorStep(this, decoration, (Decoration.Wrapped) decoration.rule());
    }

    private Step body(Kind kind, int runIndex) {
        if (kind instanceof Kind.Series series) return new SeriesStep(this, series);
        if (kind instanceof Kind.Picker picker) return new PickerStep(this, picker);
        if (kind instanceof Kind.Utility utility) return new UtilityStep(this, utility);
        if (kind instanceof Kind.Parallel parallel) return new ParallelStep(this, parallel);
        if (kind instanceof Kind.SimpleParallel simple) return new SimpleParallelStep(this, simple);
        return new TaskStep(this, (Kind.Task) kind, runIndex);
    }
}
