package dev.wits.survival;

import dev.wits.Wits;
import dev.wits.agent.Agent;
import dev.wits.survival.ai.Minds;
import dev.wits.survival.world.Camp;
import dev.wits.survival.world.Monster;
import dev.wits.survival.world.Villager;
import dev.wits.survival.world.World;

/** A world, and the Wits runtime that moves its creatures. It knows nothing of screens. For one thread at a time. */
public final class Game implements AutoCloseable {
    /** The game time of one step, in seconds. */
    public static final double STEP = 1.0 / 30;

    private static final double SLOWEST = 0.25;
    private static final double FASTEST = 16;

    private final World world;
    private final Wits wits;
    private final Minds minds;
    private double speed = 1;
    private double secondsOwed;
    private int errors;

    /** Brings a world to life, in a runtime with these settings. */
    public Game(World world, Wits.Builder settings) {
        this.world = world;
        wits = settings.onError(this::report).build();
        minds = new Minds(wits);
        world.things().forEach(minds::added);
        world.listen(minds);
    }

    /** Takes one step. A paused runtime is still ticked, as it has posted work to run, but the world waits for it. */
    public void step() {
        world.rememberPlaces();
        if (wits.tick(STEP)) world.step(STEP);
    }

    /** Takes as many steps as fit into some real time. A machine that cannot keep up gets a slower game. */
    public void advance(double realSeconds) {
        long deadline = System.nanoTime() + 50_000_000;
        secondsOwed += Math.min(realSeconds, 0.25) * speed;
        for (; secondsOwed >= STEP; secondsOwed -= STEP) {
            if (System.nanoTime() - deadline < 0) step();
        }
    }

    /** Returns how far real time has got towards the next step, from 0 to 1. */
    public double betweenSteps() {
        return secondsOwed / STEP;
    }

    public void makeHungry(Villager villager) {
        villager.setSatiety(35);
        minds.agentOf(villager).ifPresent(Agent::refresh);
    }

    public void makeStarving(Villager villager) {
        villager.setSatiety(8);
        minds.agentOf(villager).ifPresent(Agent::refresh);
    }

    /** Lets a monster loose near a villager, on the side away from its camp. */
    public Monster sendMonster(Villager villager) {
        Camp camp = villager.camp();
        double fromCamp = Math.max(0.1, villager.distanceTo(camp));
        double scale = Math.max(Camp.RADIUS + 1, fromCamp + Villager.ALERT_RING - 0.5) / fromCamp;
        double x = camp.x() + (villager.x() - camp.x()) * scale;
        double y = camp.y() + (villager.y() - camp.y()) * scale;
        return world.addMonster(camp, world.spotNear(world.spot(x, y), 0.1, 0.3));
    }

    public void togglePause() {
        if (wits.isPaused()) wits.resume();
        else wits.pause();
    }

    /** Returns the seconds of game time in a real one. */
    public double speed() {
        return speed;
    }

    public void speedUp() {
        speed = Math.min(speed * 2, FASTEST);
    }

    public void slowDown() {
        speed = Math.max(speed / 2, SLOWEST);
    }

    public World world() {
        return world;
    }

    public Wits wits() {
        return wits;
    }

    public Minds minds() {
        return minds;
    }

    /** Returns how many exceptions the game's code has thrown inside Wits. */
    public int errors() {
        return errors;
    }

    private void report(String where, Throwable thrown) {
        errors++;
        System.getLogger(Game.class.getName()).log(System.Logger.Level.ERROR, "Exception in " + where, thrown);
    }

    @Override
    public void close() {
        wits.close();
    }
}
