package dev.wits.internal.agent.deciding;

import dev.wits.agent.StopCause;
import dev.wits.behaviour.HistoryEntry;
import dev.wits.domain.Action;
import dev.wits.domain.Fact;
import dev.wits.domain.Goal;
import dev.wits.domain.WorldState;
import dev.wits.internal.access.Internals;
import dev.wits.internal.agent.acting.PlanExecutor;
import dev.wits.internal.runtime.History;
import dev.wits.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Writes an agent's history, with the facts that have changed from each entry to the next. */
final class AgentHistory {
    final History entries;
    private final PlanExecutor<?> executor;
    WorldState known;

    @Nullable
    Goal goalOfStep;

    AgentHistory(PlanExecutor<?> executor) {
        this.executor = executor;
        entries = new History(executor.agent.host.historyLength());
        known = executor.beliefs.facts().copy();
    }

    void stepStarted(Action step, @Nullable Object target) {
        goalOfStep = executor.agent.goalInHand();
        add(HistoryEntry.Kind.STARTED, goalOfStep, step, target, null);
    }

    void stepStopped(Action step, @Nullable Object target, StopCause cause) {
        add(HistoryEntry.Kind.STOPPED, goalOfStep, step, target, cause);
    }

    void add(
            HistoryEntry.Kind kind,
            @Nullable Goal goal,
            @Nullable Action step,
            @Nullable Object target,
            @Nullable Enum<?> cause) {
        WorldState facts = executor.beliefs.facts();
        WorldState before =
                known.domain().equals(facts.domain()) ? known : Internals.moved(known, executor.agent.bound().start);
        List<HistoryEntry.Change> changes = new ArrayList<>();
        for (Fact fact = null; (fact = Internals.nextDifference(before, facts, fact)) != null; )
            changes.add(new HistoryEntry.Change(
                    fact.name(), fact.describe(before.code(fact)), fact.describe(facts.code(fact))));
        known = before.replaceWith(facts);
        Clock clock = executor.agent.host.clock();
        entries.add(new HistoryEntry(
                clock.ticks(),
                clock.seconds(),
                kind,
                Optional.ofNullable(goal).map(Goal::name),
                Optional.ofNullable(step).map(Action::name),
                Optional.ofNullable(target),
                Optional.ofNullable(cause),
                List.copyOf(changes)));
    }
}
