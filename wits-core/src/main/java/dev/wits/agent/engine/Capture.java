package dev.wits.agent.engine;

import dev.wits.agent.Report;
import dev.wits.domain.Action;
import dev.wits.domain.Facts;
import dev.wits.planner.PlanRequest;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Copies what a search needs from an agent and the game, on the game thread. */
final class Capture {
    private Capture() {}

    /** Fills an attempt's request, or marks the attempt as skipped. */
    static <A> void fill(LiveAgent<A> agent, Attempt<A> attempt) {
        Aim<A> aim = attempt.aim;
        Mind<A> mind = agent.mind;
        try {
            if (aim.subject != null && !takeSubject(agent, attempt, aim.subject)) {
                attempt.skipped = Report.Verdict.NO_SUBJECT;
                return;
            }
            PlanRequest request = attempt.request.reset(startFor(agent, attempt), aim.goal);
            mind.bindings.limit(request);
            if (mind.hasPathCosts) {
                attempt.restsOnGame = true;
                request.carry(mind.bindings.carry == null ? new double[0] : mind.bindings.carry.apply(agent.actor));
            }
        } catch (Throwable thrown) {
            agent.report("the request for goal " + aim.goal, thrown);
            attempt.skipped = Report.Verdict.ERROR;
            attempt.restsOnGame = true;
            return;
        }
        if (agent.setbacks != null) leaveOutFailures(agent.setbacks, attempt);
        for (int i = 0; i < aim.askedDeeds.size(); i++) {
            Deed<A> deed = aim.askedDeeds.get(i);
            if (!attempt.request.isAvailable(deed.action)) continue;
            Report.Unavailable why = ask(agent, attempt, deed);
            if (why == null) continue;
            attempt.leaveOut(deed.action, why);
            attempt.restsOnGame |= why != Report.Unavailable.CHECK && why != Report.Unavailable.NO_BEHAVIOUR;
        }
    }

    private static <A> boolean takeSubject(LiveAgent<A> agent, Attempt<A> attempt, Targeting<A, ?> rule) {
        attempt.restsOnGame = true;
        if (attempt.aim.equals(agent.goal) && agent.subject != null) {
            attempt.subject = agent.subject;
            attempt.borrowsSubject = true;
            return true;
        }
        try (Question<A> ask = agent.crowd.asking.question()) {
            Object thing = ask.about(agent, attempt.aim, agent.facts).pick();
            // When every subject has been tried and had no plan, they take turns again.
            if (thing == null && agent.setbacks != null && agent.setbacks.forgiveSubjects()) thing = ask.pick();
            if (thing == null) return false;
            ClaimBook.Hold claim =
                    rule.holders() == 0 ? null : agent.crowd.claims.take(thing, agent.actor, rule.holders());
            attempt.subject = new Subject(thing, rule, claim);
            return true;
        }
    }

    /** Returns the facts that a plan for an attempt's goal would start from now. */
    static <A> Facts startFor(LiveAgent<A> agent, Attempt<A> attempt) {
        if (!Objects.equals(attempt.subject, agent.subject)) {
            return agent.crowd.perception.preview(agent, attempt.subject == null ? null : attempt.subject.thing());
        }
        if (!attempt.aim.equals(agent.goal)) return agent.facts;
        Facts unpaid = agent.step.factsBeforePaying();
        return attempt.aim.goal.isMetIn(unpaid) ? agent.facts : unpaid;
    }

    private static <A> void leaveOutFailures(Setbacks setbacks, Attempt<A> attempt) {
        for (String name : setbacks.actionsLeftOut()) {
            Optional<Action> action = attempt.mind.domain.findAction(name).filter(attempt.aim::canUse);
            if (action.isEmpty()) continue;
            attempt.leaveOut(action.get(), Report.Unavailable.BACKING_OFF);
            attempt.restsOnBackOff = true;
        }
    }

    /** Asks the game about one action, and returns why it is left out, if it is. */
    private static <A> Report.@Nullable Unavailable ask(LiveAgent<A> agent, Attempt<A> attempt, Deed<A> deed) {
        if (!deed.canRun) return Report.Unavailable.NO_BEHAVIOUR;
        Asking asking = agent.crowd.asking;
        Facts start = attempt.request.start();
        Object subject = attempt.subject == null ? null : attempt.subject.thing();
        boolean available = Objects.equals(attempt.subject, agent.subject)
                ? asking.poll(agent, deed)
                : asking.isAvailable(agent, deed, start, subject);
        if (!available) return Report.Unavailable.CHECK;
        try (Question<A> ask = asking.question()) {
            ask.about(agent, deed, start, subject);
            if (deed.target != null && agent.step.isRunning(deed.action, subject)) {
                ask.target = agent.step.target;
            } else if (deed.target != null) {
                boolean possibleNow = deed.action.isPossibleIn(start);
                boolean nothing = (possibleNow || deed.pricing != null) && ask.pick() == null;
                if (nothing && possibleNow) return Report.Unavailable.NO_TARGET;
            }
            if (deed.pricing != null) deed.pricing.price(ask, attempt.request);
            return attempt.request.isAvailable(deed.action) ? null : Report.Unavailable.COST;
        } catch (Throwable thrown) {
            agent.report("the target or cost of " + deed.action, thrown);
            return Report.Unavailable.ERROR;
        }
    }
}
