package dev.wits.workbench.design;

import dev.wits.domain.Action;
import dev.wits.domain.Choice;
import dev.wits.domain.Domain;
import dev.wits.domain.Fact;
import dev.wits.domain.Flag;
import dev.wits.domain.Goal;
import dev.wits.domain.WorldState;
import dev.wits.planner.Outcome;
import dev.wits.planner.PlanRequest;
import dev.wits.planner.PlanResult;
import dev.wits.planner.Search;
import dev.wits.planner.explain.Alternatives;
import dev.wits.planner.explain.Blocker;
import dev.wits.planner.explain.NoPlan;
import dev.wits.workbench.design.DomainView.ClauseView;
import dev.wits.workbench.server.Request;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Answers one what-if. It touches no file and no agent. */
final class Preview {
    /**
     * A what-if.
     *
     * @param goal absent to choose as an agent would
     * @param facts starting values by name. One that a reload has made unfit is passed over.
     * @param explain whether to add other plans, or the reasons for none, which takes longer
     * @param effort how many times the user has asked for a longer search
     */
    record Question(
            @Nullable String domain,
            @Nullable String goal,
            @Nullable Map<String, String> facts,
            boolean explain,
            int effort) {}

    enum Verdict {
        CHOSEN,
        UNREACHABLE,
        LIMIT,
        NOT_TRIED,
        MET,
        NOT_VALID,
        NO_PRIORITY
    }

    record GoalVerdictView(String name, double priority, boolean met, Verdict verdict, List<ClauseView> missing) {}

    record StepView(String action, double cost, List<CausalLinks.Need> needs) {}

    record PlanView(double cost, @Nullable String difference, List<StepView> steps, List<CausalLinks.Need> wants) {}

    record BlockerView(
            String sentence, @Nullable String action, List<ClauseView> conditions, List<BlockerView> causes) {}

    record RemedyView(String sentence, List<ClauseView> facts) {}

    record Reasons(String summary, List<BlockerView> blockers, List<RemedyView> remedies) {}

    /** It has no goal if none is worth trying, and no outcome if the time ran out. */
    record Answer(
            List<GoalVerdictView> goals,
            @Nullable String goal,
            @Nullable Outcome outcome,
            int maxNodes,
            List<PlanView> plans,
            @Nullable Reasons reasons,
            boolean explanationCutShort) {}

    private static final int MOST_EFFORT = 2;
    private static final int OTHER_PLANS = 4;
    private static final long SLICE = 100_000;

    private final DomainVersion current;
    private final Question question;
    private final WorldState start;
    private final int maxNodes;
    private final long deadlineNanos;
    private final Map<Goal, Verdict> tried = new HashMap<>();

    Preview(DomainVersion current, Question question, Duration timeout) {
        this.current = current;
        this.question = question;
        start = current.domain().start();
        Request.given(question.facts(), "facts").forEach(this::set);
        int effort = Math.max(0, Math.min(MOST_EFFORT, question.effort()));
        maxNodes = PlanRequest.DEFAULT_MAX_NODES * (int) Math.pow(10, effort);
        deadlineNanos = System.nanoTime() + timeout.toNanos() * (1 + effort);
    }

    private void set(String name, @Nullable String value) {
        Fact fact = current.domain().findFact(name).orElse(null);
        if (fact == null || value == null) return;
        long code = (long) fact.min() - 1;
        if (fact instanceof Choice<?> choice) code = choice.valueNames().indexOf(value);
        else if (fact instanceof Flag) code = List.of("false", "true").indexOf(value);
        else if (value.matches("-?\\d{1,10}")) code = Long.parseLong(value);
        if (code >= fact.min() && code <= fact.max()) start.setCode(fact, (int) code);
    }

    Answer answer() {
        Domain domain = current.domain();
        List<Goal> candidates = Optional.ofNullable(question.goal())
                .flatMap(domain::findGoal)
                .map(List::of)
                .orElseGet(() -> domain.goalsToTry(start));
        PlanResult shown = null;
        for (Goal goal : candidates) {
            PlanResult result = search(goal);
            tried.put(goal, verdictOn(result));
            if (result == null) return new Answer(goals(), goal.name(), null, maxNodes, List.of(), null, false);
            if (shown == null || result.hasPlan()) shown = result;
            if (result.hasPlan()) break;
        }
        return shown == null ? new Answer(goals(), null, null, maxNodes, List.of(), null, false) : explain(shown);
    }

    private static Verdict verdictOn(@Nullable PlanResult result) {
        if (result == null || result.outcome() == Outcome.LIMIT) return Verdict.LIMIT;
        return result.hasPlan() ? Verdict.CHOSEN : Verdict.UNREACHABLE;
    }

    private PlanRequest requestFor(Goal goal) {
        return new PlanRequest(start, goal).maxNodes(maxNodes);
    }

    private @Nullable PlanResult search(Goal goal) {
        Search search = current.planner().newSearch().start(requestFor(goal));
        while (System.nanoTime() - deadlineNanos < 0 && !Thread.currentThread().isInterrupted()) {
            if (search.advance(SLICE)) return search.result();
        }
        return null;
    }

    private Answer explain(PlanResult result) {
        Goal goal = result.goal();
        List<PlanView> plans = new ArrayList<>();
        Reasons reasons = null;
        boolean cutShort = false;
        if (result.hasPlan()) plans.add(view(goal, result.steps(), null));
        if (question.explain() && result.stepCount() > 0) {
            Alternatives others = current.explainer().whyThisPlan(requestFor(goal), result, OTHER_PLANS);
            others.list().forEach(other -> plans.add(view(goal, other.steps(), other.difference())));
            cutShort = others.cutShort();
        } else if (question.explain() && result.outcome() == Outcome.UNREACHABLE) {
            NoPlan why = current.explainer().whyNoPlan(requestFor(goal), result);
            List<RemedyView> remedies = why.remedies().stream()
                    .map(each -> new RemedyView(
                            each.sentence(),
                            each.facts().stream().map(ClauseView::of).toList()))
                    .toList();
            reasons = new Reasons(why.summary(), views(why.blockers()), remedies);
            cutShort = why.cutShort();
        }
        return new Answer(goals(), goal.name(), result.outcome(), maxNodes, plans, reasons, cutShort);
    }

    private static List<BlockerView> views(List<Blocker> blockers) {
        return blockers.stream()
                .map(each -> new BlockerView(
                        each.sentence(),
                        each.action().map(Action::name).orElse(null),
                        ClauseView.all(each.conditions()),
                        views(each.causes())))
                .toList();
    }

    private PlanView view(Goal goal, List<Action> actions, @Nullable String difference) {
        CausalLinks links = new CausalLinks(start, actions);
        WorldState facts = start.copy();
        List<StepView> steps = new ArrayList<>();
        double total = 0;
        for (Action action : actions) {
            double cost = action.costIn(facts);
            steps.add(new StepView(action.name(), cost, links.ofStep(steps.size())));
            facts.merge(action.effects());
            total += cost;
        }
        return new PlanView(total, difference, steps, links.ofGoal(goal));
    }

    private List<GoalVerdictView> goals() {
        return current.domain().goals().stream()
                .map(goal -> new GoalVerdictView(
                        goal.name(),
                        goal.priorityIn(start),
                        goal.isMetIn(start),
                        verdictOn(goal),
                        ClauseView.all(goal.when().stream()
                                .filter(each -> !start.satisfies(each))
                                .toList())))
                .sorted(Comparator.comparingDouble((GoalVerdictView goal) -> -goal.priority())
                        .thenComparing(GoalVerdictView::name))
                .toList();
    }

    private Verdict verdictOn(Goal goal) {
        if (goal.isMetIn(start)) return Verdict.MET;
        if (!goal.isValidIn(start)) return Verdict.NOT_VALID;
        if (goal.priorityIn(start) <= 0) return Verdict.NO_PRIORITY;
        return tried.getOrDefault(goal, Verdict.NOT_TRIED);
    }
}
