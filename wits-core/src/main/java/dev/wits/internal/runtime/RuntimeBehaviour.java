package dev.wits.internal.runtime;

import dev.wits.behaviour.Behaviour;
import dev.wits.behaviour.Ending;
import dev.wits.behaviour.Run;
import dev.wits.behaviour.Status;
import dev.wits.internal.save.SaveReader;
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
    private @Nullable NestedBehaviour<A> made;

    public RuntimeBehaviour(Object definition, Object... arguments) {
        this.definition = definition;
        this.arguments = List.of(arguments);
    }

    /** Returns the real behaviour behind a character's own object of game code, if it is such a one and has ever run. */
    public static @Nullable NestedBehaviour<?> behind(@Nullable Object code) {
        return code instanceof RuntimeBehaviour<?> outer ? outer.made : null;
    }

    @SuppressWarnings("unchecked") // The definition is for actors of that class.
    NestedBehaviour<A> madeBy(Factory factory) {
        if (made == null) made = (NestedBehaviour<A>) factory.make(definition, arguments);
        return made;
    }

    @Override
    public Status start(Run<A> run) {
        Status status = madeBy(run.runtime(Factory.class)).start(run);
        if (!status.isDone() && run.ticket() instanceof PostedTicket ticket) ticket.nested = made;
        return status;
    }

    @Override
    public void stop(Run<A> run, Ending ending) {
        if (made != null) made.stop(run, ending);
    }

    void saveKept(Saving saving) {
        if (made == null) return;
        saving.out.writeText(made.kind());
        made.saveKept(saving);
    }

    void restoreKept(SaveReader in, Restoring restoring) {
        if (!in.hasMore()) return;
        NestedBehaviour<A> real = madeBy(restoring.host.part(Factory.class));
        if (!in.readText().equals(real.kind()))
            throw new IllegalArgumentException("it is another kind of behaviour now");
        real.restoreKept(in, restoring);
    }
}
