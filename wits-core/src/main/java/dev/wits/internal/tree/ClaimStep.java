package dev.wits.internal.tree;

import dev.wits.agent.Claims;
import dev.wits.behaviour.Ending;
import dev.wits.blackboard.Key;
import dev.wits.blackboard.Subscription;
import dev.wits.internal.claims.ClaimRegistry;
import dev.wits.internal.runtime.Restoring;
import dev.wits.internal.runtime.Saving;
import dev.wits.internal.save.SaveReader;
import dev.wits.tree.Decoration;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A condition that holds a claim. It is owed a look when its key has another value and, while it watches, when a claim on that ends. */
final class ClaimStep extends ConditionStep {
    /** One instance's claim, and the thing that it last saw while guarding or watching. */
    private final class State implements Runnable {
        final Machine machine;

        ClaimRegistry.@Nullable Hold claim;

        @Nullable
        Object seen;

        @Nullable
        Subscription waiting;

        State(Machine machine) {
            this.machine = machine;
        }

        /** A place on the thing has come free. */
        @Override
        public void run() {
            if (machine.has(ClaimStep.this, Machine.WATCHING)) machine.markStale(ClaimStep.this);
        }

        void see(@Nullable Object thing) {
            if (waiting != null) waiting.cancel();
            waiting = null;
            seen = thing;
            if (thing != null && watches) waiting = claims(machine).onRelease(thing, this);
        }

        boolean take(@Nullable Object thing) {
            claim = thing == null ? null : claims(machine).take(thing, machine.actor, slots);
            return claim != null;
        }
    }

    private final Object thingOrKey;
    private final int slots;
    private final int stateSlot;

    ClaimStep(Compiler compiler, Decoration<?> decoration, Decoration.Claim rule) {
        super(compiler, 0, 0, decoration);
        thingOrKey = rule.thing();
        slots = rule.slots();
        stateSlot = compiler.objects++;
    }

    private static ClaimRegistry claims(Machine machine) {
        return (ClaimRegistry) machine.trees.host.part(Claims.class);
    }

    private State state(Machine machine) {
        if (machine.objects[stateSlot] instanceof State state) return state;
        State state = new State(machine);
        machine.objects[stateSlot] = state;
        return state;
    }

    private @Nullable Object thing(Machine machine) {
        return thingOrKey instanceof Key<?> key ? machine.board().value(key) : thingOrKey;
    }

    @Override
    List<Key<?>> keys() {
        return thingOrKey instanceof Key<?> key ? List.of(key) : List.of();
    }

    @Override
    boolean isCode() {
        return true;
    }

    private boolean isFree(Machine machine) {
        Object thing = thing(machine);
        return thing != null && claims(machine).isFree(thing, machine.actor, slots);
    }

    /** No event tells of a slot being taken. So whichever test finds none free notes that, and the next free one then counts as news. */
    @Override
    boolean test(Machine machine) {
        boolean isFree = isFree(machine);
        if (!isFree) machine.clearFlags(this, Machine.PASSED);
        return isFree;
    }

    @Override
    boolean admits(Machine machine) {
        try {
            return state(machine).take(thing(machine));
        } catch (Throwable thrown) {
            machine.report(this, thrown);
            return false;
        }
    }

    @Override
    void observingBegan(Machine machine) {
        state(machine).see(null);
        seesAnother(machine);
    }

    @Override
    boolean isStale(Machine machine) {
        return seesAnother(machine) || super.isStale(machine);
    }

    private boolean seesAnother(Machine machine) {
        try {
            if (Objects.equals(state(machine).seen, thing(machine))) return false;
            state(machine).see(thing(machine));
        } catch (Throwable thrown) {
            machine.report(this, thrown);
        }
        return true;
    }

    @Override
    void observingEnded(Machine machine) {
        state(machine).see(null);
    }

    @Override
    void leave(Machine machine, Ending ending) {
        super.leave(machine, ending);
        State state = state(machine);
        Claims.Claim claim = state.claim;
        state.take(null);
        try {
            if (claim != null) claim.release();
        } catch (Throwable thrown) {
            machine.report(this, thrown);
        }
    }

    @Override
    void saveProgress(Machine machine, Saving saving) {
        State state = state(machine);
        boolean observes = machine.has(this, Machine.GUARDING | Machine.WATCHING);
        saving.out.writeBoolean(observes && !Objects.equals(state.seen, thing(machine)));
        saving.out.writeBoolean(machine.has(this, Machine.WATCHING) && !isFree(machine));
        if (state.claim != null) saving.out.writeObject(state.claim.thing);
    }

    @Override
    boolean resume(Machine machine, SaveReader in, Restoring restoring) {
        boolean hasChanged = in.readBoolean();
        boolean wasFull = in.readBoolean();
        if (in.hasMore()) {
            Object thing = in.readObject();
            // Those of a whole runtime went together, in whatever order they come back.
            if (thing != null && restoring.isWhole)
                state(machine).claim = claims(machine).hold(thing, machine.actor, slots, null, 0);
            else if (!state(machine).take(thing))
                throw new IllegalArgumentException("what it had claimed is gone or taken");
        }
        // By then it has its flags, and the others their claims.
        restoring.afterwards(0, () -> {
            if (!machine.has(this, Machine.GUARDING | Machine.WATCHING)) return;
            observingBegan(machine);
            if (hasChanged || (wasFull && passes(machine))) machine.markStale(this);
        });
        return true;
    }
}
