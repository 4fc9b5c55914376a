package dev.wits.survival.world;

import java.io.IOException;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Anything with a place in the world. Distances are in metres, and y points north. */
public abstract class Thing {
    final World world;
    private final int id;
    double x;
    double y;
    boolean gone;
    private @Nullable Object userData;

    Thing(World world, double x, double y) {
        this.world = world;
        this.id = world.nextId();
        this.x = Math.max(1, Math.min(x, world.width() - 1));
        this.y = Math.max(1, Math.min(y, world.height() - 2));
    }

    public World world() {
        return world;
    }

    /** Returns a number that nothing else in its world has. */
    public int id() {
        return id;
    }

    public double x() {
        return x;
    }

    public double y() {
        return y;
    }

    /** Returns whether it has left the world: dead, picked up or rotten. */
    public boolean isGone() {
        return gone;
    }

    /** Returns what the code outside the world has attached to it. That is not saved. */
    public @Nullable Object userData() {
        return userData;
    }

    public void setUserData(@Nullable Object data) {
        userData = data;
    }

    public double distanceTo(Thing other) {
        return Math.sqrt(squaredDistanceTo(other));
    }

    double squaredDistanceTo(Thing other) {
        return (other.x - x) * (other.x - x) + (other.y - y) * (other.y - y);
    }

    /** Returns how wide a berth a walker must give it. */
    double clearanceFor(Creature walker) {
        return 0;
    }

    /** Writes all about it that changes. */
    void save(WorldWriter out) throws IOException {
        out.writeDouble(x);
        out.writeDouble(y);
        out.writeBoolean(gone);
    }

    void load(WorldReader in) throws IOException {
        x = in.readDouble();
        y = in.readDouble();
        gone = in.readBoolean();
    }

    /** Returns whatever about it changes, besides its place, for the world's digest. */
    String state() {
        return "";
    }

    /** Names it in logs and tools, where it shows as a step's target. */
    @Override
    public String toString() {
        return getClass().getSimpleName().toLowerCase(Locale.ROOT);
    }
}
