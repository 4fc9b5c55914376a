package dev.wits.agent.engine;

import dev.wits.agent.StopCause;
import dev.wits.agent.Trigger;
import dev.wits.domain.Action;
import dev.wits.planner.PlanResult;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;

/** Carries plans out: starts their steps, gives those that want it a turn in each tick, and acts on how they end. */
final class Executive {
    private final Crowd crowd;
    private final Roster<Activity<?>> awake = new Roster<>();
    private final Roster<LiveAgent<?>> starting = new Roster<>();
    private final Predicate<Activity<?>> turn = this::turn;
    private final Predicate<LiveAgent<?>> start = this::start;
    private double deltaSeconds;

    Executive(Crowd crowd) {
        this.crowd = crowd;
    }

    void list(Activity<?> activity) {
        if (activity.listed) return;
        activity.listed = true;
        awake.add(activity);
    }

    void carryOut(double delta) {
        deltaSeconds = delta;
        awake.sweep(turn);
    }

    private boolean turn(Activity<?> activity) {
        activity.turn(deltaSeconds);
        activity.listed = activity.wantsTurns();
        return activity.listed;
    }

    /** Has the agent start its next step, if it has one by then, when this tick has observed and planned. */
    void startSoon(LiveAgent<?> agent) {
        if (agent.listedToStart) return;
        agent.listedToStart = true;
        starting.add(agent);
    }

    void startSteps() {
        starting.sweep(start);
    }

    private <A> boolean start(LiveAgent<A> agent) {
        agent.listedToStart = false;
        Route route = agent.route;
        if (route == null || agent.step.isRunning() || (agent.startsAfterAnswer && agent.wanted != null)) return false;
        agent.startsAfterAnswer = false;
        Deed<A> deed = agent.mind.deed(route.step(route.position));
        boolean possible = deed.canRun
                && deed.action.isPossibleIn(agent.facts)
                && !crowd.asking.isSubjectLost(agent)
                && crowd.asking.poll(agent, deed)
                && (agent.stale == null || Rehearsal.works(agent, route, route.position, agent.facts));
        if (agent.route == null) return false;
        if (possible) {
            agent.step.begin(deed);
        } else {
            dropPlan(agent, StopCause.PRECONDITION_BROKEN);
            crowd.deliberation.planLost(agent, Trigger.STEP_BROKEN);
        }
        return false;
    }

    /** Stops the running step if the facts or the last poll say that it cannot go on. */
    void checkStep(LiveAgent<?> agent) {
        if (!agent.step.isRunning() || agent.step.isAnswered()) return;
        StopCause obstacle = agent.step.knownObstacle();
        if (obstacle != null) agent.step.abort(obstacle);
    }

    <A> void stepEnding(LiveAgent<A> agent, Deed<A> deed, StopCause cause) {
        crowd.perception.catchUp(agent);
        switch (cause) {
            case SUCCEEDED -> succeed(agent, deed);
            case FAILED, THREW, NO_TARGET, TARGET_LOST, TARGET_UNREACHABLE -> fail(agent, deed, cause);
            case PRECONDITION_BROKEN, UNAVAILABLE -> {
                agent.route = null;
                crowd.deliberation.planLost(agent, Trigger.STEP_BROKEN);
            }
            // Whoever stopped it for another cause has dealt with the plan.
            default -> {}
        }
    }

    private <A> void succeed(LiveAgent<A> agent, Deed<A> deed) {
        Route route = Objects.requireNonNull(agent.route);
        if (agent.setbacks != null) {
            agent.setbacks.forgive(Setbacks.Kind.ACTION, deed.action.name());
            if (agent.step.target != null) agent.setbacks.forgive(Setbacks.Kind.TARGET, agent.step.target);
        }
        if (++route.position == route.length()) {
            agent.route = null;
            if (agent.stale == null) agent.stale = Trigger.PLAN_ENDED;
        } else {
            agent.startsAfterAnswer = deed.uninterruptible;
            startSoon(agent);
        }
        crowd.deliberation.stepDone(agent, deed.action);
        Changes.applyEffects(agent, deed.action);
    }

    private <A> void fail(LiveAgent<A> agent, Deed<A> deed, StopCause cause) {
        Object target = agent.step.target;
        Bindings<A> bindings = agent.mind.bindings;
        agent.route = null;
        if (target != null && blamesTarget(cause)) {
            agent.setbacks().add(Setbacks.Kind.TARGET, target, bindings.targetBackOff);
            if (target.equals(agent.subjectThing())) {
                crowd.deliberation.dropRound(agent);
                dropGoal(agent, cause);
            }
        } else if (cause != StopCause.NO_TARGET) {
            // Losing the race for an apple says nothing against picking: planning sees for itself if none is left.
            agent.setbacks().add(Setbacks.Kind.ACTION, deed.action.name(), bindings.actionBackOff);
        }
        crowd.deliberation.planLost(agent, Trigger.STEP_FAILED);
    }

    static boolean blamesTarget(StopCause cause) {
        return cause == StopCause.TARGET_LOST || cause == StopCause.TARGET_UNREACHABLE;
    }

    /** Makes a search's plan the agent's, and its goal and subject too. A step that it begins with runs on. */
    <A> void install(LiveAgent<A> agent, Attempt<A> attempt) {
        PlanResult plan = attempt.result();
        Subject before = agent.subject;
        Subject subject = attempt.subject;
        boolean sameEnds = attempt.aim.equals(agent.goal) && Objects.equals(before, subject);
        if (sameEnds && agent.route != null && agent.route.continuesAs(plan)) return;
        boolean keepsStep = agent.step.isRunning(plan.step(0), subject == null ? null : subject.thing());
        agent.goal = attempt.aim;
        agent.subject = subject;
        agent.route = agent.ownRoute.follow(plan, attempt.mind.domain);
        if (!keepsStep) stopForNewPlan(agent, sameEnds);
        if (Objects.equals(before, subject)) return;
        if (before != null) before.release();
        // The search saw the facts as they are for the new subject, so observing them is no reason to search again.
        Trigger stale = agent.stale;
        if (!agent.suspended) crowd.perception.observe(agent);
        if (agent.route != null && agent.wanted == null) agent.stale = stale;
    }

    /** Goes on with other steps for the same goal and subject. A step that they begin with runs on. */
    void replacePlan(LiveAgent<?> agent, List<Action> steps, double[] costs) {
        boolean keepsStep = agent.step.isRunning(steps.get(0), agent.subjectThing());
        agent.route = agent.ownRoute.replaceSteps(steps, costs, agent.mind.domain);
        if (!keepsStep) stopForNewPlan(agent, true);
        if (!agent.step.isRunning()) startSoon(agent);
    }

    private void stopForNewPlan(LiveAgent<?> agent, boolean sameEnds) {
        // The new plan takes the step's payment for unmade, and the step now stops without giving it back.
        if (agent.step.mayHavePaid() && sameEnds) crowd.deliberation.planLost(agent, Trigger.FACT_CHANGED);
        agent.step.abort(StopCause.REPLANNED);
        releasePlanClaims(agent);
    }

    void dropPlan(LiveAgent<?> agent, StopCause cause) {
        agent.route = null;
        agent.step.abort(cause);
        if (!agent.step.isRunning()) releasePlanClaims(agent);
    }

    void dropGoal(LiveAgent<?> agent, StopCause cause) {
        Subject subject = agent.subject;
        agent.goal = null;
        agent.subject = null;
        dropPlan(agent, cause);
        if (subject == null) return;
        subject.release();
        crowd.perception.observeSoon(agent);
    }

    static void releasePlanClaims(LiveAgent<?> agent) {
        ClaimBook.releaseChain(agent.planClaims);
        agent.planClaims = null;
    }
}
