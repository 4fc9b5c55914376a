package dev.wits.internal.runtime;

import dev.wits.behaviour.Behaviour;
import dev.wits.behaviour.Ending;
import dev.wits.behaviour.Run;
import dev.wits.behaviour.Status;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A behaviour that the runtime carries out: a tree, a brain or a target as a task. Definitions know no runtime, so they give this. */
public final class RuntimeBehaviour<A> implements Behaviour<A> {
    /** Makes the real behaviour from a definition and what was given with it. */
    public interface Factory {
        Behaviour<?> make(Object definition, List<?> arguments);
    }

    private final Object definition;
    private final List<?> arguments;
    private @Nullable Behaviour<A> made;

    public RuntimeBehaviour(Object definition, Object... arguments) {
        this.definition = definition;
        this.arguments = List.of(arguments);
    }

    @Override
    @SuppressWarnings("unchecked") // The definition is for actors of that class.
    public Status start(Run<A> run) {
        if (made == null) made = (Behaviour<A>) run.runtime(Factory.class).make(definition, arguments);
        return made.start(run);
    }

    @Override
    public void stop(Run<A> run, Ending ending) {
        if (made != null) made.stop(run, ending);
    }
}
