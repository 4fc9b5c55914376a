package dev.wits.colony;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** A kind of goods, with its recipe. */
final class Item {
    record Amount(Item item, int count) {}

    static final Item WOOD = new Item("wood", "tree", List.of(), 30);
    static final Item STONE = new Item("stone", "rock", List.of(), 30);
    static final Item ORE = new Item("ore", "vein", List.of(), 30);
    static final Item GRAIN = new Item("grain", "field", List.of(), 40);
    static final Item MEAL = new Item("meal", "stove", List.of(new Amount(GRAIN, 2)), 30);
    static final List<String> BENCHES = List.of("stove", "forge", "lathe", "loom");

    final String name;

    /** The kind of deposit or bench at which it is made. */
    final String source;

    /** None for what is gathered. */
    final List<Amount> ingredients;

    /** How many the colony wants in stock. */
    final int quota;

    private Item(String name, String source, List<Amount> ingredients, int quota) {
        this.name = name;
        this.source = source;
        this.ingredients = ingredients;
        this.quota = quota;
    }

    /** Returns the items above and twelve wares, each made of two materials or earlier wares. */
    static List<Item> generate(Random random) {
        List<Item> items = new ArrayList<>(List.of(WOOD, STONE, ORE));
        for (String ware : "plank brick ingot nail rope pot wheel tool chair lamp cart clock".split(" ", -1)) {
            List<Item> earlier = new ArrayList<>(items.subList(0, Math.min(items.size(), 8)));
            Collections.shuffle(earlier, random);
            List<Amount> ingredients =
                    List.of(new Amount(earlier.get(0), 1), new Amount(earlier.get(1), 1 + random.nextInt(2)));
            items.add(new Item(ware, BENCHES.get(1 + random.nextInt(3)), ingredients, 6));
        }
        items.addAll(List.of(GRAIN, MEAL));
        return items;
    }

    boolean isGathered() {
        return ingredients.isEmpty();
    }

    @Override
    public String toString() {
        return name;
    }
}
