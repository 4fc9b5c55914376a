package dev.wits.agent.engine;

import dev.wits.domain.Action;
import dev.wits.domain.Facts;
import dev.wits.domain.WorldState;
import dev.wits.planner.PlanRequest;

/** Plays a plan through on a copy of the facts, by what an agent knows now. */
final class Rehearsal {
    private Rehearsal() {}

    /** Returns whether a route, from one of its steps on, meets the goal in hand. */
    static <A> boolean works(LiveAgent<A> agent, Route route, int from, Facts facts) {
        return agent.goal != null && works(agent, agent.goal, route, from, facts);
    }

    static <A> boolean works(LiveAgent<A> agent, Aim<A> aim, Route route, int from, Facts facts) {
        WorldState state = agent.mind.scratch.replaceWith(facts);
        for (int i = from; i < route.length(); i++) {
            if (!canTake(agent, aim, route.step(i), state)) return false;
            state.merge(route.step(i).effects());
        }
        return aim.goal.isMetIn(state);
    }

    static <A> boolean canTake(LiveAgent<A> agent, Aim<A> aim, Action step, Facts state) {
        Deed<A> deed = agent.mind.deed(step);
        if (!deed.canRun || !deed.action.isPossibleIn(state) || isBackingOff(agent, deed)) return false;
        // What was polled holds for the subject in hand, and says nothing about another.
        return (aim.subject != null && !aim.equals(agent.goal)) || Asking.wasAvailable(agent, deed);
    }

    private static boolean isBackingOff(LiveAgent<?> agent, Deed<?> deed) {
        return agent.setbacks != null && agent.setbacks.leavesOut(Setbacks.Kind.ACTION, deed.action.name());
    }

    /** Returns what the rest of a route costs under a request, or infinity if it does not work there. */
    static double cost(Mind<?> mind, Route route, PlanRequest request) {
        WorldState state = mind.scratch.replaceWith(request.start());
        double[] carried = request.carried();
        double sum = 0;
        for (int i = route.position; i < route.length(); i++) {
            Action action = route.step(i);
            if (!action.isPossibleIn(state)) return Double.POSITIVE_INFINITY;
            sum += request.stepCost(action, state, carried);
            state.merge(action.effects());
        }
        return request.goal().isMetIn(state) ? sum : Double.POSITIVE_INFINITY;
    }
}
