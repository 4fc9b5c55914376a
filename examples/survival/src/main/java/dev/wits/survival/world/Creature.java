package dev.wits.survival.world;

import java.io.IOException;

/** A thing that walks, and can be wounded. */
public abstract class Creature extends Thing {
    private static final double LONG_AGO = -1000;

    private final Camp camp;
    private double fullHealth;
    private double health;
    private double lastX;
    private double lastY;
    private boolean facesWest;
    private double walkedAt = LONG_AGO;
    private double woundedAt = LONG_AGO;
    private double struckAt = LONG_AGO;

    Creature(Camp camp, Spot at, double fullHealth) {
        super(at.world, at.x, at.y);
        this.camp = camp;
        this.fullHealth = fullHealth;
        health = fullHealth;
        lastX = x;
        lastY = y;
    }

    /** Returns the camp in whose valley it lives. */
    public Camp camp() {
        return camp;
    }

    public double health() {
        return health;
    }

    public double fullHealth() {
        return fullHealth;
    }

    /** Takes health away. A creature with none left dies. */
    public void wound(double damage) {
        woundedAt = world.time();
        changeHealth(-damage);
    }

    void changeHealth(double change) {
        if (gone) return;
        health = Math.max(0, Math.min(health + change, fullHealth));
        if (health > 0) return;
        world.remove(this);
        onDeath();
    }

    abstract void onDeath();

    void hit(Creature victim, double damage) {
        face(victim);
        struckAt = world.time();
        victim.wound(damage);
    }

    /** Walks up to so many metres towards a thing, unless it is in range already, and returns whether it is now. */
    public boolean walk(Thing goal, double range, double metres) {
        double away = distanceTo(goal);
        face(goal);
        if (away <= range) return true;
        double dx = (goal.x - x) / away;
        double dy = (goal.y - y) / away;
        Thing obstacle = world.obstacleAhead(this, dx, dy);
        if (obstacle != null && obstacle != goal) {
            // Obstacles are round, so following the edge on the goal's side always leads past.
            double side = (obstacle.x - x) * dy - (obstacle.y - y) * dx >= 0 ? 1 : -1;
            double radius = distanceTo(obstacle);
            dx = side * (y - obstacle.y) / radius;
            dy = side * (obstacle.x - x) / radius;
        }
        double stride = Math.min(metres, away);
        world.move(this, x + dx * stride, y + dy * stride);
        walkedAt = world.time();
        return distanceTo(goal) <= range;
    }

    private void face(Thing other) {
        if (Math.abs(other.x - x) > 0.2) facesWest = other.x < x;
    }

    void rememberPlace() {
        lastX = x;
        lastY = y;
    }

    /** Returns where it was before the last step, so that a view can draw between steps. */
    public double lastX() {
        return lastX;
    }

    public double lastY() {
        return lastY;
    }

    public boolean facesWest() {
        return facesWest;
    }

    public boolean isWalking() {
        return world.time() - walkedAt < 0.1;
    }

    public double secondsSinceWound() {
        return world.time() - woundedAt;
    }

    public double secondsSinceStrike() {
        return world.time() - struckAt;
    }

    @Override
    void save(WorldWriter out) throws IOException {
        super.save(out);
        out.writeDouble(fullHealth);
        out.writeDouble(health);
        out.writeDouble(lastX);
        out.writeDouble(lastY);
        out.writeBoolean(facesWest);
        out.writeDouble(walkedAt);
        out.writeDouble(woundedAt);
        out.writeDouble(struckAt);
    }

    @Override
    void load(WorldReader in) throws IOException {
        super.load(in);
        fullHealth = in.readDouble();
        health = in.readDouble();
        lastX = in.readDouble();
        lastY = in.readDouble();
        facesWest = in.readBoolean();
        walkedAt = in.readDouble();
        woundedAt = in.readDouble();
        struckAt = in.readDouble();
    }

    @Override
    String state() {
        return String.valueOf(health);
    }
}
