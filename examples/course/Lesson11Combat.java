import static dev.wits.tree.Nodes.action;
import static dev.wits.tree.Nodes.randomSelector;
import static dev.wits.tree.Nodes.selector;
import static dev.wits.tree.Nodes.sequence;
import static dev.wits.tree.Nodes.setFor;
import static dev.wits.tree.Nodes.subtree;
import static dev.wits.tree.Nodes.utility;
import static dev.wits.tree.Nodes.waitFor;

import dev.wits.Wits;
import dev.wits.behaviour.Context;
import dev.wits.behaviour.Run;
import dev.wits.blackboard.Blackboard;
import dev.wits.blackboard.FlagKey;
import dev.wits.blackboard.Key;
import dev.wits.blackboard.NumberKey;
import dev.wits.blackboard.ObjectKey;
import dev.wits.tree.Abort;
import dev.wits.tree.Decoration;
import dev.wits.tree.Node;
import dev.wits.tree.Tree;
import java.util.List;

/**
 * Combat: a squad that sees, hears, forgets, shares attack slots and chooses attacks by score, and a boss with three phases. All of
 * it is built-in nodes.
 *
 * <p>Run it with {@code ./wits run examples/course/Lesson11Combat.java}.
 */
public class Lesson11Combat {
    static final ObjectKey<String> ENEMY = Key.object("enemy", String.class);
    static final ObjectKey<String> NOISE = Key.object("noise", String.class);
    static final FlagKey GRENADE_THROWN = Key.flag("grenade_thrown");
    static final FlagKey TIRED = Key.flag("tired");
    static final NumberKey HEALTH = Key.number("health");

    static final class Fighter {
        final String name;
        double metresToEnemy;
        boolean seesEnemy;

        Fighter(String name, double metresToEnemy) {
            this.name = name;
            this.metresToEnemy = metresToEnemy;
        }

        /** What one sees, the squad knows, until three seconds after anyone last saw it. */
        void look(Context<Fighter> context) {
            if (!seesEnemy) return;
            context.board().set(ENEMY, "hero");
            context.board().expire(ENEMY, 3, context.timers());
        }
    }

    static Tree<Fighter> soldier() {
        // The highest score is tried first. The cooldown is kept in a shared key, so it is the whole squad's.
        // It begins when the throw ends; until then the claim keeps the others from throwing too.
        Node<Fighter> attack = utility(
                        deed("throws a grenade", 1)
                                .score(6)
                                .cooldown(30, GRENADE_THROWN, Abort.NONE)
                                .decorate(Decoration.claim("the grenade", 1))
                                .uninterruptible(),
                        deed("stabs", 3).score("Near", (Fighter self) -> 10 / self.metresToEnemy),
                        deed("shoots", 3).score(3))
                .rescoreEvery(1);
        // Two attack at a time. The others circle, and take over when a slot comes free.
        Node<Fighter> fight = selector(
                sequence(attack, setFor(2, TIRED.to(true)))
                        .when(TIRED.isNotTrue(), Abort.LOWER_PRIORITY)
                        .claim(ENEMY, 2, Abort.LOWER_PRIORITY),
                deed("circles", 60));
        return Tree.<Fighter>of(
                        "soldier",
                        selector(
                                        fight.when(ENEMY.isSet(), Abort.BOTH),
                                        deed("searches", 60).when(NOISE.isSet(), Abort.BOTH),
                                        deed("stands guard", 60))
                                .service("Look", 1, Fighter::look))
                .sharing(ENEMY, GRENADE_THROWN)
                .withKeys(NOISE);
    }

    /** In Java, a subtree with parameters is a method. The opening plays once, however often the phase is entered. */
    static Node<Fighter> phase(double healthBelow, String opening, Node<Fighter> attack) {
        Node<Fighter> once = deed(opening, 2).forceSuccess().cooldownForever().uninterruptible();
        return subtree(opening, sequence(once, attack)).when(HEALTH.below(healthBelow), Abort.LOWER_PRIORITY);
    }

    static Tree<Fighter> boss() {
        Node<Fighter> frenzy = selector(deed("breathes fire", 1).chance(0.5), deed("bites", 1));
        Node<Fighter> brawl = randomSelector(deed("swipes", 1).weight(3), deed("stomps", 1));
        return Tree.of(
                "boss",
                selector(
                        phase(30, "takes wing", frenzy),
                        phase(70, "summons bats", brawl),
                        phase(101, "roars", waitFor(9))));
    }

    public static void main(String[] args) {
        try (Wits wits = Wits.create()) {
            Blackboard squad = wits.board("squad", ENEMY, GRENADE_THROWN);
            Tree<Fighter> soldier = soldier();
            Fighter ann = new Fighter("Ann", 2);
            Fighter bob = new Fighter("Bob", 8);
            List<Blackboard> boards = List.of(ann, bob, new Fighter("Cy", 20)).stream()
                    .map(each -> wits.trees()
                            .launch(soldier, each)
                            .parent(squad)
                            .start()
                            .named(each.name)
                            .board())
                    .toList();
            for (int second = 1; second <= 14; second++) {
                if (second == 2) {
                    boards.get(2).set(NOISE, "a twig");
                    boards.get(2).expire(NOISE, 2, wits.timers());
                }
                ann.seesEnemy = second >= 5 && second <= 9;
                if (second == 7) bob.metresToEnemy = 1;
                wits.tick(1);
            }
        }
        System.out.println();
        try (Wits wits = Wits.create()) {
            Blackboard dragon = wits.start(boss(), new Fighter("The dragon", 5)).board();
            for (int second = 1; second <= 12; second++) {
                dragon.set(HEALTH, second < 2 ? 100 : second < 8 ? 60 : 20);
                wits.tick(1);
            }
        }
    }

    static Node<Fighter> deed(String name, double seconds) {
        return action(name, (Run<Fighter> run) -> {
            System.out.println(run.clock().seconds() + " s: " + run.actor().name + " " + name);
            return run.succeedAfter(seconds);
        });
    }
}

/* Output:
1.0 s: Ann stands guard
1.0 s: Bob stands guard
1.0 s: Cy stands guard
2.0 s: Cy searches
3.0 s: Cy stands guard
5.0 s: Ann throws a grenade
5.0 s: Bob shoots
5.0 s: Cy circles
6.0 s: Ann circles
6.0 s: Cy shoots
7.0 s: Bob stabs
9.0 s: Cy circles
9.0 s: Ann stabs
10.0 s: Bob circles
11.0 s: Cy shoots
12.0 s: Ann stands guard
12.0 s: Bob stands guard
12.0 s: Cy stands guard

1.0 s: The dragon roars
3.0 s: The dragon summons bats
5.0 s: The dragon swipes
6.0 s: The dragon swipes
7.0 s: The dragon stomps
8.0 s: The dragon takes wing
10.0 s: The dragon breathes fire
11.0 s: The dragon breathes fire
12.0 s: The dragon bites
*/
