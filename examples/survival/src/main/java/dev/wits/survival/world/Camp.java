package dev.wits.survival.world;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A fire that burns down, in a ring that monsters never cross, in the middle of a valley. It keeps the alarm. */
public final class Camp extends Thing {
    public static final double RADIUS = 4.6;
    public static final double VALLEY_WIDTH = 40;
    public static final double VALLEY_HEIGHT = 32;

    private static final double SECONDS_IN_A_LOG = 22;

    private final Woodpile woodpile;
    private final List<Villager> villagers = new ArrayList<>();
    private final List<Monster> threats = new ArrayList<>();
    private double fuel = 40;

    Camp(World world, double x, double y) {
        super(world, x, y);
        woodpile = new Woodpile(world, x + 3.9, y + 3.4);
    }

    void step(double seconds) {
        fuel = Math.max(0, fuel - seconds);
        villagers.removeIf(Thing::isGone);
        // The alarm ends farther out than it begins, so a monster on the edge of a ring does not make it flicker.
        threats.removeIf(monster -> !isNearAnyone(monster, 2 * Villager.ALERT_RING));
        for (Villager villager : villagers) {
            world.monsters().forEachWithin(villager, Villager.ALERT_RING, monster -> {
                if (!threats.contains(monster)) threats.add(monster);
            });
        }
    }

    private boolean isNearAnyone(Monster monster, double range) {
        return villagers.stream().anyMatch(villager -> villager.distanceTo(monster) <= range);
    }

    void forget(Monster dead) {
        threats.remove(dead);
    }

    void welcome(Villager villager) {
        villagers.add(villager);
    }

    public List<Villager> villagers() {
        return Collections.unmodifiableList(villagers);
    }

    /** Returns the monsters that have come into the alert ring of any of its villagers. */
    public List<Monster> threats() {
        return Collections.unmodifiableList(threats);
    }

    public boolean isAlarmed() {
        return !threats.isEmpty();
    }

    public Woodpile woodpile() {
        return woodpile;
    }

    /** Returns for how many more seconds the fire will burn. */
    public double fuel() {
        return fuel;
    }

    public boolean isFireLit() {
        return fuel > 0;
    }

    public boolean isFireLow() {
        return fuel < 20;
    }

    /** Puts a log on the fire, which also lights it. */
    public void feedFire() {
        fuel += SECONDS_IN_A_LOG;
    }

    public void putOutFire() {
        fuel = 0;
    }

    /** Returns a random place in the valley, outside the camp. */
    public Spot spotInTheWild() {
        return world.spotNear(this, RADIUS + 3, VALLEY_HEIGHT / 2 - 2);
    }

    Spot spotOnTheEdge() {
        double side = world.random().nextBoolean() ? 1 : -1;
        return world.spot(x + side * (VALLEY_WIDTH / 2 - 1), y + world.between(-12, 12));
    }

    @Override
    double clearanceFor(Creature walker) {
        return walker instanceof Villager ? 1.1 : RADIUS + 0.4;
    }

    @Override
    void save(WorldWriter out) throws IOException {
        super.save(out);
        out.writeDouble(fuel);
        out.writeThings(villagers);
        out.writeThings(threats);
    }

    @Override
    void load(WorldReader in) throws IOException {
        super.load(in);
        fuel = in.readDouble();
        villagers.addAll(in.readThings(Villager.class));
        threats.addAll(in.readThings(Monster.class));
    }

    @Override
    String state() {
        return fuel + " " + threats.size();
    }
}
