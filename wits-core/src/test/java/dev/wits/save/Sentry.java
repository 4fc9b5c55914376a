package dev.wits.save;

import static dev.wits.tree.Nodes.action;
import static dev.wits.tree.Nodes.parallel;
import static dev.wits.tree.Nodes.randomSelector;
import static dev.wits.tree.Nodes.selector;
import static dev.wits.tree.Nodes.sequence;
import static dev.wits.tree.Nodes.waitFor;

import dev.wits.Wits;
import dev.wits.behaviour.Behaviour;
import dev.wits.behaviour.Ending;
import dev.wits.behaviour.Run;
import dev.wits.behaviour.Saveable;
import dev.wits.behaviour.StateReader;
import dev.wits.behaviour.StateWriter;
import dev.wits.behaviour.Status;
import dev.wits.behaviour.Ticket;
import dev.wits.blackboard.Blackboard;
import dev.wits.blackboard.FlagKey;
import dev.wits.blackboard.Key;
import dev.wits.blackboard.NumberKey;
import dev.wits.blackboard.ObjectKey;
import dev.wits.tree.Abort;
import dev.wits.tree.Decoration;
import dev.wits.tree.Node;
import dev.wits.tree.Nodes;
import dev.wits.tree.Tree;
import dev.wits.tree.TreeInstance;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** A character that writes down what it does, and a small game that uses every part of a save. */
final class Sentry {
    static final FlagKey ALARM = Key.flag("alarm");
    static final ObjectKey<Object> ENEMY = Key.object("enemy");
    static final NumberKey AMMO = Key.number("ammo");

    final List<String> log = new ArrayList<>();
    Ticket ticket;

    static Wits runtime() {
        return Wits.builder()
                .onError((where, thrown) -> {
                    throw new AssertionError(where, thrown);
                })
                .build();
    }

    static void tick(Wits wits, int seconds) {
        for (int i = 0; i < seconds; i++) wits.tick(1);
    }

    /** Returns what has happened since the last call. */
    List<String> take() {
        List<String> taken = List.copyOf(log);
        log.clear();
        return taken;
    }

    /** Returns an action that only waits on its timer. */
    static Node<Sentry> timed(String name, double seconds) {
        return action(name, () -> new Logged(name) {
            @Override
            Status begin(Run<Sentry> run) {
                return run.succeedAfter(seconds);
            }
        });
    }

    abstract static class Logged implements Behaviour<Sentry> {
        private final String name;

        Logged(String name) {
            this.name = name;
        }

        abstract Status begin(Run<Sentry> run);

        @Override
        public Status start(Run<Sentry> run) {
            run.actor().log.add("start " + name);
            return begin(run);
        }

        @Override
        public void stop(Run<Sentry> run, Ending ending) {
            run.actor().log.add(ending.name().toLowerCase(Locale.ROOT) + " " + name);
        }
    }

    /** Walks to the next of its posts, for three seconds. */
    static final class Patrol implements Behaviour<Sentry>, Saveable {
        private int post;
        private double walked;

        @Override
        public Status start(Run<Sentry> run) {
            run.actor().log.add("to post " + ++post);
            walked = 0;
            return Status.RUNNING;
        }

        @Override
        public Status perform(Run<Sentry> run, double deltaSeconds) {
            walked += deltaSeconds;
            return walked < 3 ? Status.RUNNING : Status.SUCCESS;
        }

        @Override
        public void save(StateWriter out) {
            out.writeInt(post);
            out.writeDouble(walked);
        }

        @Override
        public void restore(StateReader in) {
            post = in.readInt();
            walked = in.readDouble();
        }
    }

    /** The kept saves are of this game, so it must stay as it is. */
    static final class Game {
        final Wits wits;
        final Sentry first = new Sentry();
        final Sentry second = new Sentry();
        final Blackboard squad = Blackboard.of(ALARM);
        final Object wolf = new Object();
        final NameMapping mapping = new NameMapping();
        private final Runnable bell;
        private final Tree<Sentry> watch;

        Game(Wits wits) {
            this.wits = wits;
            bell = () -> first.log.add("bell");
            Tree<Sentry> fight = Tree.of(
                    "fight",
                    selector(timed("Grenade", 1).cooldown(9), randomSelector(timed("Shoot", 2), timed("Stab", 1))));
            watch = Tree.<Sentry>of(
                            "watch",
                            selector(
                                    action("Fight", fight.asBehaviour())
                                            .decorate(Decoration.<Sentry>when(ENEMY.isSet())
                                                    .abort(Abort.BOTH)
                                                    .notifyOnValue()),
                                    timed("Hide", 4)
                                            .when(ALARM.isTrue(), Abort.BOTH)
                                            .timeLimit(3),
                                    parallel(
                                                    sequence(
                                                            action("Patrol", Patrol::new)
                                                                    .loop(2),
                                                            waitFor(2, 1)),
                                                    timed("Hum", 5))
                                            .service(
                                                    "Count",
                                                    2,
                                                    (sentry, context) ->
                                                            AMMO.add(0.5).applyTo(context.board()))))
                    .withKeys(AMMO)
                    .sharing(ALARM);
            mapping.with(watch)
                    .with("first", first)
                    .with("second", second)
                    .with("squad", squad)
                    .with("wolf", wolf)
                    .with("bell", bell);
        }

        /** Plays the first seconds, and returns the first sentry's instance. */
        TreeInstance<Sentry> begin() {
            TreeInstance<Sentry> fighter =
                    wits.trees().launch(watch, first).parent(squad).start().named("Ada");
            wits.trees().launch(watch, second).parent(squad).start().tickEvery(2);
            wits.timers().named("bell", wits.timers().every(7, bell));
            wits.board("weather", AMMO).set(AMMO, 3);
            tick(wits, 2);
            fighter.board().set(ENEMY, wolf);
            fighter.board().expire(ENEMY, 14, wits.timers());
            tick(wits, 3);
            first.take();
            second.take();
            return fighter;
        }

        List<String> playOn() {
            List<String> seen = new ArrayList<>();
            for (int tick = 0; tick < 30; tick++) {
                squad.set(ALARM, tick >= 18 && tick < 22);
                wits.tick(1);
                seen.add(first.take() + " " + second.take());
            }
            return seen;
        }
    }

    /** A second game with a kept save, of the nodes that the first lacks. */
    static final class Duel {
        final Wits wits = runtime();
        final Sentry sentry = new Sentry();
        final Tree<Sentry> tree = Tree.of(
                "duel",
                selector(
                        Nodes.utility(
                                        timed("Leap", 4)
                                                .score(9)
                                                .cooldownForever()
                                                .uninterruptible(),
                                        timed("Shout", 1).score(AMMO).cooldown(6, ALARM, Abort.NONE),
                                        timed("Poke", 2).score(2).chance(0.5))
                                .rescoreEvery(1)
                                .claim(ENEMY, 2, Abort.BOTH),
                        timed("Circle", 3)));
        final NameMapping mapping = new NameMapping().with(tree).with("sentry", sentry);

        void begin() {
            Blackboard board = wits.start(tree, sentry).board();
            board.set(ENEMY, "hero");
            wits.agents().claims().claim("hero", "rival", 2);
            tick(wits, 1);
            board.set(AMMO, 20);
            tick(wits, 2);
            sentry.take();
        }

        List<String> playOn() {
            tick(wits, 30);
            return sentry.take();
        }
    }
}
