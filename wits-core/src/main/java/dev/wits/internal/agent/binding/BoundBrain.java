package dev.wits.internal.agent.binding;

import dev.wits.agent.Brain;
import dev.wits.domain.Action;
import dev.wits.domain.Choice;
import dev.wits.domain.CostModel;
import dev.wits.domain.Domain;
import dev.wits.domain.Fact;
import dev.wits.domain.Goal;
import dev.wits.domain.WorldState;
import dev.wits.internal.definition.Bindings;
import dev.wits.internal.definition.BrainDefinition;
import dev.wits.internal.save.SavedName;
import dev.wits.planner.PlanRequest;
import dev.wits.planner.Planner;
import dev.wits.planner.Preparation;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A brain tied to one edition of its domain, in one runtime. */
public final class BoundBrain {
    public final Brain<?> brain;
    public final Bindings bindings;
    public final Planner planner;
    public final SearchPool searches;
    public final Domain domain;

    /** The starting facts, which take the handles of earlier editions too. */
    public final WorldState start;

    /** For simulating plans. Never held across a call into the game. */
    public final WorldState scratch;

    /** In order of name, which breaks ties of priority. */
    public final List<BoundGoal> goals = new ArrayList<>();

    public final List<BoundAction> checkedActions;
    public final boolean hasPathCosts;
    public final boolean hasReservations;
    public final FactsWriter factsWriter;
    private final List<BoundAction> actions;
    private int fingerprint;

    /** How many agents in the runtime have its brain, in any edition. Only the running edition keeps count. */
    int agents;

    BoundBrain(Brain<?> brain, Planner planner, SearchPool searches, WorldState start) {
        this.brain = brain;
        this.planner = planner;
        this.searches = searches;
        this.start = start;
        bindings = BrainDefinition.of(brain).bindings;
        domain = planner.domain();
        scratch = start.copy();
        factsWriter = new FactsWriter(domain);
        actions = domain.actions().stream()
                .map(action -> new BoundAction(action, bindings))
                .toList();
        checkedActions = actions.stream().filter(action -> action.check != null).toList();
        hasPathCosts =
                actions.stream().anyMatch(action -> action.pricing != null && action.pricing.alongPath() != null);
        hasReservations = actions.stream().anyMatch(action -> action.target != null && action.target.isReserved);
        for (Goal goal :
                domain.goals().stream().sorted(Comparator.comparing(Goal::name)).toList()) {
            PlanRequest typical = new PlanRequest(start, goal);
            Preparation preparation = searches.planner.preparation(hasPathCosts ? typical.carry() : typical);
            goals.add(new BoundGoal(goals.size(), goal, preparation, bindings));
        }
    }

    /** Returns a hash of all that planning reads in its domain, which is the same in any JVM. */
    public int fingerprint() {
        if (fingerprint != 0) return fingerprint;
        List<Object> parts = new ArrayList<>();
        for (Fact fact : domain.facts())
            Collections.addAll(
                    parts,
                    fact.name(),
                    fact.kind(),
                    fact.min(),
                    fact.max(),
                    fact instanceof Choice<?> choice ? choice.valueNames() : "");
        for (BoundAction bound : actions) {
            Action action = bound.action;
            Collections.addAll(
                    parts,
                    action.name(),
                    bound.fingerprint(),
                    action.cost(),
                    action.isCostFromGame(),
                    textOf(action.costModel().flatMap(CostModel::cases)));
        }
        for (Goal goal : domain.goals())
            Collections.addAll(
                    parts,
                    goal.name(),
                    List.of(goal.wants(), goal.changes(), textOf(goal.action()), goal.when(), goal.priority())
                            .toString());
        fingerprint = parts.hashCode();
        return fingerprint;
    }

    /** Saves hold a hash of this text, and TeaVM's {@code Optional} writes another. */
    private static String textOf(Optional<?> part) {
        return part.map(value -> "Optional[" + value + "]").orElse("Optional.empty");
    }

    public BoundAction action(Action action) {
        return actions.get(action.index());
    }

    /** Returns its action that a step of another edition's could go on as, if it has one. */
    public @Nullable BoundAction sameAs(BoundAction other) {
        BoundAction namesake =
                domain.findAction(other.action.name()).map(this::action).orElse(null);
        return namesake != null && namesake.canRun && namesake.isSameAs(other) ? namesake : null;
    }

    public @Nullable Action action(SavedName name) {
        return name.in(domain, (named, text) -> named.findAction(text).orElse(null));
    }

    public @Nullable BoundGoal goal(SavedName name) {
        return name.in(this, BoundBrain::goal);
    }

    public @Nullable BoundGoal goal(String name) {
        for (BoundGoal bound : goals) if (bound.goal.name().equals(name)) return bound;
        return null;
    }
}
