package dev.wits.survival.world;

import java.io.IOException;

/** A camp's stock of wood. */
public final class Woodpile extends Thing {
    private int logs;

    Woodpile(World world, double x, double y) {
        super(world, x, y);
    }

    public int logs() {
        return logs;
    }

    /** Adds logs or, with a negative count, takes them. */
    public void add(int count) {
        logs += count;
    }

    @Override
    void save(WorldWriter out) throws IOException {
        super.save(out);
        out.writeInt(logs);
    }

    @Override
    void load(WorldReader in) throws IOException {
        super.load(in);
        logs = in.readInt();
    }

    @Override
    String state() {
        return String.valueOf(logs);
    }
}
