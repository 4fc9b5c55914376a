package dev.wits.agent.engine;

import dev.wits.agent.Trigger;
import dev.wits.domain.Action;
import dev.wits.domain.Facts;
import dev.wits.domain.WorldState;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Acts on the better plans that a search finds after its agent has set out. */
final class Improvements {
    /** A plan that is not proved the cheapest replaces the one in hand only if it costs at most this share of what is left. */
    static final double CLEARLY_CHEAPER = 0.95;

    /** For so long, a change of facts that leaves the plan in hand working waits for the improvement to end. */
    private static final long GRACE_NANOS = 1_000_000_000;

    private Improvements() {}

    /** Ends any improvement, with the best that it has come to. */
    static <A> void cancel(LiveAgent<A> agent) {
        Attempt<A> attempt = agent.improving;
        if (attempt == null) return;
        agent.improving = null;
        agent.crowd.scheduler.abandon(attempt);
    }

    /** Returns whether a stale plan is to stay for now. Facts that never rest would otherwise end every search at its first plan. */
    static <A> boolean putsOffReplanning(LiveAgent<A> agent) {
        Attempt<A> attempt = agent.improving;
        Route route = agent.route;
        return attempt != null
                && route != null
                && agent.stale == Trigger.FACT_CHANGED
                && agent.crowd.host.clock().nanos() - attempt.askedAtNanos < GRACE_NANOS
                && Rehearsal.works(agent, route, route.position, agent.step.factsBeforePaying());
    }

    /** Acts on news from the agent's improving search. */
    static <A> void receive(LiveAgent<A> agent, Attempt<A> attempt) {
        if (attempt.hasEnded()) {
            agent.improving = null;
            if (agent.stale != null) agent.crowd.deliberation.stir(agent);
        }
        Round<A> round = agent.minutes.round();
        boolean replaced = false;
        try {
            replaced = attempt.hasResult() && attempt.result().hasPlan() && offer(agent, attempt);
        } catch (Throwable thrown) {
            agent.report("the cost of its plan", thrown);
        }
        if (round != null && (replaced || attempt.hasEnded())) Rounds.announce(agent, round);
    }

    private static <A> boolean offer(LiveAgent<A> agent, Attempt<A> attempt) {
        Route route = agent.route;
        if (route == null || !attempt.aim.equals(agent.goal)) return false;
        Facts now = agent.step.factsBeforePaying().copy();
        List<Action> inHand = route.remaining();
        double bound = CLEARLY_CHEAPER * total(costsOf(agent, attempt, inHand, now));

        for (List<Action> steps : continuations(attempt, inHand.get(0))) {
            if (steps.isEmpty() || (agent.step.isShielded() && !steps.get(0).equals(inHand.get(0)))) continue;
            double[] costs = costsOf(agent, attempt, steps, now);
            if (total(costs) >= bound) continue;
            agent.crowd.executive.replacePlan(agent, steps, costs);
            return true;
        }
        // The plan is far better than the one in hand, but from where the agent was.
        if (attempt.hasEnded() && attempt.result().cost() < bound)
            agent.crowd.deliberation.planLost(agent, Trigger.RETRY);
        return false;
    }

    /** Returns the ways to go on with a plan that was made before some steps were taken, those that keep a step running first. */
    private static List<List<Action>> continuations(Attempt<?> attempt, Action current) {
        List<Action> rest = new ArrayList<>(attempt.result().steps());
        attempt.stepsDone.forEach(rest::remove);
        List<Action> unbroken = new ArrayList<>(rest);
        if (unbroken.remove(current)) unbroken.add(0, current);
        return List.of(unbroken, rest, attempt.result().steps());
    }

    /** Returns what each step costs, with infinity among them if they do not meet the goal from those facts. */
    private static <A> double[] costsOf(LiveAgent<A> agent, Attempt<A> attempt, List<Action> steps, Facts from) {
        WorldState state = from.copy();
        double[] carried = attempt.request.carried();
        double[] costs = new double[steps.size()];
        for (int i = 0; i < costs.length; i++) {
            Action step = steps.get(i);
            if (!Rehearsal.canTake(agent, attempt.aim, step, state)) return new double[] {Double.POSITIVE_INFINITY};
            costs[i] = attempt.request.stepCost(step, state, carried);
            state.merge(step.effects());
        }
        return attempt.aim.goal.isMetIn(state) ? costs : new double[] {Double.POSITIVE_INFINITY};
    }

    private static double total(double[] costs) {
        return Arrays.stream(costs).sum();
    }
}
