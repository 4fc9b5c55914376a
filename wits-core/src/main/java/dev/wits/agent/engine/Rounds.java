package dev.wits.agent.engine;

import dev.wits.agent.Report;
import dev.wits.agent.StopCause;
import dev.wits.agent.Trigger;
import dev.wits.domain.Facts;
import dev.wits.planner.Outcome;
import dev.wits.planner.PlanResult;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Answers an agent's request: ranks its goals, has them searched from the highest down, and acts on each answer. */
final class Rounds {
    /** Sums of the same costs in another order may differ by this share. */
    private static final double ROUNDING = 1e-9;

    private Rounds() {}

    /** Takes a request as far as it can go without a search's answer. */
    static <A> void advance(LiveAgent<A> agent) {
        if (agent.wanted != null) agent.crowd.perception.catchUp(agent);
        agent.crowd.perception.settle(agent);
        if (agent.wanted == null) return;
        if (agent.round == null && !agent.step.isShielded()) open(agent, agent.wanted);
        Round<A> round = agent.round;
        while (round != null && round.equals(agent.round) && round.searching == null) tryNextGoal(agent, round);
    }

    private static <A> void open(LiveAgent<A> agent, Trigger trigger) {
        Crowd crowd = agent.crowd;
        Round<A> round = agent.mind.takeRound();
        agent.round = round;
        round.trigger = trigger;
        round.stirrings = agent.stirrings;
        round.facts.replaceWith(agent.facts);
        if (crowd.audience.follows(agent)) crowd.audience.tell(listener -> listener.requested(agent, trigger));
        for (int i = 0; i < round.ranks.length; i++) round.ranks[i] = crowd.asking.rank(agent, agent.mind.aims.get(i));
    }

    private static <A> void tryNextGoal(LiveAgent<A> agent, Round<A> round) {
        Aim<A> aim = round.next();
        if (aim == null) {
            concludeWithoutPlan(agent, round);
            return;
        }
        Attempt<A> blocking = agent.hurdles == null ? null : agent.hurdles.blocking(aim);
        Attempt<A> arrived = agent.hurdles == null ? null : agent.hurdles.takeArrived(aim);

        if (arrived != null) {
            round.searching = arrived;
            answer(agent, round, arrived);
        } else if (blocking != null) {
            round.record(blocking);
        } else if (isSound(agent) && aim.equals(agent.goal) && agent.minutes.hasChosen(aim)) {
            conclude(agent, round, Objects.requireNonNull(agent.minutes.round()).chosen);
            announce(agent, round);
        } else if (aim.ready || agent.crowd.scheduler.readyOrPark(agent, aim)) {
            search(agent, round, aim);
        } else {
            agent.crowd.deliberation.dropRound(agent);
        }
    }

    private static boolean isSound(LiveAgent<?> agent) {
        return agent.route != null && agent.stale == null;
    }

    private static <A> void search(LiveAgent<A> agent, Round<A> round, Aim<A> aim) {
        if (aim.equals(agent.goal)) Improvements.cancel(agent);
        Attempt<A> attempt = agent.mind.takeAttempt(aim);
        attempt.askFor(agent);
        // From here on, changes mark the attempt, those that the game makes while it is being asked too.
        round.searching = attempt;
        Capture.fill(agent, attempt);
        if (!round.equals(agent.round)) {
            attempt.releaseSubject();
        } else if (attempt.skipped != null) {
            round.searching = null;
            refuse(agent, round, attempt);
        } else {
            agent.crowd.scheduler.submit(agent, attempt);
        }
    }

    /** Acts on a search's answer, which the round is waiting for. */
    static <A> void answer(LiveAgent<A> agent, Round<A> round, Attempt<A> attempt) {
        if (agent.step.isShielded()) {
            agent.crowd.deliberation.dropRound(agent);
            return;
        }
        if (attempt.hasResult() && attempt.result().stepCount() > 0) {
            offer(agent, round, attempt);
            return;
        }
        boolean unsettled = attempt.gaveUp() || !attempt.hasEnded();
        if (unsettled && stillWorks(agent, attempt)) {
            round.searching = null;
            keepPlan(agent, round, attempt);
            return;
        }
        // A subject that is the agent's own would be lost with the goal in hand, so that search is waited for.
        if (!attempt.hasEnded() && attempt.borrowsSubject) return;
        round.searching = null;
        agent.hurdles().hasWaited = true;
        if (attempt.hasEnded()) refuse(agent, round, attempt);
        else defer(agent, round, attempt);
        if (round.equals(agent.round)) agent.crowd.scheduler.enqueueFirst(agent);
    }

    /** Lets lower goals have their turn while a long search goes on. */
    private static <A> void defer(LiveAgent<A> agent, Round<A> round, Attempt<A> attempt) {
        round.record(attempt);
        agent.hurdles().defer(attempt);
        if (attempt.aim.equals(agent.goal)) agent.crowd.executive.dropGoal(agent, StopCause.NO_PLAN);
    }

    /** Acts on a deferred search that has found a plan, or has ended. */
    static <A> void answerLate(LiveAgent<A> agent, Hurdles<A> hurdles, Attempt<A> attempt) {
        Deliberation deliberation = agent.crowd.deliberation;
        boolean hasPlan = attempt.hasResult() && attempt.result().hasPlan();
        if (hasPlan) {
            attempt.stepsDone = List.of();
            hurdles.keepForNextRequest(attempt);
            deliberation.dropRound(agent);
        } else {
            block(agent, attempt, false);
        }
        if (hasPlan || agent.route == null) deliberation.want(agent, Trigger.RETRY);
        Round<A> last = agent.minutes.round();
        if (!hasPlan && last != null && attempt.equals(last.attemptAt(attempt.aim))) announce(agent, last);
    }

    /** Blocks a goal that has no plan, unless the answer is out of date already. */
    private static <A> void block(LiveAgent<A> agent, Attempt<A> attempt, boolean met) {
        Subject subject = attempt.subject;
        attempt.releaseSubject();
        if (attempt.outdated && !attempt.gaveUp()) {
            agent.hurdles().misses++;
            agent.crowd.deliberation.stir(agent);
        } else if (!met || subject != null) {
            agent.hurdles().block(attempt);
        }
        if (subject != null && !attempt.outdated && !attempt.restsOnBackOff) {
            agent.setbacks().add(Setbacks.Kind.SUBJECT, subject.thing(), agent.mind.bindings.targetBackOff);
        }
    }

    /** Records that a goal has no plan, and gives it up if it is the one in hand. */
    private static <A> void refuse(LiveAgent<A> agent, Round<A> round, Attempt<A> attempt) {
        Aim<A> aim = attempt.aim;
        Subject subject = attempt.subject;
        boolean met = attempt.hasResult() && attempt.result().hasPlan();
        round.record(attempt);
        if (met) round.ranks[aim.index] = Asking.MET;
        block(agent, attempt, met);
        if (!aim.equals(agent.goal) || (met && subject == null)) return;
        if (attempt.outdated && stillWorks(agent, attempt)) {
            // The facts have come back to the plan in hand, and no lower goal may take over from it.
            agent.crowd.deliberation.withdraw(agent);
        } else if (subject != null && (attempt.restsOnBackOff || attempt.outdated)) {
            agent.crowd.executive.dropPlan(agent, StopCause.NO_PLAN);
        } else {
            agent.crowd.executive.dropGoal(agent, StopCause.NO_PLAN);
        }
    }

    private static <A> void offer(LiveAgent<A> agent, Round<A> round, Attempt<A> attempt) {
        boolean quiet = round.stirrings == agent.stirrings;
        boolean wanted = quiet || isStillWanted(agent, round, attempt.aim);
        boolean works = wanted && (!(attempt.outdated || attempt.overtaken) || worksNow(agent, attempt));
        if (!round.equals(agent.round)) return;
        round.searching = null;
        if (wanted && isNoBetter(agent, attempt)) {
            keepPlan(agent, round, attempt);
        } else if (works) {
            accept(agent, round, attempt);
        } else {
            Hurdles<A> hurdles = agent.hurdles();
            hurdles.misses++;
            round.chosen = attempt;
            if (wanted && attempt.subject == null && !stillWorks(agent, attempt)) hurdles.missed = round;
            attempt.releaseSubject();
            agent.crowd.scheduler.abandon(attempt);
            agent.round = null;
            agent.crowd.deliberation.stir(agent);
        }
    }

    private static <A> boolean isStillWanted(LiveAgent<A> agent, Round<A> round, Aim<A> aim) {
        Asking asking = agent.crowd.asking;
        double rank = asking.rank(agent, aim);
        Aim<A> inHand = agent.goal;
        if (inHand == null || inHand.equals(aim) || agent.route == null || round.attemptAt(inHand) != null)
            return rank > 0;
        return rank > 0 && rank >= asking.rank(agent, inHand);
    }

    private static <A> boolean worksNow(LiveAgent<A> agent, Attempt<A> attempt) {
        Facts start = Capture.startFor(agent, attempt);
        return Rehearsal.works(
                agent, attempt.aim, agent.mind.scratchRoute.follow(attempt.result(), agent.mind.domain), 0, start);
    }

    private static <A> boolean stillWorks(LiveAgent<A> agent, Attempt<A> attempt) {
        Route route = agent.route;
        return route != null
                && attempt.aim.equals(agent.goal)
                && Rehearsal.works(agent, route, route.position, agent.step.factsBeforePaying());
    }

    /** Returns whether the plan in hand should stay: the successor would repeat a step, or stop one and gain nothing. */
    private static <A> boolean isNoBetter(LiveAgent<A> agent, Attempt<A> attempt) {
        Route route = agent.route;
        if (route == null || !attempt.aim.equals(agent.goal)) return false;
        if (attempt.overtaken) return stillWorks(agent, attempt);
        PlanResult successor = attempt.result();
        boolean cheapest = successor.outcome() == Outcome.OPTIMAL;
        if ((cheapest && route.step(route.position).equals(successor.step(0))) || !stillWorks(agent, attempt))
            return false;
        try {
            double left = Rehearsal.cost(agent.mind, route, attempt.request);
            return cheapest
                    ? left <= successor.cost() * (1 + ROUNDING)
                    : successor.cost() >= left * Improvements.CLEARLY_CHEAPER;
        } catch (Throwable thrown) {
            agent.crowd.host.post(() -> agent.report("the cost of its plan", thrown));
            return false;
        }
    }

    private static <A> void keepPlan(LiveAgent<A> agent, Round<A> round, Attempt<A> attempt) {
        attempt.subject = null;
        settleStaleness(agent, attempt);
        conclude(agent, round, attempt);
        announce(agent, round);
        agent.minutes.abridge(round);
    }

    private static <A> void accept(LiveAgent<A> agent, Round<A> round, Attempt<A> attempt) {
        settleStaleness(agent, attempt);
        conclude(agent, round, attempt);

        agent.crowd.executive.install(agent, attempt);
        if (!agent.step.isRunning()) agent.crowd.executive.startSoon(agent);
        attempt.subject = null;
        announce(agent, round);
        agent.minutes.abridge(round);
    }

    private static <A> void settleStaleness(LiveAgent<A> agent, Attempt<A> attempt) {
        if (!attempt.outdated && !attempt.overtaken) agent.stale = null;
        else if (agent.stale == null) agent.stale = Trigger.FACT_CHANGED;
        agent.planWasBest =
                attempt.hasResult() && attempt.result().outcome() == Outcome.OPTIMAL && !attempt.restsOnBackOff;
        if (agent.hurdles == null) return;
        agent.hurdles.misses = 0;
        agent.hurdles.foundPlanFor(attempt.aim);
    }

    /** Installs the plan that came too late, if it is for the goal that is wanted and works again. */
    static <A> boolean takeMissed(LiveAgent<A> agent, Hurdles<A> hurdles, Aim<A> best) {
        Round<A> missed = hurdles.missed;
        Attempt<A> attempt = missed == null ? null : missed.chosen;
        if (missed == null || attempt == null || !attempt.aim.equals(best) || agent.subject != null) return false;
        if (!worksNow(agent, attempt)) return false;
        accept(agent, missed, attempt);
        return true;
    }

    private static <A> void concludeWithoutPlan(LiveAgent<A> agent, Round<A> round) {
        if (agent.goal == null) agent.stale = null;
        conclude(agent, round, null);
        // Only a step that has outlived its goal through a reload can have a route and no goal.
        if (agent.goal == null) agent.crowd.executive.dropPlan(agent, StopCause.NO_PLAN);
        announce(agent, round);
        if (agent.task != null && agent.route == null && (agent.hurdles == null || !agent.hurdles.isSearching()))
            agent.task.concluded(round);
    }

    private static <A> void conclude(LiveAgent<A> agent, Round<A> round, @Nullable Attempt<A> chosen) {
        round.chosen = chosen;
        if (chosen != null) round.record(chosen);
        if (agent.improving != chosen) Improvements.cancel(agent);
        if (chosen != null && chosen.agent != null) agent.improving = chosen;
        round.tick = agent.crowd.host.clock().ticks();
        agent.crowd.deliberation.withdraw(agent);
        agent.minutes.record(round);
        Hurdles<A> hurdles = agent.hurdles;
        if (hurdles != null) hurdles.requestAnswered();
        if (hurdles != null && hurdles.isEmpty()) agent.hurdles = null;
        if (round.stirrings != agent.stirrings || agent.stale != null) agent.crowd.deliberation.stir(agent);
    }

    static <A> void announce(LiveAgent<A> agent, Round<A> round) {
        if (!agent.crowd.audience.follows(agent)) return;
        Report report = Reports.of(round);
        agent.crowd.audience.tell(listener -> listener.decided(agent, report));
    }
}
