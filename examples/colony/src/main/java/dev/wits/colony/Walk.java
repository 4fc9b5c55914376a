package dev.wits.colony;

import dev.wits.behaviour.Behaviour;
import dev.wits.behaviour.Run;
import dev.wits.behaviour.Status;

/** The mover: a straight line, which a fence can end. */
final class Walk implements Behaviour<Colonist> {
    /** In metres a second. */
    static final double SPEED = 2;

    @Override
    public Status start(Run<Colonist> run) {
        return perform(run, 0);
    }

    @Override
    public Status perform(Run<Colonist> run, double deltaSeconds) {
        Thing target = run.target(Thing.class);
        if (target.fenced && run.actor().distanceTo(target) < 3) return Status.FAILURE;
        return run.actor().approach(target, run.range(), SPEED * deltaSeconds) ? Status.SUCCESS : Status.RUNNING;
    }
}
