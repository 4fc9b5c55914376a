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
    /** What a reevaluation calls for. */
    enum Reaction {
        NOTHING,
        FAIL,
        RESTART,
        TAKE_OVER
    }

    final Decoration<?> decoration;
    final boolean guards;
    final boolean watches;

    ConditionStep(Compiler compiler, int timers, int numbers, Decoration<?> decoration) {
        super(compiler, timers, numbers, decoration);
        this.decoration = decoration;
        guards = decoration.abort().guards();
        watches = decoration.abort().watches();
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

    void setTimers(Machine machine) {}

    @Override
    final int enter(Machine machine) {
        if (!passes(machine)) {
            if (machine.reporter != null) machine.reporter.refused(node, decoration);
            return finish(false);
        }
        if (guards) observe(machine, GUARDING, true);
        return enterChild();
    }

    @Override
    final void leave(Machine machine, Ending ending) {
        if (guards) stopObserving(machine);
    }

    final void observe(Machine machine, int role, boolean passed) {
        machine.setFlags(this, role);
        recordResult(machine, passed);
        setTimers(machine);
    }

    final void stopObserving(Machine machine) {
        if (!machine.has(this, GUARDING | WATCHING)) return;
        machine.clearFlags(this, GUARDING | WATCHING | STALE);
        machine.cancelTimers(this);
    }

    private void recordResult(Machine machine, boolean passed) {
        if (passed) machine.setFlags(this, PASSED);
        else machine.clearFlags(this, PASSED);
        recordValues(machine);
    }

    /** Reevaluates a guarding or watching condition. Changes nothing but what it has recorded. */
    final Reaction reevaluate(Machine machine) {
        if (isCode()) {
            if (!machine.has(this, STALE)) return Reaction.NOTHING;
            machine.clearFlags(this, STALE);
        }
        if (machine.has(this, GUARDING)) {
            if (!passes(machine)) return Reaction.FAIL;
            return valueDiffers(machine) ? oncePerTick(machine, Reaction.RESTART) : Reaction.NOTHING;
        }
        boolean passes = (!isCode() || compiled.passBefore(machine, index)) && passes(machine);
        if (passes
                && (!machine.has(this, PASSED) || valueDiffers(machine))
                && compiled.passBefore(machine, Integer.MAX_VALUE)) {
            return oncePerTick(machine, Reaction.TAKE_OVER);
        }
        recordResult(machine, passes);
        return Reaction.NOTHING;
    }

    private Reaction oncePerTick(Machine machine, Reaction reaction) {
        if (machine.tryPreempt(compiled.outermost)) return reaction;
        machine.markStale(this);
        return Reaction.NOTHING;
    }

    /** Carries out the abort that a reevaluation called for, and returns the transition that follows. */
    final int act(Machine machine, Reaction reaction) {
        if (reaction == Reaction.FAIL) {
            machine.setAbortCause(node, decoration.label(), "stopped passing");
            machine.abortInside(this);
            return finish(false);
        }
        if (reaction == Reaction.RESTART) {
            machine.setAbortCause(node, decoration.label(), "saw a new value");
            machine.abort(this);
            return enter(index);
        }
        machine.setAbortCause(node, decoration.label(), "took over");
        BranchStep selector = (BranchStep) machine.step(machine.step(compiled.outermost).parent);
        return selector.preempt(machine, compiled.outermost);
    }
}
