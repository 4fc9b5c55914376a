package dev.wits.internal.agent.acting;

import dev.wits.agent.Plan;
import dev.wits.agent.StopCause;
import dev.wits.agent.Trigger;
import dev.wits.domain.Action;
import dev.wits.domain.Fact;
import dev.wits.domain.Facts;
import dev.wits.domain.WorldState;
import dev.wits.internal.access.Internals;
import dev.wits.internal.agent.binding.BoundAction;
import dev.wits.internal.agent.binding.BoundBrain;
import dev.wits.internal.agent.binding.BoundGoal;
import dev.wits.internal.agent.core.AgentCore;
import dev.wits.internal.agent.core.GameQuery;
import dev.wits.internal.agent.core.Selection;
import dev.wits.internal.agent.sensing.Beliefs;
import dev.wits.internal.claims.ClaimRegistry;
import dev.wits.internal.runtime.TimerBatch;
import dev.wits.time.nanos.Durations;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The acting part of an agent: the goal, subject and plan in hand. It starts their steps, and acts on how those end. */
public final class PlanExecutor<A> {

    public final AgentCore<A> agent;
    public final Beliefs<A> beliefs;

    final StepRun<A> step;

    @Nullable
    BoundGoal goal;

    @Nullable
    Subject subject;

    @Nullable
    ActivePlan plan;
    /** The claims that end with the plan. */
    final List<ClaimRegistry.Hold> planClaims = new ArrayList<>(0);

    boolean listedToStart;

    /** For a goal that asks for a change: the facts as it was taken up. */
    @Nullable
    WorldState baseline;

    @Nullable
    BoundGoal setAside;

    @Nullable
    WorldState baselineSetAside;

    /** The step that has just succeeded for the goal in hand, until the next begins. */
    @Nullable
    Action lastDone;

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

    public boolean isStepRunning() {
        return step.isRunning();
    }

    /** Returns how long the behaviour of the step that has just stopped had run. */
    public double secondsWorked() {
        return Durations.toSeconds(agent.host.clock().nanos() - step.actingSinceNanos);
    }

    /** Returns the baseline of the goal in hand, or the given facts if it has none. */
    public Facts baselineOr(Facts facts) {
        return baseline == null ? facts : baseline;
    }

    /** Returns the baseline that a goal would have if it were taken up from these facts. */
    public Facts baselineOfNew(BoundGoal next, Facts facts) {
        return next.equals(setAside) && baselineSetAside != null ? baselineSetAside : facts;
    }

    /** Keeps the baseline of the goal in hand for when that is next taken up, as it is not giving way for good. */
    public void setBaselineAside() {
        if (baseline == null) return;
        setAside = goal;
        baselineSetAside = baseline;
    }

    public void forgetBaselineSetAside(@Nullable BoundGoal of) {
        if (setAside == null || (of != null && !of.equals(setAside))) return;
        setAside = null;
        baselineSetAside = null;
    }

    public boolean isGoalMetIn(Facts facts) {
        return goal != null && goal.goal.isMetAfter(lastDone, facts, baselineOr(facts));
    }

    /** Says how the last step stopped, while no other has begun. */
    public Optional<String> describeLastStep() {
        String at = step.lastTarget == null ? "" : " at " + step.lastTarget;
        return Optional.ofNullable(step.lastCause).map(cause -> step.action().action + at + ", stopped as " + cause);
    }

    /** Notes that the running step means to move away from its target. */
    void leaveTarget() {
        step.distanceInRange = Double.NaN;
    }

    /** Returns the claims that end if another plan is installed. */
    List<ClaimRegistry.Hold> claimsEndedByNextPlan(boolean stopsStep) {
        List<ClaimRegistry.Hold> claims = plan == null ? new ArrayList<>() : plan.reservedClaims();
        if (stopsStep) claims.addAll(step.claims);
        if (stopsStep || !step.isRunning()) claims.addAll(planClaims);
        return claims;
    }

    /** Picks the running step's target again, and has the step start anew if that is another. */
    public void retarget() {
        BoundAction action = step.isRunning() ? step.action() : null;
        ActivePlan running = plan;
        if (action == null || action.target == null || running == null) return;
        try (GameQuery<A> query = agent.query().about(action, beliefs.facts(), step.goal, subjectThing())) {
            Selection selection = query.selection();
            selection.givenUp = step.claims;
            Object picked = query.pick(selection);
            if (picked == null || picked.equals(stepTarget()) || !running.equals(plan) || !step.isRunning()) return;
            running.reserve(0, new Reservation(picked, selection.claim(picked)));
        } catch (Throwable thrown) {
            agent.report("the target of " + action.action, thrown);
            return;
        }
        Object left = stepTarget();
        for (ClaimRegistry.Hold claim : List.copyOf(planClaims))
            if (claim.thing.equals(left) && planClaims.remove(claim)) claim.release();
        step.abort(StopCause.RETARGETED);
        startSoon();
    }

    public @Nullable Object stepTarget() {
        return step.target;
    }

    /** Returns whether no plan or goal may take over now. */
    public boolean isUninterruptible() {
        return step.phase == TargetedRun.Phase.ACTING && (step.isAnswered() || step.action().uninterruptible);
    }

    public boolean isSubjectLost() {
        try {
            return subject != null && subject.rule().isLost(agent.actor(), subject.thing());
        } catch (Throwable thrown) {
            agent.report("the test of its subject", thrown);
            return true;
        }
    }

    /** Notes a fact's change. With one that no step's effect has made, the running step may be paying. */
    public void noteChange(Fact fact, int before, boolean planned) {
        step.endRoutine();
        if (!planned) step.noteChange(fact, before);
    }

    /** Returns the facts with what the running step has paid up front put back, so that a new plan does not set out to earn it again. A change that has made the step needless is no payment. */
    public Facts factsBeforePaying() {
        WorldState before = step.beforePaying;
        if (before == null || plan == null) return beliefs.facts();
        List<Action> steps = plan.remaining();
        boolean needless = PlanSimulation.works(this, goal, steps.subList(1, steps.size()), beliefs.facts(), true);
        return needless ? beliefs.facts() : step.undoPayments(before);
    }

    /** Has it go on with its plan, now that no request is pending. */
    public void requestEnded() {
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
                || agent.isFrozen()
                || agent.events().holdsNextStep()) return false;
        BoundAction next = agent.bound().action(plan.current());
        boolean possible = next.canRun
                && next.action.isPossibleIn(beliefs.facts())
                && !isSubjectLost()
                && beliefs.poll(next)
                && (!agent.events().isPlanStale() || PlanSimulation.planWorks(this, beliefs.facts()));
        ActivePlan running = plan;
        if (running == null || (possible && !agent.events().confirmStep())) return false;
        if (possible) {
            lastDone = null;
            step.begin(next, running.takeReservation());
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
        agent.backOffs.succeeded(action.action.name(), stepTarget(), subjectThing());
        lastDone = action.action;
        if (!Objects.requireNonNull(plan).advance()) setPlan(null);
        startSoon();
        agent.events().stepDone(action, plan == null);
        beliefs.applyEffects(action.action);
    }

    private void fail(BoundAction action, StopCause cause) {
        Object target = stepTarget();
        setPlan(null);
        // A target that another took first says nothing against the action: planning sees for itself if none is left.
        if (cause != StopCause.NO_TARGET)
            Blame.ofStep(
                    agent,
                    step.goal,
                    action.action,
                    target,
                    subjectThing(),
                    cause,
                    cause == StopCause.FAILED ? step.taskFailure : null);
        boolean blamesTarget = cause == StopCause.TARGET_LOST || cause == StopCause.TARGET_UNREACHABLE;
        if (blamesTarget && target != null && target.equals(subjectThing())) {
            agent.events().subjectUnreachable();
            dropGoal(cause);
        }
        agent.events().planLost(Trigger.STEP_FAILED);
    }

    private void setPlan(@Nullable ActivePlan next) {
        if (plan != null) plan.releaseReservations();
        plan = next;
    }

    void losePlan(Trigger trigger) {
        setPlan(null);
        agent.events().planLost(trigger);
    }

    /** Takes a plan whose targets are {@linkplain Reserver reserved}, with its goal, its subject and the facts that it starts from. A step that it begins with runs on. */
    public void install(BoundGoal nextGoal, @Nullable Subject nextSubject, ActivePlan next, Facts start) {
        Subject before = subject;
        boolean samePurpose = nextGoal.equals(goal) && Objects.equals(before, nextSubject);

        goal = nextGoal;
        subject = nextSubject;
        step.endRoutine();
        setPlan(next);
        if (!samePurpose) {
            baseline = nextGoal.goal.changes().isEmpty()
                    ? null
                    : baselineOfNew(nextGoal, start).copy();
            forgetBaselineSetAside(nextGoal);
            lastDone = null;
            if (step.isRunning(next.current(), subjectThing())) step.goal = nextGoal.goal;
        }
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
        setPlan(null);
        step.abort(cause);
        if (!step.isRunning()) ClaimRegistry.releaseAll(planClaims);
    }

    public void dropGoal(StopCause cause) {
        Subject dropped = subject;
        goal = null;
        subject = null;
        baseline = null;
        lastDone = null;
        dropPlan(cause);
        if (dropped == null) return;
        dropped.release();
        beliefs.observeSoon();
    }

    public void freeze() {
        step.freeze();
    }

    public void thaw(TimerBatch timers) {
        step.thaw(timers);
        startSoon();
    }

    public void tickEvery(long nanos) {
        step.tickEvery(nanos);
    }

    /** Has the runtime's timers and lists let go of it. */
    public void release() {
        step.release();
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
        }
        // The running behaviour is found by its action in the brain that is being left.
        if (!to.brain.equals(agent.brain())) step.forgetBehaviours();
        if (same != null) {
            step.moveTo(same, to.start);
            if (plan != null) setPlan(plan.movedTo(to.domain, heir == null ? 1 : Integer.MAX_VALUE));
        }
        if (heir == null && subject != null) {
            subject.release();
            subject = null;
        }
        goal = heir;
        setAside = setAside == null ? null : to.goal(setAside.goal.name());
        baselineSetAside =
                setAside == null || baselineSetAside == null ? null : Internals.moved(baselineSetAside, to.start);
        step.goal = heir == null ? null : heir.goal;
        if (heir == null || heir.goal.changes().isEmpty()) baseline = null;
        else baseline = Internals.moved(baseline == null ? beliefs.facts() : baseline, to.start);
    }
}
