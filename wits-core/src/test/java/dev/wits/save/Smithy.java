package dev.wits.save;

import static dev.wits.tree.Nodes.action;
import static dev.wits.tree.Nodes.sequence;

import dev.wits.Wits;
import dev.wits.agent.Agent;
import dev.wits.agent.Brain;
import dev.wits.agent.Plan;
import dev.wits.agent.Target;
import dev.wits.behaviour.Behaviour;
import dev.wits.behaviour.Ending;
import dev.wits.behaviour.Run;
import dev.wits.behaviour.Saveable;
import dev.wits.behaviour.StateReader;
import dev.wits.behaviour.StateWriter;
import dev.wits.behaviour.Status;
import dev.wits.domain.Counter;
import dev.wits.domain.Domain;
import dev.wits.domain.Flag;
import dev.wits.tree.Tree;
import java.util.ArrayList;
import java.util.List;

/** A small game of agents for the tests of saves. All that it knows of them is its log. */
final class Smithy {
    static final double DELTA = 0.25;

    /** An anvil or a pile, which needs an id. */
    record Place(String name) {
        @Override
        public String toString() {
            return name;
        }
    }

    /** The kind of an amount, which needs none. */
    enum Stock {
        ORE
    }

    final Wits wits;
    final List<String> log = new ArrayList<>();
    final NameMapping mapping = new NameMapping();
    final List<Place> anvils = new ArrayList<>(List.of(new Place("old anvil"), new Place("new anvil")));
    final Place pile = new Place("pile");
    final Domain domain;
    final Brain<String> brain;
    final Tree<String> shift;

    static Wits.Builder settings() {
        return Wits.builder().deterministic().onError((where, thrown) -> {
            throw new AssertionError(where, thrown);
        });
    }

    /** Returns its domain with the patch of that name, if any. */
    static Domain domain(String patch) {
        Domain.Builder smithy = Domain.builder();
        if (patch.equals("additions"))
            smithy.action("Nap")
                    .behaviour("Quench")
                    .effects(smithy.flag("rested").set());
        Flag hot = smithy.flag("hot");
        Flag alarm = smithy.flag("alarm");
        Counter ore = smithy.counter("ore", 0, 9);
        Counter swords = smithy.counter("swords", 0, patch.equals("fewer swords") ? 3 : 99);
        if (!patch.equals("no mood"))
            smithy.choice(
                    "mood", patch.equals("other moods") ? List.of("calm", "glum") : List.of("calm", "proud"), "calm");
        smithy.action("Fetch").cost(1.5).effects(ore.add(2));
        smithy.action("Hammer")
                .requires(ore.atLeast(patch.equals("cheaper hammering") ? 1 : 2))
                .effects(ore.subtract(2), hot.set());
        smithy.action(patch.equals("renamed step") ? "Cool" : "Quench")
                .behaviour("Quench")
                .requires(hot.isTrue())
                .effects(hot.clear(), swords.add(1));
        smithy.action("Hide").effects(alarm.clear());
        smithy.goal(patch.equals("renamed goal") ? "Arm" : "Forge").wants(swords.add(2));
        smithy.goal("Safe").wants(alarm.isFalse()).priority(9);
        return smithy.build();
    }

    Smithy(Wits.Builder settings, String patch) {
        wits = settings.build();
        domain = domain(patch);
        Tree<String> quench = Tree.of(sequence(
                action("Dip", (Run<String> run) -> waitFor(run, 1)),
                action("Polish", (Run<String> run) -> waitFor(run, 2))));
        brain = Brain.<String>of(domain)
                .named("smith")
                .mover(run -> waitFor(run, 1))
                .target("Fetch", Target.<String, Place>of(ask -> pile).reserved(Stock.ORE, 2, place -> 12))
                .target(
                        "Hammer",
                        Target.<String, Place>nearest(ask -> anvils, (who, anvil) -> 1)
                                .within(1)
                                .claimed())
                .behaviour("Fetch", run -> waitFor(run, 2))
                .behaviour("Hammer", Hammer::new)
                .behaviour("Quench", quench)
                .behaviour("Hide", run -> run.endAfter(0.5, Status.FAILURE))
                .onOrderEnded((agent, order) -> log.add(order.explain()))
                .build();
        shift = Tree.of(
                "shift", action("Work", brain.pursue(domain.goals().get(0).name())));
        mapping.with(shift).with(brain).with("pile", pile);
        anvils.forEach(anvil -> mapping.with(anvil.name, anvil));
    }

    private Status waitFor(Run<String> run, double seconds) {
        log.add(run.actor() + " starts " + run.name());
        return run.succeedAfter(seconds);
    }

    private final class Hammer implements Behaviour<String>, Saveable {
        private double seconds;

        @Override
        public Status start(Run<String> run) {
            seconds = 0;
            return Status.RUNNING;
        }

        @Override
        public Status perform(Run<String> run, double delta) {
            seconds += delta;
            log.add(run.actor() + " has hammered " + seconds + " at " + run.target(Place.class));
            return seconds < 4 ? Status.RUNNING : Status.SUCCESS;
        }

        @Override
        public void stop(Run<String> run, Ending ending) {
            log.add(run.actor() + " stops hammering: " + ending);
        }

        @Override
        public void save(StateWriter out) {
            out.writeDouble(seconds);
        }

        @Override
        public void restore(StateReader in) {
            seconds = in.readDouble();
        }
    }

    /** Returns a smith who has five swords, and is a second into hammering. */
    Agent<String> hammering(String name) {
        Agent<String> smith = wits.spawn(brain, name)
                .named(name)
                .set(domain.counter("swords"), 5)
                .set(domain.choice("mood"), "proud");
        while (!log.contains(name + " has hammered 1.0 at "
                + smith.currentPlan().flatMap(Plan::target).orElse(""))) wits.tick(DELTA);
        log.clear();
        return smith;
    }

    /** Fills it with smiths in many states, and returns the one that is hammering. */
    Agent<String> begin() {
        Agent<String> ada = wits.spawn(brain, "Ada").set(domain.flag("alarm"), true);
        Agent<String> bo = wits.spawn(brain, "Bo");
        wits.start(shift, "Cy");
        bo.tickEvery(1);
        Agent<String> di = hammering("Di");
        ada.queueOrder("Forge", pile).priority(3);
        wits.spawn(brain, "Ed");
        wits.tick(DELTA);
        log.clear();
        return di;
    }

    /** Returns what happens in each of the next ticks. */
    List<String> play(int ticks) {
        List<String> happened = new ArrayList<>();
        for (int tick = 0; tick < ticks; tick++) {
            wits.tick(DELTA);
            for (String line : log) happened.add(tick + " " + line);
            log.clear();
        }
        return happened;
    }
}
