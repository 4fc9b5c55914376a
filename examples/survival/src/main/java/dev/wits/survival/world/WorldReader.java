package dev.wits.survival.world;

import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads what a {@link WorldWriter} wrote, into a new world, and then finds that world's things by their ids. */
public final class WorldReader extends DataInputStream {
    /** Far beyond the largest layout. It bounds what the grids take. */
    private static final double MOST_METRES = 4000;

    private final World world;
    private final Map<Integer, Thing> byId = new HashMap<>();

    /** Reads a world, and nothing after it. */
    public WorldReader(InputStream in) throws IOException {
        super(in);
        world = new World(readSide(), readSide(), 0);
        List<Thing> all = new ArrayList<>();
        for (int left = readInt(); left > 0; left--) all.add(readOrigin());
        for (Thing thing : all) thing.load(this);
        world.load(this);
    }

    public World world() {
        return world;
    }

    /** Returns the thing with an id, even one that is no longer in the world, or null if the save has none. */
    public @Nullable Thing thing(int id) {
        return byId.get(id);
    }

    private double readSide() throws IOException {
        double metres = readDouble();
        if (metres >= 1 && metres <= MOST_METRES) return metres;
        throw new IOException("its world has a side of " + metres + " metres");
    }

    private Thing readOrigin() throws IOException {
        String kind = readUTF();
        int id = readInt();
        switch (kind) {
            case "Camp" -> {
                Camp camp = make(id, at -> new Camp(world, at.x, at.y));
                byId.put(camp.woodpile().id(), camp.woodpile());
                return camp;
            }
            case "Woodpile" -> {
                return find(id, Woodpile.class);
            }
            case "Villager" -> {
                Camp camp = readThing(Camp.class);
                int number = readInt();
                String name = readUTF();
                Spot seat = make(readInt(), at -> world.spot(at.x, at.y));
                seat.x = readDouble();
                seat.y = readDouble();
                return make(id, at -> new Villager(number, name, camp, seat));
            }
            case "Deer", "Monster" -> {
                Camp camp = readThing(Camp.class);
                return make(id, at -> kind.equals("Deer") ? new Deer(camp, at) : new Monster(camp, at));
            }
            case "Deposit" -> {
                Resource resource = readName(Resource.class);
                return make(id, at -> new Deposit(resource, at));
            }
            case "Item" -> {
                Good good = readName(Good.class);
                return make(id, at -> new Item(good, at));
            }
            case "Grave" -> {
                String name = readUTF();
                return make(id, at -> new Grave(name, at));
            }
            case "Spring" -> {
                return make(id, Spring::new);
            }
            case "Spot" -> {
                // A seat was made with its villager.
                return byId.containsKey(id) ? find(id, Spot.class) : make(id, at -> world.spot(at.x, at.y));
            }
            default -> throw new IOException("it has a thing of the unknown kind '" + kind + "'");
        }
    }

    /** Makes a thing with that id, anywhere: its place is read with all else that changes. */
    private <T extends Thing> T make(int id, Function<Spot, T> maker) {
        Spot anywhere = world.spot(0, 0);
        world.giveNext(id);
        T thing = maker.apply(anywhere);
        byId.put(id, thing);
        return thing;
    }

    <T extends Thing> T readThing(Class<T> kind) throws IOException {
        return find(readInt(), kind);
    }

    private <T extends Thing> T find(int id, Class<T> kind) throws IOException {
        Thing thing = byId.get(id);
        if (kind.isInstance(thing)) return kind.cast(thing);
        throw new IOException("it has no " + kind.getSimpleName() + " with the id " + id);
    }

    <T extends Thing> List<T> readThings(Class<T> kind) throws IOException {
        List<T> things = new ArrayList<>();
        for (int left = readInt(); left > 0; left--) things.add(readThing(kind));
        return things;
    }

    <E extends Enum<E>> E readName(Class<E> kind) throws IOException {
        String name = readUTF();
        try {
            return Enum.valueOf(kind, name);
        } catch (IllegalArgumentException unknown) {
            throw new IOException("it has the unknown " + kind.getSimpleName() + " '" + name + "'", unknown);
        }
    }
}
