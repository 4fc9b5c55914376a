package dev.wits.agent;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.Wits;
import dev.wits.behaviour.Behaviour;
import dev.wits.behaviour.Ending;
import dev.wits.behaviour.Run;
import dev.wits.behaviour.Status;
import dev.wits.behaviour.Ticket;
import dev.wits.domain.Domain;
import dev.wits.domain.Flag;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** A step to which nothing happens takes a shorter turn. One with a check never does, and so is the reference. */
class RoutineTurnsTest {
    @Test
    void aCrowdDoesTheSameWithAndWithoutThem() {
        for (int seed = 0; seed < 40; seed++) {
            List<String> log = new Crowd(seed, false).play();
            assertThat(log).as("seed " + seed).hasSizeGreaterThan(1000).isEqualTo(new Crowd(seed, true).play());
        }
    }

    /** Its callbacks now and then do anything that a game may. */
    private static final class Crowd implements Behaviour<Integer> {
        private final List<String> log = new ArrayList<>();
        private final List<Agent<Integer>> agents = new ArrayList<>();
        private final List<Ticket> tickets = new ArrayList<>();
        private final Map<Run<Integer>, Long> startedAt = new HashMap<>();
        private final Map<Integer, Run<Integer>> kept = new TreeMap<>();
        private final Wits wits = Wits.builder()
                .workers(0)
                .planningBudgetMillis(Double.POSITIVE_INFINITY)
                .onError((where, thrown) -> log.add(where + ": " + thrown.getMessage()))
                .build();
        private final Random random;
        private final Flag armed;
        private final Flag windy;
        private final Brain<Integer> brain;

        Crowd(int seed, boolean isChecked) {
            random = new Random(seed);
            Domain.Builder domain = Domain.builder();
            armed = domain.flag("armed", true);
            windy = domain.flag("windy");
            domain.action("Patrol").requires(armed.isTrue());
            domain.action("Arm").effects(armed.set());
            domain.goal("Guard").does("Patrol").add();
            BrainBuilder<Integer> builder = Brain.<Integer>of(domain.build())
                    .behaviour("Patrol", this)
                    .behaviour("Arm", this)
                    .mover(this)
                    .target(
                            "Patrol",
                            Target.<Integer, Long>of(ask -> ask.clock().ticks())
                                    .within(2)
                                    .lostWhen(this::isLost));
            if (isChecked) builder.available("Patrol", ask -> true).available("Arm", ask -> true);
            brain = builder.build();
        }

        List<String> play() {
            try (wits) {
                IntStream.range(0, 12).forEach(unused -> agents.add(wits.spawn(brain, agents.size())));
                for (int tick = 0; tick < 200; tick++) {
                    log.add("tick");
                    wits.tick(0.25);
                    kept.values()
                            .forEach(run ->
                                    log.add(run.name() + Step.of(run).agent().isRemoved()));
                    Agent<Integer> any = anyone();
                    if (any.isRemoved()) agents.set(any.actor(), wits.spawn(brain, any.actor()));
                    agents.stream().filter(Agent::isSuspended).forEach(Agent::resume);
                    agents.stream().filter(Agent::isFrozen).forEach(Agent::thaw);
                }
            }
            return log;
        }

        private Agent<Integer> anyone() {
            return agents.get(random.nextInt(agents.size()));
        }

        private boolean isLost(Integer actor, Long target) {
            log.add(actor + " tests " + target);
            int roll = random.nextInt(61);
            if (target == wits.clock().ticks()) return false;
            if (roll == 0) throw new IllegalStateException("the test threw");
            if (roll == 1 && !agents.get(actor).isRemoved()) agents.get(actor).set(armed, false);
            if (roll == 4 && !agents.get(actor).isRemoved()) agents.get(actor).set(windy, random.nextBoolean());
            if (roll == 2 && !agents.get(actor).isRemoved()) agents.get(actor).suspend();
            return roll == 3;
        }

        @Override
        public Status start(Run<Integer> run) {
            log.add(run.actor() + " starts " + run.name());
            startedAt.put(run, run.clock().ticks());
            return Status.RUNNING;
        }

        @Override
        public Status perform(Run<Integer> run, double deltaSeconds) {
            log.add(run.actor() + " " + run.name() + " " + (run.hasTarget() ? run.target(Long.class) : "")
                    + run.range());
            log.add("since " + startedAt.get(run));
            kept.put(run.actor(), run);
            Status status = act(run);
            log.add("returns");
            return status;
        }

        private Status act(Run<Integer> run) {
            Agent<Integer> agent = random.nextBoolean() ? Step.of(run).agent() : anyone();
            if (agent.isRemoved()) return Status.RUNNING;
            switch (random.nextInt(70)) {
                case 0 -> agent.remove();
                case 1 -> agent.suspend();
                case 2 -> agent.freeze();
                case 3 -> agent.set(armed, random.nextBoolean());
                case 4 -> tickets.add(run.ticket());
                case 5 -> run.succeedAfter(1);
                case 21 -> agent.tickEvery(0.5);
                case 22, 23, 24 -> agent.tickEvery(0);
                case 6 -> throw new IllegalStateException("the behaviour threw");
                case 7 -> {
                    return null;
                }
                case 8 -> {
                    return run.succeedAfter(2);
                }
                case 9 -> {
                    return Step.of(run).targetLost();
                }
                case 10, 11, 12 -> {
                    return Status.SUCCESS;
                }
                case 13, 14, 15, 16, 17, 18, 19, 20 -> {
                    tickets.forEach(Ticket::succeed);
                    tickets.clear();
                }
                default -> {}
            }
            return Status.RUNNING;
        }

        @Override
        public void stop(Run<Integer> run, Ending ending) {
            log.add(run.actor() + " stops " + run.name() + " " + ending);
        }
    }
}
