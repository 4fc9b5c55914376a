package dev.wits.internal.tree;

import static dev.wits.internal.tree.Machine.GUARDING;
import static dev.wits.internal.tree.Machine.PASSED;
import static dev.wits.internal.tree.Machine.STALE;
import static dev.wits.internal.tree.Machine.WATCHING;

import dev.wits.behaviour.Ending;
import dev.wits.blackboard.Key;
import dev.wits.internal.runtime.Restoring;
import dev.wits.internal.save.SaveReader;
import dev.wits.tree.Decoration;
import java.util.List;

/** A condition: the rules of entering, guarding, watching and aborting, whatever it tests. */
abstract class ConditionStep extends Step {

    final Decoration<?> decoration;
    final boolean guards;
    final boolean watches;

    ConditionStep(Compiler compiler, int timers, int numbers, Decoration<?> decoration) {
        super(compiler, timers, numbers, decoration);
        this.decoration = decoration;
        guards = decoration.abort().guards();
        watches = decoration.abort().watches();
    }

    @Override
    final boolean observes() {
        return guards || watches;
    }

    @Override
    final boolean guards() {
        return guards;
    }

    abstract boolean test(Machine machine);

    /** Tests it. One that throws, if only from the equals method of a game's object, does not pass. */
    final boolean passes(Machine machine) {
        try {
            return test(machine);
        } catch (Throwable thrown) {
            machine.report(this, thrown);
            return false;
        }
    }

    /**
     * Returns whether it is game code: reevaluated only when stale, and watching only behind the conditions outside it.
     */
    abstract boolean isCode();

    /** Returns whether it has {@code notify: value} and a value differs from the one last seen. */
    boolean valueDiffers(Machine machine) {
        return false;
    }

    /** Tests it on entry. Never throws. */
    boolean admits(Machine machine) {
        return passes(machine);
    }

    /** Returns whether a condition in code is to be reevaluated. */
    boolean isStale(Machine machine) {
        return machine.has(this, STALE);
    }

    /** Called when it no longer guards or watches. */
    void observingEnded(Machine machine) {}

    /** Returns the keys that it reads. */
    List<Key<?>> keys() {
        return List.of();
    }

    /** Called when the node itself, inside all its decorators, has stopped. Never throws. */
    void nodeStopped(Machine machine, Ending ending) {}

    @Override
    final int timerFired(Machine machine, int which) {
        machine.markStale(this);
        return suspend();
    }

    @Override
    boolean resume(Machine machine, SaveReader in, Restoring restoring) {
        return true;
    }

    void recordValues(Machine machine) {}

    /** Called when it has begun to guard or watch. */
    void observingBegan(Machine machine) {}

    @Override
    final int enter(Machine machine) {
        if (!admits(machine)) {
            if (machine.reporter != null) machine.reporter.refused(node, decoration);
            return finish(false);
        }
        if (guards) observe(machine, GUARDING, true);
        return enterChild();
    }

    @Override
    void leave(Machine machine, Ending ending) {
        if (guards) stopObserving(machine);
    }

    final void observe(Machine machine, int role, boolean passed) {
        machine.setFlags(this, role);
        recordResult(machine, passed);
        observingBegan(machine);
    }

    final void stopObserving(Machine machine) {
        if (!machine.has(this, GUARDING | WATCHING)) return;
        machine.clearFlags(this, GUARDING | WATCHING | STALE);
        machine.cancelTimers(this);
        observingEnded(machine);
    }

    private void recordResult(Machine machine, boolean passed) {
        if (passed) machine.setFlags(this, PASSED);
        else machine.clearFlags(this, PASSED);
        recordValues(machine);
    }

    @Override
    final Step scopeOfAborts(Machine machine) {
        return machine.has(this, GUARDING) ? this : compiled.parentIn(machine);
    }

    @Override
    final Reaction reevaluate(Machine machine) {
        if (isCode()) {
            if (!isStale(machine)) return Reaction.NOTHING;
            machine.clearFlags(this, STALE);
        }
        if (machine.has(this, GUARDING)) {
            if (!passes(machine)) return Reaction.FAIL;
            return valueDiffers(machine) && mayPreempt(machine) ? Reaction.RESTART : Reaction.NOTHING;
        }
        boolean passes = (!isCode() || compiled.passBefore(machine, index)) && passes(machine);
        if (passes
                && (!machine.has(this, PASSED) || valueDiffers(machine))
                && compiled.passBefore(machine, Integer.MAX_VALUE)) {
            if (!mayPreempt(machine)) return Reaction.NOTHING;
            if (compiled.passesChances(machine)) return Reaction.TAKE_OVER;
        }
        recordResult(machine, passes);
        return Reaction.NOTHING;
    }

    /** A node has one restart or take-over in a tick. A look that would cause a second stays owed. */
    private boolean mayPreempt(Machine machine) {
        boolean may = !machine.hasPreempted(compiled.outermost);
        if (!may) machine.markStale(this);
        return may;
    }

    @Override
    final int act(Machine machine, Reaction reaction) {
        if (reaction == Reaction.FAIL) {
            machine.setAbortCause(node, decoration.label(), "stopped passing");
            machine.abortInside(this);
            return finish(false);
        }
        machine.setFlags(machine.step(compiled.outermost), Machine.PREEMPTED);
        if (reaction == Reaction.RESTART) {
            machine.setAbortCause(node, decoration.label(), "saw a new value");
            machine.abort(this);
            return enter(index);
        }
        machine.setAbortCause(node, decoration.label(), "took over");
        return ((BranchStep) compiled.parentIn(machine)).preempt(machine, compiled.outermost);
    }
}
