package dev.wits.planner;

import dev.wits.domain.Action;
import dev.wits.domain.Choice;
import dev.wits.domain.Condition;
import dev.wits.domain.CostModel;
import dev.wits.domain.Counter;
import dev.wits.domain.Domain;
import dev.wits.domain.Fact;
import dev.wits.domain.Flag;
import dev.wits.domain.WorldState;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Seeded domains as games write them: recipes with tools, money, places and circles of conversion. Each has one goal. */
public final class Economies {
    private final Random random;
    private final Domain.Builder builder = Domain.builder();
    private final List<Counter> items = new ArrayList<>();
    private final List<Condition> tools = new ArrayList<>();
    private final CostModel walk = CostModel.fromGame("walk");
    private final Choice<String> place;
    private final int places;

    private Economies(long seed, int places) {
        this.places = places;
        random = new Random(seed * 0x9E3779B97F4A7C15L);
        place = builder.choice(
                "place", IntStream.range(0, places).mapToObj(i -> "p" + i).toArray(String[]::new));
        for (int to = 0; places > 1 && to < places; to++) {
            Action.Builder go = builder.action("Go" + to)
                    .cost(2 + random.nextInt(6))
                    .costModel(walk)
                    .effects(place.set("p" + to));
            if (seed % 2 == 0) go.requires(place.is("p" + (to + 1) % places));
        }
    }

    /** Small enough for Dijkstra's algorithm. Its counters are so tight that some starts have no plan. */
    static Domain small(long seed) {
        return new Economies(seed, 1 + (int) (seed % 3) / 2).recipes(2, 5, 3, 8, 2);
    }

    /** Every item can be made from any start. */
    public static Domain large(long seed) {
        return new Economies(seed, 1 + (int) (seed % 3) * 2).recipes(8, 48, 64, 100_000, 3);
    }

    private Domain recipes(int raw, int count, int most, int mostGold, int largestInput) {
        Counter gold = builder.counter("gold", 0, mostGold);
        for (int i = 0; i < count; i++) {
            Counter item = builder.counter("item" + i, 0, most);
            if (i < raw) gather(item, i);
            else
                for (int recipe = random.nextInt(2); recipe >= 0; recipe--)
                    craft(item, recipe, Math.max(raw, i / raw * raw), largestInput);
            items.add(item);
            if (i % 3 == 1 && i < raw) makeTool(i);
            if (random.nextInt(3) > 0) continue;
            int price = 1 + random.nextInt(2 + i);
            somewhere("Sell" + i, 1).effects(item.subtract(1), gold.add(price));
            if (random.nextBoolean())
                somewhere("Buy" + i, 1).effects(item.add(1), gold.subtract(price + random.nextInt(4)));
        }
        builder.goal("Goal")
                .wants(
                        items.get(count - 1).atLeast(1),
                        items.get(raw + random.nextInt(count - raw)).atLeast(1));
        return builder.build();
    }

    private void gather(Counter item, int number) {
        Action.Builder slowly = somewhere("Gather" + number, 4 + random.nextInt(4))
                .costModel(walk)
                .effects(item.add(1));
        if (!tools.isEmpty()) slowly.requires(tools.get(tools.size() - 1));
    }

    /** A tool is made of the items so far, opens the later ones, and quickens one of its own materials. */
    private void makeTool(int number) {
        Flag tool = builder.flag("tool" + number);
        somewhere("Forge" + number, 2)
                .effects(
                        tool.set(),
                        items.get(number).subtract(2),
                        items.get(number - 1).subtract(1));
        somewhere("Quickly" + number, 1)
                .costModel(walk)
                .requires(tool.isTrue())
                .effects(items.get(number).add(1));
        tools.add(tool.isTrue());
    }

    private void craft(Counter item, int recipe, int below, int largestInput) {
        int first = random.nextInt(below);
        int second = random.nextInt(below);
        int amount = 1 + random.nextInt(largestInput);
        int yield = 1 + random.nextInt(largestInput);
        Action.Builder make = somewhere("Make_" + item + "_" + recipe, 1 + random.nextInt(3));
        make.effects(items.get(first).subtract(amount), item.add(yield));
        if (second != first && random.nextBoolean())
            make.effects(items.get(second).subtract(1));
        else
            somewhere("Undo_" + item + "_" + recipe, 1).effects(items.get(first).add(amount), item.subtract(yield));
    }

    private Action.Builder somewhere(String name, int cost) {
        return builder.action(name).cost(cost).requires(place.is("p" + random.nextInt(places)));
    }

    /** Returns a request with some stock and, by its number, declared costs, costs from the game or path costs. */
    static PlanRequest request(Domain domain, int number) {
        Random random = new Random(number);
        WorldState start = domain.start();
        for (Fact fact : domain.facts()) {
            if (random.nextInt(5) == 0) start.setCode(fact, random.nextInt(Math.min(3, fact.max()) + 1));
        }
        PlanRequest request = new PlanRequest(start, domain.goal("Goal"));
        for (Action action : domain.actions()) {
            if (number % 3 == 0 || !action.isCostFromGame()) continue;
            if (number % 3 == 1) request.cost(action, action.cost() * (1 + 2 * random.nextDouble()));
            else request.carry(0).pathCost(action, Economies::walk, 5 * random.nextInt(2));
        }
        return request;
    }

    private static double walk(Action action, double[] target, double[] position) {
        double distance = Math.abs(target[0] - position[0]);
        position[0] = target[0];
        return action.cost() + distance;
    }

    /**
     * A merchant who can work for a house, in hundreds of steps, or trade for it in a few trips. Only a search of some length finds
     * the trade, and none proves it.
     */
    public static Domain.Builder merchant() {
        Domain.Builder world = Domain.builder();
        Counter gold = world.counter("gold", 0, 1_000_000, 2_000);
        Choice<String> town = world.choice("town", "a", "b", "c", "d");
        Flag house = world.flag("house");
        Random random = new Random(3);
        for (String name : town.values())
            world.action("Go_" + name).behaviour("Act").cost(9).effects(town.set(name));
        for (int good = 0; good < 5; good++) {
            Counter stock = world.counter("good" + good, 0, 10);
            for (String name : town.values()) {
                int price = (10 + random.nextInt(20)) << good;
                world.action("Buy" + good + name)
                        .behaviour("Act")
                        .requires(town.is(name))
                        .effects(gold.subtract(price), stock.add(1));
                world.action("Sell" + good + name)
                        .behaviour("Act")
                        .requires(town.is(name))
                        .effects(gold.add(price - 1), stock.subtract(1));
            }
        }
        world.action("Work").behaviour("Act").cost(8).effects(gold.add(17));
        world.action("BuyHouse").behaviour("Act").effects(gold.subtract(8_000), house.set());
        world.goal("Goal").wants(house.isTrue()).priority(10);
        return world;
    }
}
