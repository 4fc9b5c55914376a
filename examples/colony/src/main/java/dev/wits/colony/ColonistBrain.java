package dev.wits.colony;

import static java.util.Objects.requireNonNull;

import dev.wits.agent.Brain;
import dev.wits.agent.BrainBuilder;
import dev.wits.agent.Inquiry;
import dev.wits.agent.Provider;
import dev.wits.agent.Target;
import dev.wits.colony.Item.Amount;
import dev.wits.colony.World.Shift;
import dev.wits.domain.Action;
import dev.wits.domain.Choice;
import dev.wits.domain.CostModel;
import dev.wits.domain.Counter;
import dev.wits.domain.Domain;
import dev.wits.domain.Flag;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** What a colonist wants and can do, one topic a method. */
final class ColonistBrain {
    private static final CostModel WALK = CostModel.fromGame("walk").atLeastActionCost();

    private final World world;
    private final Domain.Builder domain = Domain.builder();

    /** What to tell the brain once the domain is built. */
    private final List<Consumer<BrainBuilder<Colonist>>> bindings = new ArrayList<>();

    private final Map<Item, Counter> pack = new LinkedHashMap<>();
    private final Choice<Shift> shift = domain.choice("shift", Shift.values(), Shift.WORK);

    private ColonistBrain(World world) {
        this.world = world;
        for (Item item : world.items) pack.put(item, domain.counter(item.name, 0, 20));
    }

    static BrainBuilder<Colonist> of(World world) {
        ColonistBrain parts = new ColonistBrain(world);
        world.items.forEach(parts::job);
        parts.hauling();
        parts.needs();
        parts.repairs();
        parts.raids();

        BrainBuilder<Colonist> brain = Brain.<Colonist>of(parts.domain.build())
                .named("colonist")
                .mover(new Walk())
                .cost("walk", ColonistBrain::seconds)
                .sense(parts.shift, colonist -> world.shift());
        parts.pack.forEach((item, count) -> brain.sense(count, colonist -> colonist.count(item)));
        parts.bindings.forEach(binding -> binding.accept(brain));
        return brain;
    }

    /** Up to five colonists see to an item that is short. Each fetches or makes its ingredients, and so on down. */
    private void job(Item item) {
        step("Store " + item, 1, nearest("stockpile"), (colonist, pile) -> colonist.giveAll(item, pile))
                .requires(carried(item).atLeast(1))
                .effects(carried(item).set(0));
        take(item, 1);
        take(item, 2);
        if (item.isGathered()) gather(item);
        else craft(item);

        String name = "Supply " + item;
        domain.goal(name).does("Store " + item).when(shift.is(Shift.WORK));
        Target<Colonist, Item> shortage = Target.of(ask -> world.isShortOf(item) ? item : null);
        bindings.add(brain -> brain.subject(name, shortage.claimed(5))
                .priority(name, ask -> ask.actor().likings.getOrDefault(item, 0)));
    }

    private void take(Item item, int count) {
        String name = "Take " + count + " " + item;
        Target<Colonist, Thing> stocked = nearest("stockpile")
                .reserved(item, count, pile -> pile.count(item))
                .lostWhen(pile -> pile.count(item) < count);
        step(name, 1, stocked, (colonist, pile) -> pile.give(item, count, colonist))
                .effects(carried(item).add(count));
        // Moving an item from one stockpile to another does not supply it.
        bindings.add(brain -> brain.available(name, ask -> !item.equals(ask.subject(Item.class))));
    }

    private void gather(Item item) {
        Target<Colonist, Thing> deposit = nearest(item.source).claimed().lostWhen(source -> source.health == 0);
        step("Gather " + item, 12, deposit, (colonist, source) -> {
                    source.health--;
                    colonist.add(item, 3);
                })
                .effects(carried(item).add(3));
    }

    private void craft(Item item) {
        Action.Builder craft = step("Craft " + item, 8, nearest(item.source).reserved(), (colonist, bench) -> {
            for (Amount used : item.ingredients) colonist.add(used.item(), -used.count());
            colonist.add(item, 1);
        });
        for (Amount used : item.ingredients) craft.effects(carried(used.item()).subtract(used.count()));
        craft.effects(carried(item).add(1));
    }

    /** A crate is the goal's subject, so it stays with one hauler from the ground to the stockpile. */
    private void hauling() {
        Flag laden = domain.flag("laden");
        Target<Colonist, Thing> crate = Target.nearest(
                ask -> ask.actor().crate == null ? world.all("crate") : List.of(ask.actor().crate), Thing::distanceTo);
        bindings.add(brain -> brain.subject("Haul", crate.claimed()).sense(laden, colonist -> colonist.crate != null));

        step("Lift", 2, subject(), (colonist, lifted) -> {
                    world.all("crate").remove(lifted);
                    colonist.crate = lifted;
                })
                .requires(laden.isFalse())
                .effects(laden.set());
        step("Unpack", 2, nearest("stockpile"), Colonist::unpack)
                .requires(laden.isTrue())
                .effects(laden.clear());
        domain.goal("Haul").does("Unpack").when(shift.is(Shift.WORK)).priority(55);
    }

    /** Hunger grows until it outranks work. The night sends everyone to bed, or to the floor of the hall. */
    private void needs() {
        Counter food = domain.gauge("food", 0, 100, 100);
        domain.goal("Eat").wants(food.add(20)).when(food.atMost(60));
        eat(Item.MEAL, 5, food, 50);
        eat(Item.GRAIN, 30, food, 30);

        Counter rest = domain.gauge("rest", 0, 100, 100);
        domain.goal("Sleep")
                .wants(rest.add(10))
                .when(shift.is(Shift.NIGHT), rest.atMost(90))
                .priority(70);
        step("Sleep in bed", 60, nearest("bed").claimed(), (colonist, bed) -> colonist.sleep(20))
                .effects(rest.add(20));
        step("Sleep on floor", 80, nearest("hall").within(3), (colonist, hall) -> colonist.sleep(20))
                .effects(rest.add(20));

        step("Chat", 15, nearest("hall").within(3), (colonist, hall) -> {});
        domain.goal("Relax").does("Chat").priority(1);

        bindings.add(brain -> brain.sense(food, colonist -> (int) colonist.food)
                .sense(rest, colonist -> (int) colonist.rest)
                .priorityFromFacts("Eat", facts -> 100 - facts.get(food)));
    }

    private void eat(Item item, int seconds, Counter food, int gain) {
        step("Eat " + item, seconds, nearest("hall").within(3), (colonist, hall) -> {
                    colonist.add(item, -1);
                    colonist.food = Math.min(100, colonist.food + gain);
                })
                .effects(carried(item).subtract(1), food.add(gain));
    }

    /** A goal of priority 0 is done only to order. */
    private void repairs() {
        Counter health = domain.counter("wall_health", 0, 100);
        domain.goal("Reinforce").wants(health.add(2)).priority(0);
        step("Lay stone", 5, subject(), (colonist, wall) -> {
                    colonist.add(Item.STONE, -1);
                    wall.health++;
                })
                .effects(carried(Item.STONE).subtract(1), health.add(1));
        Provider<Colonist> wallHealth = Provider.of(
                (colonist, out) -> {
                    Thing wall = out.subject(Thing.class);
                    if (wall != null && wall.kind.equals("wall")) out.set(health, wall.health);
                },
                health);
        bindings.add(
                brain -> brain.subject("Reinforce", nearest("wall").claimed()).provider(wallHealth));
    }

    /** Guards fight, two to a raider, and the others wait in the hall. */
    private void raids() {
        Flag raid = domain.flag("raid");
        Target<Colonist, Thing> raider = nearest("raider").within(2).claimed(2).lostWhen(foe -> foe.health <= 0);
        step("Strike", 1, raider, (colonist, foe) -> foe.health--);
        step("Hide", 10, nearest("hall").within(2), (colonist, hall) -> {});
        domain.goal("Fight").does("Strike").when(raid.isTrue()).priority(200);
        domain.goal("Shelter").does("Hide").when(raid.isTrue()).priority(150);
        bindings.add(brain -> brain.sense(raid, colonist -> world.isRaided()).valid("Fight", ask -> ask.actor().guard));
    }

    /** Declares an action that goes to a target, works there for some seconds, and then changes the world. */
    private Action.Builder step(
            String name, int seconds, Target<Colonist, Thing> target, BiConsumer<Colonist, Thing> result) {
        bindings.add(brain -> brain.target(name, target).behaviour(name, new Work(seconds, result)));
        return domain.action(name).cost(seconds).costModel(WALK);
    }

    private static double seconds(Inquiry<Colonist> ask) {
        double metres = ask.hasTarget() ? ask.actor().distanceTo(ask.target(Thing.class)) : 0;
        return ask.action().cost() + metres / Walk.SPEED;
    }

    private Target<Colonist, Thing> nearest(String kind) {
        return Target.<Colonist, Thing>nearest(ask -> world.all(kind), Thing::distanceTo)
                .within(1);
    }

    private static Target<Colonist, Thing> subject() {
        return Target.<Colonist, Thing>subject(Thing.class).within(1);
    }

    private Counter carried(Item item) {
        return requireNonNull(pack.get(item));
    }
}
