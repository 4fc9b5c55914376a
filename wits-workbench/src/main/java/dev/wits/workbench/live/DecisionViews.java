package dev.wits.workbench.live;

import dev.wits.agent.Report;
import dev.wits.agent.Trigger;
import dev.wits.domain.Cases;
import dev.wits.domain.Condition;
import dev.wits.domain.Fact;
import dev.wits.domain.Facts;
import dev.wits.domain.Goal;
import dev.wits.planner.Outcome;
import dev.wits.planner.PlanResult;
import dev.wits.planner.explain.Alternatives;
import dev.wits.planner.explain.Blocker;
import dev.wits.planner.explain.Explainer;
import dev.wits.planner.explain.NoPlan;
import dev.wits.planner.explain.Remedy;
import dev.wits.workbench.server.MaybeNotFinite;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Describes and explains a decision from its own inputs. Never for the game thread. */
final class DecisionViews {
    private static final int ALTERNATIVES = 3;

    record ConditionView(String text, boolean holds) {}

    record ChangeView(String fact, String before, String after) {}

    record UnavailableView(String action, String reason) {}

    record SearchView(
            Outcome outcome,
            List<String> steps,
            @MaybeNotFinite double cost,
            int expanded,
            double millis,
            List<UnavailableView> unavailable,
            List<String> trace) {}

    /** {@code priorityWhen} is the case that gave the goal {@code ownPriority}, to which the current goal adds a bonus. One that is {@code ordered} comes above all priorities. */
    record GoalView(
            String name,
            boolean ordered,
            double priority,
            double ownPriority,
            List<String> priorityWhen,
            Report.Verdict verdict,
            String reason,
            List<ConditionView> wants,
            List<ConditionView> validWhen,
            @Nullable SearchView search) {}

    /** {@code changes} are since the request before. */
    record DecisionView(
            long tick, String trigger, List<ChangeView> changes, List<String> facts, List<GoalView> goals) {}

    record AlternativeView(List<String> steps, double cost, String difference) {}

    record BlockerView(String sentence, List<BlockerView> causes) {}

    record ExplanationView(
            long tick,
            @Nullable String summary,
            List<AlternativeView> alternatives,
            List<BlockerView> blockers,
            List<String> remedies,
            boolean cutShort) {}

    private DecisionViews() {}

    static DecisionView of(AgentRecorder.Decision decision) {
        Report report = decision.report();
        Facts facts = report.facts();
        List<Fact> all = facts.domain().facts();
        Facts before = Objects.requireNonNullElse(decision.factsBefore(), facts);
        List<ChangeView> changes = all.stream()
                .filter(fact -> before.domain().equals(facts.domain()) && before.code(fact) != facts.code(fact))
                .map(fact -> new ChangeView(fact.name(), valueOf(fact, before), valueOf(fact, facts)))
                .toList();
        return new DecisionView(
                report.tick(),
                triggerOf(report),
                changes,
                all.stream()
                        .map(fact -> fact.name() + " = " + valueOf(fact, facts))
                        .toList(),
                report.goals().stream()
                        .map(entry -> view(entry, facts, decision))
                        .toList());
    }

    private static String triggerOf(Report report) {
        String change = report.fact()
                .map(fact -> fact + " became " + valueOf(fact, report.facts()))
                .orElse(null);
        if (change == null) return report.trigger().toString();
        return report.trigger() == Trigger.FACT_CHANGED ? change : report.trigger() + ", as " + change;
    }

    static String valueOf(Fact fact, Facts facts) {
        return fact.describe(facts.code(fact));
    }

    static List<ConditionView> conditions(List<Condition> conditions, Facts facts) {
        return conditions.stream()
                .map(condition -> new ConditionView(condition.toString(), facts.satisfies(condition)))
                .toList();
    }

    /** A change, or an action to do, is yet to come for as long as it is wanted. */
    static List<ConditionView> wants(Goal goal, Facts facts) {
        Stream<String> toCome = Stream.concat(
                goal.changes().stream().map(Object::toString),
                goal.action().stream().map(action -> "do " + action));
        return Stream.concat(
                        conditions(goal.wants(), facts).stream(), toCome.map(text -> new ConditionView(text, false)))
                .toList();
    }

    private static GoalView view(Report.Entry entry, Facts facts, AgentRecorder.Decision decision) {
        boolean ordered = entry.priority() == Double.POSITIVE_INFINITY;
        Goal goal = entry.goal();
        List<Condition> priorityWhen = goal.priority().list().stream()
                .map(Cases.Case::when)
                .filter(facts::satisfies)
                .findFirst()
                .orElse(List.of());
        return new GoalView(
                goal.name(),
                ordered,
                ordered ? goal.priorityIn(facts) : entry.priority(),
                goal.priorityIn(facts),
                DisplayText.all(priorityWhen),
                entry.verdict(),
                entry.verdict()
                        + entry.hindrance()
                                .map(hindrance -> ": " + decision.wordsFor(hindrance))
                                .orElse(""),
                wants(goal, facts),
                conditions(goal.when(), facts),
                entry.search().map(search -> view(search, decision)).orElse(null));
    }

    private static SearchView view(Report.Search search, AgentRecorder.Decision decision) {
        PlanResult result = search.result();
        return new SearchView(
                result.outcome(),
                result.hasPlan() ? DisplayText.runs(result.steps()) : List.of(),
                result.hasPlan() ? result.cost() : Double.NaN,
                result.expanded(),
                search.statistics().searchingNanos() / 1e6,
                search.hindrances().entrySet().stream()
                        .map(entry -> new UnavailableView(entry.getKey().name(), decision.wordsFor(entry.getValue())))
                        .toList(),
                search.trace());
    }

    /** Searches again, for the next best plans or for what blocks the goal. */
    static ExplanationView explain(Report report, Report.Search search) {
        Explainer explainer = new Explainer(report.planner());
        if (search.result().hasPlan()) {
            Alternatives others = explainer.whyThisPlan(search.request(), search.result(), ALTERNATIVES);
            List<AlternativeView> views = others.list().stream()
                    .map(other ->
                            new AlternativeView(DisplayText.runs(other.steps()), other.cost(), other.difference()))
                    .toList();
            return new ExplanationView(report.tick(), null, views, List.of(), List.of(), others.cutShort());
        }
        NoPlan why = explainer.whyNoPlan(search.request(), search.result());
        List<String> remedies = why.remedies().stream().map(Remedy::sentence).toList();
        return new ExplanationView(
                report.tick(), why.summary(), List.of(), views(why.blockers()), remedies, why.cutShort());
    }

    private static List<BlockerView> views(List<Blocker> blockers) {
        return blockers.stream()
                .map(blocker -> new BlockerView(blocker.sentence(), views(blocker.causes())))
                .toList();
    }
}
