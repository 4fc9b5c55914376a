package dev.wits.internal.agent.acting;

import dev.wits.agent.Claims;
import dev.wits.agent.Plan;
import dev.wits.agent.StopCause;
import dev.wits.agent.Trigger;
import dev.wits.domain.Action;
import dev.wits.domain.Fact;
import dev.wits.domain.Facts;
import dev.wits.domain.WorldState;
import dev.wits.internal.agent.binding.BoundAction;
import dev.wits.internal.agent.binding.BoundBrain;
import dev.wits.internal.agent.binding.BoundGoal;
import dev.wits.internal.agent.core.AgentCore;
import dev.wits.internal.agent.core.BackOffs;
import dev.wits.internal.agent.core.ClaimRegistry;
import dev.wits.internal.agent.sensing.Beliefs;
import dev.wits.internal.definition.Bindings;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The acting part of an agent: the goal, subject and plan in hand. It starts their steps, and acts on how those end. */
public final class PlanExecutor<A> {

    final AgentCore<A> agent;
    final Beliefs<A> beliefs;

    private final StepRun<A> step;

    private @Nullable BoundGoal goal;
    private @Nullable Subject subject;
    private @Nullable ActivePlan plan;
    /** The claims that end with the plan. */
    final List<Claims.Claim> planClaims = new ArrayList<>();

    private boolean listedToStart;

    /** True after an uninterruptible step: what had to wait for it must not have to wait for the next too. */
    private boolean startsAfterAnswer;

    public PlanExecutor(AgentCore<A> agent, Beliefs<A> beliefs, StepScheduler steps) {
        this.agent = agent;
        this.beliefs = beliefs;
        step = new StepRun<>(this, steps);
    }

    public @Nullable BoundGoal goal() {
        return goal;
    }

    public @Nullable Subject subject() {
        return subject;
    }

    public @Nullable Object subjectThing() {
        return Subject.thingOf(subject);
    }

    public @Nullable ActivePlan plan() {
        return plan;
    }

    public Optional<Plan> snapshot() {
        Object target = step.isRunning() ? stepTarget() : null;
        return Optional.ofNullable(plan).map(active -> active.snapshot(step.phase == TargetedRun.Phase.MOVING, target));
    }

    public boolean isRunning(Action action, @Nullable Object forSubject) {
        return step.isRunning(action, forSubject);
    }

    public @Nullable Object stepTarget() {
        return step.context.target;
    }

    /** Returns whether no plan or goal may take over now. */
    public boolean isUninterruptible() {
        return step.phase == TargetedRun.Phase.ACTING && (step.isAnswered() || step.action().uninterruptible);
    }

    public boolean isSubjectLost() {
        try {
            return subject != null && subject.rule().isLost(subject.thing());
        } catch (Throwable thrown) {
            agent.report("the test of its subject", thrown);
            return true;
        }
    }

    /** Notes a change that no step's effect has made, as the running step may be paying. */
    public void noteChange(Fact fact, int before) {
        step.noteChange(fact, before);
    }

    /** Returns the facts with what the running step has paid up front put back, so that a new plan does not set out to earn it again. A change that has made the step needless is no payment. */
    public Facts factsBeforePaying() {
        WorldState before = step.beforePaying;
        if (before == null || plan == null) return beliefs.facts();
        List<Action> steps = plan.remaining();
        boolean needless = PlanSimulation.works(this, goal, steps.subList(1, steps.size()), beliefs.facts());
        return needless ? beliefs.facts() : step.undoPayments(before);
    }

    /** Has it go on with its plan, now that no request is pending. */
    public void requestEnded() {
        startsAfterAnswer = false;
        startSoon();
    }

    /** Has it start its next step, if it has one by then, when this tick has observed and planned. */
    private void startSoon() {
        if (listedToStart || plan == null || step.isRunning()) return;
        listedToStart = true;
        step.steps.starting.add(this);
    }

    /** Returns false, as it leaves the list. */
    boolean startStep() {
        listedToStart = false;
        if (plan == null
                || step.isRunning()
                || (startsAfterAnswer && agent.events().hasRequest())) return false;
        startsAfterAnswer = false;
        BoundAction next = agent.bound().action(plan.current());
        boolean possible = next.canRun
                && next.action.isPossibleIn(beliefs.facts())
                && !isSubjectLost()
                && beliefs.poll(next)
                && (!agent.events().isPlanStale() || PlanSimulation.planWorks(this, beliefs.facts()));
        if (plan == null) return false;
        if (possible) {
            step.begin(next);
        } else {
            dropPlan(StopCause.PRECONDITION_BROKEN);
            agent.events().planLost(Trigger.STEP_BROKEN);
        }
        return false;
    }

    /** Stops the running step if the facts or the last poll say that it cannot go on. */
    public void checkStep() {
        StopCause obstacle = step.isRunning() && !step.isAnswered() ? step.knownObstacle() : null;
        if (obstacle != null) step.abort(obstacle);
    }

    void stepEnding(BoundAction action, StopCause cause) {
        beliefs.catchUp();
        switch (cause) {
            case SUCCEEDED -> succeed(action);
            case FAILED, THREW, NO_TARGET, TARGET_LOST, TARGET_UNREACHABLE -> fail(action, cause);
            case PRECONDITION_BROKEN, UNAVAILABLE -> losePlan(Trigger.STEP_BROKEN);
            // Whoever stopped it for another cause has dealt with the plan.
            default -> {}
        }
    }

    private void succeed(BoundAction action) {
        Object target = stepTarget();
        agent.backOffs.clear(BackOffs.Kind.ACTION, action.action.name());
        if (target != null) agent.backOffs.clear(BackOffs.Kind.TARGET, target);
        if (Objects.requireNonNull(plan).advance()) startsAfterAnswer = action.uninterruptible;
        else plan = null;
        startSoon();
        agent.events().stepDone(action.action, plan == null);
        beliefs.applyEffects(action.action);
    }

    private void fail(BoundAction action, StopCause cause) {
        Object target = stepTarget();
        Bindings bindings = agent.bound().bindings;
        plan = null;
        if (target != null && TargetedRun.blamesTarget(cause)) {
            agent.backOffs.add(BackOffs.Kind.TARGET, target, bindings.targetBackOff);
            if (target.equals(subjectThing())) {
                agent.events().subjectUnreachable();
                dropGoal(cause);
            }
        } else if (cause != StopCause.NO_TARGET) {
            // A target that another took first says nothing against the action: planning sees for itself if none is
            // left.
            agent.backOffs.add(BackOffs.Kind.ACTION, action.action.name(), bindings.actionBackOff);
        }
        agent.events().planLost(Trigger.STEP_FAILED);
    }

    void losePlan(Trigger trigger) {
        plan = null;
        agent.events().planLost(trigger);
    }

    /** Takes a plan, with its goal and subject. A step that it begins with runs on. */
    public void install(BoundGoal nextGoal, @Nullable Subject nextSubject, ActivePlan next) {
        Subject before = subject;
        boolean samePurpose = nextGoal.equals(goal) && Objects.equals(before, nextSubject);

        goal = nextGoal;
        subject = nextSubject;
        plan = next;
        if (!step.isRunning(next.current(), subjectThing())) {
            // The new plan takes the step's payment for unmade, and the step now stops without giving it back.
            if (step.beforePaying != null && samePurpose) agent.events().planLost(Trigger.FACT_CHANGED);
            step.abort(StopCause.REPLANNED);
            ClaimRegistry.releaseAll(planClaims);
        }
        if (before != null && !before.equals(nextSubject)) before.release();
        startSoon();
    }

    public void dropPlan(StopCause cause) {
        plan = null;
        step.abort(cause);
        if (!step.isRunning()) ClaimRegistry.releaseAll(planClaims);
    }

    public void dropGoal(StopCause cause) {
        Subject dropped = subject;
        goal = null;
        subject = null;
        dropPlan(cause);
        if (dropped == null) return;
        dropped.release();
        beliefs.observeSoon();
    }

    /** Has the runtime's timers let go of it. */
    public void releaseTimer() {
        agent.host.wheel().release(step);
    }

    /** Keeps the goal, the step and the plan as far as another brain or domain has them, and stops the rest. */
    public void moveTo(BoundBrain to) {
        BoundGoal heir = goal == null ? null : to.goal(goal.goal.name());
        if (heir != null && (heir.subject == null) != (subject == null)) heir = null;
        BoundAction same = step.isRunning() ? to.sameAs(step.action()) : null;
        if (same == null) {
            if (heir == null) dropGoal(StopCause.RELOADED);
            else dropPlan(StopCause.RELOADED);
            // The step's stop may have suspended the agent.
            if (goal == null) heir = null;
        } else {
            step.moveTo(same, to.start);
            if (plan != null) plan = plan.movedTo(to.domain, heir == null ? 1 : Integer.MAX_VALUE);
        }
        if (heir == null && subject != null) {
            subject.release();
            subject = null;
        }
        goal = heir;
        if (!to.brain.equals(agent.brain())) step.forgetBehaviours();
    }
}
