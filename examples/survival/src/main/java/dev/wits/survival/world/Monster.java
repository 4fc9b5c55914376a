package dev.wits.survival.world;

/** Prowls a valley and bites whoever it finds outside the camp. */
public final class Monster extends Creature {
    public static final double REACH = 2;

    private static final double BITE = 17;

    /** A larger camp gets a tougher monster. */
    Monster(Camp camp, Spot at) {
        super(camp, at, 20 + 24.0 * camp.villagers().size());
    }

    public void bite(Villager prey) {
        hit(prey, BITE);
    }

    @Override
    void onDeath() {
        world.tally().add(Tally.Statistic.MONSTERS_KILLED);
    }
}
