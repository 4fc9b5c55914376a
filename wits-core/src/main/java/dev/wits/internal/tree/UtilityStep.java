package dev.wits.internal.tree;

import dev.wits.behaviour.Ending;
import dev.wits.internal.runtime.Restoring;
import dev.wits.internal.runtime.Saving;
import dev.wits.internal.runtime.TimerQueue;
import dev.wits.internal.save.SaveReader;
import dev.wits.time.nanos.Durations;
import dev.wits.tree.Kind;
import dev.wits.tree.Rank;
import dev.wits.tree.Score;
import java.util.Arrays;
import java.util.OptionalDouble;

/** A utility. One that rescores counts as guarding, and is stale from its timer until it has read the scores. */
final class UtilityStep extends BranchStep {
    private final Rank[] ranks;
    private final long everyNanos;
    private final double margin;

    /** The running child or, between a look and its abort, the one that takes over. */
    private final int childSlot;

    /** The first of a slot for each child, with its latest score. */
    private final int scoreSlots;

    /** Likewise, with the score by which it waits for its turn, or 0 once it has had that. */
    private final int queueSlots;

    UtilityStep(Compiler compiler, Kind.Utility kind) {
        super(compiler, 1, 1 + 2 * compiler.compiled.node.children().size());
        ranks = node.children().stream()
                .map(child -> child.definition().rank().orElseThrow())
                .toArray(Rank[]::new);
        OptionalDouble every = kind.everySeconds();
        everyNanos = every.isPresent() ? Durations.toNanos(every.getAsDouble()) : TimerQueue.ONCE;
        margin = kind.margin();
        childSlot = numberSlot;
        scoreSlots = numberSlot + 1;
        queueSlots = scoreSlots + ranks.length;
    }

    @Override
    boolean observes() {
        return everyNanos != TimerQueue.ONCE;
    }

    @Override
    boolean guards() {
        return observes();
    }

    @Override
    long periodNanos(int which) {
        return everyNanos;
    }

    @Override
    int enter(Machine machine) {
        if (observes()) {
            machine.setFlags(this, Machine.GUARDING);
            machine.setTimer(this, OWN_TIMER, everyNanos, everyNanos);
        }
        readScores(machine);
        System.arraycopy(machine.slots, scoreSlots, machine.slots, queueSlots, ranks.length);
        return childEnded(machine, this, false);
    }

    @Override
    int childEnded(Machine machine, Step child, boolean succeeded) {
        int best = succeeded ? NONE : bestAfter(machine, queueSlots, NONE);
        return best == NONE ? finish(succeeded) : enterChild(machine, best);
    }

    private int enterChild(Machine machine, int child) {
        machine.slots[childSlot] = child;
        machine.slots[queueSlots + child] = 0;
        return enter(children[child]);
    }

    private static double at(Machine machine, int slot) {
        return Double.longBitsToDouble(machine.slots[slot]);
    }

    /** Returns the child above 0 that follows another, or with none the first: the highest first, and ties leftmost. */
    private int bestAfter(Machine machine, int slots, int before) {
        double ceiling = before == NONE ? Double.POSITIVE_INFINITY : at(machine, slots + before);
        int best = NONE;
        double bestScore = 0;
        for (int child = 0; child < ranks.length; child++) {
            double score = at(machine, slots + child);
            if (score > bestScore && (score < ceiling || (score == ceiling && child > before))) {
                best = child;
                bestScore = score;
            }
        }
        return best;
    }

    private void readScores(Machine machine) {
        for (int child = 0; child < ranks.length; child++) {
            machine.slots[scoreSlots + child] = Double.doubleToLongBits(score(machine, ranks[child]));
        }
    }

    @SuppressWarnings("unchecked") // Node.score has checked that the code takes the instance's actor.
    private double score(Machine machine, Rank rank) {
        try {
            if (rank instanceof Rank.Fixed fixed) return fixed.score();
            if (rank instanceof Rank.FromKey key) return machine.board().get(key.key());
            double score = ((Score<Object>) ((Rank.FromCode) rank).score()).of(machine.actor, machine.scope(this));
            if (Double.isNaN(score)) throw new IllegalArgumentException("a score must be a number, not NaN");
            return score;
        } catch (Throwable thrown) {
            machine.trees.host.report(machine + " at " + this + ", " + rank, thrown);
            return 0;
        }
    }

    @Override
    int timerFired(Machine machine, int which) {
        machine.setFlags(this, Machine.STALE);
        if (Reaction.isPutOff(machine, this) || reevaluate(machine) == Reaction.NOTHING) return suspend();
        return act(machine, Reaction.TAKE_OVER);
    }

    @Override
    Reaction reevaluate(Machine machine) {
        if (!machine.has(this, Machine.STALE)) return Reaction.NOTHING;
        machine.clearFlags(this, Machine.STALE);
        readScores(machine);
        int running = (int) machine.slots[childSlot];
        double toBeat = (1 + margin) * at(machine, scoreSlots + running);
        for (int child = bestAfter(machine, scoreSlots, NONE);
                child != NONE;
                child = bestAfter(machine, scoreSlots, child)) {
            if (at(machine, scoreSlots + child) <= toBeat) break;
            CompiledNode rival = machine.step(children[child]).compiled;
            if (!rival.passBefore(machine, Integer.MAX_VALUE) || !rival.passesChances(machine)) continue;
            machine.slots[childSlot] = child;
            return Reaction.TAKE_OVER;
        }
        return Reaction.NOTHING;
    }

    @Override
    int act(Machine machine, Reaction reaction) {
        int child = (int) machine.slots[childSlot];
        machine.setAbortCause(node, node.children().get(child).definition().label(), "scored higher");
        machine.abortInside(this);
        System.arraycopy(machine.slots, scoreSlots, machine.slots, queueSlots, ranks.length);
        return enterChild(machine, child);
    }

    @Override
    void leave(Machine machine, Ending ending) {
        machine.clearFlags(this, Machine.GUARDING | Machine.STALE);
    }

    OptionalDouble scoreOf(Machine machine, int childStep) {
        if (!machine.has(this, Machine.ACTIVE)) return OptionalDouble.empty();
        return OptionalDouble.of(at(machine, scoreSlots + Arrays.binarySearch(children, childStep)));
    }

    @Override
    void saveProgress(Machine machine, Saving saving) {
        saving.out.writeLong(machine.slots[childSlot]);
        for (int slot = scoreSlots; slot < queueSlots + ranks.length; slot++) saving.out.writeDouble(at(machine, slot));
    }

    @Override
    boolean resume(Machine machine, SaveReader in, Restoring restoring) {
        machine.slots[childSlot] = in.readIndex(ranks.length);
        for (int slot = scoreSlots; slot < queueSlots + ranks.length; slot++)
            machine.slots[slot] = Double.doubleToLongBits(in.readDouble());
        return true;
    }
}
