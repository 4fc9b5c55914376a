import static dev.wits.tree.Nodes.action;
import static dev.wits.tree.Nodes.selector;

import dev.wits.Wits;
import dev.wits.agent.Brain;
import dev.wits.behaviour.Run;
import dev.wits.behaviour.Status;
import dev.wits.domain.Domain;
import dev.wits.domain.Flag;
import dev.wits.tree.Tree;
import java.util.List;

/**
 * A tree carries out the plan step Attack, over and over, and its grenade has a cooldown of 20 s. The cooldown
 * should last from step to step, for each soldier apart: two to four grenades each in a minute.
 */
public class NestedCooldown {
    static class Soldier {
        int grenades;
    }

    static Status throwGrenade(Run<Soldier> run) {
        run.actor().grenades++;
        return run.succeedAfter(1);
    }

    static Status shoot(Run<Soldier> run) {
        return run.succeedAfter(1);
    }

    public static void main(String[] args) {
        Tree<Soldier> fight = Tree.of(selector(
                action("Grenade", NestedCooldown::throwGrenade).cooldown(20), action("Shoot", NestedCooldown::shoot)));

        Domain.Builder battle = Domain.builder();
        Flag enemyNear = battle.flag("enemy_near");
        battle.action("Attack").effects(enemyNear.clear());
        battle.goal("Defend").wants(enemyNear.isFalse());

        Brain<Soldier> brain = Brain.<Soldier>of(battle.build())
                .sense(enemyNear, soldier -> true)
                .behaviour("Attack", fight)
                .build();

        List<Soldier> squad = List.of(new Soldier(), new Soldier());
        try (Wits wits = Wits.builder().deterministic().build()) {
            for (Soldier soldier : squad) wits.spawn(brain, soldier);
            while (wits.clock().seconds() < 60) wits.tick(0.1);
        }
        List<Integer> thrown = squad.stream().map(soldier -> soldier.grenades).toList();
        verdict(
                thrown.stream().allMatch(grenades -> grenades >= 2 && grenades <= 4),
                "2 to 4 grenades each in 60 s",
                thrown + " grenades");
    }

    static void verdict(boolean holds, String expected, String got) {
        System.out.println(holds ? "HOLDS: " + got : "FAILS: expected " + expected + "; got " + got);
        System.exit(holds ? 0 : 1);
    }
}
