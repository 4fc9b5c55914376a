package dev.wits.agent;

import dev.wits.behaviour.Behaviour;
import dev.wits.domain.Domain;
import dev.wits.internal.definition.Bindings;
import dev.wits.internal.definition.BrainDefinition;
import dev.wits.internal.runtime.RuntimeBehaviour;
import dev.wits.planner.Planner;
import java.util.function.Supplier;

/** The one kind of {@link Brain}. */
final class BuiltBrain<A> extends BrainDefinition implements Brain<A> {
    BuiltBrain(Planner planner, Bindings bindings) {
        super(planner, bindings);
    }

    @Override
    public String name() {
        return bindings.name;
    }

    @Override
    public Domain domain() {
        return planner.domain();
    }

    @Override
    public Supplier<Behaviour<A>> pursue(String goal) {
        String name = domain().goal(goal).name();
        return () -> new RuntimeBehaviour<>(this, name);
    }

    @Override
    public Supplier<Behaviour<A>> asBehaviour() {
        return () -> new RuntimeBehaviour<>(this);
    }

    @Override
    public String toString() {
        return "Brain " + name();
    }
}
