package dev.wits.bench.walking;

import dev.wits.Wits;
import dev.wits.agent.Brain;
import dev.wits.agent.BrainBuilder;
import dev.wits.agent.Inquiry;
import dev.wits.agent.Target;
import dev.wits.behaviour.Behaviour;
import dev.wits.behaviour.Status;

/** Wits's side: an agent for each worker, with no workers and no budget. */
final class WitsCountryside extends Countryside implements AutoCloseable {
    final Brain<Worker> brain = brain();
    final Wits wits = newRuntime();

    WitsCountryside(int size) {
        super(size);
        wits.agents().prepare(brain);
        for (Worker worker : workers) wits.spawn(brain, worker);
    }

    static Wits newRuntime() {
        return Wits.builder()
                .workers(0)
                .planningBudgetMillis(Double.POSITIVE_INFINITY)
                .build();
    }

    private Brain<Worker> brain() {
        BrainBuilder<Worker> builder = Brain.<Worker>of(chores.domain)
                .named("worker")
                .cost(Chores.WALK, WitsCountryside::cost)
                .mover(Behaviour.<Worker>eachTick((run, delta) ->
                        run.actor().walkTo(run.target(Site.class), delta) ? Status.SUCCESS : Status.RUNNING));
        for (int i = 0; i < chores.flags.size(); i++) builder.sense(chores.flags.get(i), chores.senses.get(i));
        for (Job job : Job.values()) {
            Target<Worker, Site> site = Target.<Worker, Site>nearest(
                            ask -> ask.actor().sitesFor(job), Worker::metresTo)
                    .within(Worker.REACH)
                    .claimed()
                    .lostWhen(target -> target.gone);
            builder.target(job.name(), site)
                    .behaviour(job.name(), Behaviour.<Worker>instant(worker -> worker.perform(job)));
        }
        return builder.build();
    }

    private static double cost(Inquiry<Worker> ask) {
        if (!ask.hasTarget()) return Double.POSITIVE_INFINITY;
        return ask.action().cost() + ask.actor().secondsTo(ask.target(Site.class));
    }

    @Override
    void decideAndAct(double deltaSeconds) {
        wits.tick(deltaSeconds);
    }

    @Override
    long searches() {
        return wits.statistics().planning().searches();
    }

    @Override
    public void close() {
        wits.close();
    }
}
