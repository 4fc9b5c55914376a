package dev.wits.agent.engine;

import dev.wits.agent.Agent;
import dev.wits.agent.StopCause;
import dev.wits.agent.Trigger;
import dev.wits.domain.Action;
import dev.wits.domain.Fact;
import dev.wits.domain.Goal;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Decides when an agent needs a new plan.
 *
 * <p>Whatever happens to an agent only marks what it affects, and <em>stirs</em> the agent. Once a tick each stirred agent
 * is considered: it asks for a plan if the highest goal that is not known to be blocked is not the one in hand, or if
 * that one's plan is gone or stale. {@link Rounds} answers the request.
 */
final class Deliberation {
    /** Priorities that flicker must not keep a request from ever being answered. */
    private static final int MOST_RESTARTS = 2;

    private final Crowd crowd;
    private final Roster<LiveAgent<?>> stirred = new Roster<>();
    private final Predicate<LiveAgent<?>> visit = this::visit;
    private boolean considering;

    Deliberation(Crowd crowd) {
        this.crowd = crowd;
    }

    void stir(LiveAgent<?> agent) {
        agent.stirrings++;
        if (agent.stirred || agent.suspended) return;
        agent.stirred = true;
        stirred.add(agent);
    }

    void factChanged(LiveAgent<?> agent, Fact fact, boolean planned) {
        if (!planned
                && agent.stale == null
                && agent.goal != null
                && agent.goal.dependsOn(fact)
                && !outlives(agent, agent.goal, fact)) {
            agent.stale = Trigger.FACT_CHANGED;
        }
        Attempt<?> searching = searching(agent);
        if (searching != null && searching.aim.dependsOn(fact)) searching.outdated = true;
        if (agent.hurdles != null && agent.hurdles.liftFor(fact)) reopened(agent, Trigger.FACT_CHANGED);
        stir(agent);
    }

    /** Returns whether the plan in hand is still the best after a change: it works, and no other can have gained. */
    private static boolean outlives(LiveAgent<?> agent, Aim<?> goal, Fact fact) {
        Route route = agent.route;
        return route != null
                && agent.planWasBest
                && !goal.mayGainFrom(fact, agent.facts.code(fact))
                && Rehearsal.works(agent, route, route.position, agent.facts);
    }

    void availabilityChanged(LiveAgent<?> agent, Action action) {
        if (agent.stale == null && agent.goal != null && agent.goal.canUse(action)) {
            agent.stale = Trigger.AVAILABILITY_CHANGED;
        }
        Attempt<?> searching = searching(agent);
        if (searching != null && searching.aim.canUse(action)) searching.outdated = true;
        if (agent.hurdles != null && agent.hurdles.liftFor(action)) reopened(agent, Trigger.AVAILABILITY_CHANGED);
        stir(agent);
    }

    /** Tries again the goals that a back-off or a claim blocked, and returns whether there were any. */
    boolean retry(LiveAgent<?> agent) {
        Attempt<?> searching = searching(agent);
        if (searching != null && (searching.restsOnBackOff || searching.restsOnGame)) searching.outdated = true;
        boolean lifted = agent.hurdles != null && agent.hurdles.liftRetries();
        if (lifted) reopened(agent, Trigger.RETRY);
        return lifted;
    }

    /** Notes that a blocked goal is open again. The plan in hand is no worse for that. */
    void reopened(LiveAgent<?> agent, Trigger trigger) {
        agent.hurdles().reason = trigger;
        stir(agent);
    }

    void stepDone(LiveAgent<?> agent, Action action) {
        Attempt<?> searching = searching(agent);
        if (searching != null) {
            searching.overtaken = true;
            searching.noteStep(action);
        }
        if (agent.improving != null) agent.improving.noteStep(action);
        stir(agent);
    }

    void planLost(LiveAgent<?> agent, Trigger trigger) {
        agent.stale = trigger;
        Attempt<?> searching = searching(agent);
        if (searching != null) searching.outdated = true;
        stir(agent);
    }

    private static @Nullable Attempt<?> searching(LiveAgent<?> agent) {
        return agent.round == null ? null : agent.round.searching;
    }

    /** Asks for a plan that rests on no earlier answer. One under way goes on, so that asking each tick starves nobody. */
    void startAfresh(LiveAgent<?> agent, Trigger trigger) {
        if (agent.suspended) return;
        if (agent.hurdles != null) agent.hurdles.liftAll();
        if (agent.round != null) planLost(agent, trigger);
        agent.stale = trigger;
        want(agent, trigger);
    }

    void want(LiveAgent<?> agent, Trigger trigger) {
        if (agent.suspended || agent.round != null) return;
        if (agent.wanted == null) {
            agent.wanted = trigger;
            agent.askedNanos = considering ? crowd.scheduler.recentNanos() : System.nanoTime();
            crowd.scheduler.waitingAgents++;
        }
        crowd.scheduler.enqueue(agent);
    }

    /** Ends the pending request, answered or not. */
    void withdraw(LiveAgent<?> agent) {
        dropRound(agent);
        if (agent.wanted != null) crowd.scheduler.waitingAgents--;
        agent.wanted = null;
        agent.startsAfterAnswer = false;
        if (agent.route != null && !agent.step.isRunning()) crowd.executive.startSoon(agent);
    }

    /** Drops the work on the pending request, which starts over when the agent is next considered. */
    void dropRound(LiveAgent<?> agent) {
        Attempt<?> searching = searching(agent);
        agent.round = null;
        if (searching == null) return;
        searching.releaseSubject();
        crowd.scheduler.abandon(searching);
    }

    void cancel(LiveAgent<?> agent) {
        if (!agent.isPlanning()) return;
        withdraw(agent);
        cancelSearches(agent);
        agent.stale = null;
        agent.cancelledAt = agent.stirrings;
        if (agent.route == null) agent.hurdles().retrySoon();
    }

    private static void cancelSearches(LiveAgent<?> agent) {
        Improvements.cancel(agent);
        if (agent.hurdles != null) agent.hurdles.cancelSearches();
    }

    void forgetEverything(LiveAgent<?> agent) {
        withdraw(agent);
        cancelSearches(agent);
        agent.stale = null;
        if (agent.hurdles != null) agent.hurdles.cancelRetry();
        agent.hurdles = null;
    }

    void considerStirred() {
        considering = true;
        stirred.sweep(visit);
        considering = false;
    }

    private boolean visit(LiveAgent<?> agent) {
        crowd.perception.settle(agent);
        agent.stirred = false;
        if (agent.cancelledAt != agent.stirrings) consider(agent);
        else crowd.executive.checkStep(agent);
        return false;
    }

    private <A> void consider(LiveAgent<A> agent) {
        crowd.executive.checkStep(agent);
        if (agent.suspended || agent.step.isShielded()) return;
        Aim<A> inHand = agent.goal;
        double rankInHand = inHand == null ? 0 : crowd.asking.rank(agent, inHand);
        if (inHand != null && (rankInHand <= 0 || crowd.asking.isSubjectLost(agent))) {
            endGoal(agent, inHand, rankInHand == Asking.MET);
            return;
        }
        Aim<A> best = null;
        double bestRank = 0;
        List<Aim<A>> aims = agent.mind.aims;
        for (int i = 0; i < aims.size(); i++) {
            Aim<A> aim = aims.get(i);
            if (agent.hurdles != null && agent.hurdles.blocking(aim) != null) continue;
            double rank = aim.equals(inHand) ? rankInHand : crowd.asking.rank(agent, aim);
            if (rank > bestRank) {
                best = aim;
                bestRank = rank;
            }
        }
        if (agent.suspended) return;
        if (best != null && best.equals(inHand) && agent.wanted == null && Improvements.putsOffReplanning(agent))
            agent.hurdles().retrySoon();
        else if (best != null && (!best.equals(inHand) || agent.route == null || agent.stale != null))
            pursue(agent, best);
        else if (agent.wanted != null) want(agent, agent.wanted);
    }

    private <A> void pursue(LiveAgent<A> agent, Aim<A> best) {
        Hurdles<A> hurdles = agent.hurdles;
        if (hurdles != null && Rounds.takeMissed(agent, hurdles, best)) return;
        Round<A> round = agent.round;
        if (round != null) {
            Attempt<A> searching = round.searching;
            boolean passedBy = searching != null && !searching.aim.equals(best) && round.attemptAt(best) == null;
            if (!passedBy || agent.hurdles().restarts++ >= MOST_RESTARTS) return;
            dropRound(agent);
        } else if (hurdles != null && hurdles.misses > 1 && tossesHeads(agent)) {
            // Facts may flicker in step with the time that an answer takes, so it asks out of step.
            stir(agent);
            return;
        }
        want(agent, triggerFor(agent, best));
    }

    private boolean tossesHeads(LiveAgent<?> agent) {
        long mixed = (agent.number + crowd.host.clock().ticks()) * 0x9E3779B97F4A7C15L;
        return (mixed ^ (mixed >>> 29)) * 0xBF58476D1CE4E5B9L < 0;
    }

    private static <A> Trigger triggerFor(LiveAgent<A> agent, Aim<A> best) {
        if (agent.stale != null && (agent.goal == null || best.equals(agent.goal))) return agent.stale;
        if (agent.hurdles != null && agent.hurdles.reason != null) return agent.hurdles.reason;
        return agent.goal == null && !agent.mind.bindings.pollsGoals ? Trigger.FACT_CHANGED : Trigger.GOALS_REORDERED;
    }

    private <A> void endGoal(LiveAgent<A> agent, Aim<A> aim, boolean met) {
        if (!aim.equals(agent.goal)) return;
        Attempt<?> searching = searching(agent);
        if (searching != null && searching.aim.equals(aim)) dropRound(agent);
        agent.stale = null;
        Improvements.cancel(agent);
        crowd.executive.dropGoal(agent, StopCause.GOAL_ENDED);
        BiConsumer<Agent<A>, Goal> onGoalMet = agent.mind.bindings.onGoalMet;
        try {
            if (met && onGoalMet != null) onGoalMet.accept(agent, aim.goal);
        } catch (Throwable thrown) {
            agent.report("onGoalMet of " + aim.goal, thrown);
        }
        if (met && agent.task != null && agent.task.goal != null) agent.endTask(true);
        want(agent, Trigger.GOAL_ENDED);
    }
}
