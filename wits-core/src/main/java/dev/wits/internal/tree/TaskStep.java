package dev.wits.internal.tree;

import dev.wits.behaviour.Behaviour;
import dev.wits.behaviour.Ending;
import dev.wits.behaviour.Status;
import dev.wits.blackboard.Write;
import dev.wits.internal.factory.Source;
import dev.wits.internal.runtime.Restoring;
import dev.wits.internal.runtime.Saving;
import dev.wits.internal.save.SaveReader;
import dev.wits.time.nanos.Durations;
import dev.wits.tree.Kind;
import org.jspecify.annotations.Nullable;

/** Runs a {@link Behaviour}: the game's, or a built-in task's. */
final class TaskStep extends Step {
    final CodeRef<Behaviour<Object>> code;
    private final int runIndex;
    private final boolean isTimedWait;

    TaskStep(Compiler compiler, Kind.Task kind, int runIndex) {
        super(compiler, 0, 0);
        code = new CodeRef<>(kind instanceof Kind.Action action ? action.behaviour() : builtIn(kind), compiler);
        this.runIndex = runIndex;
        isTimedWait = kind instanceof Kind.Wait wait && Double.isFinite(wait.seconds());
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
            for (int i = 0; i < task.writes().size(); i++) {
                Write write = task.writes().get(i);
                write.applyTo(run.board());
                if (task.forSeconds().isPresent())
                    run.board().expire(write.key(), task.forSeconds().getAsDouble(), run.timers());
            }
        }
        return Status.SUCCESS;
    }

    @Override
    int enter(Machine machine) {
        TaskRun run = machine.taskRun(runIndex);
        run.step = index;
        if (machine.pacing != null) machine.pacing.setOwedNanos(runIndex, 0);
        return follow(run.start());
    }

    /** Returns the transition after the behaviour's answer, which is null if it threw. */
    int follow(@Nullable Status status) {
        return status == null || status.isDone() ? finish(status == Status.SUCCESS) : suspend();
    }

    @Override
    int timerFired(Machine machine, int which) {
        return finish(machine.taskRun(runIndex).timerSucceeds());
    }

    @Override
    void leave(Machine machine, Ending ending) {
        TaskRun run = machine.taskRun(runIndex);
        run.stop(ending);
        run.step = NONE;
    }

    @Override
    double secondsLeft(Machine machine) {
        if (machine.taskRun(runIndex).step != index) return 0;
        return Durations.toSeconds(machine.trees.wheel.nanosLeft(machine.taskRun(runIndex)));
    }

    @Override
    CodeRef<?> code() {
        return code;
    }

    @Override
    long memory(Machine machine) {
        return 0;
    }

    @Override
    void restoreMemory(Machine machine, long memory) {}

    @Override
    void saveProgress(Machine machine, Saving saving) {
        saving.out.writeLong(machine.pacing == null ? 0 : machine.pacing.owedNanos(runIndex));
        machine.taskRun(runIndex).saveRun(saving, code.isShared());
    }

    @Override
    boolean resume(Machine machine, SaveReader in, Restoring restoring) {
        long owedNanos = in.readLong(0, Durations.MAX_NANOS);
        SaveReader saved = in.readGroup();
        if (machine.pacing != null) machine.pacing.setOwedNanos(runIndex, owedNanos);
        TaskRun run = machine.taskRun(runIndex);
        run.step = index;
        if (run.restoreRun(saved, restoring, code.isShared(), this::toString)) {
            if (!isTimedWait || run.hasTimer()) return true;
            run.stop(Ending.ABORTED);
            restoring.drop(toString(), "it starts again, as it no longer waits for ever");
        }
        run.step = NONE;
        return false;
    }
}
