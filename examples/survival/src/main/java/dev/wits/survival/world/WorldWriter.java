package dev.wits.survival.world;

import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.Set;

/** Writes a world for a {@link WorldReader}: first what makes each thing, and then all that changes. Things refer to others by id. */
public final class WorldWriter extends DataOutputStream {
    private WorldWriter(OutputStream out) {
        super(out);
    }

    /**
     * Writes a world between two steps.
     *
     * @param remembered things that a mind still refers to, among them places to walk to and things that have left the world
     */
    public static void write(World world, Collection<Thing> remembered, OutputStream to) throws IOException {
        Set<Thing> all = new LinkedHashSet<>(world.things());
        for (Camp camp : world.all(Camp.class)) all.addAll(camp.villagers());
        all.addAll(remembered);

        WorldWriter out = new WorldWriter(to);
        out.writeDouble(world.width());
        out.writeDouble(world.height());
        out.writeInt(all.size());
        for (Thing thing : all) out.writeOrigin(thing);
        for (Thing thing : all) thing.save(out);
        world.save(out);
    }

    private void writeOrigin(Thing thing) throws IOException {
        writeUTF(thing.getClass().getSimpleName());
        writeInt(thing.id());
        if (thing instanceof Creature creature) writeThing(creature.camp());
        if (thing instanceof Villager villager) {
            writeInt(villager.number());
            writeUTF(villager.name());
            writeThing(villager.seat());
            writeDouble(villager.seat().x);
            writeDouble(villager.seat().y);
        }
        if (thing instanceof Deposit deposit) writeName(deposit.resource());
        if (thing instanceof Item item) writeName(item.good());
        if (thing instanceof Grave grave) writeUTF(grave.name());
    }

    void writeThing(Thing thing) throws IOException {
        writeInt(thing.id());
    }

    void writeThings(Collection<? extends Thing> things) throws IOException {
        writeInt(things.size());
        for (Thing thing : things) writeThing(thing);
    }

    void writeName(Enum<?> constant) throws IOException {
        writeUTF(constant.name());
    }
}
