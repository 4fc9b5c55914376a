package dev.wits.internal.agent.binding;

import dev.wits.behaviour.Context;
import dev.wits.domain.Action;
import dev.wits.domain.Fact;
import dev.wits.domain.Flag;
import dev.wits.domain.Goal;
import dev.wits.internal.definition.Bindings;
import dev.wits.internal.definition.TargetRule;
import dev.wits.planner.Preparation;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** A goal with the game's code for it, and what its analysis says. */
public final class BoundGoal {
    /** Its position among the goals in order of name. */
    public final int index;

    public final Goal goal;
    public final Preparation preparation;
    public final @Nullable ToDoubleFunction<Context<?>> priority;
    public final @Nullable Predicate<Context<?>> validity;
    public final @Nullable TargetRule subject;

    /** The bonus while it is in hand, or NaN if the game has set none. */
    public final double commitment;

    /** The actions that can serve it and that a request must ask the game about. */
    public final List<BoundAction> askedActions = new ArrayList<>();

    /** The time of its analysis, until the next search takes it into its own figures. */
    public long analysisNanos;

    public boolean hasLoggedLimit;

    private final BitSet facts = new BitSet();
    private final BitSet actions = new BitSet();
    private boolean hasAnalysis;

    BoundGoal(int index, Goal goal, Preparation preparation, Bindings bindings) {
        this.index = index;
        this.goal = goal;
        this.preparation = preparation;
        priority = bindings.priorities.get(goal.name());
        validity = bindings.validity.get(goal.name());
        subject = bindings.subjects.get(goal.name());
        commitment = goal.commitment().orElse(bindings.commitment);
    }

    /** Takes in the analysis if that is done, and returns whether it is. */
    public boolean readAnalysis(BoundBrain brain) {
        if (hasAnalysis || !preparation.isAnalysed()) return hasAnalysis;
        preparation.facts().forEach(fact -> facts.set(fact.index()));
        for (Action action : preparation.actions()) {
            actions.set(action.index());
            BoundAction bound = brain.action(action);
            if (!bound.canRun || bound.check != null || bound.target != null || bound.pricing != null)
                askedActions.add(bound);
        }
        hasAnalysis = true;
        return true;
    }

    public boolean hasAnalysis() {
        return hasAnalysis;
    }

    public void forgetAnalysis() {
        facts.clear();
        actions.clear();
        askedActions.clear();
        hasAnalysis = false;
    }

    /** Returns false if a fact's new value can only rule plans out, and the facts alone decide which is cheapest. */
    public boolean mayGainFrom(Fact fact, int code) {
        return !(fact instanceof Flag flag) || !askedActions.isEmpty() || preparation.canHelp(flag, code != 0);
    }

    public boolean dependsOn(Fact fact) {
        return facts.get(fact.index());
    }

    public boolean canUse(Action action) {
        return actions.get(action.index());
    }
}
