package dev.wits.agent.engine;

import dev.wits.agent.schedule.Job;
import dev.wits.planner.Preparation;
import java.util.LinkedHashSet;
import java.util.Set;

/** The job that analyses one goal, and the agents that wait for it.  */
final class Readying<A> extends Job {
    final Mind<A> mind;
    final Aim<A> aim;
    final Set<LiveAgent<A>> waiting = new LinkedHashSet<>();

    private final Preparation preparation;

    Readying(Mind<A> mind, Aim<A> aim) {
        this.mind = mind;
        this.aim = aim;
        preparation = mind.preparation(aim);
    }

    @Override
    protected long advance(long work) {
        long done = preparation.analyse(work);
        if (preparation.isAnalysed()) finish();
        return done;
    }

    @Override
    protected void rewind() {}

    @Override
    protected Stage stage() {
        return Stage.AWAITED;
    }

    @Override
    protected long maxBytes(Stage stage) {
        return 0;
    }
}
