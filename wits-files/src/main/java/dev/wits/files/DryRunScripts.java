package dev.wits.files;

import dev.wits.behaviour.Behaviour;
import dev.wits.behaviour.Context;
import dev.wits.behaviour.Ending;
import dev.wits.behaviour.Run;
import dev.wits.behaviour.Status;
import dev.wits.blackboard.Write;
import dev.wits.files.tree.GameCode;
import dev.wits.time.nanos.Durations;
import dev.wits.tree.Check;
import dev.wits.tree.Node;
import dev.wits.tree.Nodes;
import dev.wits.tree.Score;
import dev.wits.tree.Service;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Stands in for the game's code with the scripts of a {@link DryRunActor}, and notes the names that the file uses. */
final class DryRunScripts implements GameCode<DryRunActor> {
    final Set<String> actions = new LinkedHashSet<>();
    final Set<String> services = new LinkedHashSet<>();
    final Set<String> checks = new LinkedHashSet<>();
    final Set<String> scores = new LinkedHashSet<>();

    @Override
    public Node<DryRunActor> action(String name) {
        actions.add(name);
        return Nodes.action(name, ScriptedAction::new);
    }

    @Override
    public Service<DryRunActor> service(String name) {
        services.add(name);
        return (actor, context) -> apply(actor.nextOfService(name).effects(), context);
    }

    @Override
    public Check<DryRunActor> check(String name) {
        checks.add(name);
        return (actor, context) -> actor.checks.getOrDefault(name, false);
    }

    @Override
    public Score<DryRunActor> score(String name) {
        scores.add(name);
        return (actor, context) -> actor.scores.getOrDefault(name, 0.0);
    }

    private static void apply(List<Write> writes, Context<DryRunActor> context) {
        for (Write write : writes) write.applyTo(context.board());
    }

    private static final class ScriptedAction implements Behaviour<DryRunActor> {
        private DryRunScenario.Script script = DryRunScenario.Script.EMPTY;
        private long endNanos;

        @Override
        public Status start(Run<DryRunActor> run) {
            script = run.actor().nextOfAction(run.name());
            if (Double.isInfinite(script.takesSeconds())) return Status.WAITING;
            endNanos = run.clock().nanos() + Durations.toNanos(script.takesSeconds());
            return perform(run, 0);
        }

        @Override
        public Status perform(Run<DryRunActor> run, double deltaSeconds) {
            if (run.clock().nanos() < endNanos) return Status.RUNNING;
            apply(script.effects(), run);
            return Status.of(script.succeeds());
        }

        @Override
        public void stop(Run<DryRunActor> run, Ending ending) {
            if (ending == Ending.ABORTED) apply(script.onAbort(), run);
        }
    }
}
