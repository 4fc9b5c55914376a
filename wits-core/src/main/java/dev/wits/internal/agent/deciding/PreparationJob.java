package dev.wits.internal.agent.deciding;

import dev.wits.internal.agent.binding.BoundGoal;
import dev.wits.internal.agent.scheduling.Job;
import java.util.LinkedHashSet;
import java.util.Set;

/** Analyses a goal for the agents that wait for that, or builds its tables. Searches build them too, but in a busy crowd each is cancelled too soon. */
final class PreparationJob extends Job {
    final BoundGoal goal;
    final boolean buildsTables;
    final Set<Decider<?>> waiting = new LinkedHashSet<>();

    PreparationJob(BoundGoal goal, boolean buildsTables) {
        this.goal = goal;
        this.buildsTables = buildsTables;
    }

    @Override
    protected long advance(long work) {
        long done = buildsTables ? goal.preparation.advance(work) : goal.preparation.analyse(work);
        finished = buildsTables ? goal.preparation.isReady() : goal.preparation.isAnalysed();
        return done;
    }
}
