package dev.wits.internal.agent.acting;

import static dev.wits.internal.agent.core.SavedValues.bit;
import static dev.wits.internal.agent.core.SavedValues.has;

import dev.wits.agent.Brain;
import dev.wits.agent.StopCause;
import dev.wits.domain.WorldState;
import dev.wits.internal.agent.binding.BoundBrain;
import dev.wits.internal.agent.binding.BoundGoal;
import dev.wits.internal.agent.binding.BrainLayout;
import dev.wits.internal.runtime.Restoring;
import dev.wits.internal.runtime.Saving;
import dev.wits.internal.save.SaveReader;
import dev.wits.internal.save.SaveWriter;
import dev.wits.internal.save.SavedName;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Writes and reads the goal in hand, and through {@link PlanSaves} its plan. What no longer fits is listed as dropped. */
public final class ExecutorSaves {
    // One number has the bits of the goal, the plan and the step.
    private static final int HAS_GOAL = 1;
    private static final int HAS_PLAN = 1 << 1;
    static final int RUNS_STEP = 1 << 2;
    private static final int HAS_SUBJECT = 1 << 3;
    private static final int HAS_LAST_DONE = 1 << 4;
    private static final int HAS_BASELINE = 1 << 5;
    private static final int HAS_SET_ASIDE = 1 << 6;
    static final int PLAN_HAS_OWN_GOAL = 1 << 7;
    static final int PLAN_IS_MOVED = 1 << 8;
    static final int PLAN_HAS_CLAIMS = 1 << 9;
    static final int STEP_IS_UNUSUAL = 1 << 10;

    private ExecutorSaves() {}

    /** Reads some of what writing will need, and returns a number that depends on it. */
    public static int prefetchStep(PlanExecutor<?> executor) {
        StepRun<?> step = executor.step;
        return step.prefetchOwn() + (step.claims.isEmpty() ? 0 : step.claims.get(0).most);
    }

    public static int prefetchPlan(PlanExecutor<?> executor) {
        ActivePlan plan = executor.plan;
        return plan == null ? 0 : plan.steps.length + plan.costs.length;
    }

    public static void write(PlanExecutor<?> executor, Saving saving) {
        SaveWriter out = saving.out;
        int bits = bitsOf(executor);
        out.writeInt(bits);
        if (executor.setAside != null) {
            out.writeText(executor.setAside.goal.name());
            writeFactsOrNull(executor, executor.baselineSetAside, out);
        }
        if (executor.goal != null) out.writeText(executor.goal.goal.name());
        if (executor.subject != null) {
            saving.about(executor.agent, "its subject");
            ClaimSaves.writeSubject(executor.subject, out);
        }
        if (executor.lastDone != null) out.writeText(executor.lastDone.name());
        if (executor.baseline != null) executor.agent.bound().factsWriter.write(executor.baseline, out);
        if (executor.plan != null) PlanSaves.write(executor, executor.plan, bits, saving);
    }

    private static int bitsOf(PlanExecutor<?> executor) {
        int bits = bit(HAS_GOAL, executor.goal != null)
                | bit(HAS_SUBJECT, executor.subject != null)
                | bit(HAS_LAST_DONE, executor.lastDone != null)
                | bit(HAS_BASELINE, executor.baseline != null)
                | bit(HAS_SET_ASIDE, executor.setAside != null);
        ActivePlan plan = executor.plan;
        if (plan == null) return bits;
        return bits
                | HAS_PLAN
                | bit(PLAN_HAS_OWN_GOAL, !plan.goal.equals(executor.agent.goalInHand()))
                | bit(PLAN_IS_MOVED, plan.isMoved)
                | bit(PLAN_HAS_CLAIMS, plan.reservations != null || !executor.planClaims.isEmpty())
                | bit(RUNS_STEP, executor.step.isRunning())
                | bit(STEP_IS_UNUSUAL, StepSaves.isUnusual(executor));
    }

    static void writeFactsOrNull(PlanExecutor<?> executor, @Nullable WorldState facts, SaveWriter out) {
        out.writeBoolean(facts != null);
        if (facts != null) executor.agent.bound().factsWriter.write(facts, out);
    }

    /** Restores as much as fits, from the goal down to the step, and returns whether all did. */
    public static boolean read(
            PlanExecutor<?> executor,
            BrainLayout layout,
            Function<String, @Nullable Brain<?>> brains,
            SaveReader in,
            Restoring restoring) {
        int bits = in.readInt();
        if (has(bits, HAS_SET_ASIDE)) {
            executor.setAside = executor.agent.bound().goal(in.readName());
            executor.baselineSetAside = readFactsOrNull(executor, layout, in);
        }
        SavedName goal = has(bits, HAS_GOAL) ? in.readName() : null;
        try {
            readGoal(executor, goal, bits, layout, in, restoring);
        } catch (RuntimeException unfit) {
            restoring.drop(
                    (unfit instanceof ClaimSaves.LostException ? "the subject of goal " : "goal ") + goal, unfit);
            executor.dropGoal(StopCause.RELOADED);
            return false;
        }
        try {
            return !has(bits, HAS_PLAN) || PlanSaves.read(executor, bits, layout, brains, in, restoring);

        } catch (RuntimeException unfit) {
            restoring.drop("its plan", unfit);
            executor.dropPlan(StopCause.RELOADED);
            return false;
        }
    }

    private static void readGoal(
            PlanExecutor<?> executor,
            @Nullable SavedName name,
            int bits,
            BrainLayout layout,
            SaveReader in,
            Restoring restoring) {
        BoundBrain brain = executor.agent.bound();
        BoundGoal goal = name == null ? null : brain.goal(name);
        if (name != null && goal == null) throw new IllegalArgumentException("it no longer exists");
        if (goal != null && has(bits, HAS_SUBJECT))
            executor.subject = ClaimSaves.readSubject(in, goal, executor.agent, restoring);
        if (goal != null && goal.subject != null && executor.subject == null)
            throw new IllegalArgumentException("it picks a subject now");
        executor.goal = goal;
        executor.lastDone = has(bits, HAS_LAST_DONE) ? brain.action(in.readName()) : null;
        WorldState baseline = has(bits, HAS_BASELINE) ? readFacts(executor, layout, in) : null;
        if (goal != null && !goal.goal.changes().isEmpty())
            executor.baseline =
                    baseline != null ? baseline : executor.beliefs.facts().copy();
    }

    static @Nullable WorldState readFactsOrNull(PlanExecutor<?> executor, BrainLayout layout, SaveReader in) {
        return in.readBoolean() ? readFacts(executor, layout, in) : null;
    }

    private static WorldState readFacts(PlanExecutor<?> executor, BrainLayout layout, SaveReader in) {
        return layout.readFacts(in, executor.beliefs.facts().copy(), null);
    }
}
