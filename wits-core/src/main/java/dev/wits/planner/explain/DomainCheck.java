package dev.wits.planner.explain;

import dev.wits.domain.Action;
import dev.wits.domain.Cases;
import dev.wits.domain.Condition;
import dev.wits.domain.CostModel;
import dev.wits.domain.Counter;
import dev.wits.domain.Domain;
import dev.wits.domain.Effect;
import dev.wits.domain.Fact;
import dev.wits.domain.Facts;
import dev.wits.domain.Goal;
import dev.wits.internal.planner.task.GoalEncoding;
import dev.wits.internal.planner.task.Job;
import dev.wits.internal.planner.task.Relevance;
import dev.wits.internal.planner.task.Writers;
import dev.wits.planner.explain.Warning.Kind;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Looks for what is wrong with a domain. The game can set any fact, so every mix of values counts as a start. */
final class DomainCheck {
    private final ActionIndex actionIndex;
    private final Domain domain;
    private final Facts declared;
    private final WorkBudget budget = new WorkBudget(5_000_000);
    private final List<Warning> warnings = new ArrayList<>();
    private boolean cutShort;

    DomainCheck(ActionIndex actionIndex) {
        this.actionIndex = actionIndex;
        this.domain = actionIndex.domain;
        this.declared = domain.start();
    }

    Warnings run() {
        checkFacts();
        Set<Action> useful = usefulActions();
        Map<CostModel, List<Action>> users = new HashMap<>();
        for (Action action : domain.actions()) {
            checkAction(action, useful.contains(action));
            action.costModel()
                    .ifPresent(model -> users.computeIfAbsent(model, unused -> new ArrayList<>())
                            .add(action));
        }
        for (CostModel model : domain.costModels()) checkCostModel(model, users.getOrDefault(model, List.of()));
        domain.goals().forEach(this::checkGoal);
        return new Warnings(warnings, cutShort || budget.isSpent());
    }

    private void checkFacts() {
        List<Condition> conditions = new ArrayList<>();
        List<Cases.Case> cases = new ArrayList<>();
        for (Goal goal : domain.goals()) {
            conditions.addAll(goal.wantsFrom(declared));
            conditions.addAll(goal.when());
            cases.addAll(goal.priority().list());
        }
        for (CostModel model : domain.costModels()) model.cases().ifPresent(own -> cases.addAll(own.list()));
        for (Cases.Case each : cases) conditions.addAll(each.when());
        Set<Fact> read = conditions.stream().map(Condition::fact).collect(Collectors.toSet());
        for (Fact fact : domain.facts()) {
            if (read.contains(fact) || !actionIndex.readers(fact).isEmpty()) continue;
            warn(
                    Kind.FACT_NEVER_READ,
                    fact,
                    "No action, goal or cost model reads '" + fact + "', so it changes no plan.");
        }
    }

    /** Returns the actions that the planner keeps for some goal, or all if there are too many goals to go through. */
    private Set<Action> usefulActions() {
        WorkBudget compiling = new WorkBudget(50_000_000);
        Writers writers = new Writers(domain);
        Set<Action> useful = new HashSet<>();
        for (Goal goal : domain.goals()) {
            if (useful.size() == domain.actions().size()) break;
            if (compiling.isSpent()) {
                cutShort = true;
                return new HashSet<>(domain.actions());
            }
            Relevance relevance = new Relevance(domain, writers, new GoalEncoding(goal, writers, declared), false);
            for (int work = relevance.step(); work != Job.DONE; work = relevance.step()) compiling.spend(work);
            useful.addAll(relevance.actions());
        }
        return useful;
    }

    private void checkAction(Action action, boolean useful) {
        List<Condition> clash = Range.clashIn(action.preconditions());
        String never = action + " can never be taken: ";
        if (!clash.isEmpty()) {
            warn(Kind.ACTION_NEVER_POSSIBLE, action, never + "it needs " + impossible(clash));
            return;
        }
        for (Effect effect : action.effects()) {
            Fact fact = effect.fact();
            if (!actionIndex.ranges(action).getOrDefault(fact, Range.of(fact)).isEmpty()) continue;
            String range = "' always takes " + fact + " out of its range, " + fact.min() + " to " + fact.max() + ".";
            warn(Kind.ACTION_NEVER_POSSIBLE, action, never + "'" + effect + range);
            return;
        }
        if (useful) return;
        String why = action.effects().isEmpty()
                ? "it has no effects"
                : "no plan has a use for " + Phrases.quoted(action.effects());
        String unless = action.isCostFromGame() ? ", so only a path cost could make it worth taking." : ".";
        warn(Kind.ACTION_SERVES_NO_GOAL, action, action + " serves no goal: " + why + unless);
    }

    private void checkCostModel(CostModel model, List<Action> users) {
        if (users.isEmpty()) warn(Kind.COST_MODEL_UNUSED, model, "No action uses the cost model '" + model + "'.");
        List<List<Condition>> uses = users.stream()
                .map(actionIndex::needs)
                .filter(needs -> Range.clashIn(needs).isEmpty())
                .toList();
        String when = "when " + (users.size() == 1 ? users.get(0) : "an action that uses it") + " can be taken";
        model.cases().ifPresent(cases -> checkCases(model, "cost model '" + model + "'", cases, uses, when));
    }

    private void checkGoal(Goal goal) {
        List<Condition> wantsClash = Range.clashIn(goal.wants());
        List<Condition> whenClash = Range.clashIn(goal.when());
        if (!wantsClash.isEmpty()) {
            warn(Kind.GOAL_NEVER_MET, goal, goal + " can never be met: it wants " + impossible(wantsClash));
        }
        if (!whenClash.isEmpty()) {
            warn(Kind.GOAL_NEVER_VALID, goal, goal + " is never valid: it needs " + impossible(whenClash));
        }
        if (wantsClash.isEmpty()) checkLastAction(goal);
        goal.changes().forEach(change -> checkChange(goal, change));
        if (wantsClash.isEmpty() && whenClash.isEmpty()) checkChances(goal);
        List<List<Condition>> uses = whenClash.isEmpty() ? List.of(goal.when()) : List.of();
        checkCases(goal, "the priority of " + goal, goal.priority(), uses, "while the goal is valid");
    }

    private void checkLastAction(Goal goal) {
        Action last = goal.action().orElse(null);
        List<Condition> undone = last == null ? List.of() : Regression.undoneBy(last, goal.wants());
        if (undone.isEmpty()) return;
        warn(
                Kind.GOAL_NEVER_MET,
                goal,
                goal + " can never be met: it wants " + Phrases.quoted(undone) + ", which cannot hold after " + last
                        + ".");
    }

    private void checkChange(Goal goal, Effect change) {
        Counter counter = (Counter) change.fact();
        Condition moved = change.value() > 0 ? counter.above(counter.min()) : counter.below(counter.max());
        if (Math.abs((long) change.value()) > (long) counter.max() - counter.min()) {
            String range = counter + " runs from " + counter.min() + " to " + counter.max() + ".";
            warn(Kind.GOAL_NEVER_MET, goal, goal + " can never be met: it wants '" + change + "', but " + range);
        } else if (actionIndex.providers(moved).isEmpty()) {
            warn(
                    Kind.GOAL_WITHOUT_ACTIONS,
                    goal,
                    goal + " can never be planned for: no action brings about '" + change + "'.");
        }
    }

    /** Returns the one list of conditions under which the goal is met beforehand, or none if it never is. */
    private static List<List<Condition>> waysToBeMet(Goal goal) {
        return goal.changes().isEmpty() && goal.action().isEmpty() ? List.of(goal.wants()) : List.of();
    }

    private void checkChances(Goal goal) {
        String never = goal + " is never chosen: ";
        if (!mayHold(goal.when(), waysToBeMet(goal))) {
            String why = goal.wants().isEmpty() ? "it wants nothing." : "whenever it is valid, it is met already.";
            warn(Kind.GOAL_NEVER_CHOSEN, goal, never + why);
        } else if (!mayMatter(goal)) {
            warn(Kind.GOAL_NEVER_CHOSEN, goal, never + "its priority is never above 0 while it is valid and unmet.");
        } else if (!waysToBeMet(goal).isEmpty()
                && goal.wants().stream()
                        .allMatch(want -> actionIndex.providers(want).isEmpty())) {
            String why = goal.wants().size() == 1 ? "" : "any of ";
            warn(
                    Kind.GOAL_WITHOUT_ACTIONS,
                    goal,
                    goal + " can never be planned for: no action brings about " + why + Phrases.quoted(goal.wants())
                            + ".");
        }
    }

    private boolean mayMatter(Goal goal) {
        List<List<Condition>> failing = new ArrayList<>(waysToBeMet(goal));
        for (Cases.Case each : goal.priority().list()) {
            if (each.value() > 0 && mayHold(both(goal.when(), each.when()), failing)) return true;
            failing.add(each.when());
        }
        return false;
    }

    /** Checks cases that are read only where one of the {@code uses} holds, which {@code when} puts in words. */
    private void checkCases(Object subject, String owner, Cases cases, List<List<Condition>> uses, String when) {
        List<List<Condition>> earlier = new ArrayList<>();
        for (Cases.Case each : cases.list()) {
            String never = "Case " + (earlier.size() + 1) + " of " + owner + " never matches";
            List<Condition> clash = Range.clashIn(each.when());
            if (!clash.isEmpty()) {
                warn(Kind.CASE_NEVER_MATCHES, subject, never + ": it needs " + impossible(clash));
            } else if (!mayHold(each.when(), earlier)) {
                warn(Kind.CASE_NEVER_MATCHES, subject, never + ": an earlier case always matches first.");
            } else if (!uses.isEmpty() && uses.stream().noneMatch(use -> mayHold(both(use, each.when()), earlier))) {
                warn(Kind.CASE_NEVER_MATCHES, subject, never + " " + when + ".");
            }
            earlier.add(each.when());
        }
    }

    /** Returns false only if it is proved that no facts meet the conditions while failing each of the other lists. */
    private boolean mayHold(List<Condition> holding, List<List<Condition>> failing) {
        record Partial(Map<Fact, Range> ranges, int failed) {}
        Map<Fact, Range> given = Range.byFact(holding);
        if (given.values().stream().anyMatch(Range::isEmpty)) return false;
        Deque<Partial> toTry = new ArrayDeque<>(List.of(new Partial(given, 0)));
        for (Partial partial = toTry.poll(); partial != null; partial = toTry.poll()) {
            if (partial.failed == failing.size() || budget.isSpent()) return true;
            // Each branch takes another condition as the first that fails, so no two of them overlap.
            Map<Fact, Range> ranges = new HashMap<>(partial.ranges);
            for (Condition condition : failing.get(partial.failed)) {
                budget.spend(2L + ranges.size());
                Range range = ranges.getOrDefault(condition.fact(), Range.of(condition.fact()));
                ranges.put(condition.fact(), range.andNot(condition));
                if (!range.andNot(condition).isEmpty())
                    toTry.push(new Partial(new HashMap<>(ranges), partial.failed + 1));
                if (range.and(condition).isEmpty()) break;
                ranges.put(condition.fact(), range.and(condition));
            }
        }
        return false;
    }

    private static List<Condition> both(List<Condition> first, List<Condition> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }

    private static String impossible(List<Condition> clash) {
        return Phrases.quoted(clash) + ", which " + Phrases.impossible(clash) + ".";
    }

    private void warn(Kind kind, Object subject, String sentence) {
        warnings.add(new Warning(kind, subject, sentence));
    }
}
