package dev.wits.internal.agent.deciding;

import dev.wits.agent.Order;
import dev.wits.agent.Plan;
import dev.wits.agent.Report;
import dev.wits.domain.Action;
import dev.wits.internal.agent.binding.BoundGoal;
import dev.wits.internal.agent.core.AgentCore;
import dev.wits.internal.platform.Distinct;
import dev.wits.planner.Outcome;
import dev.wits.planner.PlanResult;
import dev.wits.planner.explain.Blocker;
import dev.wits.planner.explain.Explainer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns what an agent keeps of its last request into a {@link Report}, and into words. */
public final class Reports {
    private static final int MOST_CAUSES = 3;

    private Reports() {}

    public static Optional<Report> last(Decider<?> decider) {
        return Optional.ofNullable(decider.lastDecision).map(Reports::of);
    }

    static Report of(Decision decision) {
        List<Report.Entry> goals = new ArrayList<>();
        for (BoundGoal goal : decision.brain.goals) goals.add(entry(decision, goal));
        goals.sort(Comparator.comparingDouble(entry -> -entry.priority()));

        return new Report(
                decision.tick,
                decision.trigger,
                Optional.ofNullable(decision.fact),
                decision.facts.copy(),
                List.copyOf(goals),
                decision.brain.planner);
    }

    private static Report.Entry entry(Decision decision, BoundGoal goal) {
        double rank = decision.ranks[goal.index];
        GoalSearch search = decision.searchFor(goal.index);
        Optional<Report.Search> reported =
                Optional.ofNullable(search).filter(GoalSearch::hasResult).map(Reports::search);
        return new Report.Entry(
                goal.goal,
                Math.max(0, rank),
                verdict(decision, goal, rank, search),
                reported,
                Optional.ofNullable(search).map(made -> made.noSubject));
    }

    private static Report.Verdict verdict(Decision decision, BoundGoal goal, double rank, @Nullable GoalSearch search) {
        if (rank == GoalRanks.MET) return Report.Verdict.MET;
        if (rank == GoalRanks.INVALID) return Report.Verdict.INVALID;
        if (rank == GoalRanks.NO_PRIORITY) return Report.Verdict.NO_PRIORITY;
        if (rank == GoalRanks.NOT_PURSUED) return Report.Verdict.NOT_PURSUED;
        if (rank == GoalRanks.THREW) return Report.Verdict.ERROR;
        if (search == null) return decision.isHeldBack(goal.index) ? Report.Verdict.WAITING : Report.Verdict.OUTRANKED;
        if (search.equals(decision.chosen)) return Report.Verdict.CHOSEN;
        if (search.skipped != null) return search.skipped;
        if (search.gaveUp()) return Report.Verdict.LIMIT;
        return (search.hasResult() ? !search.hasPlan() : search.hasEnded())
                ? Report.Verdict.NO_PLAN
                : Report.Verdict.SEARCHING;
    }

    private static Report.Search search(GoalSearch search) {
        return new Report.Search(
                search.request.copy(),
                search.result(),
                Collections.unmodifiableMap(search.leftOut),
                search.statistics(),
                search.trace == null ? List.of() : search.trace.lines(search.request.start(), search.result()));
    }

    public static String explain(Decider<?> decider) {
        List<String> lines = new ArrayList<>();
        lines.add(decider.agent.name() + " " + doing(decider) + (decider.agent.isFrozen() ? " It is frozen." : ""));
        decider.executor.describeLastStep().ifPresent(step -> lines.add("Its last step, " + step + "."));
        decider.loop().ifPresent(loop -> lines.add("It was " + loop + "."));
        Orders.Given order = decider.orders == null ? null : decider.orders.present();
        if (order != null) lines.add("Its order is " + order.explain() + ".");
        BoundGoal waiting = decider.commitment.waiting;
        if (waiting != null && decider.executor.isStepRunning())
            lines.add(waiting.goal + " has drifted higher, and waits for the step to end.");
        Decision decision = decider.lastDecision;
        if (decision == null) return String.join("\n", lines);
        String fact = decision.fact == null
                ? ""
                : " (" + decision.fact + " = " + decision.fact.describe(decision.facts.code(decision.fact)) + ")";
        lines.add("Decided in tick " + decision.tick + ", as " + decision.trigger + fact + ":");
        for (Report.Entry entry : of(decision).goals()) {
            lines.add("  " + describe(entry));
            GoalSearch search = decision.searchFor(
                    Objects.requireNonNull(decision.brain.goal(entry.goal().name())).index);
            if (search != null) rootCauses(search).forEach(cause -> lines.add("    " + cause));
        }
        return String.join("\n", lines);
    }

    /** A game may explain in every frame, so this is worked out once for a search. */
    private static List<String> rootCauses(GoalSearch search) {
        if (!search.hasResult() || search.result().outcome() != Outcome.UNREACHABLE) return List.of();
        if (search.rootCauses == null) {
            search.rootCauses = new Explainer(search.brain.planner)
                    .blockers(search.request).stream()
                            .flatMap(Reports::roots)
                            .filter(root ->
                                    root.kind() != Blocker.Kind.UNAVAILABLE && root.kind() != Blocker.Kind.REPEATED)
                            .map(Blocker::sentence)
                            .filter(Distinct.elements())
                            .limit(MOST_CAUSES)
                            .toList();
        }
        return search.rootCauses;
    }

    private static Stream<Blocker> roots(Blocker blocker) {
        return blocker.causes().isEmpty()
                ? Stream.of(blocker)
                : blocker.causes().stream().flatMap(Reports::roots);
    }

    private static String doing(Decider<?> decider) {
        AgentCore<?> agent = decider.agent;
        if (agent.isRemoved()) return "is out of the runtime.";
        if (agent.isSuspended()) return "is suspended.";
        Optional<Plan> current = agent.currentPlan();
        if (current.isEmpty()) return agent.isPlanning() ? "is waiting for a plan." : "is idle.";
        Plan plan = current.get();
        String target = plan.target()
                .map(thing -> (plan.moving() ? ", on the way to " : ", at ") + thing)
                .orElse("");
        String subject =
                decider.executor.subject() == null ? "" : " The subject is " + decider.executor.subjectThing() + ".";
        return "is doing " + plan.step() + target + ", for " + plan + "." + subject
                + (decider.request != null
                        ? " It is waiting for a new plan."
                        : decider.improvement != null ? " It is looking for a better plan." : "");
    }

    private static String describe(Report.Entry entry) {
        StringBuilder line = new StringBuilder(entry.goal().name());
        if (entry.priority() > 0)
            line.append(" (priority ").append(Numbers.inWords(entry.priority())).append(')');
        line.append(": ").append(entry.verdict());
        line.append(inWords(entry.hindrance().orElse(null)));
        entry.search().ifPresent(search -> {
            PlanResult result = search.result();
            if (result.hasPlan()) line.append(", at cost ").append(Numbers.inWords(result.cost()));
            result.limit()
                    .ifPresent(limit ->
                            line.append(result.hasPlan() ? ", perhaps not the least" : "; it reached " + limit));
            line.append(inWords(search.hindrances()));
        });
        return line.toString();
    }

    /** Returns how an order ends whose search found no plan. */
    static Order.Status statusWithoutPlan(GoalSearch search, boolean gaveSubject) {
        Report.Unavailable noSubject = search.noSubject == null ? null : search.noSubject.why();
        if (gaveSubject && noSubject == Report.Unavailable.NO_TARGET) return Order.Status.SUBJECT_LOST;
        return search.restsOnBackOff || noSubject == Report.Unavailable.BACKING_OFF
                ? Order.Status.FAILED
                : Order.Status.NO_PLAN;
    }

    /** Says what was in a search's way, as clauses to add to a sentence. */
    static String hindrances(GoalSearch search) {
        return inWords(search.noSubject) + inWords(search.leftOut);
    }

    private static String inWords(Report.@Nullable Hindrance noSubject) {
        return noSubject == null || noSubject.why() == Report.Unavailable.NO_TARGET ? "" : "; " + noSubject;
    }

    private static String inWords(Map<Action, Report.Hindrance> leftOut) {
        StringBuilder words = new StringBuilder();
        leftOut.forEach((action, why) -> words.append("; " + action + " is left out, as " + why));
        return words.toString();
    }
}
