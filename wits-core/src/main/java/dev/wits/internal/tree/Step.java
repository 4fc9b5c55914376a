package dev.wits.internal.tree;

import dev.wits.behaviour.Arguments;
import dev.wits.behaviour.Ending;
import dev.wits.behaviour.Saveable;
import dev.wits.internal.runtime.Restoring;
import dev.wits.internal.runtime.Saving;
import dev.wits.internal.runtime.TimerQueue;
import dev.wits.internal.save.SaveReader;
import dev.wits.tree.Decoration;
import dev.wits.tree.Scope;
import dev.wits.tree.TreeNode;
import org.jspecify.annotations.Nullable;

/**
 * One part of a compiled node: a decorator, a service, or the node itself. All instances share the steps and pass in
 * their {@link Machine}.
 *
 * <p>A step never calls its neighbours. It answers with a transition, an int that tells the machine's loop what comes
 * next, so the Java stack stays flat whatever the tree's shape.
 */
abstract class Step {
    static final int ENTER = 0;
    static final int SUCCEED = 1;
    static final int FAIL = 2;
    static final int SUSPEND = 3;
    static final int KIND_BITS = 2;

    /** The index of the root step's parent, and of an enclosing parallel that is not there. */
    static final int NONE = -1;

    /** A step's two timers: the one that its rule asks for, and the one that begins its next iteration. */
    static final int OWN_TIMER = 0;

    static final int REPEAT_TIMER = 1;
    static final int MOST_TIMERS = 2;

    /** Its place in tree order. The steps inside it follow it, up to {@link #end}. */
    final int index;

    final int parent;

    /** The nearest parallel around it. */
    final int enclosingParallel;

    final TreeNode node;
    final CompiledNode compiled;

    /** What its game code is told. */
    final String name;

    final Arguments arguments;

    /** Follows its node's path in an error. */
    final String part;

    /** It owns an instance's slots from here on: the handles of its timers, and then its numbers. */
    final int timerSlot;

    final int numberSlot;

    /** Set by the compiler: one past the last step inside it. */
    int end;

    /** Makes the step of the node itself. */
    Step(Compiler compiler, int timers, int numbers) {
        this(
                compiler,
                timers,
                numbers,
                compiler.compiled.name(),
                compiler.compiled.node.definition().arguments(),
                "");
    }

    Step(Compiler compiler, int timers, int numbers, Decoration<?> of) {
        this(compiler, timers, numbers, of.name(), of.arguments(), ", decorator '" + of.label() + "'");
    }

    Step(Compiler compiler, int timers, int numbers, String name, Arguments arguments, String part) {
        this.name = name;
        this.arguments = arguments;
        this.part = part;
        index = compiler.steps.size();
        parent = compiler.parent;
        enclosingParallel = compiler.enclosingParallel;
        compiled = compiler.compiled;
        node = compiled.node;
        timerSlot = compiler.slots;
        numberSlot = timerSlot + timers;
        compiler.slots = numberSlot + numbers;
    }

    /** Begins, and returns the next transition. If this or {@link #childEnded} throws, the step fails. */
    abstract int enter(Machine machine);

    /** Returns the transition after a step directly inside it has ended. By default it ends likewise. */
    int childEnded(Machine machine, Step child, boolean succeeded) {
        return finish(succeeded);
    }

    /** Returns the transition after one of its timers has fired. */
    int timerFired(Machine machine, int which) {
        return suspend();
    }

    /** For a parallel that is entering its children: returns the transition after the latest has suspended. */
    int enterNext(Machine machine) {
        return suspend();
    }

    /** Lets go of what it holds, once for each entry, after all inside it has. Its timers are cancelled next. */
    void leave(Machine machine, Ending ending) {}

    /** Returns whether it can guard or watch. */
    boolean observes() {
        return false;
    }

    /** Returns whether it guards while it is active. */
    boolean guards() {
        return false;
    }

    /** For one that guards or watches: returns the step inside which its abort would fall. */
    Step scopeOfAborts(Machine machine) {
        return this;
    }

    /** Takes a look, while it guards or watches. Changes nothing but what it has recorded. */
    Reaction reevaluate(Machine machine) {
        return Reaction.NOTHING;
    }

    /** Carries out the abort that a look called for, and returns the transition that follows. */
    int act(Machine machine, Reaction reaction) {
        return suspend();
    }

    final boolean contains(Step other) {
        return index < other.index && other.index < end;
    }

    /** Returns the time left that a snapshot shows. */
    double secondsLeft(Machine machine) {
        return 0;
    }

    /** Returns its game code, if it has any that an instance may own. */
    @Nullable
    CodeRef<?> code() {
        return null;
    }

    /** Returns the number that it keeps whether or not it is active: by default, the {@link Scope#memory} of its game code. */
    long memory(Machine machine) {
        return code() == null ? 0 : machine.slots[numberSlot];
    }

    void restoreMemory(Machine machine, long memory) {
        if (code() != null) machine.slots[numberSlot] = memory;
    }

    /** Returns the period of one of its timers. */
    long periodNanos(int which) {
        return TimerQueue.ONCE;
    }

    /** Writes what it holds while it is active or watching, besides its flags and timers. */
    void saveProgress(Machine machine, Saving saving) {}

    /** Reads that, and returns whether it goes on. It may say why not by throwing. */
    boolean resume(Machine machine, SaveReader in, Restoring restoring) {
        CodeRef<?> code = code();
        if (code == null || code.isShared() || restoring.hasRestored(code.in(machine))) return true;
        throw new IllegalArgumentException(
                code.in(machine) instanceof Saveable ? "it has no saved state" : "its code is not Saveable");
    }

    /** Names it in an error. */
    @Override
    public final String toString() {
        return node.path() + part;
    }

    /** Carries out {@link Scope#setTimer}. */
    void setTimer(Machine machine, long nanos) {
        throw new IllegalStateException("'" + name + "' cannot set a timer; only decorators and gates can");
    }

    /** Returns the transition that begins an iteration. Its tick is noted in place of the timer, negated as no handle is. */
    final int beginIteration(Machine machine, int body) {
        machine.slots[timerSlot + REPEAT_TIMER] = -machine.tick();
        return enter(body);
    }

    /** The one rule of repeating: the next iteration begins at once, unless the last began in this tick. So nothing spins. */
    final int repeat(Machine machine, int body) {
        if (machine.slots[timerSlot + REPEAT_TIMER] != -machine.tick()) return beginIteration(machine, body);
        machine.setTimer(this, REPEAT_TIMER, 0, TimerQueue.ONCE);
        return suspend();
    }

    static int enter(int step) {
        return step << KIND_BITS | ENTER;
    }

    final int enterChild() {
        return enter(index + 1);
    }

    final int finish(boolean succeeded) {
        return index << KIND_BITS | (succeeded ? SUCCEED : FAIL);
    }

    final int suspend() {
        return index << KIND_BITS | SUSPEND;
    }
}
