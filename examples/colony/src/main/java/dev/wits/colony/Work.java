package dev.wits.colony;

import dev.wits.behaviour.Behaviour;
import dev.wits.behaviour.Ending;
import dev.wits.behaviour.Run;
import dev.wits.behaviour.Status;
import java.util.function.BiConsumer;

/** Takes some seconds, and changes the world only if it gets to the end. */
record Work(double seconds, BiConsumer<Colonist, Thing> result) implements Behaviour<Colonist> {
    @Override
    public Status start(Run<Colonist> run) {
        return run.succeedAfter(seconds);
    }

    @Override
    public void stop(Run<Colonist> run, Ending ending) {
        if (ending == Ending.SUCCESS) result.accept(run.actor(), run.target(Thing.class));
    }
}
