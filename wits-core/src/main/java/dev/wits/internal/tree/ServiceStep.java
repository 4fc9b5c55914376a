package dev.wits.internal.tree;

import dev.wits.behaviour.Arguments;
import dev.wits.behaviour.Ending;
import dev.wits.internal.runtime.TimerQueue;
import dev.wits.time.nanos.Durations;
import dev.wits.tree.Service;
import dev.wits.tree.ServiceCall;

/** Runs a {@link Service} on entry and then on a timer. */
final class ServiceStep extends Step {
    private final ServiceCall<Object> call;
    private final long everyNanos;
    private final int timerSlot;

    @SuppressWarnings("unchecked") // Node.service has checked that the service takes the instance's actor.
    ServiceStep(StepLayout layout, ServiceCall<?> call) {
        super(layout);
        this.call = (ServiceCall<Object>) call;
        everyNanos = Durations.toNanos(call.everySeconds());
        timerSlot = layout.transientSlot();
    }

    @Override
    int enter(Machine machine) {
        run(machine);
        if (call.deviationSeconds() > 0) setVariedTimer(machine);
        else machine.slots[timerSlot] = machine.schedule(everyNanos, everyNanos, token(OWN_TIMER));
        return enterChild();
    }

    @Override
    int timerFired(Machine machine, int which) {
        run(machine);
        if (call.deviationSeconds() > 0) setVariedTimer(machine);
        return suspend();
    }

    private void setVariedTimer(Machine machine) {
        long delay = Durations.toNanos(machine.vary(call.everySeconds(), call.deviationSeconds()));
        machine.slots[timerSlot] = machine.schedule(delay, TimerQueue.ONCE, token(OWN_TIMER));
    }

    private void run(Machine machine) {
        if (machine.reporter != null) machine.reporter.serviceRuns(node, call);
        try {
            call.service().run(machine.actor, machine.scope(this));
        } catch (Throwable thrown) {
            machine.report(this, thrown);
        }
    }

    @Override
    void leave(Machine machine, Ending ending) {
        machine.cancelTimer(timerSlot);
    }

    @Override
    String where() {
        return node.path() + ", service '" + call.name() + "'";
    }

    @Override
    String name() {
        return call.name();
    }

    @Override
    Arguments arguments() {
        return call.arguments();
    }
}
