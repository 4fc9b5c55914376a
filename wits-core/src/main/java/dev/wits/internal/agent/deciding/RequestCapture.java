package dev.wits.internal.agent.deciding;

import dev.wits.agent.Claims;
import dev.wits.agent.Report;
import dev.wits.domain.Action;
import dev.wits.domain.Facts;
import dev.wits.internal.agent.acting.Subject;
import dev.wits.internal.agent.binding.BoundAction;
import dev.wits.internal.agent.binding.BoundGoal;
import dev.wits.internal.agent.core.AgentCore;
import dev.wits.internal.agent.core.GameQuery;
import dev.wits.internal.definition.TargetRule;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Copies what a search needs from an agent and the game, on the game thread. */
final class RequestCapture {
    private RequestCapture() {}

    /** Fills a search's request, or marks the search as skipped. */
    static void fill(Decider<?> decider, GoalSearch search) {
        AgentCore<?> agent = decider.agent;
        BoundGoal goal = search.goal;
        try {
            if (goal.subject != null && !takeSubject(decider, search, goal.subject)) {
                search.skipped = Report.Verdict.NO_SUBJECT;
                return;
            }
            Facts start = startFor(decider, search);
            if (!start.equals(search.request.start())) search.request.start(start);
            search.brain.bindings.limits.accept(search.request);
            search.restsOnGame |= search.brain.hasPathCosts;
            if (search.brain.hasPathCosts) search.request.carry(search.brain.bindings.carry.apply(agent.actor()));
        } catch (Throwable thrown) {
            agent.report("the request for goal " + goal.goal, thrown);
            search.skipped = Report.Verdict.ERROR;
            search.restsOnGame = true;
            return;
        }
        for (String name : agent.backOffs.actionsLeftOut()) {
            Action action = search.brain.domain.findAction(name).orElse(null);
            if (action != null && goal.canUse(action)) search.leaveOut(action, Report.Unavailable.BACKING_OFF);
        }
        search.restsOnBackOff = !search.unavailable.isEmpty();
        for (BoundAction action : goal.askedActions) {
            Report.Unavailable why = search.request.isAvailable(action.action) ? ask(decider, search, action) : null;
            if (why == null) continue;
            search.leaveOut(action.action, why);
            search.restsOnGame |= why != Report.Unavailable.CHECK && why != Report.Unavailable.NO_BEHAVIOUR;
        }
    }

    private static boolean takeSubject(Decider<?> decider, GoalSearch search, TargetRule rule) {
        AgentCore<?> agent = decider.agent;
        search.restsOnGame = true;
        search.borrowsSubject = search.goal.equals(decider.executor.goal()) && decider.executor.subject() != null;
        if (search.borrowsSubject) {
            search.subject = decider.executor.subject();
            return true;
        }
        try (GameQuery<?> query = decider.queryAbout(search.goal, decider.beliefs.facts())) {
            Object thing = query.pick();
            // When every subject has been tried and had no plan, they take turns again.
            if (thing == null && agent.backOffs.clearSubjects()) thing = query.pick();
            if (thing == null) return false;
            Claims.Claim claim =
                    rule.holders() == 0 ? null : agent.services.claims.take(thing, agent.actor(), rule.holders());
            search.subject = new Subject(thing, rule, claim);
            return true;
        }
    }

    /** Returns the facts that a plan for a search's goal would start from now. */
    static Facts startFor(Decider<?> decider, GoalSearch search) {
        if (!Objects.equals(search.subject, decider.executor.subject()))
            return decider.beliefs.preview(Subject.thingOf(search.subject));
        if (!search.goal.equals(decider.executor.goal())) return decider.beliefs.facts();
        Facts unpaid = decider.executor.factsBeforePaying();
        return search.goal.goal.isMetIn(unpaid) ? decider.beliefs.facts() : unpaid;
    }

    /** Asks the game about one action, and returns why it is left out, if it is. */
    private static Report.@Nullable Unavailable ask(Decider<?> decider, GoalSearch search, BoundAction action) {
        if (!action.canRun) return Report.Unavailable.NO_BEHAVIOUR;
        Facts start = search.request.start();
        Object subject = Subject.thingOf(search.subject);
        boolean available = Objects.equals(search.subject, decider.executor.subject())
                ? decider.beliefs.poll(action)
                : decider.beliefs.isAvailable(action, start, subject);
        if (!available) return Report.Unavailable.CHECK;
        try (GameQuery<?> query = decider.agent.query().about(action, start, subject)) {
            if (action.target != null && decider.executor.isRunning(action.action, subject)) {
                query.target = decider.executor.stepTarget();
            } else if (action.target != null) {
                boolean possibleNow = action.action.isPossibleIn(start);
                boolean nothing = (possibleNow || action.pricing != null) && query.pick() == null;
                if (nothing && possibleNow) return Report.Unavailable.NO_TARGET;
            }
            if (action.pricing != null) action.pricing.price().accept(query, search.request);
            return search.request.isAvailable(action.action) ? null : Report.Unavailable.COST;
        } catch (Throwable thrown) {
            decider.agent.report("the target or cost of " + action.action, thrown);
            return Report.Unavailable.ERROR;
        }
    }
}
