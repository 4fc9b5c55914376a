package dev.wits.internal.agent.acting;

import dev.wits.behaviour.Behaviour;
import dev.wits.behaviour.Context;
import dev.wits.behaviour.Ending;
import dev.wits.behaviour.Status;
import dev.wits.internal.runtime.BehaviourRun;
import dev.wits.internal.runtime.Host;
import java.util.function.Consumer;

/**
 * Asks a mover whether the actor is still in range, while the step's own behaviour runs. Only the mover knows, as a picker's
 * distance may be in any unit. It is in range if the mover succeeds before any time has passed.
 */
final class RangeProbe<A> extends BehaviourRun<A> {
    private final Host host;
    private final Context<A> step;
    private final Behaviour<A> mover;
    private final Consumer<Throwable> onError;

    RangeProbe(Host host, Context<A> step, Behaviour<A> mover, Consumer<Throwable> onError) {
        this.host = host;
        this.step = step;
        this.mover = mover;
        this.onError = onError;
    }

    boolean isInRange() {
        Status status = start();
        if (status == Status.RUNNING) status = takeTurn(0);
        stop(
                status == Status.SUCCESS
                        ? Ending.SUCCESS
                        : status == null || status.isDone() ? Ending.FAILURE : Ending.ABORTED);
        host.wheel().release(this);
        return status == Status.SUCCESS;
    }

    @Override
    protected Host host() {
        return host;
    }

    @Override
    public Context<A> context() {
        return step;
    }

    @Override
    protected Behaviour<A> behaviourToStart() {
        return mover;
    }

    @Override
    protected void report(Throwable thrown) {
        onError.accept(thrown);
    }

    @Override
    protected void requestTurn() {}

    @Override
    protected void fire() {}
}
