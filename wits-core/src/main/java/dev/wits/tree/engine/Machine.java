package dev.wits.tree.engine;

import dev.wits.behaviour.Ending;
import dev.wits.blackboard.Blackboard;
import dev.wits.blackboard.Key;
import dev.wits.time.Timers;
import dev.wits.time.queue.Alarm;
import dev.wits.time.queue.Prefetch;
import dev.wits.time.queue.TimerQueue;
import dev.wits.tree.TreeNode;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The flat state of one instance, and the loop that moves it through a {@link Program}.
 *
 * <p>The state is a byte of flags for each step, a few longs (see {@link Site}), the instance's own objects of game
 * code, and a {@link TaskRun} for each lane. Three things set it moving: a timer, a turn in a tick, and a reaction.
 * None re-enters it: what game code asks for meanwhile is only noted.
 */
abstract class Machine implements Alarm, Blackboard.Listener {
    static final int ACTIVE = 1;
    static final int GUARDING = 1 << 1;
    static final int WATCHING = 1 << 2;

    /** A condition's noted result, or that of a simple parallel's main task. */
    static final int PASSED = 1 << 3;

    /** A condition in code is owed a look. */
    static final int OWED = 1 << 4;

    /** A parallel has children left to enter. */
    static final int ENTERING = 1 << 5;

    /** On a node's outermost step: it has had its restart or take-over of {@link #spentInTick}. */
    private static final int SPENT = 1 << 6;

    private static final long[] NO_SLOTS = {};
    private static final Object[] NO_OBJECTS = {};
    private static final TaskRun[] NO_LANES = {};

    final Forest forest;
    final Object actor;
    Program program;
    long[] slots;

    @Nullable
    Object[] objects;

    @Nullable
    Blackboard board;

    @Nullable
    Reporter reporter;

    /** Its place in the forest's roster, or {@link Step#NONE} once it is over. */
    int seat = Step.NONE;

    long randomState;

    /** The low half of a tick's number, as in {@link TaskRun#startedInTick}. */
    int rootEnteredInTick;

    private byte[] flags;
    private final TaskRun firstLane = new TaskRun(this);
    private TaskRun[] otherLanes = NO_LANES;
    private int spentInTick;
    private boolean moving;
    private boolean halted;

    Machine(Forest forest, Program program, Object actor) {
        this.forest = forest;
        this.actor = actor;
        load(program);
    }

    /** Takes up a program, with fresh state. Nothing may be active. */
    final void load(Program loaded) {
        dismissLanes();
        program = loaded;
        flags = new byte[loaded.steps.length];
        slots = loaded.slots == 0 ? NO_SLOTS : new long[loaded.slots];
        objects = loaded.objects == 0 ? NO_OBJECTS : new Object[loaded.objects];
        otherLanes = loaded.lanes == 1 ? NO_LANES : new TaskRun[loaded.lanes - 1];
        Arrays.setAll(otherLanes, unused -> new TaskRun(this));
    }

    /** Has the runtime's timers let go of it. */
    final void dismissLanes() {
        forest.dormitory.dismiss(firstLane);
        for (TaskRun lane : otherLanes) forest.dormitory.dismiss(lane);
    }

    /** See {@link Prefetch}. The test of the actor's class reads that object, which the game's code will want. */
    final int prefetch() {
        return firstLane.step + flags.length + (actor instanceof Machine ? 1 : 0);
    }

    abstract boolean runsOnce();

    /** Called once, when the root step has ended or been aborted for good. */
    abstract void over(Ending ending);

    abstract void log(String text);

    // What sets it moving.

    /** Enters the root now. */
    final void begin() {
        moving = true;
        run(Step.enter(0));
        comeToRest();
    }

    @Override
    public final void ring(int token) {
        moving = true;
        run(step(token >>> 1).timerFired(this, token & 1));
        comeToRest();
    }

    /** Gives each awake task that started in an earlier tick its turn, and returns whether any is awake afterwards. */
    final boolean update(long tick, double deltaSeconds) {
        moving = true;
        update(firstLane, tick, deltaSeconds);
        for (TaskRun lane : otherLanes) update(lane, tick, deltaSeconds);
        comeToRest();
        boolean awake = firstLane.awake;
        for (TaskRun lane : otherLanes) awake |= lane.awake;
        return awake;
    }

    private void update(TaskRun lane, long tick, double deltaSeconds) {
        if (!lane.awake || lane.startedInTick == (int) tick || halted) return;
        TaskStep task = lane.task();
        int move = task.update(this, lane, deltaSeconds);
        if (move != task.rest()) run(move);
    }

    /** Looks at the guarding and watching conditions in tree order, starting over after each abort. */
    final void react() {
        moving = true;
        ConditionStep[] observers = program.observers;
        int next = 0;
        forest.looking = true;
        while (next < observers.length && !halted) {
            ConditionStep condition = observers[next++];
            if (!has(condition, GUARDING | WATCHING)) continue;
            ConditionStep.Finding finding = condition.look(this);
            if (finding == ConditionStep.Finding.NOTHING) continue;
            forest.looking = false;
            run(condition.act(this, finding));
            forest.looking = true;
            next = 0;
        }
        forest.looking = false;
        comeToRest();
    }

    /** Aborts everything for good: now or, if it is moving, as soon as the game code that it is calling returns. */
    final void halt(String reason) {
        if (halted || seat == Step.NONE) return;
        halted = true;
        if (reporter != null) reporter.blame(null, reason);
        if (!moving) comeToRest();
    }

    /** Aborts everything, so that another program can be loaded. */
    final void abortToRestart() {
        moving = true;
        abort(program.root);
        comeToRest();
    }

    private void comeToRest() {
        if (halted && seat != Step.NONE) {
            moving = true;
            abort(program.root);
            over(Ending.ABORTED);
        }
        moving = false;
    }

    /** Makes moves until all that is left is waiting. */
    private void run(int move) {
        Step[] steps = program.steps;
        while (!halted) {
            Step step = steps[move >>> Step.MOVE_BITS];
            int kind = move & Step.REST;
            if (kind == Step.ENTER) {
                raise(step, ACTIVE);
                if (reporter != null) reporter.entering(step);
                move = step.enter(this);
            } else if (kind == Step.REST) {
                int fork = step.fork;
                while (fork != Step.NONE && !has(steps[fork], ENTERING)) fork = steps[fork].fork;
                if (fork == Step.NONE) return;
                move = steps[fork].enterNext(this);
            } else {
                boolean succeeded = kind == Step.SUCCEED;
                leave(step, Ending.of(succeeded));
                if (step.parent == Step.NONE) {
                    over(Ending.of(succeeded));
                    return;
                }
                move = steps[step.parent].childEnded(this, step, succeeded);
            }
        }
    }

    private void leave(Step step, Ending ending) {
        step.leave(this, ending);
        lower(step, ACTIVE);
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
        if (otherLanes.length == 0 && firstLane.step > top.index && firstLane.step < top.end) {
            // With one lane, the active steps are the task and those around it.
            for (int step = firstLane.step; step != top.index; step = steps[step].parent)
                leave(steps[step], Ending.ABORTED);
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
        if (program.mayObserve(key)) forest.stir(this);
    }

    /** Owes a condition a look, if it is guarding or watching. */
    final void owe(ConditionStep condition) {
        if (!has(condition, GUARDING | WATCHING)) return;
        raise(condition, OWED);
        forest.stir(this);
    }

    /** Uses up a node's one restart or take-over of this tick, and returns whether it had it. */
    final boolean spend(int outermost) {
        if (spentInTick != (int) tick()) {
            spentInTick = (int) tick();
            for (int i = 0; i < flags.length; i++) flags[i] = (byte) (flags[i] & ~SPENT);
        }
        if (has(step(outermost), SPENT)) return false;
        raise(step(outermost), SPENT);
        return true;
    }

    // What steps use.

    final boolean isMoving() {
        return moving;
    }

    final Step step(int index) {
        return program.steps[index];
    }

    final boolean has(Step step, int anyOf) {
        return (flags[step.index] & anyOf) != 0;
    }

    final void raise(Step step, int bits) {
        flags[step.index] = (byte) (flags[step.index] | bits);
    }

    final void lower(Step step, int bits) {
        flags[step.index] = (byte) (flags[step.index] & ~bits);
    }

    /** Returns the index in {@link #slots} of a lasting slot. */
    final int lasting(int slot) {
        return slots.length - 1 - slot;
    }

    final TaskRun lane(int lane) {
        return lane == 0 ? firstLane : otherLanes[lane - 1];
    }

    final RuleScope scope(Step step) {
        if (objects[program.scopeSlot] instanceof RuleScope scope) return scope.at(step);
        RuleScope scope = new RuleScope(this);
        objects[program.scopeSlot] = scope;
        return scope.at(step);
    }

    final long tick() {
        return forest.clock.ticks();
    }

    final TimerQueue timers() {
        return forest.timers;
    }

    final long setTimer(long delayNanos, long periodNanos, int token) {
        return forest.timers.set(delayNanos, periodNanos, this, token);
    }

    final void cancelTimer(int slot) {
        forest.timers.cancel(slots[slot]);
        slots[slot] = Timers.NONE;
    }

    /** Returns whether it has a blackboard. */
    public final boolean hasBoard() {
        return board != null;
    }

    /** Returns its blackboard. */
    public final Blackboard board() {
        if (board != null) return board;
        throw new IllegalStateException(
                this + " has no blackboard, as it has no keys; declare some with Tree.withKeys");
    }

    /** Draws from [0, 1) with SplitMix64, whose whole state is one long. */
    final double random() {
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
    final void blame(TreeNode node, String subject, String deed) {
        if (reporter != null && !halted) reporter.blame(node, subject + " " + deed);
    }

    final void report(Step step, Throwable thrown) {
        forest.host.report(this + " at " + step.where(), thrown);
    }

    /** Reports what a step's game code threw, and returns the move that fails the step. */
    final int fail(Step step, Throwable thrown) {
        report(step, thrown);
        return step.finish(false);
    }
}
