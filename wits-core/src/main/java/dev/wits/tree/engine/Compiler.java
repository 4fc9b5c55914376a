package dev.wits.tree.engine;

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
    /** The first lane and the first passing slot that a part of the tree may use or, after it, has left free. */
    private record Room(int lane, int slot) {}

    final List<Step> steps = new ArrayList<>();
    final Site.Totals totals = new Site.Totals();
    final Layers[] layersByNode;
    final int lanes;

    private final Keys ownKeys;

    Compiler(Tree<?> tree, Keys ownKeys) {
        this.ownKeys = ownKeys;
        layersByNode = new Layers[tree.nodes().size()];
        Site site = new Site(0, Step.NONE, Step.NONE, tree.root(), 0, 0, totals);
        Step root = new RootStep(site);
        steps.add(root);
        lanes = compile(tree.root(), 0, Step.NONE, new Room(0, site.nextPassingSlot())).lane;
        root.end = steps.size();
    }

    private Room compile(TreeNode node, int parent, int fork, Room room) {
        Layers layers = new Layers(steps.size());
        layersByNode[node.id()] = layers;
        Node<?> definition = node.definition();
        List<Function<Site, Step>> makers = new ArrayList<>();
        definition.decorations().forEach(decoration -> makers.add(site -> decorator(site, decoration, layers)));
        definition.services().forEach(call -> makers.add(site -> new ServiceStep(site, call)));
        makers.add(site -> body(site, definition.kind(), layers));

        List<Step> own = new ArrayList<>();
        int slot = room.slot;
        for (Function<Site, Step> maker : makers) {
            Site site = new Site(
                    steps.size(), own.isEmpty() ? parent : steps.size() - 1, fork, node, room.lane, slot, totals);
            Step step = maker.apply(site);
            own.add(step);
            steps.add(step);
            slot = site.nextPassingSlot();
        }
        layers.complete(own);
        Room left = compileChildren(steps.get(layers.innermost), new Room(room.lane, slot));
        for (Step step : own) step.end = steps.size();
        return left;
    }

    private Room compileChildren(Step body, Room room) {
        if (body instanceof TaskStep) return new Room(room.lane + 1, room.slot);
        List<TreeNode> children = body.node.children();
        Room left = room;
        if (body instanceof BranchStep branch) {
            for (TreeNode child : children) {
                Room after = compile(child, body.index, body.fork, room);
                left = new Room(Math.max(left.lane, after.lane), Math.max(left.slot, after.slot));
            }
            branch.adopt(
                    children.stream().map(child -> layersByNode[child.id()]).toList());
        } else {
            for (TreeNode child : children) left = compile(child, body.index, body.index, left);
        }
        return left;
    }

    private Step decorator(Site site, Decoration<?> decoration, Layers layers) {
        if (decoration.rule() instanceof Decoration.When when)
            return new WhenStep(site, decoration, when, layers, ownKeys);
        if (decoration.rule() instanceof Decoration.Gated gated) return new GateStep(site, decoration, gated, layers);
        return new DecoratorStep(site, decoration, (Decoration.Wrapped) decoration.rule());
    }

    private static Step body(Site site, Kind kind, Layers layers) {
        if (kind instanceof Kind.Series series) return new SeriesStep(site, layers, series);
        if (kind instanceof Kind.Picker picker) return new PickerStep(site, layers, picker);
        if (kind instanceof Kind.Parallel parallel) return new ParallelStep(site, layers, parallel);
        if (kind instanceof Kind.SimpleParallel simple) return new SimpleParallelStep(site, layers, simple);
        return new TaskStep(site, layers, (Kind.Task) kind);
    }
}
