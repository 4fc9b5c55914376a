package dev.wits.survival.world;

import java.io.IOException;
import java.util.List;

/** A tree or a rock, which comes back some time after its harvest. */
public final class Deposit extends Thing implements Source {
    private static final double REGROW_SECONDS = 30;

    private final Resource resource;
    private double ripeAt;

    Deposit(Resource resource, Spot at) {
        super(at.world, at.x, at.y);
        this.resource = resource;
    }

    @Override
    public Resource resource() {
        return resource;
    }

    @Override
    public boolean isRipe() {
        return world.time() >= ripeAt;
    }

    /** Returns how far it has come back, from 0 to 1. */
    public double growth() {
        return Math.min(1, 1 - (ripeAt - world.time()) / REGROW_SECONDS);
    }

    @Override
    public List<Item> harvest() {
        ripeAt = world.time() + REGROW_SECONDS;
        return world.dropHarvest(resource, this);
    }

    @Override
    void save(WorldWriter out) throws IOException {
        super.save(out);
        out.writeDouble(ripeAt);
    }

    @Override
    void load(WorldReader in) throws IOException {
        super.load(in);
        ripeAt = in.readDouble();
    }

    @Override
    String state() {
        return String.valueOf(ripeAt);
    }

    @Override
    public String toString() {
        return resource.toString();
    }
}
