package dev.wits.survival.view;

import dev.wits.agent.Agent;
import dev.wits.agent.Plan;
import dev.wits.survival.world.Monster;
import dev.wits.survival.world.Villager;
import java.util.Map;

/** What a villager is doing and why, in a player's words, read from its agent's plan. */
record PlanCaption(String what, String why, int colour) {
    private static final int GREY = 0x8a93a3ff;

    private static final Map<String, String> DOING = Map.ofEntries(
            Map.entry("Harvest:tree", "Chopping"),
            Map.entry("Harvest:rock", "Mining"),
            Map.entry("Harvest:deer", "Hunting"),
            Map.entry("PickUp:wood", "Getting wood"),
            Map.entry("PickUp:stone", "Getting stone"),
            Map.entry("PickUp:raw_meat", "Getting meat"),
            Map.entry("TakeWood", "Getting wood"),
            Map.entry("StackWood", "Stacking wood"),
            Map.entry("FeedFire", "Feeding the fire"),
            Map.entry("CookMeat", "Cooking"),
            Map.entry("EatCookedMeat", "Eating"),
            Map.entry("EatRawMeat", "Eating raw"),
            Map.entry("Drink", "Drinking"),
            Map.entry("CraftSpear", "Crafting"),
            Map.entry("Attack", "Fighting"),
            Map.entry("Retreat", "Fleeing"),
            Map.entry("Heal", "Healing"),
            Map.entry("Explore", "Searching"),
            Map.entry("SitByFire", "Resting"));

    private static final Map<String, String> ON_THE_WAY =
            Map.of("CookMeat", "Off to cook", "Drink", "Off to drink", "SitByFire", "Going home", "Attack", "Charging");

    /** An action or a goal that someone has added to the files goes by its own name. */
    static PlanCaption of(Agent<Villager> agent) {
        Plan plan = agent.currentPlan().orElse(null);
        if (plan == null) return new PlanCaption("Thinking", "", GREY);
        String step = plan.step().name();
        String doing = DOING.getOrDefault(step, step);
        String goal = plan.goal().name();
        boolean farOff = plan.target().orElse(null) instanceof Monster it && it.distanceTo(agent.actor()) > 3;
        String what = plan.moving() || farOff ? ON_THE_WAY.getOrDefault(step, doing) : doing;
        return new PlanCaption(what, why(goal, agent.actor()), colourOf(goal));
    }

    private static String why(String goal, Villager villager) {
        return switch (goal) {
            case "Recover" -> "badly hurt!";
            case "QuenchThirst" -> villager.isDehydrated() ? "parched!" : "thirsty";
            case "SatisfyHunger" -> villager.isStarving() ? "starving!" : "hungry";
            case "Defend" -> "monster!";
            case "TendFire" -> villager.camp().isFireLit() ? "fire is low" : "fire is out";
            case "CraftWeapon" -> "needs a spear";
            case "StockCamp" -> "for the camp";
            case "Rest" -> "";
            default -> goal;
        };
    }

    static int colourOf(String goal) {
        return switch (goal) {
            case "Recover" -> 0xd9489cff;
            case "QuenchThirst" -> 0x2f8fdcff;
            case "SatisfyHunger" -> 0xe07b1aff;
            case "Defend" -> 0xe5433aff;
            case "TendFire" -> 0xbf9410ff;
            case "CraftWeapon" -> 0x8f74dcff;
            case "StockCamp" -> 0x3a9f62ff;
            default -> GREY;
        };
    }
}
