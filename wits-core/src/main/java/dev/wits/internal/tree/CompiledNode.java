package dev.wits.internal.tree;

import dev.wits.behaviour.Ending;
import dev.wits.tree.Decoration;
import dev.wits.tree.Kind;
import dev.wits.tree.TreeNode;
import dev.wits.tree.TreeSnapshot;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.Stream;

/** The steps of one node: its decorators, then its services, then the node itself. The compiler fills it in. */
final class CompiledNode {
    final TreeNode node;
    final int outermost;
    int innermost = Step.NONE;

    private ConditionStep[] conditions = {};

    /** The innermost watching condition that is code, or none. Only the conditions outside it need testing for it. */
    private int lastWatchingCode = Step.NONE;

    CompiledNode(TreeNode node, int outermost) {
        this.node = node;
        this.outermost = outermost;
    }

    void complete(List<Step> steps) {
        innermost = outermost + steps.size() - 1;
        conditions = steps.stream().filter(ConditionStep.class::isInstance).toArray(ConditionStep[]::new);
        for (ConditionStep condition : conditions) {
            if (condition.watches && condition.isCode()) lastWatchingCode = condition.index;
        }
    }

    String name() {
        Kind kind = node.definition().kind();
        return kind instanceof Kind.Action action ? action.name() : kind.word();
    }

    Stream<ConditionStep> watchers() {
        return Stream.of(conditions).filter(condition -> condition.watches);
    }

    /** Tests the conditions outside a step, from the outermost to the first that does not pass. */
    boolean passBefore(Machine machine, int step) {
        for (ConditionStep condition : conditions) {
            if (condition.index >= step) break;
            if (!condition.passes(machine)) return false;
        }
        return true;
    }

    /** Draws the node's chances for a take-over. If all pass, the draws also serve the entry that follows. */
    boolean passesChances(Machine machine) {
        for (ConditionStep condition : conditions) {
            if (condition instanceof ChanceStep chance && !chance.draw(machine)) return false;
        }
        for (ConditionStep condition : conditions) {
            if (condition instanceof ChanceStep chance) chance.keepDraw(machine);
        }
        return true;
    }

    Step parentIn(Machine machine) {
        return machine.step(machine.step(outermost).parent);
    }

    /** Has the node's watching conditions begin, testing each condition at most once. */
    void watch(Machine machine) {
        boolean outsidePasses = true;
        for (ConditionStep condition : conditions) {
            boolean tested = (condition.watches && !condition.isCode())
                    || (outsidePasses && condition.index <= lastWatchingCode);
            boolean passes = tested && condition.passes(machine);
            if (condition.watches) condition.observe(machine, Machine.WATCHING, passes);
            outsidePasses &= passes;
        }
    }

    void nodeStopped(Machine machine, Ending ending) {
        for (ConditionStep condition : conditions) condition.nodeStopped(machine, ending);
    }

    TreeSnapshot.NodeState stateIn(Machine machine) {
        List<TreeSnapshot.DecoratorState> decorators = new ArrayList<>();
        for (Decoration<?> decoration : node.definition().decorations()) {
            Step step = machine.step(outermost + decorators.size());
            boolean guarding = machine.has(step, Machine.GUARDING);
            boolean watching = machine.has(step, Machine.WATCHING);
            decorators.add(new TreeSnapshot.DecoratorState(decoration, guarding, watching, step.secondsLeft(machine)));
        }
        boolean active = machine.has(machine.step(outermost), Machine.ACTIVE);
        double secondsLeft = machine.step(innermost).secondsLeft(machine);
        OptionalDouble score = parentIn(machine) instanceof UtilityStep utility
                ? utility.scoreOf(machine, outermost)
                : OptionalDouble.empty();
        return new TreeSnapshot.NodeState(node, active, secondsLeft, List.copyOf(decorators), score);
    }
}
