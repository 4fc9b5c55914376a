package dev.wits.workbench.live;

import dev.wits.agent.Plan;
import dev.wits.domain.Action;
import dev.wits.domain.Facts;
import dev.wits.tree.Node;
import dev.wits.tree.ServiceCall;
import dev.wits.tree.Tree;
import dev.wits.tree.TreeNode;
import dev.wits.workbench.live.DecisionViews.ConditionView;
import dev.wits.workbench.live.DecisionViews.DecisionView;
import dev.wits.workbench.server.OneOf;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Describes a {@link Moment} for the page, off the game thread. */
public final class MomentViews {
    /** A character as a tick ended. */
    public record MomentView(
            long tick,
            double seconds,
            boolean gone,
            @Nullable AgentView agent,
            @Nullable TreeView tree,
            List<BlackboardAccess.KeyView> board) {}

    record AgentView(
            @OneOf({"gone", "suspended", "planning", "acting", "idle"})
            String activity,

            @Nullable PlanView plan,
            List<FactView> facts,
            List<String> actions,
            boolean debug,
            @Nullable DecisionView decision,
            @Nullable String loop,
            List<String> orders,
            List<AgentRecorder.BackOffView> backOffs) {}

    record PlanView(
            String goal,
            List<ConditionView> wants,
            List<StepView> steps,
            int position,
            boolean moving,
            @Nullable String target,
            @Nullable String subject) {}

    record StepView(String action, double cost, List<ConditionView> requires, List<String> effects) {}

    record FactView(String name, String value, int code) {}

    record TreeView(
            String name, boolean running, List<TreeNodeView> nodes, TreeRecorder.@Nullable AbortView lastAbort) {}

    record DecoratorView(String name, String label, String abort) {}

    record TreeNodeView(
            int id,
            @Nullable Integer parent,
            String kind,
            String label,
            String arguments,
            @Nullable String rank,
            List<String> breakpoints,
            List<DecoratorView> decorators,
            List<String> services,
            TreeRecorder.NodeStateView state) {}

    private MomentViews() {}

    static MomentView of(Moment moment) {
        AgentRecorder.State agent = moment.agent();
        TreeRecorder.State tree = moment.tree();
        return new MomentView(
                moment.tick(),
                moment.seconds(),
                moment.gone(),
                agent == null ? null : view(agent),
                tree == null ? null : view(tree),
                moment.board());
    }

    private static AgentView view(AgentRecorder.State agent) {
        Facts facts = agent.facts();
        Plan plan = agent.plan();
        AgentRecorder.Decision decision = agent.decision();
        return new AgentView(
                agent.activity(),
                plan == null ? null : view(plan, agent),
                facts.domain().facts().stream()
                        .map(fact -> new FactView(fact.name(), DecisionViews.valueOf(fact, facts), facts.code(fact)))
                        .toList(),
                facts.domain().actions().stream().map(Action::name).toList(),
                agent.debug(),
                decision == null ? null : DecisionViews.of(decision),
                agent.loop(),
                agent.orders(),
                agent.backOffs());
    }

    private static PlanView view(Plan plan, AgentRecorder.State agent) {
        List<StepView> steps = IntStream.range(0, plan.steps().size())
                .mapToObj(i -> view(plan.steps().get(i), plan.stepCosts().get(i), agent.facts()))
                .toList();
        return new PlanView(
                plan.goal().name(),
                DecisionViews.wants(plan.goal(), agent.facts()),
                steps,
                plan.position(),
                plan.moving(),
                agent.target(),
                agent.subject());
    }

    private static StepView view(Action action, double cost, Facts facts) {
        return new StepView(
                action.name(),
                cost,
                DecisionViews.conditions(action.preconditions(), facts),
                DisplayText.all(action.effects()));
    }

    private static TreeView view(TreeRecorder.State state) {
        Tree<?> tree = state.tree();
        List<TreeNodeView> nodes = tree.nodes().stream()
                .map(node -> view(node, state.names().of(node), state.nodes().get(node.id())))
                .toList();
        return new TreeView(tree.name(), state.running(), nodes, state.lastAbort());
    }

    private static TreeNodeView view(TreeNode node, List<String> breakpoints, TreeRecorder.NodeStateView state) {
        Node<?> definition = node.definition();
        List<String> arguments = definition.arguments().asMap().entrySet().stream()
                .map(argument -> argument.getKey() + " " + DisplayText.exact(argument.getValue()))
                .toList();
        return new TreeNodeView(
                node.id(),
                node.parent().map(TreeNode::id).orElse(null),
                definition.kind().word(),
                definition.label(),
                String.join(", ", arguments),
                definition.rank().map(Object::toString).orElse(null),
                breakpoints,
                definition.decorations().stream()
                        .map(decoration -> new DecoratorView(
                                decoration.name(),
                                decoration.label(),
                                decoration.abort().toString()))
                        .toList(),
                definition.services().stream().map(ServiceCall::label).toList(),
                state);
    }
}
