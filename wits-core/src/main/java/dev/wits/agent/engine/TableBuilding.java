package dev.wits.agent.engine;

import dev.wits.agent.schedule.Job;
import dev.wits.planner.Preparation;

/** The job that finishes a goal's preparation. Its searches do that too, but in a busy crowd each is cancelled too soon. */
final class TableBuilding extends Job {
    private final Preparation preparation;

    TableBuilding(Preparation preparation) {
        this.preparation = preparation;
    }

    @Override
    protected long advance(long work) {
        long done = preparation.advance(work);
        if (preparation.isReady()) finish();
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
