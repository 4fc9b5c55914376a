package dev.wits.internal.tree;

import dev.wits.internal.runtime.TimerQueue;
import dev.wits.time.nanos.Durations;
import dev.wits.tree.Service;
import dev.wits.tree.ServiceCall;

/** Runs a {@link Service} on entry and then on a timer. */
final class ServiceStep extends Step {
    private final ServiceCall<Object> call;
    private final long everyNanos;

    @SuppressWarnings("unchecked") // Node.service has checked that the service takes the instance's actor.
    ServiceStep(Compiler compiler, ServiceCall<?> call) {
        super(compiler, 1, 0, call.name(), call.arguments(), ", service '" + call.name() + "'");
        this.call = (ServiceCall<Object>) call;
        everyNanos = Durations.toNanos(call.everySeconds());
    }

    @Override
    int enter(Machine machine) {
        run(machine);
        if (call.deviationSeconds() > 0) setVariedTimer(machine);
        else machine.setTimer(this, OWN_TIMER, everyNanos, everyNanos);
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
        machine.setTimer(this, OWN_TIMER, delay, TimerQueue.ONCE);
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
    long periodNanos(int which) {
        return call.deviationSeconds() > 0 ? TimerQueue.ONCE : everyNanos;
    }
}
