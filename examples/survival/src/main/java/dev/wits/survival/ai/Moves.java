package dev.wits.survival.ai;

import static java.util.Objects.requireNonNull;

import dev.wits.behaviour.Behaviour;
import dev.wits.behaviour.Ending;
import dev.wits.behaviour.Run;
import dev.wits.behaviour.Saveable;
import dev.wits.behaviour.StateReader;
import dev.wits.behaviour.StateWriter;
import dev.wits.behaviour.Status;
import dev.wits.survival.world.Creature;
import dev.wits.survival.world.Tally.Statistic;
import dev.wits.survival.world.Thing;
import dev.wits.survival.world.Villager;
import dev.wits.survival.world.Villager.Pose;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** The behaviours that are not timed work: going somewhere, and staying there. */
final class Moves {
    private Moves() {}

    /** Walks for one tick, and succeeds once in range. */
    static Status approach(Creature walker, Thing goal, double range, double metres) {
        return walker.walk(goal, range, metres) ? Status.SUCCESS : Status.RUNNING;
    }

    static Behaviour<Villager> explore() {
        return new Roam<>(run -> run.actor().speed());
    }

    /** The mover, which Wits runs before any behaviour whose target has a range. A pathfinder would go here. */
    static final class Walk implements Behaviour<Villager> {
        @Override
        public Status start(Run<Villager> run) {
            return perform(run, 0);
        }

        @Override
        public Status perform(Run<Villager> run, double deltaSeconds) {
            Villager villager = run.actor();
            return approach(villager, run.target(Thing.class), run.range(), villager.speed() * deltaSeconds);
        }
    }

    /** Walks to a random place in the valley. Villagers explore with it, and deer and monsters roam. */
    static final class Roam<A extends Creature> implements Behaviour<A>, Saveable {
        private final ToDoubleFunction<Run<A>> speed;
        private @Nullable Thing destination;

        Roam(ToDoubleFunction<Run<A>> speed) {
            this.speed = speed;
        }

        @Override
        public Status start(Run<A> run) {
            destination = run.actor().camp().spotInTheWild();
            return Status.RUNNING;
        }

        @Override
        public Status perform(Run<A> run, double deltaSeconds) {
            return approach(run.actor(), requireNonNull(destination), 2, speed.applyAsDouble(run) * deltaSeconds);
        }

        @Override
        public void save(StateWriter out) {
            out.writeObject(destination);
        }

        @Override
        public void restore(StateReader in) {
            destination = in.readObject(Thing.class);
        }
    }

    static final class Retreat implements Behaviour<Villager> {
        @Override
        public Status start(Run<Villager> run) {
            run.actor().world().tally().add(Statistic.RETREATS);
            return Status.RUNNING;
        }

        @Override
        public Status perform(Run<Villager> run, double deltaSeconds) {
            Villager villager = run.actor();
            return approach(villager, villager.camp(), 2.5, villager.speed() * deltaSeconds);
        }
    }

    /** Never ends by itself. It answers {@code WAITING}, so it costs nothing until a better goal stops it. */
    static class Sit implements Behaviour<Villager> {
        @Override
        public Status start(Run<Villager> run) {
            run.actor().show(Pose.SITTING, 0);
            return Status.WAITING;
        }

        @Override
        public void stop(Run<Villager> run, Ending ending) {
            run.actor().show(Pose.STANDING, 0);
        }
    }

    /** Sits too, but has work to do each tick. */
    static final class Heal extends Sit {
        @Override
        public Status start(Run<Villager> run) {
            super.start(run);
            return Status.RUNNING;
        }

        @Override
        public Status perform(Run<Villager> run, double deltaSeconds) {
            run.actor().heal(run.number("per_second") * deltaSeconds);
            return run.actor().isBadlyHurt() ? Status.RUNNING : Status.SUCCESS;
        }
    }
}
