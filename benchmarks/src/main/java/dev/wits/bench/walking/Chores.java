package dev.wits.bench.walking;

import dev.wits.domain.Action;
import dev.wits.domain.CostModel;
import dev.wits.domain.Domain;
import dev.wits.domain.Flag;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** The workers' domain, and the senses of its eight flags. Every action costs its own work and the walk to its site. */
final class Chores {
    static final String WALK = "walk";

    final Domain domain;
    final List<Flag> flags = new ArrayList<>();
    final List<Predicate<Worker>> senses = new ArrayList<>();

    private final Domain.Builder builder = Domain.builder();
    private final CostModel walk = CostModel.fromGame(WALK).atLeastActionCost();

    Chores() {
        Flag hungry = sensed("hungry", Worker::isHungry);
        Flag thirsty = sensed("thirsty", Worker::isThirsty);
        Flag strong = sensed("strong", worker -> worker.strong);
        Flag hasCup = sensed("has_cup", worker -> worker.hasCup);
        Flag hasAxe = sensed("has_axe", worker -> worker.axeUses > 0);
        Flag hasLog = sensed("has_log", worker -> worker.hasLog);
        Flag hasFood = sensed("has_food", worker -> worker.hasFood);
        Flag hasWater = sensed("has_water", worker -> worker.hasWater);

        // In the order of the jobs, so that an action's index is its job's.
        action(Job.TAKE_AXE, 1).effects(hasAxe.set());
        action(Job.CHOP, 1).requires(hasAxe.isTrue(), strong.isTrue()).effects(hasLog.set());
        action(Job.GATHER, 5).effects(hasLog.set());
        action(Job.DELIVER, 1).requires(hasLog.isTrue()).effects(hasLog.clear());
        action(Job.PICK_BERRIES, 2).effects(hasFood.set());
        action(Job.EAT, 1).requires(hasFood.isTrue()).effects(hasFood.clear(), hungry.clear());
        action(Job.FILL_CUP, 1).requires(hasCup.isTrue()).effects(hasWater.set());
        action(Job.SIP, 1).requires(hasWater.isTrue()).effects(hasWater.clear(), thirsty.clear());
        action(Job.DRINK, 5).effects(thirsty.clear());

        // Highest first.
        builder.goal("Drink").wants(thirsty.isFalse()).priority(30);
        builder.goal("Eat").wants(hungry.isFalse()).priority(20);
        builder.goal("Work").does(Job.DELIVER.name()).priority(10);
        domain = builder.build();
    }

    private Flag sensed(String name, Predicate<Worker> sense) {
        Flag flag = builder.flag(name);
        flags.add(flag);
        senses.add(sense);
        return flag;
    }

    private Action.Builder action(Job job, double cost) {
        return builder.action(job.name()).cost(cost).costModel(walk);
    }
}
