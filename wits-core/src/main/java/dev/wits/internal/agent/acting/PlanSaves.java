package dev.wits.internal.agent.acting;

import static dev.wits.internal.agent.acting.ExecutorSaves.PLAN_HAS_CLAIMS;
import static dev.wits.internal.agent.acting.ExecutorSaves.PLAN_HAS_OWN_GOAL;
import static dev.wits.internal.agent.acting.ExecutorSaves.PLAN_IS_MOVED;
import static dev.wits.internal.agent.acting.ExecutorSaves.RUNS_STEP;
import static dev.wits.internal.agent.core.SavedValues.has;

import dev.wits.agent.Brain;
import dev.wits.domain.Action;
import dev.wits.domain.Domain;
import dev.wits.domain.Goal;
import dev.wits.internal.agent.binding.BoundBrain;
import dev.wits.internal.agent.binding.BrainLayout;
import dev.wits.internal.agent.core.AgentCore;
import dev.wits.internal.claims.ClaimRegistry;
import dev.wits.internal.definition.TargetRule;
import dev.wits.internal.runtime.Restoring;
import dev.wits.internal.runtime.Saving;
import dev.wits.internal.save.SaveReader;
import dev.wits.internal.save.SaveWriter;
import dev.wits.internal.save.SavedName;
import java.util.Arrays;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Writes and reads the plan in hand with its claims, and through {@link StepSaves} its running step. */
final class PlanSaves {
    private PlanSaves() {}

    static void write(PlanExecutor<?> executor, ActivePlan plan, int bits, Saving saving) {
        SaveWriter out = saving.out;
        if (has(bits, PLAN_HAS_OWN_GOAL)) out.writeText(plan.goal.name());
        out.writeInt(plan.steps.length);
        out.writeInt(plan.position);
        for (int i = 0; i < plan.steps.length; i++) {
            out.writeText(plan.steps[i].name());
            out.writeDouble(plan.costs[i]);
        }
        if (has(bits, PLAN_HAS_CLAIMS)) writeClaims(executor, plan, saving);
        if (has(bits, RUNS_STEP)) StepSaves.write(executor, bits, saving);
    }

    private static void writeClaims(PlanExecutor<?> executor, ActivePlan plan, Saving saving) {
        SaveWriter out = saving.out;
        saving.about(executor.agent, "what its plan has claimed");
        for (int i = plan.position; plan.reservations != null && i < plan.steps.length; i++) {
            Reservation reservation = plan.reservations[i];
            if (reservation == null) continue;
            out.writeInt(i - plan.position);
            out.writeObject(reservation.target());
            ClaimSaves.write(reservation.claim(), executor.agent.bound().action(plan.steps[i]).target, out);
        }
        out.writeNull();
        for (ClaimRegistry.Hold claim : executor.planClaims) {
            Action maker = makerOf(executor.agent.bound(), plan, claim);
            out.writeBoolean(true);
            out.writeText(maker == null ? null : maker.name());
            ClaimSaves.write(claim, maker == null ? null : ruleOf(executor.agent.bound(), maker.name()), out);
        }
        out.writeBoolean(false);
    }

    /** Returns the step whose rule names the kind of a claim's amount, if any does. */
    private static @Nullable Action makerOf(BoundBrain brain, ActivePlan plan, ClaimRegistry.Hold claim) {
        for (int i = 0; claim.what != null && i < plan.steps.length; i++) {
            TargetRule rule = ruleOf(brain, plan.steps[i].name());
            if (rule != null && rule.amount != null && rule.amount.what().equals(claim.what)) return plan.steps[i];
        }
        return null;
    }

    private static @Nullable TargetRule ruleOf(BoundBrain brain, String action) {
        return brain.domain
                .findAction(action)
                .map(step -> brain.action(step).target)
                .orElse(null);
    }

    /** Returns whether all of it fits. It throws if none of the plan is left. */
    static boolean read(
            PlanExecutor<?> executor,
            int bits,
            BrainLayout layout,
            Function<String, @Nullable Brain<?>> brains,
            SaveReader in,
            Restoring restoring) {
        Goal goal = has(bits, PLAN_HAS_OWN_GOAL)
                ? findGoal(in.readText(), executor.agent, brains)
                : executor.agent.goalInHand();
        if (goal == null) throw new IllegalArgumentException("its goal no longer exists");
        Action[] steps = new Action[in.readCount()];
        double[] costs = new double[steps.length];
        int position = in.readIndex(steps.length);
        int count = 0;
        SavedName missing = null;
        for (int i = 0, savedPosition = position; i < steps.length; i++) {
            SavedName name = in.readName();
            double cost = in.readDouble();
            Action step = executor.agent.bound().action(name);
            if (step == null && i < savedPosition) position--;
            else if (step == null && missing == null) missing = name;
            if (step == null || missing != null) continue;
            steps[count] = step;
            costs[count++] = cost;
        }
        if (position >= count) throw new IllegalArgumentException("its step " + missing + " no longer exists");
        if (missing != null) restoring.drop("its plan from " + missing + " on", "that action no longer exists");
        ActivePlan plan = count == steps.length
                ? new ActivePlan(goal, steps, costs)
                : new ActivePlan(goal, Arrays.copyOf(steps, count), Arrays.copyOf(costs, count));
        plan.position = position;
        plan.isMoved = has(bits, PLAN_IS_MOVED) || !layout.fits(executor.agent.bound());
        executor.plan = plan;
        boolean hasClaims = !has(bits, PLAN_HAS_CLAIMS) || readClaims(executor, plan, in, restoring);
        boolean hasStep = !has(bits, RUNS_STEP) || StepSaves.read(executor, plan, bits, layout, brains, in, restoring);
        return missing == null && hasClaims && hasStep;
    }

    /** A step may have outlived its goal in a switch of brains or a reload. The goal is then only shown, so a namesake will do. */
    private static Goal findGoal(String name, AgentCore<?> agent, Function<String, @Nullable Brain<?>> brains) {
        Goal goal = agent.domain().findGoal(name).orElse(null);
        for (int i = agent.earlierBrains.size() - 1; goal == null && i >= 0; i--) {
            Brain<?> earlier = brains.apply(agent.earlierBrains.get(i));
            if (earlier != null) goal = earlier.domain().findGoal(name).orElse(null);
        }
        if (goal != null) return goal;
        Domain.Builder standIn = Domain.builder();
        standIn.goal(name).wants(standIn.flag("met").isTrue());
        return standIn.build().goal(name);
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
            TargetRule rule = in.readsNull() ? null : ruleOf(brain, in.readText());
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
}
