package dev.wits.workbench.live;

import dev.wits.Wits;
import dev.wits.agent.Agent;
import dev.wits.agent.Report;
import dev.wits.behaviour.Ending;
import dev.wits.blackboard.Blackboard;
import dev.wits.domain.Action;
import dev.wits.tree.TreeInstance;
import dev.wits.tree.TreeNode;
import dev.wits.workbench.live.Timeline.EventKind;
import dev.wits.workbench.server.HttpException;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Records one selected agent or tree, and its other half: the tree that carries out the agent's step, or the agent that is
 * the tree's task. They are known by having the same actor. For the game thread, but for the final fields.
 */
final class SubjectRecorder {
    /** A breakpoint that was reached. */
    record HitView(long number, String name, String at, long tick) {}

    /** It is {@code lost} if its character has left, or has nothing of that name any more. */
    record BreakpointView(long number, String name, String type, String at, boolean lost) {}

    private static final String ACTION = "action:";

    final Subject subject;
    final Timeline timeline;

    /** Each is "action:" and a name, or one of the {@link NodeNames}. The page makes none up. */
    final Set<String> breakpoints = ConcurrentHashMap.newKeySet();

    private final Wits wits;
    private final Consumer<HitView> onHit;
    private final BlackboardAccess board = new BlackboardAccess();
    private @Nullable AgentRecorder agent;
    private @Nullable TreeRecorder tree;
    private volatile @Nullable Moment latest;
    private boolean seeksTree;
    private boolean wasGone;
    private boolean turnedDebugOn;

    SubjectRecorder(Wits wits, Subject subject, Consumer<HitView> onHit) {
        this.wits = wits;
        this.subject = subject;
        this.onHit = onHit;
        timeline = new Timeline(wits.clock());
        if (subject instanceof Subject.OfAgent own) {
            agent = new AgentRecorder(own.agent(), timeline);
            seeksTree = true;
        } else if (subject instanceof Subject.OfTree own) {
            follow(own.instance());
            wits.agents().list().forEach(this::spawned);
        }
    }

    static EventKind kindOf(Ending ending) {
        return switch (ending) {
            case SUCCESS -> EventKind.SUCCEEDED;
            case FAILURE -> EventKind.FAILED;
            case ABORTED -> EventKind.ABORTED;
        };
    }

    List<BreakpointView> listBreakpoints() {
        return breakpoints.stream()
                .sorted()
                .map(at -> new BreakpointView(
                        subject.number(), subject.name(), subject.type(), at, subject.isGone() || isLost(at)))
                .toList();
    }

    private boolean isLost(String at) {
        if (!at.startsWith(ACTION)) return tree != null && tree.names().lacks(at);
        return agent != null
                && agent.agent
                        .domain()
                        .findAction(at.substring(ACTION.length()))
                        .isEmpty();
    }

    /** Returns the record of an agent, if it is this character's. */
    @Nullable
    AgentRecorder recordOf(Agent<?> some) {
        return agent != null && agent.agent.equals(some) ? agent : null;
    }

    void spawned(Agent<?> other) {
        if (subject instanceof Subject.OfAgent || !subject.isOf(other.actor()) || recordOf(other) != null) return;
        closeAgent();
        agent = new AgentRecorder(other, timeline);
    }

    void stepStarted(Action action) {

        seeksTree = subject instanceof Subject.OfAgent;
        if (breakpoints.contains(ACTION + action.name())) hit(action.name());
    }

    private void follow(TreeInstance<?> instance) {
        if (tree != null) tree.close();
        tree = new TreeRecorder(instance, timeline, wits.clock(), this::nodeStarted);
    }

    private void nodeStarted(TreeNode node) {
        if (tree != null && !Collections.disjoint(breakpoints, tree.names().of(node))) hit(node.toString());
    }

    private void hit(String at) {
        onHit.accept(
                new HitView(subject.number(), subject.name(), at, wits.clock().ticks()));
    }

    void endTick() {
        if (seeksTree) seekTree();
        if (agent != null) agent.noteGoal();
        if (subject.isGone() && !wasGone)
            timeline.add(
                    EventKind.NOTE,
                    null,
                    subject.name(),
                    subject instanceof Subject.OfTree ? "its tree ended" : "left the runtime");
        wasGone = subject.isGone();
        if (timeline.hasUpdate()) timeline.endTick(this::capture);
    }

    private void seekTree() {
        seeksTree = false;
        if (wits.trees().count() == 0 || (tree != null && tree.instance.isRunning())) return;
        for (TreeInstance<?> instance : wits.trees().instances()) {
            if (!subject.isOf(instance.actor())) continue;
            follow(instance);
            // The tree entered its first nodes before this recorder was listening.
            instance.snapshot().active().forEach(this::nodeStarted);
            return;
        }
    }

    /** Returns the last decision that was made in a tick, if it is still kept. Safe from any thread. */
    @Nullable
    Report decisionAt(long tick) {
        return Stream.concat(Stream.ofNullable(latest), timeline.momentsNewestFirst())
                .flatMap(moment -> Stream.ofNullable(moment.agent()))
                .flatMap(state -> Stream.ofNullable(state.decision()))
                .map(AgentRecorder.Decision::report)
                .filter(report -> report.tick() == tick)
                .findFirst()
                .orElse(null);
    }

    Moment capture() {
        Moment moment = new Moment(
                wits.clock().ticks(),
                wits.clock().seconds(),
                subject.isGone(),
                agent == null ? null : agent.capture(),
                tree == null ? null : tree.capture(),
                blackboard().map(board::capture).orElse(List.of()));
        latest = moment;
        return moment;
    }

    private Optional<Blackboard> blackboard() {
        boolean treeLeads = tree != null && (tree.instance.isRunning() || agent == null);
        if (tree != null && treeLeads && tree.instance.hasBoard()) return Optional.of(tree.instance.board());
        return agent == null ? Optional.empty() : agent.agent.board();
    }

    void write(String key, @Nullable String value) {
        board.write(blackboard().orElseThrow(() -> new HttpException(404, "It has no blackboard now.")), key, value);
    }

    /** Turning it on asks for a new plan, so that there is a trace to see. */
    void debug(boolean on) {
        if (agent == null) throw new HttpException(404, "It has no agent.");
        turnedDebugOn = on;
        agent.agent.debug(on);
        if (on) agent.agent.requestReplan();
    }

    private void closeAgent() {
        if (agent == null) return;
        if (turnedDebugOn) agent.agent.debug(false);
        turnedDebugOn = false;
        agent.close();
    }

    void close() {
        closeAgent();
        if (tree != null) tree.close();
    }
}
