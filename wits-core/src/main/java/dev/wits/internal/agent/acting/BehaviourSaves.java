package dev.wits.internal.agent.acting;

import static dev.wits.internal.agent.core.SavedValues.bit;
import static dev.wits.internal.agent.core.SavedValues.has;

import dev.wits.behaviour.Behaviour;
import dev.wits.internal.agent.core.SavedValues;
import dev.wits.internal.definition.BehaviourSource;
import dev.wits.internal.definition.Bindings;
import dev.wits.internal.runtime.Restoring;
import dev.wits.internal.runtime.Saving;
import dev.wits.internal.save.SaveReader;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Writes and reads what an agent's acting keeps from plan to plan: the behaviours that it has made, and its pace. */
public final class BehaviourSaves {
    private static final int HAS_STATES = 1;
    private static final int LISTED_TO_START = 1 << 1;

    private BehaviourSaves() {}

    public static void write(PlanExecutor<?> executor, Saving saving) {
        StepRun<?> step = executor.step;
        saving.out.writeInt(bit(HAS_STATES, step.behaviours != null) | bit(LISTED_TO_START, executor.listedToStart));
        if (step.behaviours != null) writeStates(executor, step.behaviours, saving);
        RunSaves.writePace(step, saving);
        if (executor.listedToStart) SavedValues.writePositions(saving, step.steps.starting, executor);
    }

    private static void writeStates(PlanExecutor<?> executor, @Nullable Behaviour<?>[] behaviours, Saving saving) {
        for (int slot = 0; slot < behaviours.length; slot++) {
            if (!Saving.hasState(behaviours[slot])) continue;
            String name = executor.agent.bound().bindings.slots.get(slot);
            saving.about(executor.agent, name.equals(Bindings.MOVER) ? "its mover" : name);
            saving.out.writeText(name);
            saving.state(behaviours[slot]);
        }
        saving.out.writeNull();
    }

    public static void read(PlanExecutor<?> executor, SaveReader in, Restoring restoring) {
        int bits = in.readInt();
        if (has(bits, HAS_STATES)) readStates(executor, in, restoring);
        RunSaves.readPace(executor.step, in, restoring);
        executor.listedToStart = has(bits, LISTED_TO_START)
                && SavedValues.readPositions(in, restoring, executor.step.steps.starting, executor);
    }

    private static void readStates(PlanExecutor<?> executor, SaveReader in, Restoring restoring) {
        Bindings bindings = executor.agent.bound().bindings;
        while (!in.readsNull()) {
            String name = in.readText();
            SaveReader state = in.readGroup();
            BehaviourSource source = name.equals(Bindings.MOVER) ? bindings.mover : bindings.behaviours.get(name);
            Supplier<String> part =
                    () -> name.equals(Bindings.MOVER) ? "the state of its mover" : "the state of behaviour " + name;
            if (source == null || source.slot() == BehaviourSource.SHARED)
                restoring.drop(part.get(), "the brain no longer makes one");
            else restoring.state(state, executor.step.behaviourFrom(source), part);
        }
    }
}
