package dev.wits.survival.ai;

import dev.wits.agent.Inquiry;
import dev.wits.domain.Action;
import dev.wits.survival.world.Thing;
import dev.wits.survival.world.Villager;

/**
 * The {@code travel} cost model. The planner may run on another thread, so it gets numbers and never game objects: where
 * the villager starts, and where each action would take place.
 */
final class Travel {
    private static final double[] NO_WALK = {};

    private Travel() {}

    static double[] placeOf(Thing thing) {
        return new double[] {thing.x(), thing.y()};
    }

    static double[] destination(Inquiry<Villager> ask) {
        // The wood to pick up may not exist yet. It will lie wherever the tree is felled.
        return ask.hasTarget() ? placeOf(ask.target(Thing.class)) : NO_WALK;
    }

    /** Returns a step's seconds of work and of walking, and moves the planned position on. */
    static double seconds(Action action, double[] destination, double[] position) {
        if (destination.length == 0) return action.cost();
        double east = destination[0] - position[0];
        double north = destination[1] - position[1];
        position[0] = destination[0];
        position[1] = destination[1];
        return action.cost() + Math.sqrt(east * east + north * north) / Villager.WALKING_SPEED;
    }
}
