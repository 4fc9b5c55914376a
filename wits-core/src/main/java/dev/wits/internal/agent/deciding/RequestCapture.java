package dev.wits.internal.agent.deciding;

import dev.wits.agent.Report;
import dev.wits.domain.Facts;
import dev.wits.internal.agent.acting.Subject;
import dev.wits.internal.agent.binding.BoundGoal;
import dev.wits.internal.agent.core.AgentCore;
import dev.wits.internal.agent.core.BackOffs;
import dev.wits.internal.agent.core.Failure;
import dev.wits.internal.agent.core.GameQuery;
import dev.wits.internal.agent.core.Selection;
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
        Orders.Given order = decider.orderFor(goal);
        Object given = order == null ? null : order.subject;
        try {
            if ((goal.subject != null || given != null) && !takeSubject(decider, search, given)) {
                search.skipped = Report.Verdict.NO_SUBJECT;
                return;
            }
            Facts start = startFor(decider, search);
            if (!start.equals(search.request.start())) search.request.start(start);
            if (!goal.goal.changes().isEmpty())
                search.request.baseline(
                        search.isInHand(decider.executor)
                                ? decider.executor.baselineOr(start)
                                : decider.executor.baselineOfNew(goal, start));
            search.brain.bindings.limits.accept(search.request);
            search.restsOnGame |= search.brain.hasPathCosts;
            if (search.brain.hasPathCosts) search.request.carry(search.brain.bindings.carry.apply(agent.actor()));
        } catch (Throwable thrown) {
            agent.report("the request for goal " + goal.goal, thrown);
            search.skipped = Report.Verdict.ERROR;
            search.restsOnGame = true;
            return;
        }
        if (goal.askedActions.isEmpty() && agent.backOffs.isEmpty()) return;
        ActionScreening screening =
                new ActionScreening(decider.executor, goal, Subject.thingOf(search.subject), search.request);
        screening.screen();
        search.leftOut = screening.leftOut;
        search.avoided = screening.avoided;
        search.waitsForStep = screening.waitsForStep;
        search.waitsForBackOff = screening.waitsForBackOff;
        search.restsOnWholeAction = screening.restsOnWholeAction;
        search.restsOnGame |= screening.restsOnGame;
        search.restsOnBackOff = screening.restsOnBackOff;
    }

    private static boolean takeSubject(Decider<?> decider, GoalSearch search, @Nullable Object given) {
        BoundGoal goal = search.goal;
        Subject own = goal.equals(decider.executor.goal()) ? decider.executor.subject() : null;
        search.restsOnGame = true;
        if (own != null && (given != null ? given.equals(own.thing()) : !picksAgain(decider, goal, own)))
            return search.borrow(own);
        try (GameQuery<?> query = decider.agent.query().about(goal, decider.beliefs.facts(), null)) {
            TargetRule rule = goal.subject == null ? TargetRule.GIVEN : goal.subject;
            query.rule = rule;
            Selection selection = query.selection();
            if (own == null && decider.executor.isStepRunning()) selection.stakes = BackOffs.Stakes.RUNNING_STEP;
            Object thing = given == null ? query.pick(selection) : selection.isFree(given) ? given : null;
            if (own != null && given == null && (thing == null || thing.equals(own.thing()))) return search.borrow(own);
            if (thing != null) search.subject = new Subject(thing, rule, selection.claim(thing));
            else search.noSubject = selection.hindrance();
            search.waitsForStep = thing == null && selection.waitsForStakes();
            return thing != null;
        }
    }

    /** Returns whether another subject may be better than the one in hand: the game says so, or this one has just failed. */
    private static boolean picksAgain(Decider<?> decider, BoundGoal goal, Subject own) {
        boolean asked = decider.picksSubjectAgain;
        decider.picksSubjectAgain = false;
        return goal.subject != null
                && (asked
                        || (decider.executor.plan() == null
                                && decider.agent.backOffs.find(
                                                Failure.Kind.SUBJECT, goal.goal.name(), own.thing(), goal.goal)
                                        != null));
    }

    /** Returns the facts that a plan for a search's goal would start from now. */
    static Facts startFor(Decider<?> decider, GoalSearch search) {
        if (!Objects.equals(search.subject, decider.executor.subject()))
            return decider.beliefs.preview(Subject.thingOf(search.subject));
        if (!search.goal.equals(decider.executor.goal())) return decider.beliefs.facts();
        Facts unpaid = decider.executor.factsBeforePaying();
        return unpaid.equals(decider.beliefs.facts()) || decider.executor.isGoalMetIn(unpaid)
                ? decider.beliefs.facts()
                : unpaid;
    }
}
