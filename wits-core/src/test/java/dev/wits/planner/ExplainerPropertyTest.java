package dev.wits.planner;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.wits.domain.Action;
import dev.wits.domain.Cases;
import dev.wits.domain.Condition;
import dev.wits.domain.CostModel;
import dev.wits.domain.Domain;
import dev.wits.domain.Effect;
import dev.wits.domain.Fact;
import dev.wits.domain.WorldState;
import dev.wits.planner.explain.Alternative;
import dev.wits.planner.explain.Alternatives;
import dev.wits.planner.explain.Blocker;
import dev.wits.planner.explain.Explainer;
import dev.wits.planner.explain.NoPlan;
import dev.wits.planner.explain.Remedy;
import dev.wits.planner.explain.Warning;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds explanations against brute force, on the planner's own random domains. */
class ExplainerPropertyTest {
    private static final int SEEDS = Integer.getInteger("seeds", Boolean.getBoolean("wits.ci") ? 300 : 50);
    private static final int LONGEST = 4;

    private record Place(WorldState facts, List<Double> carried) {}

    private record Step(Action action, Place next, double cost) {}

    private record Asked(Planner planner, PlanRequest request, PlanResult result, String where) {}

    private static List<Asked> requests(boolean repeats, Predicate<PlanResult> wanted) {
        List<Asked> all = new ArrayList<>();
        for (int seed = 0; seed < SEEDS; seed++) {
            RandomProblem problem = new RandomProblem(seed, 0, repeats);
            Planner planner = new Planner(problem.domain);
            for (int number = 0; number < 3; number++) {
                PlanRequest request = problem.request(number);
                PlanResult result = planner.plan(request);
                if (wanted.test(result))
                    all.add(new Asked(planner, request, result, "request " + number + " of " + problem));
            }
        }
        return all;
    }

    @ParameterizedTest(name = "with changes and actions: {0}")
    @ValueSource(booleans = {false, true})
    void alternativesAreTheCheapestPlansWithoutPadding(boolean repeats) {
        int listed = 0;
        for (Asked asked : requests(repeats, result -> result.stepCount() > 0)) {
            Alternatives found = new Explainer(asked.planner).whyThisPlan(asked.request, asked.result, 4);
            checkAlternatives(asked.request, asked.result, found, asked.where + "\n" + asked.result + "\n" + found);
            if (!found.cutShort()) listed += found.list().size();
        }
        assertThat(listed).isGreaterThan(SEEDS / 2);
    }

    private static void checkAlternatives(PlanRequest request, PlanResult result, Alternatives found, String where) {
        Map<List<Integer>, Double> plans = shortPlans(request);
        Set<List<Integer>> shown = new HashSet<>(Set.of(bag(result.steps())));
        double last = result.cost();
        for (Alternative each : found.list()) {
            List<Integer> bag = bag(each.steps());
            assertThat(shown.add(bag)).as(where).isTrue();
            assertThat(ReferencePlanner.replay(request, each.steps())).as(where).isCloseTo(each.cost(), within(1e-6));
            assertThat(isBelow(each.cost(), last)).as(where).isFalse();
            last = each.cost();
            if (found.cutShort()) continue;
            assertThat(isPadded(bag, each.cost(), plans)).as(where).isFalse();
            assertThat(isBelow(plans.getOrDefault(bag, each.cost()), each.cost()))
                    .as(where)
                    .isFalse();
        }
        if (found.cutShort()) return;
        double upTo = found.list().size() < 4 ? Double.POSITIVE_INFINITY : last;
        plans.forEach((bag, cost) -> {
            if (isBelow(cost, upTo) && !isPadded(bag, cost, plans))
                assertThat(shown).as(where).contains(bag);
        });
    }

    /** Returns the least cost of each bag of a few steps that is a plan in some order. */
    private static Map<List<Integer>, Double> shortPlans(PlanRequest request) {
        record Partial(Place place, List<Integer> bag) {}
        Map<List<Integer>, Double> plans = new HashMap<>();
        Map<Partial, Double> layer = Map.of(new Partial(startOf(request), List.of()), 0.0);
        for (int length = 0; length < LONGEST; length++) {
            Map<Partial, Double> next = new HashMap<>();
            layer.forEach((partial, cost) -> {
                for (Step step : steps(request, partial.place)) {
                    List<Integer> bag = new ArrayList<>(partial.bag);
                    bag.add(step.action.index());
                    Collections.sort(bag);
                    if (ReferencePlanner.meets(request, step.action, step.next.facts))
                        plans.merge(bag, cost + step.cost, Math::min);
                    else next.merge(new Partial(step.next, bag), cost + step.cost, Math::min);
                }
            });
            layer = next;
        }
        return plans;
    }

    private static boolean isPadded(List<Integer> bag, double cost, Map<List<Integer>, Double> plans) {
        return plans.entrySet().stream().anyMatch(other -> {
            if (other.getKey().size() >= bag.size() || isBelow(cost, other.getValue())) return false;
            List<Integer> left = new ArrayList<>(bag);
            return other.getKey().stream().allMatch(left::remove);
        });
    }

    @ParameterizedTest(name = "with changes and actions: {0}")
    @ValueSource(booleans = {false, true})
    void blockersAreTrueAndRemediesAreSmallest(boolean repeats) {
        Set<Blocker.Kind> kinds = EnumSet.noneOf(Blocker.Kind.class);
        int remedies = 0;
        for (Asked asked : requests(repeats, result -> result.outcome() == Outcome.UNREACHABLE)) {
            NoPlan why = new Explainer(asked.planner).whyNoPlan(asked.request, asked.result);
            String where = asked.where + "\n" + why;
            Set<Place> reachable = reachable(asked.request);
            assertThat(why.blockers()).as(where).isNotEmpty();
            for (Blocker blocker : why.blockers()) {
                if (blocker.action().isPresent()) {
                    checkLastAction(blocker, asked.request, reachable, kinds, where);
                    continue;
                }
                assertThat(asked.request.goal().wantsFrom(asked.request.baseline()))
                        .as(where)
                        .containsAll(blocker.conditions());
                checkBlocker(blocker, asked.request, reachable, kinds, where);
            }
            checkRemedies(asked.planner, asked.request, why, where);
            remedies += why.remedies().size();
        }
        assertThat(kinds).hasSizeGreaterThan(6);
        assertThat(remedies).isGreaterThan(SEEDS / 4);
    }

    private static void checkLastAction(
            Blocker blocker, PlanRequest request, Set<Place> reachable, Set<Blocker.Kind> kinds, String where) {
        assertThat(blocker.action()).as(where).isEqualTo(request.goal().action());
        Action last = blocker.action().orElseThrow();
        if (blocker.kind() == Blocker.Kind.RULED_OUT) {
            assertThat(request.hasPathCosts()).as(where).isTrue();
        } else if (blocker.kind() == Blocker.Kind.NEEDS) {
            assertThat(reachable).as(where).noneMatch(place -> place.facts.satisfies(blocker.conditions()));
            for (Blocker cause : blocker.causes()) checkBlocker(cause, request, reachable, kinds, where);
        } else {
            assertThat(request.isAvailable(last)).as(where).isEqualTo(blocker.kind() == Blocker.Kind.UNDOES);
        }
    }

    /** Gives the copy of a request another start. A goal that is only now taken up has that as its baseline too. */
    private static PlanRequest restart(PlanRequest changed, PlanRequest request, WorldState start) {
        return changed.start(start).baseline(request.baseline().equals(request.start()) ? start : request.baseline());
    }

    private static void checkBlocker(
            Blocker blocker, PlanRequest request, Set<Place> reachable, Set<Blocker.Kind> kinds, String where) {
        kinds.add(blocker.kind());
        Predicate<List<Condition>> reached = some -> reachable.stream().anyMatch(place -> place.facts.satisfies(some));
        switch (blocker.kind()) {
            case UNAVAILABLE ->
                assertThat(request.isAvailable(blocker.action().orElseThrow()))
                        .as(where)
                        .isFalse();
            case NOT_ENOUGH, UNDOES ->
                assertThat(request.isAvailable(blocker.action().orElseThrow()))
                        .as(where)
                        .isTrue();
            default -> assertThat(reached.test(blocker.conditions())).as(where).isFalse();
        }
        if (blocker.kind() == Blocker.Kind.NEEDS) {
            assertThat(reachable)
                    .as(where)
                    .noneMatch(place -> blocker.action().orElseThrow().isPossibleIn(place.facts));
        }
        if (blocker.kind() == Blocker.Kind.NOT_TOGETHER && !request.hasPathCosts()) {
            for (Condition dropped : blocker.conditions()) {
                List<Condition> rest = new ArrayList<>(blocker.conditions());
                rest.remove(dropped);
                assertThat(reached.test(rest)).as(where).isTrue();
            }
        }
        for (Blocker cause : blocker.causes()) checkBlocker(cause, request, reachable, kinds, where);
    }

    private static void checkRemedies(Planner planner, PlanRequest request, NoPlan why, String where) {
        for (Remedy remedy : why.remedies()) {
            PlanRequest changed =
                    restart(request.copy(), request, request.start().copy().merge(remedy.facts()));
            remedy.actions().forEach(changed::available);
            assertThat(ReferencePlanner.meets(changed, null, changed.start()))
                    .as(where)
                    .isFalse();
            assertThat(ReferencePlanner.replay(changed, remedy.plan().steps()))
                    .as(where)
                    .isCloseTo(remedy.plan().cost(), within(1e-6));
        }
        if (why.cutShort()) return;
        int size = why.remedies().stream()
                .mapToInt(each -> each.facts().size() + each.actions().size())
                .max()
                .orElse(3);
        List<Consumer<PlanRequest>> changes = singleChanges(request);
        for (int i = 0; i < changes.size() && size > 1; i++) {
            for (int j = i; j < (size > 2 ? changes.size() : i + 1); j++) {
                PlanRequest changed = request.copy();
                changes.get(i).andThen(changes.get(j)).accept(changed);
                assertThat(planner.plan(changed).steps()).as(where).isEmpty();
            }
        }
    }

    /** Returns every change but those that hand the goal something which an action could bring about. */
    private static List<Consumer<PlanRequest>> singleChanges(PlanRequest request) {
        Domain domain = request.start().domain();
        List<Consumer<PlanRequest>> changes = new ArrayList<>();
        for (Action action : domain.actions()) {
            if (!request.isAvailable(action)) changes.add(changed -> changed.available(action));
        }
        for (Fact fact : domain.facts()) {
            boolean written = domain.actions().stream()
                    .anyMatch(action -> action.effects().stream()
                            .anyMatch(effect -> effect.fact().equals(fact)));
            for (int code = fact.min(); code <= fact.max(); code++) {
                WorldState start = request.start().copy().setCode(fact, code);
                boolean handsOver = request.goal().wants().stream()
                        .anyMatch(want ->
                                start.satisfies(want) && !request.start().satisfies(want));
                boolean pointless =
                        start.equals(request.start()) || (fact.name().contains("fixed") && code == 0);
                Effect effect = fact.setCode(code);
                if (!pointless && !(handsOver && written)) {
                    changes.add(changed ->
                            restart(changed, request, changed.start().copy().apply(effect)));
                }
            }
        }
        return changes;
    }

    @Test
    void warningsAgreeWithAWalkOverAllFacts() {
        Set<Warning.Kind> kinds = EnumSet.noneOf(Warning.Kind.class);
        for (int seed = 0; seed < SEEDS; seed++) {
            RandomProblem problem = new RandomProblem(seed, 0);
            double size = problem.domain.facts().stream()
                    .mapToDouble(fact -> fact.max() - fact.min() + 1)
                    .reduce(1, (a, b) -> a * b);
            if (size > 3000) continue;
            List<WorldState> all = List.of(problem.domain.start());
            for (Fact fact : problem.domain.facts()) {
                all = all.stream()
                        .flatMap(state -> IntStream.rangeClosed(fact.min(), fact.max())
                                .mapToObj(code -> state.copy().setCode(fact, code)))
                        .toList();
            }
            Planner planner = new Planner(problem.domain);
            List<Warning> warnings = new Explainer(planner).warnings().list();
            warnings.forEach(warning -> kinds.add(warning.kind()));
            checkWarnings(problem, planner, all, warnings);
        }
        assertThat(kinds).hasSizeGreaterThan(5);
    }

    private static void checkWarnings(
            RandomProblem problem, Planner planner, List<WorldState> all, List<Warning> warnings) {
        String where = problem + "\n" + warnings;
        assertThat(count(warnings, Warning.Kind.GOAL_NEVER_MET, problem.goal) == 1)
                .as(where)
                .isEqualTo(all.stream().noneMatch(problem.goal::isMetIn));
        PlanRequest without = new PlanRequest(problem.domain.start(), problem.goal);
        for (Action action : problem.domain.actions()) {
            List<WorldState> possible =
                    all.stream().filter(action::isPossibleIn).toList();
            assertThat(count(warnings, Warning.Kind.ACTION_NEVER_POSSIBLE, action) == 1)
                    .as(where)
                    .isEqualTo(possible.isEmpty());
            if (count(warnings, Warning.Kind.ACTION_SERVES_NO_GOAL, action) == 1) without.unavailable(action);
            if (possible.isEmpty()
                    || action.isCostFromGame()
                    || action.costModel().isEmpty()) continue;
            CostModel model = action.costModel().orElseThrow();
            List<Cases.Case> cases = model.cases().orElseThrow().list();
            long matched = possible.stream()
                    .flatMapToInt(state -> IntStream.range(0, cases.size())
                            .filter(i -> state.satisfies(cases.get(i).when()))
                            .limit(1))
                    .distinct()
                    .count();
            assertThat(count(warnings, Warning.Kind.CASE_NEVER_MATCHES, model))
                    .as(where)
                    .isEqualTo(cases.size() - matched);
        }
        for (int i = 0; i < all.size(); i += 1 + all.size() / 50) {
            double cost = planner.plan(all.get(i), problem.goal).cost();
            assertThat(isBelow(cost, planner.plan(without.start(all.get(i))).cost()))
                    .as(where)
                    .isFalse();
        }
    }

    private static long count(List<Warning> warnings, Warning.Kind kind, Object subject) {
        return warnings.stream()
                .filter(each -> each.kind() == kind && each.subject().equals(subject))
                .count();
    }

    private static Set<Place> reachable(PlanRequest request) {
        Queue<Place> toVisit = new ArrayDeque<>(List.of(startOf(request)));
        Set<Place> seen = new HashSet<>(toVisit);
        while (!toVisit.isEmpty()) {
            for (Step step : steps(request, toVisit.remove())) if (seen.add(step.next)) toVisit.add(step.next);
        }
        return seen;
    }

    private static List<Step> steps(PlanRequest request, Place place) {
        List<Step> steps = new ArrayList<>();
        for (Action action : place.facts.domain().actions()) {
            if (!action.isPossibleIn(place.facts)) continue;
            double[] carried =
                    place.carried.stream().mapToDouble(Double::doubleValue).toArray();
            double cost = request.stepCost(action, place.facts, carried);
            Place next = new Place(
                    place.facts.copy().merge(action.effects()),
                    Arrays.stream(carried).boxed().toList());
            if (Double.isFinite(cost)) steps.add(new Step(action, next, cost));
        }
        return steps;
    }

    private static Place startOf(PlanRequest request) {
        return new Place(
                request.start().copy(), Arrays.stream(request.carried()).boxed().toList());
    }

    private static List<Integer> bag(List<Action> steps) {
        return steps.stream().map(Action::index).sorted().toList();
    }

    private static boolean isBelow(double cost, double other) {
        return cost < other * (1 - 1e-12);
    }
}
