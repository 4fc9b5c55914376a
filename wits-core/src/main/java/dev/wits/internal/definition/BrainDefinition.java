package dev.wits.internal.definition;

import dev.wits.planner.Planner;

/** What the runtime reads of a brain. */
public abstract class BrainDefinition {
    public final Planner planner;
    public final Bindings bindings;

    protected BrainDefinition(Planner planner, Bindings bindings) {
        this.planner = planner;
        this.bindings = bindings;
    }

    public static BrainDefinition of(Object brain) {
        if (brain instanceof BrainDefinition definition) return definition;
        throw new IllegalArgumentException("a brain must come from Brain.of(...).build()");
    }
}
