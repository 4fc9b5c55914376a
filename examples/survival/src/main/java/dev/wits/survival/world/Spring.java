package dev.wits.survival.world;

/** A pool that never runs dry. */
public final class Spring extends Thing {
    public static final double RADIUS = 1.7;

    Spring(Spot at) {
        super(at.world, at.x, at.y);
    }

    @Override
    double clearanceFor(Creature walker) {
        return RADIUS;
    }
}
