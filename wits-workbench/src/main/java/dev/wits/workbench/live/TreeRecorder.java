package dev.wits.workbench.live;

import dev.wits.behaviour.Ending;
import dev.wits.blackboard.Key;
import dev.wits.blackboard.Subscription;
import dev.wits.time.Clock;
import dev.wits.tree.Decoration;
import dev.wits.tree.ServiceCall;
import dev.wits.tree.Tree;
import dev.wits.tree.TreeInstance;
import dev.wits.tree.TreeListener;
import dev.wits.tree.TreeNode;
import dev.wits.tree.TreeSnapshot;
import dev.wits.workbench.live.Timeline.EventKind;
import dev.wits.workbench.live.Timeline.Lane;
import dev.wits.workbench.server.MaybeNotFinite;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Records one tree instance. For the game thread. */
final class TreeRecorder implements TreeListener {
    enum NodeOutcome {
        SUCCEEDED,
        FAILED,
        ABORTED,
        /** It failed without starting: a decorator did not let it in. */
        REFUSED
    }

    /** {@code refusedBy} is the place of the decorator that did not let it in. */
    record ResultView(
            NodeOutcome outcome, double seconds, @Nullable Integer refusedBy) {}

    /** {@code node} is the highest that was aborted, and {@code by} the one that did it. */
    record AbortView(int node, @Nullable Integer by, String reason, double seconds) {}

    /** {@code holds} is known only for a condition on the blackboard: asking the game's own could change the game. */
    record DecoratorStateView(
            boolean guarding,
            boolean watching,
            @MaybeNotFinite double secondsLeft,
            @Nullable Boolean holds) {}

    record NodeStateView(
            boolean active,
            @MaybeNotFinite double secondsLeft,
            @MaybeNotFinite double score,
            @Nullable ResultView last,
            List<DecoratorStateView> decorators,
            List<@MaybeNotFinite Double> servicesRanAt) {}

    record State(
            Tree<?> tree,
            NodeNames names,
            boolean running,
            List<NodeStateView> nodes,
            @Nullable AbortView lastAbort) {}

    private record ServiceAt(int node, String name) {}

    final TreeInstance<?> instance;
    private final Timeline timeline;
    private final Clock clock;
    private final Consumer<TreeNode> onStart;
    private final Subscription listening;
    private final Map<Integer, ResultView> results = new HashMap<>();
    private final Map<ServiceAt, Double> servicesRanAt = new HashMap<>();
    private final BitSet notYetStarted = new BitSet();
    private final BitSet aborted = new BitSet();
    private final Map<Integer, Integer> refusals = new HashMap<>();
    private NodeNames names;
    private @Nullable AbortView lastAbort;

    TreeRecorder(TreeInstance<?> instance, Timeline timeline, Clock clock, Consumer<TreeNode> onStart) {
        this.instance = instance;
        this.timeline = timeline;
        this.clock = clock;
        this.onStart = onStart;
        names = new NodeNames(instance.tree());
        listening = instance.listen(this);
        for (TreeNode node : instance.snapshot().active()) {
            if (isTask(node)) timeline.add(EventKind.STARTED, Lane.TASK, node.toString(), "before recording began");
        }
    }

    private static boolean isTask(TreeNode node) {
        return node.children().isEmpty();
    }

    @Override
    public void entered(TreeNode node) {
        notYetStarted.set(node.id());
        aborted.clear(node.id());
        refusals.remove(node.id());
    }

    @Override
    public void refused(TreeNode node, Decoration<?> condition) {
        refusals.put(node.id(), node.definition().decorations().indexOf(condition));
    }

    @Override
    public void started(TreeNode node) {
        notYetStarted.clear(node.id());
        aborted.clear(node.id());
        if (isTask(node)) timeline.add(EventKind.STARTED, Lane.TASK, node.toString(), "");
        onStart.accept(node);
    }

    @Override
    public void stopped(TreeNode node, Ending ending, @Nullable Cause cause) {
        aborted.set(node.id(), ending == Ending.ABORTED);
        if (cause != null) {
            // Nodes stop from the bottom up, so the last call names the highest.
            TreeNode by = cause.node();
            lastAbort = new AbortView(node.id(), by == null ? null : by.id(), cause.reason(), clock.seconds());
        }
        if (!isTask(node)) return;
        String why = cause == null ? "" : (cause.node() == null ? "" : "by " + cause.node() + ": ") + cause.reason();
        timeline.add(SubjectRecorder.kindOf(ending), Lane.TASK, node.toString(), why);
    }

    @Override
    public void exited(TreeNode node, Ending ending, @Nullable Cause cause) {
        NodeOutcome outcome =
                switch (ending) {
                    case SUCCESS -> NodeOutcome.SUCCEEDED;
                    case ABORTED -> NodeOutcome.ABORTED;
                    // To its parent, a node that its own decorator aborted has failed.
                    case FAILURE ->
                        aborted.get(node.id())
                                ? NodeOutcome.ABORTED
                                : notYetStarted.get(node.id()) ? NodeOutcome.REFUSED : NodeOutcome.FAILED;
                };
        results.put(node.id(), new ResultView(outcome, clock.seconds(), refusals.get(node.id())));
    }

    @Override
    public void serviceRuns(TreeNode node, ServiceCall<?> service) {
        servicesRanAt.put(new ServiceAt(node.id(), service.name()), clock.seconds());
    }

    @Override
    public void keyChanged(Key<?> key, @Nullable Object before, @Nullable Object after) {
        timeline.add(EventKind.KEY, null, key.name(), DisplayText.exact(before) + " → " + DisplayText.exact(after));
    }

    @Override
    public void replaced(Tree<?> tree) {
        names = new NodeNames(tree);
        results.clear();
        servicesRanAt.clear();
        lastAbort = null;
        timeline.add(EventKind.NOTE, null, tree.name(), "replaced the tree");
    }

    NodeNames names() {
        return names;
    }

    State capture() {
        List<NodeStateView> nodes =
                instance.snapshot().nodes().stream().map(this::view).toList();
        return new State(instance.tree(), names, instance.isRunning(), nodes, lastAbort);
    }

    private NodeStateView view(TreeSnapshot.NodeState state) {
        int id = state.node().id();
        return new NodeStateView(
                state.active(),
                state.secondsLeft(),
                state.score().orElse(Double.NaN),
                results.get(id),
                state.decorators().stream().map(this::view).toList(),
                state.node().definition().services().stream()
                        .map(service -> servicesRanAt.getOrDefault(new ServiceAt(id, service.name()), Double.NaN))
                        .toList());
    }

    private DecoratorStateView view(TreeSnapshot.DecoratorState state) {
        Boolean holds = null;
        if (state.decoration().rule() instanceof Decoration.When when) {
            holds = when.clauses().stream().allMatch(clause -> clause.holdsOn(instance.board()));
        }
        return new DecoratorStateView(state.guarding(), state.watching(), state.secondsLeft(), holds);
    }

    void close() {
        listening.cancel();
    }
}
