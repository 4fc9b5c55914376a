package dev.wits.survival.ai;

import static dev.wits.survival.world.Good.COOKED_MEAT;
import static dev.wits.survival.world.Good.RAW_MEAT;
import static dev.wits.survival.world.Good.STONE;
import static dev.wits.survival.world.Good.WOOD;

import dev.wits.agent.Step;
import dev.wits.behaviour.Run;
import dev.wits.survival.world.Good;
import dev.wits.survival.world.Item;
import dev.wits.survival.world.Source;
import dev.wits.survival.world.Tally.Statistic;
import dev.wits.survival.world.Villager;
import dev.wits.survival.world.Villager.Pose;
import dev.wits.survival.world.Woodpile;

/** What each kind of work needs, and what it does to the world. */
final class Abilities {
    private Abilities() {}

    static final class CookMeat extends Ability {
        CookMeat() {
            super(Pose.COOKING);
        }

        @Override
        boolean isPossible(Villager villager, Run<Villager> run) {
            return villager.count(RAW_MEAT) >= 1 && villager.camp().isFireLit();
        }

        @Override
        void complete(Villager villager, Run<Villager> run) {
            villager.spend(RAW_MEAT, 1);
            villager.give(COOKED_MEAT, 1);
        }
    }

    /** Serves two actions, which say with their arguments what is eaten. */
    static final class Eat extends Ability {
        Eat() {
            super(Pose.EATING);
        }

        @Override
        boolean isPossible(Villager villager, Run<Villager> run) {
            return villager.count(Good.named(run.text("good"))) >= 1;
        }

        @Override
        void complete(Villager villager, Run<Villager> run) {
            Good meal = Good.named(run.text("good"));
            villager.spend(meal, 1);
            villager.setSatiety(villager.satiety() + run.number("fills"));
            villager.world().tally().add(meal == COOKED_MEAT ? Statistic.COOKED_MEALS : Statistic.RAW_MEALS);
        }
    }

    static final class Drink extends Ability {
        Drink() {
            super(Pose.CROUCHING);
        }

        @Override
        void complete(Villager villager, Run<Villager> run) {
            villager.setWater(100);
            villager.world().tally().add(Statistic.DRINKS);
        }
    }

    /** Only drops items on the ground. Picking them up is another step. */
    static final class Harvest extends Ability {
        Harvest() {
            super(Pose.SWINGING);
        }

        @Override
        boolean isPossible(Villager villager, Run<Villager> run) {
            return run.target(Source.class).isRipe();
        }

        @Override
        void complete(Villager villager, Run<Villager> run) {
            // Whoever did the work gets first pick.
            for (Item item : run.target(Source.class).harvest()) Step.of(run).claimUntilPlanEnds(item, 1);
        }
    }

    static final class PickUp extends Ability {
        PickUp() {
            super(Pose.CROUCHING);
        }

        @Override
        boolean isPossible(Villager villager, Run<Villager> run) {
            return !run.target(Item.class).isGone();
        }

        @Override
        void complete(Villager villager, Run<Villager> run) {
            villager.pickUp(run.target(Item.class));
        }
    }

    static final class FeedFire extends Ability {
        FeedFire() {
            super(Pose.CROUCHING);
        }

        @Override
        boolean isPossible(Villager villager, Run<Villager> run) {
            return villager.count(WOOD) >= 1;
        }

        @Override
        void complete(Villager villager, Run<Villager> run) {
            villager.spend(WOOD, 1);
            villager.camp().feedFire();
        }
    }

    static final class CraftSpear extends Ability {
        CraftSpear() {
            super(Pose.CROUCHING);
        }

        @Override
        boolean isPossible(Villager villager, Run<Villager> run) {
            return villager.count(WOOD) >= run.number("wood") && villager.count(STONE) >= run.number("stone");
        }

        @Override
        void complete(Villager villager, Run<Villager> run) {
            villager.spend(WOOD, (int) run.number("wood"));
            villager.spend(STONE, (int) run.number("stone"));
            villager.giveSpear();
            villager.world().tally().add(Statistic.SPEARS_MADE);
        }
    }

    static final class StackWood extends Ability {
        StackWood() {
            super(Pose.CROUCHING);
        }

        @Override
        boolean isPossible(Villager villager, Run<Villager> run) {
            return villager.count(WOOD) >= 1;
        }

        @Override
        void complete(Villager villager, Run<Villager> run) {
            villager.spend(WOOD, 1);
            run.target(Woodpile.class).add(1);
        }
    }

    static final class TakeWood extends Ability {
        TakeWood() {
            super(Pose.CROUCHING);
        }

        @Override
        boolean isPossible(Villager villager, Run<Villager> run) {
            return run.target(Woodpile.class).logs() >= 1;
        }

        @Override
        void complete(Villager villager, Run<Villager> run) {
            run.target(Woodpile.class).add(-1);
            villager.give(WOOD, 1);
        }
    }
}
