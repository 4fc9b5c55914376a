package dev.wits.tree.engine;

import dev.wits.behaviour.Behaviour;
import dev.wits.behaviour.Ending;
import dev.wits.behaviour.Status;
import dev.wits.internal.factory.Source;
import dev.wits.tree.Kind;
import java.util.Objects;

/** Runs a {@link Behaviour}: the game's, or a built-in task's. */
final class TaskStep extends NodeStep {
    final String name;
    private final Code<Behaviour<Object>> code;
    private final int lane;

    TaskStep(Site site, Layers layers, Kind.Task kind) {
        super(site, layers);
        name = kind instanceof Kind.Action action ? action.name() : kind.word();
        code = new Code<>(kind instanceof Kind.Action action ? action.behaviour() : builtIn(kind), site);
        lane = site.lane();
    }

    private static Source<Behaviour<Object>> builtIn(Kind.Task kind) {
        Behaviour<Object> behaviour = run -> perform(kind, (TaskRun) run);
        return new Source<>(() -> behaviour, true);
    }

    private static Status perform(Kind.Task kind, TaskRun run) {
        if (kind instanceof Kind.Wait wait) {
            if (Double.isInfinite(wait.seconds())) return Status.WAITING;
            return run.succeedAfter(run.machine.vary(wait.seconds(), wait.deviationSeconds()));
        }
        if (kind instanceof Kind.Log log) run.machine.log(log.text());
        if (kind instanceof Kind.Writes task) {
            for (int i = 0; i < task.writes().size(); i++) task.writes().get(i).applyTo(run.board());
        }
        return Status.SUCCESS;
    }

    @Override
    int enter(Machine machine) {
        TaskRun run = machine.lane(lane);
        run.begin(index);
        try {
            Status status = code.in(machine).start(run);
            if (status == Status.RUNNING) run.wake();
            return follow(status);
        } catch (Throwable thrown) {
            return machine.fail(this, thrown);
        }
    }

    /** Gives the task its turn, and returns the move that follows. */
    int update(Machine machine, TaskRun run, double deltaSeconds) {
        if (run.isCompleted()) return finish(run.ticketSucceeded);
        try {
            Status status = code.in(machine).perform(run, deltaSeconds);
            if (status == Status.RUNNING) return rest();
            run.awake = false;
            return follow(status);
        } catch (Throwable thrown) {
            return machine.fail(this, thrown);
        }
    }

    private int follow(Status status) {
        Objects.requireNonNull(status, "the behaviour returned null instead of a status");
        return status.isDone() ? finish(status == Status.SUCCESS) : rest();
    }

    @Override
    int timerFired(Machine machine, int which) {
        return finish(machine.lane(lane).timerSucceeds);
    }

    @Override
    void stop(Machine machine, Ending ending) {
        TaskRun run = machine.lane(lane);
        try {
            if (code.existsIn(machine)) code.in(machine).stop(run, ending);
        } catch (Throwable thrown) {
            machine.report(this, thrown);
        }
        run.end();
    }

    @Override
    double secondsLeft(Machine machine) {
        return machine.has(this, Machine.ACTIVE) ? machine.lane(lane).secondsLeft() : 0;
    }
}
