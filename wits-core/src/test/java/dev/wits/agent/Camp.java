package dev.wits.agent;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.Wits;
import dev.wits.behaviour.Behaviour;
import dev.wits.behaviour.Ending;
import dev.wits.behaviour.Run;
import dev.wits.behaviour.Status;
import dev.wits.domain.Action;
import dev.wits.domain.Counter;
import dev.wits.domain.Domain;
import dev.wits.domain.Flag;
import dev.wits.domain.Goal;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import org.junit.jupiter.api.AfterEach;

/** A small game for tests: a villager who stocks wood and flees wolves, and whose steps go on until they are told. */
abstract class Camp {
    static final double DELTA = 0.1;

    /** A character, with a history of its starts and stops. */
    static class Villager {
        final List<String> history = new ArrayList<>();
        final Map<String, Status> answers = new HashMap<>();
        int performs;

        /** Returns what has happened since the last call. */
        List<String> news() {
            List<String> news = List.copyOf(history);
            history.clear();
            return news;
        }
    }

    /** Runs until its villager has an answer for it, and uses that up. */
    static class Scripted implements Behaviour<Villager> {
        @Override
        public Status start(Run<Villager> run) {
            run.actor().history.add("start " + run.name());
            return Status.RUNNING;
        }

        @Override
        public Status perform(Run<Villager> run, double deltaSeconds) {
            run.actor().performs++;
            Status answer = run.actor().answers.remove(run.name());
            return answer == null ? Status.RUNNING : answer;
        }

        @Override
        public void stop(Run<Villager> run, Ending ending) {
            run.actor().history.add(ending.name().toLowerCase(Locale.ROOT) + " " + run.name());
        }
    }

    /** An executor that runs nothing until it is told to. */
    static final class ManualExecutor implements Executor {
        private final Queue<Runnable> work = new ArrayDeque<>();

        @Override
        public void execute(Runnable task) {
            work.add(task);
        }

        void release() {
            while (!work.isEmpty()) work.remove().run();
        }
    }

    final Domain.Builder camp = Domain.builder();
    final Flag hasAxe = camp.flag("has_axe");
    final Flag daylight = camp.flag("daylight", true);
    final Flag wolf = camp.flag("wolf");
    final Flag canRun = camp.flag("can_run", true);
    final Flag birdsong = camp.flag("birdsong");
    final Counter wood = camp.counter("wood", 0, 10);
    final Action.Builder takeAxe = camp.action("TakeAxe").cost(1).effects(hasAxe.set());
    final Action.Builder chop = camp.action("Chop")
            .cost(2)
            .requires(hasAxe.isTrue(), daylight.isTrue())
            .effects(wood.add(1));
    final Action.Builder gather = camp.action("Gather").cost(9).effects(wood.add(1));
    final Action.Builder flee = camp.action("Flee").requires(canRun.isTrue()).effects(wolf.clear());
    final Goal.Builder stock = camp.goal("Stock").wants(wood.atLeast(1)).priority(10);
    final Goal.Builder survive = camp.goal("Survive").wants(wolf.isFalse()).priority(100);

    final Villager villager = new Villager();
    final List<String> errors = new ArrayList<>();
    final ManualExecutor held = new ManualExecutor();
    final Map<String, Supplier<Behaviour<Villager>>> behaviours = new HashMap<>();

    /** Answers every request in its own tick, unless a test sets another. */
    Wits wits = settings().workers(0).build();

    private Domain domain;

    Wits.Builder settings() {
        return Wits.builder()
                .planningBudgetMillis(Double.POSITIVE_INFINITY)
                .onError((where, thrown) -> errors.add(where + ": " + thrown.getMessage()));
    }

    /** Has searches wait for {@link ManualExecutor#release}. */
    void planOnHeldWorkers() {
        wits = settings().executor(held).workers(1).build();
    }

    Domain domain() {
        if (domain == null) domain = camp.build();
        return domain;
    }

    /** Returns a brain with a behaviour for each action: {@link Scripted}, unless the test has given another. */
    BrainBuilder<Villager> brain() {
        return brainOf(domain());
    }

    BrainBuilder<Villager> brainOf(Domain of) {
        BrainBuilder<Villager> brain = Brain.<Villager>of(of).named("villager");
        of.actions().stream()
                .map(Action::behaviour)
                .distinct()
                .forEach(name -> brain.behaviour(name, behaviours.getOrDefault(name, Scripted::new)));
        return brain;
    }

    void bind(String name, Behaviour<Villager> behaviour) {
        behaviours.put(name, () -> behaviour);
    }

    Agent<Villager> spawn(BrainBuilder<Villager> builder) {
        Brain<Villager> brain = builder.build();
        wits.agents().prepare(brain);
        return wits.spawn(brain, villager);
    }

    /** Returns an agent in the middle of Chop, with no news. */
    Agent<Villager> chopping(BrainBuilder<Villager> builder) {
        Agent<Villager> agent = spawn(builder).set(hasAxe, true);
        tick();
        if (agent.isPlanning()) answer();
        assertThat(villager.news()).containsExactly("start Chop");
        return agent;
    }

    void tick() {
        wits.tick(DELTA);
    }

    void tick(int times) {
        for (int i = 0; i < times; i++) tick();
    }

    /** Lets the held workers search, and ticks. */
    void answer() {
        held.release();
        tick();
    }

    void finish(String step, Status status) {
        villager.answers.put(step, status);
        tick();
    }

    long searches() {
        return wits.statistics().planning().searches();
    }

    static List<String> remaining(Agent<?> agent) {
        return agent.currentPlan().stream()
                .flatMap(plan -> plan.remaining().stream())
                .map(Action::name)
                .toList();
    }

    static String goalOf(Agent<?> agent) {
        return agent.currentGoal().map(Goal::name).orElse("none");
    }

    static Report.Entry decided(Agent<?> agent, String goal) {
        return agent.lastReport().orElseThrow().goal(goal);
    }

    /** Returns the errors so far, which are then expected. */
    List<String> takeErrors() {
        List<String> taken = List.copyOf(errors);
        errors.clear();
        return taken;
    }

    @AfterEach
    void nothingWasThrownAndNothingIsLeft() {
        wits.close();
        assertThat(errors).isEmpty();
        assertThat(wits.agents().claims().count()).isZero();
    }
}
