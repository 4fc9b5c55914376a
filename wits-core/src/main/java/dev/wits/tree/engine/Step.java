package dev.wits.tree.engine;

import dev.wits.behaviour.Ending;
import dev.wits.tree.TreeNode;

/**
 * One layer of a compiled node: a decorator, a service, or the node itself. All instances share the steps and pass in
 * their {@link Machine}.
 *
 * <p>A step never calls its neighbours. It answers with a move, an int that tells the machine's loop what comes next,
 * so the Java stack stays flat whatever the tree's shape.
 */
abstract class Step {
    static final int ENTER = 0;
    static final int SUCCEED = 1;
    static final int FAIL = 2;
    static final int REST = 3;
    static final int MOVE_BITS = 2;

    /** The index of the root step's parent, and of a fork that is not there. */
    static final int NONE = -1;

    /** A step's two timers: the one that its rule asks for, and the one that begins its next round. */
    static final int OWN_TIMER = 0;

    static final int ROUND_TIMER = 1;

    /** Its place in tree order. The steps inside it follow it, up to {@link #end}. */
    final int index;

    final int parent;

    /** The nearest parallel around it. */
    final int fork;

    final TreeNode node;

    /** Set by the compiler: one past the last step inside it. */
    int end;

    Step(Site site) {
        index = site.index();
        parent = site.parent();
        fork = site.fork();
        node = site.node();
    }

    /** Begins, and returns the next move. */
    abstract int enter(Machine machine);

    /** Returns the move after a step directly inside it has ended. By default it ends likewise. */
    int childEnded(Machine machine, Step child, boolean succeeded) {
        return finish(succeeded);
    }

    /** Returns the move after one of its timers has fired. */
    int timerFired(Machine machine, int which) {
        return rest();
    }

    /** For a parallel that is entering its children: returns the move after the latest has come to rest. */
    int enterNext(Machine machine) {
        return rest();
    }

    /** Lets go of its timers and observers, once for each entry, after all inside it has. */
    void leave(Machine machine, Ending ending) {}

    /** Returns the time left that a snapshot shows. */
    double secondsLeft(Machine machine) {
        return 0;
    }

    /** Names it in an error. */
    String where() {
        return node.path();
    }

    static int enter(int step) {
        return step << MOVE_BITS | ENTER;
    }

    final int enterChild() {
        return enter(index + 1);
    }

    final int finish(boolean succeeded) {
        return index << MOVE_BITS | (succeeded ? SUCCEED : FAIL);
    }

    final int rest() {
        return index << MOVE_BITS | REST;
    }

    final int token(int which) {
        return token(index, which);
    }

    static int token(int step, int which) {
        return step << 1 | which;
    }
}
