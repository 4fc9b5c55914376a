package dev.wits.survival.world;

import java.util.List;
import java.util.function.Consumer;

/** How a new world is filled. It gets a valley, with a camp and resources of its own, for every twelve villagers. */
public enum Layout {
    /** Resources and needs are drawn from the seed, and monsters come by themselves. */
    RANDOM {
        @Override
        void furnish(World world, Camp camp) {
            double turns = world.between(0, 1);
            world.add(new Spring(world.spotAround(camp, turns, world.between(9.5, 12))));
            world.add(new Spring(world.spotAround(camp, turns + world.between(0.4, 0.6), world.between(9.5, 12))));
            scatter(camp, 6, at -> world.add(new Deposit(Resource.ROCK, at)));
            scatter(camp, 22, at -> world.add(new Deposit(Resource.TREE, at)));
            scatter(camp, 6, at -> world.add(new Deer(camp, at)));
            for (Villager villager : camp.villagers()) {
                villager.setSatiety(world.between(30, 100));
                villager.setWater(world.between(35, 100));
                if (world.random().nextBoolean()) villager.giveSpear();
            }
            world.later(world.between(12, 20), Event.Kind.MONSTER_COMES, camp);
        }
    },

    /** For teaching: water in the west, wood in the north, deer in the east, stone in the south, and no monsters. */
    FIXED {
        @Override
        void furnish(World world, Camp camp) {
            world.add(new Spring(world.spot(camp.x - 10, camp.y)));
            for (int i = -2; i <= 2; i++) {
                world.add(new Deposit(Resource.TREE, world.spot(camp.x + 3 * i, camp.y + 9 - i * i * 0.3)));
            }
            for (int i = -1; i <= 1; i++) {
                world.add(new Deposit(Resource.ROCK, world.spot(camp.x + 3 * i, camp.y - 9)));
                world.add(new Deer(camp, world.spot(camp.x + 11, camp.y + 3 * i)));
            }
        }
    };

    private static final int VILLAGERS_IN_A_CAMP = 12;
    private static final List<String> NAMES =
            List.of("Ada", "Bram", "Cleo", "Dov", "Edda", "Finn", "Gwen", "Hugo", "Isla", "Joss", "Kira", "Leif");

    abstract void furnish(World world, Camp camp);

    /** Returns a world with nothing in it, for a game that is about to load another. */
    public static World empty() {
        return new World(Camp.VALLEY_WIDTH, Camp.VALLEY_HEIGHT, 0);
    }

    /** Returns a new world. */
    public World create(int villagers, long seed) {
        int camps = (villagers + VILLAGERS_IN_A_CAMP - 1) / VILLAGERS_IN_A_CAMP;
        int columns = (int) Math.ceil(Math.sqrt(camps));
        int rows = (camps + columns - 1) / columns;
        World world = new World(columns * Camp.VALLEY_WIDTH, rows * Camp.VALLEY_HEIGHT, seed);
        for (int i = 0; i < camps; i++) {
            int row = i / columns;
            Camp camp = world.add(
                    new Camp(world, (i % columns + 0.5) * Camp.VALLEY_WIDTH, (row + 0.5) * Camp.VALLEY_HEIGHT));
            world.add(camp.woodpile());
            settle(camp, (villagers + camps - 1 - i) / camps, i == 0 ? "" : " " + (i + 1));
            furnish(world, camp);
        }
        return world;
    }

    private static void settle(Camp camp, int villagers, String surname) {
        for (int i = 0; i < villagers; i++) {
            Spot seat = camp.world.spotAround(camp, (i + 0.5) / villagers, 3.1);
            camp.welcome(camp.world.add(new Villager(i, NAMES.get(i) + surname, camp, seat)));
        }
    }

    private static void scatter(Camp camp, int count, Consumer<Spot> place) {
        World world = camp.world;
        for (int placed = 0; placed < count; ) {
            Spot at = world.spot(camp.x + world.between(-18, 18), camp.y + world.between(-14.5, 13));
            boolean crowded = world.resources().nearest(at, 2.5, any -> true) != null
                    || world.resources().nearest(at, 4, Spring.class::isInstance) != null;
            if (crowded || at.distanceTo(camp) < Camp.RADIUS + 3.5) continue;
            place.accept(at);
            placed++;
        }
    }
}
