package dev.wits.internal.tree;

import dev.wits.behaviour.Arguments;
import dev.wits.behaviour.Ending;
import dev.wits.tree.Kind;
import dev.wits.tree.Scope;
import dev.wits.tree.TreeNode;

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

    /** The index of the root step's parent, and of a enclosingParallel that is not there. */
    static final int NONE = -1;

    /** A step's two timers: the one that its rule asks for, and the one that begins its next iteration. */
    static final int OWN_TIMER = 0;

    static final int REPEAT_TIMER = 1;

    /** Its place in tree order. The steps inside it follow it, up to {@link #end}. */
    final int index;

    final int parent;

    /** The nearest parallel around it. */
    final int enclosingParallel;

    final TreeNode node;
    final CompiledNode compiled;

    /** Set by the compiler: one past the last step inside it. */
    int end;

    Step(StepLayout layout) {
        index = layout.index;
        parent = layout.parent;
        enclosingParallel = layout.enclosingParallel;
        compiled = layout.compiled;
        node = compiled.node;
    }

    /** Begins, and returns the next transition. */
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

    /** Lets go of its timers and observers, once for each entry, after all inside it has. */
    void leave(Machine machine, Ending ending) {}

    /** Returns the time left that a snapshot shows. */
    double secondsLeft(Machine machine) {
        return 0;
    }

    /** Returns the {@link Scope#name} of its game code. */
    String name() {
        Kind kind = node.definition().kind();
        return kind instanceof Kind.Action action ? action.name() : kind.word();
    }

    Arguments arguments() {
        return node.definition().arguments();
    }

    /** Returns the persistent slot of {@link Scope#memory}. */
    int memorySlot() {
        throw new IllegalStateException("'" + name() + "' is a service, which has no memory");
    }

    /** Carries out {@link Scope#setTimer}. */
    void setTimer(Machine machine, long nanos) {
        throw new IllegalStateException("'" + name() + "' cannot set a timer; only decorators and gates can");
    }

    /** Names it in an error. */
    String where() {
        return node.path();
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

    final int token(int which) {
        return index << 1 | which;
    }
}
