package dev.wits.internal.tree;

import dev.wits.behaviour.Ending;
import dev.wits.behaviour.Status;
import dev.wits.blackboard.Blackboard;
import dev.wits.blackboard.Key;
import dev.wits.internal.runtime.TimerOwner;
import dev.wits.tree.Scope;
import dev.wits.tree.TreeNode;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The flat state of one instance, and the loop that takes it through a {@link Program}.
 *
 * <p>The state is a byte of flags for each step, the slots of those that need timers or numbers, the instance's own objects of
 * game code, and a {@link TaskRun} for each task that can be active at once. Three things execute it: a timer, a turn
 * in a tick, and a reaction. None re-enters it: what game code asks for meanwhile is only recorded.
 */
abstract class Machine implements Scope<Object>, TimerOwner, Blackboard.Listener {
    static final int ACTIVE = 1;
    static final int GUARDING = 1 << 1;
    static final int WATCHING = 1 << 2;

    /** A condition's last result, or that of a simple parallel's main task. */
    static final int PASSED = 1 << 3;

    /** A condition in code must be reevaluated. */
    static final int STALE = 1 << 4;

    /** A parallel has children left to enter. */
    static final int ENTERING = 1 << 5;

    /** On a node's outermost step: it has had its restart or take-over of {@link #preemptedInTick}. */
    static final int PREEMPTED = 1 << 6;

    /** With {@link #ACTIVE}: a restore could not go on with it, so it is entered when the instance next reacts. */
    static final int PENDING = 1 << 7;

    private static final long[] NO_SLOTS = {};
    private static final Object[] NO_OBJECTS = {};
    private static final TaskRun[] NO_RUNS = {};

    final TreeRuntime trees;
    final Object actor;
    Program program;
    long[] slots;

    @Nullable
    Object[] objects;

    @Nullable
    Reporter reporter;

    /** Null unless it has ever been frozen or slowed down. */
    @Nullable
    Pacing pacing;

    /** Its index in the {@link InstanceTable}, or {@link Step#NONE} once it is over. */
    int tableIndex = Step.NONE;

    long randomState;

    /** The low half of a tick's number. */
    int rootEnteredInTick;

    private byte[] flags;
    private final TaskRun firstRun;
    private TaskRun[] otherRuns = NO_RUNS;
    private int calledStep;
    private int preemptedInTick;
    private boolean executing;
    private boolean halted;
    private boolean hasPending;

    Machine(TreeRuntime trees, Program program, Object actor) {
        this.trees = trees;
        this.actor = actor;
        firstRun = new TaskRun(this);
        load(program);
    }

    /** Takes up a program, with fresh state. Nothing may be active. */
    final void load(Program loaded) {
        releaseTimers();
        program = loaded;
        calledStep = 0;
        flags = new byte[loaded.steps.length];
        slots = loaded.slots == 0 ? NO_SLOTS : new long[loaded.slots];
        objects = loaded.objects == 0 ? NO_OBJECTS : new Object[loaded.objects];
        otherRuns = loaded.taskRuns == 1 ? NO_RUNS : new TaskRun[loaded.taskRuns - 1];
        Arrays.setAll(otherRuns, unused -> new TaskRun(this));
    }

    /** Returns its pacing, which it has from the first call on. */
    final Pacing paced() {
        if (pacing == null) pacing = new Pacing(this);
        trees.table.setRoutine(this, false);
        return pacing;
    }

    /** Has the timer wheel let go of its runs. */
    final void releaseTimers() {
        trees.wheel.release(firstRun);
        for (TaskRun run : otherRuns) trees.wheel.release(run);
        if (pacing != null) trees.wheel.release(pacing);
    }

    /**
     * Reads what a timer or a reaction will need: see {@link TaskRun#prefetch}. The test of the actor's class reads that object, which
     * the game's code will want.
     */
    final int prefetch() {
        return firstRun.step + flags.length + (actor instanceof Machine ? 1 : 0);
    }

    abstract boolean runsOnce();

    abstract long number();

    /** Returns the board that it made for itself, if any. */
    abstract @Nullable Blackboard ownBoard();

    /** Called once, when the root step has ended or been aborted for good. */
    abstract void ended(Ending ending);

    abstract void log(String text);

    // What executes it.

    /** Enters the root now. */
    final void begin() {
        executing = true;
        run(Step.enter(0));
        endExecution();
    }

    @Override
    public final void timerFired(int token) {
        executing = true;
        run(step(token >>> 1).timerFired(this, token & 1));
        endExecution();
    }

    /** Gives a turn to each task that wants one and started in an earlier tick. Returns whether any wants another. */
    final boolean update(long tick, double deltaSeconds) {
        if (pacing != null && pacing.givesTurns()) return updatePaced(pacing, tick);
        executing = true;
        giveTurn(firstRun, tick, deltaSeconds);
        for (TaskRun run : otherRuns) giveTurn(run, tick, deltaSeconds);
        endExecution();
        return wantsTurn();
    }

    /** Goes on after the table has given it a {@linkplain #hasRoutineTurn routine turn}, and returns as {@link #update} does. */
    final boolean performed(@Nullable Status status) {
        executing = true;
        if (status == null || status.isDone()) run(firstRun.task().follow(status));
        endExecution();
        return wantsTurn();
    }

    private boolean updatePaced(Pacing paced, long tick) {
        executing = true;
        paced.giveTurns(tick);
        endExecution();
        return !paced.givesTurns() && wantsTurn();
    }

    final boolean wantsTurn() {
        boolean wants = firstRun.wantsTurn();
        for (TaskRun run : otherRuns) wants |= run.wantsTurn();
        return wants;
    }

    final void requestUpdate() {
        trees.table.markUpdating(this);
    }

    final void giveTurn(TaskRun run, long tick, double deltaSeconds) {
        if (!run.wantsTurn() || run.startedIn(tick) || halted) return;
        Status status = run.takeTurn(deltaSeconds);
        if (status == null || status.isDone()) run(run.task().follow(status));
    }

    /** Reevaluates the guarding and watching conditions in tree order, starting over after each abort. */
    final void react() {
        if (pacing != null && pacing.isFrozen()) return;
        executing = true;
        for (int abort = Reaction.next(this, null); abort != Step.NONE; abort = Reaction.next(this, null)) run(abort);
        if (hasPending) enterPending();
        endExecution();
    }

    final void markPending(Step step) {
        setFlags(step, ACTIVE | PENDING);
        hasPending = true;
    }

    private void enterPending() {
        hasPending = false;
        for (Step step : program.steps) {
            if (halted || !has(step, PENDING)) continue;
            clearFlags(step, PENDING);
            run(Step.enter(step.index));
        }
    }

    /** Aborts everything for good: now or, if it is executing, as soon as the game code that it is calling returns. */
    final void halt(String reason) {
        if (halted || tableIndex == Step.NONE) return;
        halted = true;
        trees.table.setRoutine(this, false);
        if (reporter != null) reporter.setAbortCause(null, reason);
        if (!executing && !trees.table.isPerforming(this)) endExecution();
    }

    final boolean isHalted() {
        return halted;
    }

    /** Aborts everything, so that another program can be loaded. */
    final void abortToRestart() {
        executing = true;
        abort(program.root);
        endExecution();
    }

    private void endExecution() {
        if (halted && tableIndex != Step.NONE) {
            executing = true;
            abort(program.root);
            ended(Ending.ABORTED);
        }
        executing = false;
        trees.table.setRoutine(this, hasRoutineTurn());
    }

    /** Returns whether its next turn is only to have its one run perform. The table then gives that without entering it. */
    private boolean hasRoutineTurn() {
        return firstRun.performsNext()
                && otherRuns.length == 0
                && pacing == null
                && (trees.table.updatesAreOver || !firstRun.startedIn(tick()));
    }

    /** Makes transitions until all that is left is waiting. */
    private void run(int transition) {
        Step[] steps = program.steps;
        while (!halted) {
            Step step = steps[transition >>> Step.KIND_BITS];
            int kind = transition & Step.SUSPEND;
            if (kind == Step.ENTER) {
                setFlags(step, ACTIVE);
                if (reporter != null) reporter.entering(step);
                try {
                    transition = step.enter(this);
                } catch (Throwable thrown) {
                    transition = fail(step, thrown);
                }
            } else if (kind == Step.SUSPEND) {
                int parallel = step.enclosingParallel;
                while (parallel != Step.NONE && !has(steps[parallel], ENTERING))
                    parallel = steps[parallel].enclosingParallel;
                if (parallel == Step.NONE) return;
                transition = steps[parallel].enterNext(this);
            } else {
                boolean succeeded = kind == Step.SUCCEED;
                leave(step, Ending.of(succeeded));
                if (step.parent == Step.NONE) {
                    ended(Ending.of(succeeded));
                    return;
                }
                transition = step instanceof UninterruptibleStep ? Reaction.next(this, step) : Step.NONE;
                if (transition != Step.NONE) continue;
                try {
                    transition = steps[step.parent].childEnded(this, step, succeeded);
                } catch (Throwable thrown) {
                    transition = fail(steps[step.parent], thrown);
                }
            }
        }
    }

    private void leave(Step step, Ending ending) {
        if (has(step, PENDING)) {
            clearFlags(step, ACTIVE | PENDING);
            return;
        }
        step.leave(this, ending);
        cancelTimers(step);
        if (step.index == step.compiled.innermost) step.compiled.nodeStopped(this, ending);
        clearFlags(step, ACTIVE);
        if (reporter != null) reporter.left(step, ending);
    }

    /** Aborts a step and all inside it. */
    final void abort(Step step) {
        if (!has(step, ACTIVE)) return;
        abortInside(step);
        leave(step, Ending.ABORTED);
    }

    /** Aborts the active steps inside this one: left to right, and each after those inside it. */
    final void abortInside(Step top) {
        Step[] steps = program.steps;
        // With one run, the only active steps are those around its task, so there is nothing to search for.
        boolean fromTask = otherRuns.length == 0 && firstRun.step > top.index && firstRun.step < top.end;
        if (fromTask) {
            for (Step step = steps[firstRun.step]; step.index != top.index; step = steps[step.parent])
                leave(step, Ending.ABORTED);
            return;
        }
        Step current = top;
        int next = top.index + 1;
        while (next < top.end || current.index != top.index) {
            if (next == current.end) {
                leave(current, Ending.ABORTED);
                current = steps[current.parent];
            } else if (has(steps[next], ACTIVE)) {
                current = steps[next++];
            } else {
                next = steps[next].end;
            }
        }
    }

    // What asks for a reaction.

    @Override
    public final void changed(Key<?> key) {
        if (program.observedKeys.contains(key)) trees.table.markDirty(this);
    }

    /** Marks a condition for reevaluation, if it is guarding or watching. */
    final void markStale(Step condition) {
        if (!has(condition, GUARDING | WATCHING)) return;
        setFlags(condition, STALE);
        trees.table.markDirty(this);
    }

    /** Returns whether a node has had its one restart or take-over of this tick. */
    final boolean hasPreempted(int outermost) {
        if (preemptedInTick != (int) tick()) {
            preemptedInTick = (int) tick();
            for (int i = 0; i < flags.length; i++) flags[i] = (byte) (flags[i] & ~PREEMPTED);
        }
        return has(step(outermost), PREEMPTED);
    }

    // What steps use.

    final Step step(int index) {
        return program.steps[index];
    }

    final boolean has(Step step, int anyOf) {
        return (flags[step.index] & anyOf) != 0;
    }

    final int flagsOf(Step step) {
        return flags[step.index] & 0xFF;
    }

    final void setFlags(Step step, int bits) {
        flags[step.index] = (byte) (flags[step.index] | bits);
    }

    final void clearFlags(Step step, int bits) {
        flags[step.index] = (byte) (flags[step.index] & ~bits);
    }

    final TaskRun taskRun(int runIndex) {
        return runIndex == 0 ? firstRun : otherRuns[runIndex - 1];
    }

    /**
     * Returns the scope for a call of a step's game code. An instance is never re-entered, so it is its own one scope.
     */
    final Scope<Object> scope(Step called) {
        calledStep = called.index;
        return this;
    }

    final Step calledStep() {
        return step(calledStep);
    }

    final long tick() {
        return trees.clock.ticks();
    }

    /** Returns the game's time or, while it is frozen, the time at which it froze. */
    final long nanos() {
        return pacing != null && pacing.isFrozen() ? pacing.frozenAtNanos : trees.clock.nanos();
    }

    /** Sets one of a step's timers, in place of any earlier. */
    final void setTimer(Step step, int which, long delayNanos, long periodNanos) {
        trees.timers.cancel(slots[step.timerSlot + which]);
        slots[step.timerSlot + which] = trees.timers.set(delayNanos, periodNanos, this, token(step, which));
    }

    final void cancelTimers(Step step) {
        for (int slot = step.timerSlot; slot < step.numberSlot; slot++) trees.timers.cancel(slots[slot]);
    }

    static int token(Step step, int which) {
        return step.index << 1 | which;
    }

    /** Draws from [0, 1) with SplitMix64, whose whole state is one long. */
    @Override
    public final double random() {
        randomState += 0x9E3779B97F4A7C15L;
        long bits = (randomState ^ (randomState >>> 30)) * 0xBF58476D1CE4E5B9L;
        bits = (bits ^ (bits >>> 27)) * 0x94D049BB133111EBL;
        return ((bits ^ (bits >>> 31)) >>> 11) * 0x1.0p-53;
    }

    final double vary(double seconds, double deviation) {
        if (deviation == 0) return seconds;
        return Math.min(Double.MAX_VALUE, Math.max(0, seconds + deviation * (2 * random() - 1)));
    }

    /** Names the cause of the aborts that follow, for listeners. */
    final void setAbortCause(TreeNode node, String subject, String event) {
        if (reporter != null && !halted) reporter.setAbortCause(node, subject + " " + event);
    }

    final void report(Step step, Throwable thrown) {
        trees.host.report(this + " at " + step, thrown);
    }

    /** Reports what a step's game code threw, and returns the transition that fails the step. */
    final int fail(Step step, Throwable thrown) {
        report(step, thrown);
        return step.finish(false);
    }
}
