package dev.wits.internal.agent.acting;

import static dev.wits.internal.agent.acting.ExecutorSaves.STEP_IS_UNUSUAL;
import static dev.wits.internal.agent.core.SavedValues.has;

import dev.wits.agent.Brain;
import dev.wits.agent.StopCause;
import dev.wits.behaviour.Behaviour;
import dev.wits.domain.WorldState;
import dev.wits.internal.agent.binding.BoundAction;
import dev.wits.internal.agent.binding.BrainLayout;
import dev.wits.internal.agent.core.SavedValues;
import dev.wits.internal.definition.BehaviourSource;
import dev.wits.internal.definition.Bindings;
import dev.wits.internal.definition.BrainDefinition;
import dev.wits.internal.runtime.Restoring;
import dev.wits.internal.runtime.Saving;
import dev.wits.internal.save.SaveReader;
import dev.wits.internal.save.SaveWriter;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Writes and reads what a running step has beyond its {@linkplain RunSaves run}. */
final class StepSaves {
    private static final Blame.TaskFailure[] TASK_FAILURES = Blame.TaskFailure.values();

    private StepSaves() {}

    /** Returns whether a step is running that has any of the rarer values. */
    static boolean isUnusual(PlanExecutor<?> executor) {
        StepRun<?> step = executor.step;
        return step.isRunning()
                && (step.beforePaying != null
                        || step.taskFailure != null
                        || hasOwnSubject(executor)
                        || step.formerBrain != null);
    }

    /** After a reload, a step may have outlived its goal's subject. */
    private static boolean hasOwnSubject(PlanExecutor<?> executor) {
        return !Objects.equals(executor.step.subject, executor.subjectThing());
    }

    static void write(PlanExecutor<?> executor, int bits, Saving saving) {
        SaveWriter out = saving.out;
        StepRun<?> step = executor.step;
        saving.about(executor.agent, step.action().action);
        out.writeInt(step.action().fingerprint());
        if (has(bits, STEP_IS_UNUSUAL)) {
            ExecutorSaves.writeFactsOrNull(executor, step.beforePaying, out);
            SavedValues.writeConstant(out, step.taskFailure);
            out.writeBoolean(hasOwnSubject(executor));
            if (hasOwnSubject(executor)) out.writeObject(step.subject);
            writeFormerBrains(step, saving);
        }
        RunSaves.write(step, saving);
    }

    private static void writeFormerBrains(StepRun<?> step, Saving saving) {
        saving.out.writeText(step.formerBrain == null ? null : step.formerBrain.name);
        if (step.formerBrain == null) return;
        saving.out.writeText(
                step.formerBehaviour == null ? null : Objects.requireNonNull(step.brainOfFormerBehaviour).name);
        if (step.formerBehaviour == null) return;
        boolean isMoving = step.phase == TargetedRun.Phase.MOVING;
        saving.out.writeBoolean(isMoving);
        saving.state(step.isShared(isMoving) ? null : step.formerBehaviour);
    }

    private static Bindings readBrain(Function<String, @Nullable Brain<?>> brains, SaveReader in) {
        Brain<?> brain = brains.apply(in.readText());
        if (brain == null)
            throw new IllegalArgumentException("it starts again, as the mapping does not find the brain that began it");
        return BrainDefinition.of(brain).bindings;
    }

    /** Has a step go on with the code of the brain that it began under. */
    @SuppressWarnings("unchecked") // That brain was for the same actor.
    private static <A> void readFormerBrains(
            StepRun<A> step, Function<String, @Nullable Brain<?>> brains, SaveReader in, Restoring restoring) {
        Bindings first = readBrain(brains, in);
        step.formerBrain = first;
        step.rule = Bindings.setting(first.targets, step.action().action);
        if (in.readsNull()) return;
        step.brainOfFormerBehaviour = readBrain(brains, in);
        Behaviour<A> behaviour = (Behaviour<A>)
                BehaviourSource.make(step.formerSource(in.readBoolean()).factory());
        restoring.state(in.readGroupOrNull(), behaviour, () -> "the state of step " + step.name());
        step.formerBehaviour = behaviour;
    }

    /** Returns whether the step goes on. */
    static boolean read(
            PlanExecutor<?> executor,
            ActivePlan plan,
            int bits,
            BrainLayout layout,
            Function<String, @Nullable Brain<?>> brains,
            SaveReader in,
            Restoring restoring) {
        BoundAction action = executor.agent.bound().action(plan.current());
        StepRun<?> step = executor.step;
        try {
            if (in.readInt() != action.fingerprint() || !action.canRun)
                throw new IllegalArgumentException("it starts again, as its action has changed");
            boolean isUnusual = has(bits, STEP_IS_UNUSUAL);
            WorldState beforePaying = isUnusual ? ExecutorSaves.readFactsOrNull(executor, layout, in) : null;
            step.taskFailure = isUnusual ? SavedValues.readConstantOrNull(in, TASK_FAILURES) : null;
            step.about(
                    action,
                    executor.agent.goalInHand(),
                    isUnusual && in.readBoolean() ? in.readObject() : executor.subjectThing());
            if (isUnusual && !in.readsNull()) readFormerBrains(step, brains, in, restoring);
            RunSaves.read(step, in, restoring, "step");
            if (!step.startsAgain) step.beforePaying = beforePaying;
            return true;
        } catch (RuntimeException unfit) {
            step.forgetFormerBrains();
            restoring.drop("step " + action.action, unfit);
            if (unfit instanceof ClaimSaves.LostException) executor.dropPlan(StopCause.TARGET_LOST);
            return false;
        }
    }
}
