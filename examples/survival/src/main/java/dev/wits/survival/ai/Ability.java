package dev.wits.survival.ai;

import dev.wits.behaviour.Behaviour;
import dev.wits.behaviour.Ending;
import dev.wits.behaviour.Run;
import dev.wits.behaviour.Saveable;
import dev.wits.behaviour.StateReader;
import dev.wits.behaviour.StateWriter;
import dev.wits.behaviour.Status;
import dev.wits.survival.world.Thing;
import dev.wits.survival.world.Villager;
import dev.wits.survival.world.Villager.Pose;

/**
 * Work that takes the action's {@code seconds}. An action only predicts; its ability changes the world. It checks the
 * world as it goes and changes it only at the very end, so it can be cancelled at any moment and nothing is lost.
 */
abstract class Ability implements Behaviour<Villager>, Saveable {
    private final Pose pose;
    private double secondsWorked;

    Ability(Pose pose) {
        this.pose = pose;
    }

    /** Asks the world, not the facts, which may be a moment old. */
    boolean isPossible(Villager villager, Run<Villager> run) {
        return true;
    }

    abstract void complete(Villager villager, Run<Villager> run);

    @Override
    public final Status start(Run<Villager> run) {
        secondsWorked = 0;
        return perform(run, 0);
    }

    @Override
    public final Status perform(Run<Villager> run, double deltaSeconds) {
        Villager villager = run.actor();
        if (!isPossible(villager, run)) return Status.FAILURE;

        // Wits brought the villager here, but a deer runs on and a crowd jostles.
        boolean inRange = !run.hasTarget()
                || villager.walk(run.target(Thing.class), run.range(), villager.speed() * deltaSeconds);
        if (inRange) secondsWorked += deltaSeconds;

        double seconds = run.number("seconds");
        if (secondsWorked < seconds) {
            villager.show(pose, secondsWorked / seconds);
            return Status.RUNNING;
        }
        complete(villager, run);
        return Status.SUCCESS;
    }

    @Override
    public final void stop(Run<Villager> run, Ending ending) {
        run.actor().show(Pose.STANDING, 0);
    }

    @Override
    public final void save(StateWriter out) {
        out.writeDouble(secondsWorked);
    }

    @Override
    public final void restore(StateReader in) {
        secondsWorked = in.readDouble();
    }
}
