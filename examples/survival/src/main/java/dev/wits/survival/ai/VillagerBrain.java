package dev.wits.survival.ai;

import dev.wits.agent.Brain;
import dev.wits.agent.BrainBuilder;
import dev.wits.agent.Discovery;
import dev.wits.domain.Domain;
import dev.wits.survival.world.Good;
import dev.wits.survival.world.Villager;
import dev.wits.tree.Tree;

/** Ties the names in the villagers' domain to the game's code. All villagers share the one brain. */
final class VillagerBrain {
    private VillagerBrain() {}

    static Brain<Villager> of(Domain domain, Discovery<Villager> discovery, Tree<Villager> fight) {
        BrainBuilder<Villager> brain = Brain.<Villager>of(domain).named("villager");

        // What it knows: its own body and pack, and whatever it discovers around it.
        brain.sense(domain.flag("hungry"), Villager::isHungry)
                .sense(domain.flag("starving"), Villager::isStarving)
                .sense(domain.flag("thirsty"), Villager::isThirsty)
                .sense(domain.flag("dehydrated"), Villager::isDehydrated)
                .sense(domain.flag("badly_hurt"), Villager::isBadlyHurt)
                .sense(domain.flag("safe"), Villager::isSafe)
                .sense(domain.flag("has_spear"), Villager::hasSpear);
        for (Good good : Good.values()) {
            brain.sense(GeneratedActions.carried(domain, good), villager -> villager.count(good));
        }
        brain.discovery(discovery).observeEvery(0.2);

        // Who does the chores: one villager is enough for the fire, and two for the woodpile.
        brain.subject("TendFire", Targets.FIRE.claimed()).subject("StockCamp", Targets.WOODPILE.claimed(2));

        // Where each action takes place, how to get there, and what the walk costs.
        brain.target("Harvest", Targets.SOURCE)
                .target("PickUp", Targets.ITEM)
                .target("Drink", Targets.SPRING)
                .target("CookMeat", Targets.FIRE)
                .target("FeedFire", Targets.FIRE)
                .target("StackWood", Targets.WOODPILE)
                .target("TakeWood", Targets.WOODPILE)
                .target("SitByFire", Targets.SEAT)
                .target("Attack", Targets.THREAT)
                .mover(new Moves.Walk())
                .carry(Travel::placeOf)
                .pathCost("travel", Travel::destination, Travel::seconds);

        // What carries each action out. Given `X::new`, each villager gets its own; given `new X()`, they share one.
        return brain.behaviour("Harvest", Abilities.Harvest::new)
                .behaviour("PickUp", Abilities.PickUp::new)
                .behaviour("Drink", Abilities.Drink::new)
                .behaviour("CookMeat", Abilities.CookMeat::new)
                .behaviour("Eat", Abilities.Eat::new)
                .behaviour("FeedFire", Abilities.FeedFire::new)
                .behaviour("CraftSpear", Abilities.CraftSpear::new)
                .behaviour("StackWood", Abilities.StackWood::new)
                .behaviour("TakeWood", Abilities.TakeWood::new)
                .behaviour("Explore", Moves::explore)
                .behaviour("Retreat", new Moves.Retreat())
                .behaviour("Heal", new Moves.Heal())
                .behaviour("SitByFire", new Moves.Sit())
                .behaviour("Attack", fight.asBehaviour())
                .build();
    }
}
