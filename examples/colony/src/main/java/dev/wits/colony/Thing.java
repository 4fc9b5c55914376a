package dev.wits.colony;

import java.util.LinkedHashMap;
import java.util.Map;

/** Anything on the map: a deposit, bench, stockpile, crate, bed, wall, raider or colonist. */
class Thing {
    final String kind;
    private final int number;
    final Map<Item, Integer> goods = new LinkedHashMap<>();
    double x;
    double y;

    /** A deposit's harvests, or a wall's or raider's hit points. */
    int health = 3;

    /** Whether it cannot be reached, which a colonist finds out only on coming near. */
    boolean fenced;

    Thing(String kind, int number, double x, double y) {
        this.kind = kind;
        this.number = number;
        this.x = x;
        this.y = y;
    }

    int count(Item item) {
        return goods.getOrDefault(item, 0);
    }

    void add(Item item, int count) {
        if (goods.merge(item, count, Integer::sum) < 0)
            throw new IllegalStateException(this + " has too little " + item);
    }

    void give(Item item, int count, Thing receiver) {
        add(item, -count);
        receiver.add(item, count);
    }

    void giveAll(Item item, Thing receiver) {
        give(item, count(item), receiver);
    }

    double distanceTo(Thing other) {
        return Math.sqrt((other.x - x) * (other.x - x) + (other.y - y) * (other.y - y));
    }

    /** Walks some metres toward another thing, and returns whether that is within the range. */
    boolean approach(Thing other, double range, double metres) {
        double distance = distanceTo(other);
        if (distance <= range) return true;
        double share = Math.min(1, metres / distance);
        x += (other.x - x) * share;
        y += (other.y - y) * share;
        return false;
    }

    @Override
    public String toString() {
        return kind + " " + number;
    }
}
