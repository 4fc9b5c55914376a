package dev.wits.internal.tree;

import dev.wits.behaviour.Behaviour;
import dev.wits.behaviour.Context;
import dev.wits.behaviour.Ending;
import dev.wits.behaviour.Run;
import dev.wits.behaviour.Status;
import dev.wits.behaviour.Ticket;
import dev.wits.internal.runtime.PostedTicket;
import dev.wits.tree.Tree;
import org.jspecify.annotations.Nullable;

/** The behaviour that runs a tree once. */
final class NestedTree<A> implements Behaviour<A> {
    private final TreeRuntime trees;
    private final Tree<A> tree;
    private @Nullable Instance<A> instance;
    private @Nullable Ticket ticket;
    private Status status = Status.WAITING;

    NestedTree(TreeRuntime trees, Tree<A> tree) {
        this.trees = trees;
        this.tree = tree;
    }

    @Override
    public Status start(Run<A> run) {
        status = Status.WAITING;
        Instance<A> started = trees.add(versionFor(run), run.actor(), run.hasBoard() ? run.board() : null, this::ended);
        started.caller = run;
        instance = started;
        if (run instanceof TaskRun task) started.randomState = Double.doubleToLongBits(task.machine.random());
        started.begin();
        if (started.isRunning()) ticket = run.ticket();
        return status;
    }

    /**
     * Returns the tree's latest replacement, unless that is what runs it: a new tree may wrap the old. Limits the
     * nesting.
     */
    private Tree<A> versionFor(Run<A> run) {
        Tree<A> latest = trees.latest(tree);
        boolean insideLatest = false;
        int nesting = 1;
        Context<?> caller = run;
        while (caller instanceof TaskRun task && task.machine instanceof Instance<?> outer) {
            insideLatest |= outer.tree().equals(latest);
            if (outer.caller != null) nesting++;
            caller = outer.caller;
        }
        if (nesting > Tree.MAX_NESTING) {
            throw new IllegalStateException("trees run inside one another more than " + Tree.MAX_NESTING + " deep");
        }
        return insideLatest ? tree : latest;
    }

    private void ended(Ending ending) {
        status = Status.of(ending == Ending.SUCCESS);
        // Not through the inbox: for a tick, an agent would see the tree's effects while its step still seemed to run.
        if (ticket instanceof PostedTicket posted) posted.deliver(status);
        else if (ticket != null) ticket.complete(ending == Ending.SUCCESS);
    }

    @Override
    public void stop(Run<A> run, Ending ending) {
        Instance<A> running = instance;
        instance = null;
        ticket = null;
        if (running != null) running.halt("the behaviour that ran it stopped");
    }
}
