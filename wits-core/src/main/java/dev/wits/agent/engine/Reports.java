package dev.wits.agent.engine;

import dev.wits.agent.Plan;
import dev.wits.agent.Report;
import dev.wits.planner.Outcome;
import dev.wits.planner.PlanResult;
import dev.wits.planner.explain.Blocker;
import dev.wits.planner.explain.Explainer;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns what an agent keeps of its last request into a {@link Report}, and into words. */
final class Reports {
    private static final int MOST_CAUSES = 3;

    private Reports() {}

    static <A> Report of(Round<A> round) {
        List<Report.Entry> goals = new ArrayList<>();
        for (Aim<A> aim : round.mind.aims) goals.add(entry(round, aim));
        goals.sort(Comparator.comparingDouble(entry -> -entry.priority()));

        return new Report(round.tick, round.trigger, round.facts.copy(), List.copyOf(goals), round.mind.planner);
    }

    private static <A> Report.Entry entry(Round<A> round, Aim<A> aim) {
        double rank = round.ranks[aim.index];
        Attempt<A> attempt = round.attemptAt(aim);
        Optional<Report.Search> search =
                Optional.ofNullable(attempt).filter(Attempt::hasResult).map(Reports::search);
        return new Report.Entry(aim.goal, Math.max(0, rank), verdict(round, rank, attempt), search);
    }

    private static Report.Verdict verdict(Round<?> round, double rank, @Nullable Attempt<?> attempt) {
        if (rank == Asking.MET) return Report.Verdict.MET;
        if (rank == Asking.INVALID) return Report.Verdict.INVALID;
        if (rank == Asking.NO_PRIORITY) return Report.Verdict.NO_PRIORITY;
        if (rank == Asking.NOT_PURSUED) return Report.Verdict.NOT_PURSUED;
        if (rank == Asking.THREW) return Report.Verdict.ERROR;
        if (attempt == null) return Report.Verdict.OUTRANKED;
        if (attempt.equals(round.chosen)) return Report.Verdict.CHOSEN;
        if (attempt.skipped != null) return attempt.skipped;
        if (attempt.gaveUp()) return Report.Verdict.LIMIT;
        boolean disproved = attempt.hasResult() && !attempt.result().hasPlan();
        return attempt.answeredEarly && !disproved ? Report.Verdict.SEARCHING : Report.Verdict.NO_PLAN;
    }

    private static Report.Search search(Attempt<?> attempt) {
        return new Report.Search(
                attempt.request.copy(),
                attempt.result(),
                Collections.unmodifiableMap(new LinkedHashMap<>(attempt.unavailable)),
                attempt.statistics(),
                attempt.trace == null ? List.of() : attempt.trace.lines(attempt.request.start(), attempt.result()));
    }

    static <A> String explain(LiveAgent<A> agent) {
        StringJoiner lines = new StringJoiner("\n");
        lines.add(agent.name() + " " + doing(agent));
        Round<A> round = agent.minutes.round();
        if (round == null) return lines.toString();
        lines.add("Decided in tick " + round.tick + ", as " + round.trigger + ":");
        for (Report.Entry entry : of(round).goals()) {
            lines.add("  " + describe(entry));
            Attempt<A> attempt = round.attemptAt(
                    Objects.requireNonNull(round.mind.aim(entry.goal().name())));
            if (attempt != null) rootCauses(attempt).forEach(cause -> lines.add("    " + cause));
        }
        return lines.toString();
    }

    /** A game may explain in every frame, so this is worked out once for an attempt. */
    private static List<String> rootCauses(Attempt<?> attempt) {
        if (!attempt.hasResult() || attempt.result().outcome() != Outcome.UNREACHABLE) return List.of();
        if (attempt.rootCauses == null) {
            attempt.rootCauses = new Explainer(attempt.mind.planner)
                    .blockers(attempt.request).stream()
                            .flatMap(Reports::roots)
                            .filter(root ->
                                    root.kind() != Blocker.Kind.UNAVAILABLE && root.kind() != Blocker.Kind.REPEATED)
                            .map(Blocker::sentence)
                            .distinct()
                            .limit(MOST_CAUSES)
                            .toList();
        }
        return attempt.rootCauses;
    }

    private static Stream<Blocker> roots(Blocker blocker) {
        return blocker.causes().isEmpty()
                ? Stream.of(blocker)
                : blocker.causes().stream().flatMap(Reports::roots);
    }

    private static String doing(LiveAgent<?> agent) {
        if (agent.removed) return "is out of the runtime.";
        if (agent.suspended) return "is suspended.";
        Optional<Plan> current = agent.currentPlan();
        if (current.isEmpty()) return agent.isPlanning() ? "is waiting for a plan." : "is idle.";
        Plan plan = current.get();
        String target = plan.target()
                .map(thing -> (plan.moving() ? ", on the way to " : ", at ") + thing)
                .orElse("");
        String subject = agent.subject == null ? "" : " The subject is " + agent.subject.thing() + ".";
        return "is doing " + plan.step() + target + ", for " + plan + "." + subject
                + (agent.wanted != null
                        ? " It is waiting for a new plan."
                        : agent.improving != null ? " It is looking for a better plan." : "");
    }

    private static String describe(Report.Entry entry) {
        StringBuilder line = new StringBuilder(entry.goal().name());
        if (entry.priority() > 0)
            line.append(" (priority ").append(number(entry.priority())).append(')');
        line.append(": ").append(entry.verdict());
        entry.search().ifPresent(search -> {
            PlanResult result = search.result();
            if (result.hasPlan()) line.append(", at cost ").append(number(result.cost()));
            result.limit()
                    .ifPresent(limit ->
                            line.append(result.hasPlan() ? ", perhaps not the least" : "; it reached " + limit));
            search.unavailable().forEach((action, why) -> line.append("; " + action + " is left out, as " + why));
        });
        return line.toString();
    }

    static String number(double value) {
        if (Double.isInfinite(value)) return "infinite";
        return new BigDecimal(value, new MathContext(6)).stripTrailingZeros().toPlainString();
    }
}
