package dev.wits.internal.agent.acting;

import dev.wits.agent.Brain;
import dev.wits.agent.StopCause;
import dev.wits.behaviour.Behaviour;
import dev.wits.domain.Action;
import dev.wits.domain.Domain;
import dev.wits.domain.Facts;
import dev.wits.domain.Goal;
import dev.wits.domain.WorldState;
import dev.wits.internal.agent.binding.BoundAction;
import dev.wits.internal.agent.binding.BoundBrain;
import dev.wits.internal.agent.binding.BoundGoal;
import dev.wits.internal.agent.binding.BrainLayout;
import dev.wits.internal.agent.core.SavedValues;
import dev.wits.internal.claims.ClaimRegistry;
import dev.wits.internal.definition.BehaviourSource;
import dev.wits.internal.definition.Bindings;
import dev.wits.internal.definition.BrainDefinition;
import dev.wits.internal.definition.TargetRule;
import dev.wits.internal.runtime.Restoring;
import dev.wits.internal.runtime.Saving;
import dev.wits.internal.save.SaveReader;
import dev.wits.internal.save.SaveWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Writes and reads the goal, plan and step in hand, and the behaviours that an agent has made. What no longer fits is listed as dropped. */
public final class ExecutorSaves {
    private static final Blame.TaskFailure[] TASK_FAILURES = Blame.TaskFailure.values();

    private static final int USUAL_STEPS = 4;

    private ExecutorSaves() {}

    /** Writes what outlasts any plan. */
    public static void writeKept(PlanExecutor<?> executor, Saving saving) {
        StepRun<?> step = executor.step;
        for (int slot = 0; step.behaviours != null && slot < step.behaviours.length; slot++) {
            if (!Saving.hasState(step.behaviours[slot])) continue;
            String name = executor.agent.bound().bindings.slots.get(slot);
            saving.about(executor.agent, name.equals(Bindings.MOVER) ? "its mover" : name);
            saving.out.writeText(name);
            saving.state(step.behaviours[slot]);
        }
        saving.out.writeNull();
        RunSaves.writePace(step, saving);
        SavedValues.writePositions(saving, step.steps.starting, executor);
    }

    public static void readKept(PlanExecutor<?> executor, SaveReader in, Restoring restoring) {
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
        RunSaves.readPace(executor.step, in, restoring);
        executor.listedToStart =
                SavedValues.readPositions(in, restoring, () -> executor.step.steps.starting.add(executor));
    }

    public static void write(PlanExecutor<?> executor, Saving saving) {
        SaveWriter out = saving.out;
        ClaimRegistry claims = executor.agent.services.claims;
        out.writeText(executor.setAside == null ? null : executor.setAside.goal.name());
        if (executor.setAside != null) writeFactsOrNull(executor.baselineSetAside, out);
        saving.about(executor.agent, "its subject");
        out.writeText(executor.goal == null ? null : executor.goal.goal.name());
        ClaimSaves.writeSubject(executor.subject, claims, out);
        out.writeText(executor.lastDone == null ? null : executor.lastDone.name());
        writeFactsOrNull(executor.baseline, out);
        saving.about(executor.agent, "what its plan has claimed");
        if (executor.plan == null) out.writeNull();
        else writePlan(executor, executor.plan, out);
        if (executor.plan == null) return;
        for (ClaimRegistry.Hold claim : executor.planClaims) {
            Action maker = makerOf(executor.agent.bound(), executor.plan, claim);
            out.writeBoolean(true);
            out.writeText(maker == null ? null : maker.name());
            ClaimSaves.write(
                    claim, maker == null ? null : executor.agent.bound().action(maker).target, claims, out);
        }
        out.writeBoolean(false);
        out.writeBoolean(executor.step.isRunning());
        if (!executor.step.isRunning()) return;
        saving.about(executor.agent, executor.step.action().action);
        out.writeInt(executor.step.action().fingerprint());
        writeFactsOrNull(executor.step.beforePaying, out);
        SavedValues.writeConstant(out, executor.step.taskFailure);
        // After a reload, a step may have outlived its goal's subject.
        boolean hasOwnSubject = !Objects.equals(executor.step.context.subject, executor.subjectThing());
        out.writeBoolean(hasOwnSubject);
        if (hasOwnSubject) out.writeObject(executor.step.context.subject);
        writeFormerBrains(executor.step, saving);
        RunSaves.write(executor.step, saving);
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

    /** Returns the step whose rule names the kind of a claim's amount, if any does. */
    private static @Nullable Action makerOf(BoundBrain brain, ActivePlan plan, ClaimRegistry.Hold claim) {
        for (int i = 0; claim.what != null && i < plan.steps.length; i++) {
            TargetRule rule = brain.domain
                    .findAction(plan.steps[i].name())
                    .map(step -> brain.action(step).target)
                    .orElse(null);
            if (rule != null && rule.amount != null && rule.amount.what().equals(claim.what))
                return brain.domain.action(plan.steps[i].name());
        }
        return null;
    }

    private static void writeFactsOrNull(@Nullable Facts facts, SaveWriter out) {
        out.writeBoolean(facts != null);
        if (facts != null) BrainLayout.writeFacts(facts, out);
    }

    private static void writePlan(PlanExecutor<?> executor, ActivePlan plan, SaveWriter out) {
        out.writeText(plan.goal.name());
        out.writeBoolean(plan.isMoved);
        out.writeInt(plan.position);
        for (int i = 0; i < plan.steps.length; i++) {
            out.writeText(plan.steps[i].name());
            out.writeDouble(plan.costs[i]);
        }
        out.writeNull();
        for (int i = plan.position; plan.reservations != null && i < plan.steps.length; i++) {
            Reservation reservation = plan.reservations[i];
            if (reservation == null) continue;
            out.writeInt(i - plan.position);
            out.writeObject(reservation.target());
            ClaimSaves.write(
                    reservation.claim(),
                    executor.agent.bound().action(plan.steps[i]).target,
                    executor.agent.services.claims,
                    out);
        }
        out.writeNull();
    }

    /** Restores as much as fits, from the goal down to the step, and returns whether all did. */
    public static boolean read(
            PlanExecutor<?> executor,
            BrainLayout layout,
            Function<String, @Nullable Brain<?>> brains,
            SaveReader in,
            Restoring restoring) {
        if (!in.readsNull()) {
            executor.setAside = executor.agent.bound().goal(in.readText());
            executor.baselineSetAside = readFactsOrNull(executor, layout, in);
        }
        String goal = in.readTextOrNull();
        try {
            readGoal(executor, goal, layout, in, restoring);
        } catch (RuntimeException unfit) {
            restoring.drop(
                    (unfit instanceof ClaimSaves.LostException ? "the subject of goal " : "goal ") + goal, unfit);
            executor.dropGoal(StopCause.RELOADED);
            return false;
        }
        try {
            return in.readsNull() || readPlan(executor, layout, brains, in, restoring);

        } catch (RuntimeException unfit) {
            restoring.drop("its plan", unfit);
            executor.dropPlan(StopCause.RELOADED);
            return false;
        }
    }

    private static void readGoal(
            PlanExecutor<?> executor, @Nullable String name, BrainLayout layout, SaveReader in, Restoring restoring) {
        BoundBrain brain = executor.agent.bound();
        BoundGoal goal = name == null ? null : brain.goal(name);
        if (name != null && goal == null) throw new IllegalArgumentException("it no longer exists");
        if (goal == null) in.readsNull();
        else executor.subject = ClaimSaves.readSubject(in, goal, executor.agent, restoring);
        if (goal != null && goal.subject != null && executor.subject == null)
            throw new IllegalArgumentException("it picks a subject now");
        executor.goal = goal;
        executor.lastDone =
                in.readsNull() ? null : brain.domain.findAction(in.readText()).orElse(null);
        WorldState baseline = readFactsOrNull(executor, layout, in);
        if (goal != null && !goal.goal.changes().isEmpty())
            executor.baseline =
                    baseline != null ? baseline : executor.beliefs.facts().copy();
    }

    private static @Nullable WorldState readFactsOrNull(PlanExecutor<?> executor, BrainLayout layout, SaveReader in) {
        return in.readBoolean() ? layout.readFacts(in, executor.beliefs.facts().copy(), null) : null;
    }

    private static boolean readPlan(
            PlanExecutor<?> executor,
            BrainLayout layout,
            Function<String, @Nullable Brain<?>> brains,
            SaveReader in,
            Restoring restoring) {
        Domain domain = executor.agent.domain();
        Goal goal = domain.findGoal(in.readText())
                .orElseThrow(() -> new IllegalArgumentException("its goal no longer exists"));
        boolean isMoved = in.readBoolean();
        int position = in.readIndex(Integer.MAX_VALUE);
        List<Action> steps = new ArrayList<>(USUAL_STEPS);
        double[] costs = new double[USUAL_STEPS];
        String missing = null;
        for (int i = 0, savedPosition = position; !in.readsNull(); i++) {
            String name = in.readText();
            double cost = in.readDouble();
            Action step = domain.findAction(name).orElse(null);
            if (step == null && i < savedPosition) position--;
            else if (step == null && missing == null) missing = name;
            if (step == null || missing != null) continue;
            if (steps.size() == costs.length) costs = Arrays.copyOf(costs, 2 * costs.length);
            costs[steps.size()] = cost;
            steps.add(step);
        }
        if (position >= steps.size()) throw new IllegalArgumentException("its step " + missing + " no longer exists");
        if (missing != null) restoring.drop("its plan from " + missing + " on", "that action no longer exists");
        ActivePlan plan = new ActivePlan(goal, steps.toArray(new Action[0]), Arrays.copyOf(costs, steps.size()));
        plan.position = position;
        plan.isMoved = isMoved || !layout.fits(executor.agent.bound());
        executor.plan = plan;
        boolean hasClaims = readClaims(executor, plan, in, restoring);
        boolean hasStep = !in.readBoolean() || readStep(executor, plan, layout, brains, in, restoring);
        return missing == null && hasClaims && hasStep;
    }

    /** Reads the plan's reservations and other claims. A step whose reservation is lost picks again as it starts. */
    private static boolean readClaims(PlanExecutor<?> executor, ActivePlan plan, SaveReader in, Restoring restoring) {
        BoundBrain brain = executor.agent.bound();
        boolean hasAll = true;
        while (!in.readsNull()) {
            int ahead = in.readIndex(Integer.MAX_VALUE);
            Object target = in.readObject();
            TargetRule rule = ahead < plan.remainingCount()
                    ? brain.action(plan.remaining().get(ahead)).target
                    : null;
            try {
                ClaimRegistry.Hold claim =
                        ClaimSaves.read(in, rule, executor.agent.actor(), executor.agent.services.claims, restoring);
                if (target != null && rule != null) plan.reserve(ahead, new Reservation(target, claim));
                else if (claim != null) claim.release();
            } catch (ClaimSaves.LostException lost) {
                restoring.drop("a reservation", lost);
                hasAll = false;
            }
        }
        while (in.readBoolean()) {
            TargetRule rule = in.readsNull()
                    ? null
                    : brain.domain
                            .findAction(in.readText())
                            .map(step -> brain.action(step).target)
                            .orElse(null);
            try {
                ClaimRegistry.Hold claim =
                        ClaimSaves.read(in, rule, executor.agent.actor(), executor.agent.services.claims, restoring);
                if (claim != null) executor.planClaims.add(claim);
            } catch (ClaimSaves.LostException lost) {
                restoring.drop("a claim of its plan", lost);
                hasAll = false;
            }
        }
        return hasAll;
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
        step.context.rule = Bindings.setting(first.targets, step.action().action);
        if (in.readsNull()) return;
        step.brainOfFormerBehaviour = readBrain(brains, in);
        Behaviour<A> behaviour = (Behaviour<A>)
                BehaviourSource.make(step.formerSource(in.readBoolean()).factory());
        restoring.state(in.readGroupOrNull(), behaviour, () -> "the state of step " + step.name());
        step.formerBehaviour = behaviour;
    }

    private static boolean readStep(
            PlanExecutor<?> executor,
            ActivePlan plan,
            BrainLayout layout,
            Function<String, @Nullable Brain<?>> brains,
            SaveReader in,
            Restoring restoring) {
        BoundAction action = executor.agent.bound().action(plan.current());
        StepRun<?> step = executor.step;
        String part = "step " + action.action;
        try {
            if (in.readInt() != action.fingerprint() || !action.canRun)
                throw new IllegalArgumentException("it starts again, as its action has changed");
            WorldState beforePaying = readFactsOrNull(executor, layout, in);
            step.taskFailure = SavedValues.readConstantOrNull(in, TASK_FAILURES);
            step.action = action;
            step.context.about(
                    action,
                    executor.beliefs.facts(),
                    executor.agent.goalInHand(),
                    in.readBoolean() ? in.readObject() : executor.subjectThing());
            if (!in.readsNull()) readFormerBrains(step, brains, in, restoring);
            RunSaves.read(step, in, restoring, part);
            if (!step.startsAgain) step.beforePaying = beforePaying;
            return true;
        } catch (RuntimeException unfit) {
            step.forgetFormerBrains();
            restoring.drop(part, unfit);
            if (unfit instanceof ClaimSaves.LostException) executor.dropPlan(StopCause.TARGET_LOST);
            return false;
        }
    }
}
