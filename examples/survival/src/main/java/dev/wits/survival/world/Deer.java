package dev.wits.survival.world;

import java.util.List;

/** The villagers' meat. Another comes to the valley for each that is killed. */
public final class Deer extends Creature implements Source {
    private static final double RETURN_SECONDS = 12;

    Deer(Camp camp, Spot at) {
        super(camp, at, 1);
    }

    @Override
    public Resource resource() {
        return Resource.DEER;
    }

    @Override
    public boolean isRipe() {
        return !gone;
    }

    @Override
    public List<Item> harvest() {
        wound(health());
        return world.dropHarvest(resource(), this);
    }

    @Override
    void onDeath() {
        world.later(RETURN_SECONDS, Event.Kind.DEER_RETURNS, camp());
    }
}
