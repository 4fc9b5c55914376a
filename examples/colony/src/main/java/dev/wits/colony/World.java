package dev.wits.colony;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** The map, the time of day and what happens by itself. It knows nothing of Wits. */
final class World {
    /** A second is a minute on the colony's clock. */
    static final int DAY_SECONDS = 24 * 60;

    enum Shift {
        WORK,
        LEISURE,
        NIGHT
    }

    final Random random;
    final List<Item> items;
    final List<Colonist> colonists = new ArrayList<>();
    final Map<String, List<Thing>> things = new LinkedHashMap<>();
    private int thingsMade;
    private double seconds;

    World(long seed) {
        random = new Random(seed);
        items = Item.generate(random);
        for (Item item : items) {
            if (!item.isGathered()) continue;
            scatter(item.source, 12, 22, 32);
            any(item.source).fenced = true;
        }
        for (String bench : Item.BENCHES) scatter(bench, 6, 9, 14);
        scatter("stockpile", 4, 6, 12);
        scatter("bed", 28, 3, 8);
        scatter("wall", 48, 18, 18);
        scatter("hall", 1, 0, 0);
        for (Item item : items) any("stockpile").add(item, item.quota / 2);
        for (int number = 1; number <= 30; number++) {
            Thing bed = any("bed");
            Colonist colonist = new Colonist(number, bed.x, bed.y);
            colonist.food = 50 + random.nextInt(50);
            colonist.rest = 70 + random.nextInt(30);
            for (Item item : items) colonist.likings.put(item, 45 + random.nextInt(15));
            colonists.add(colonist);
        }
    }

    List<Thing> all(String kind) {
        return things.computeIfAbsent(kind, none -> new ArrayList<>());
    }

    Thing any(String kind) {
        return any(all(kind));
    }

    <T> T any(List<T> among) {
        return among.get(random.nextInt(among.size()));
    }

    /** Puts new things in a ring around the middle of the map, and returns the last. */
    Thing scatter(String kind, int count, double nearest, double farthest) {
        double first = random.nextDouble();
        for (int i = 0; i < count; i++) {
            double angle = (first + (double) i / count) * 2 * Math.PI;
            double radius = nearest + random.nextDouble() * (farthest - nearest);
            all(kind)
                    .add(new Thing(kind, ++thingsMade, radius * StrictMath.cos(angle), radius * StrictMath.sin(angle)));
        }
        return all(kind).get(all(kind).size() - 1);
    }

    boolean isShortOf(Item item) {
        return all("stockpile").stream().mapToInt(pile -> pile.count(item)).sum() < item.quota;
    }

    boolean isRaided() {
        return !all("raider").isEmpty();
    }

    /** Returns the hour of the day, which begins at six. */
    int hour() {
        return (6 + (int) (seconds / 60)) % 24;
    }

    Shift shift() {
        return hour() < 6 || hour() >= 22 ? Shift.NIGHT : hour() < 19 ? Shift.WORK : Shift.LEISURE;
    }

    void update(double delta) {
        seconds += delta;
        for (Colonist colonist : colonists) colonist.update(delta);
        all("raider").removeIf(raider -> raider.health <= 0);
        for (Thing raider : all("raider")) raider.approach(any("hall"), 4, 0.7 * delta);
    }

    void regrow() {
        for (Item item : items) if (item.isGathered()) any(item.source).health = 3;
    }

    /** Sells a ware from a stockpile. The trader asks nobody, so this can take what a colonist is coming for. */
    void trade() {
        Item ware = any(items);
        Thing pile = any("stockpile");
        if (!ware.equals(Item.MEAL)) pile.add(ware, -Math.min(2, pile.count(ware)));
    }

    void dropCrate() {
        scatter("crate", 1, 15, 30).add(any(items), 2);
    }

    void raid() {
        for (int i = 0; i < 6; i++) {
            scatter("raider", 1, 30, 34).health = 8;
            any("wall").health = 1;
        }
    }
}
