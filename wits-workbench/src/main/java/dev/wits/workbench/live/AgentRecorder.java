package dev.wits.workbench.live;

import dev.wits.agent.Agent;
import dev.wits.agent.BackOff;
import dev.wits.agent.Order;
import dev.wits.agent.Plan;
import dev.wits.agent.Report;
import dev.wits.agent.StopCause;
import dev.wits.blackboard.Subscription;
import dev.wits.domain.Action;
import dev.wits.domain.Fact;
import dev.wits.domain.Facts;
import dev.wits.domain.Goal;
import dev.wits.workbench.live.Timeline.EventKind;
import dev.wits.workbench.live.Timeline.Lane;
import dev.wits.workbench.server.MaybeNotFinite;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Records one agent. For the game thread. */
final class AgentRecorder {
    /**
     * A report, with the words for its hindrances, which name objects of the game's.
     *
     * @param factsBefore those of the request before, if that was recorded
     */
    record Decision(Report report, @Nullable Facts factsBefore, IdentityHashMap<Report.Hindrance, String> words) {
        Decision(Report report, @Nullable Facts factsBefore) {
            this(report, factsBefore, new IdentityHashMap<>());
            for (Report.Entry entry : report.goals()) {
                Stream.concat(
                                entry.hindrance().stream(),
                                entry.search().stream().flatMap(search -> search.hindrances().values().stream()))
                        .forEach(hindrance -> words.put(hindrance, DisplayText.of(hindrance)));
            }
        }

        String wordsFor(Report.Hindrance hindrance) {
            return Objects.requireNonNull(words.get(hindrance));
        }
    }

    /** {@code what} is the action, its target, or both. */
    record BackOffView(
            String what,
            BackOff.Cause cause,
            int times,
            @MaybeNotFinite double untilSeconds) {}

    /** The plan's target belongs to the game: read {@code target} instead. */
    record State(
            String activity,
            @Nullable Plan plan,
            @Nullable String target,
            @Nullable String subject,
            Facts facts,
            boolean debug,
            @Nullable Decision decision,
            @Nullable String loop,
            List<String> orders,
            List<BackOffView> backOffs) {}

    private static final int MOST_LISTED = 20;

    final Agent<?> agent;
    private final Timeline timeline;
    private final Subscription watch;
    private @Nullable Decision decision;
    private String goal = "";

    AgentRecorder(Agent<?> agent, Timeline timeline) {
        this.agent = agent;
        this.timeline = timeline;
        watch = agent.watch();
        decision = agent.lastReport().map(report -> new Decision(report, null)).orElse(null);
        noteGoal();
        agent.currentPlan()
                .ifPresent(plan ->
                        timeline.add(EventKind.STARTED, Lane.STEP, plan.step().name(), "before recording began"));
    }

    /** Returns a word or two for a list. */
    static String activityOf(Agent<?> agent) {
        if (agent.isRemoved()) return "gone";
        if (agent.isSuspended()) return "suspended";
        return agent.isPlanning() ? "planning" : agent.currentGoal().isPresent() ? "acting" : "idle";
    }

    void factChanged(Fact fact, int before, int after) {
        timeline.add(EventKind.FACT, null, fact.name(), fact.describe(before) + " → " + fact.describe(after));
    }

    void decided(Report report) {
        // A search that improves on its first plan reports a second decision for the same request.
        Decision last = decision;
        boolean again = last != null
                && last.report.tick() == report.tick()
                && last.report.facts().equals(report.facts());
        decision = new Decision(report, last == null ? null : again ? last.factsBefore : last.report.facts());
        Report.Entry chosen = report.chosen().orElse(null);
        if (chosen == null) {
            timeline.add(EventKind.DECISION, null, "No goal", "every goal is met, not valid or without a plan");
        } else {
            List<Action> steps =
                    chosen.search().map(search -> search.result().steps()).orElse(List.of());

            timeline.add(EventKind.DECISION, null, chosen.goal().name(), String.join(" → ", DisplayText.runs(steps)));
        }
        noteGoal();
    }

    void stepStarted(Action action, @Nullable Object target) {
        timeline.add(EventKind.STARTED, Lane.STEP, action.name(), at(target).strip());
    }

    void stepStopped(Action action, @Nullable Object target, StopCause cause) {
        String why = cause == StopCause.SUCCEEDED || cause == StopCause.FAILED ? "" : cause.toString();
        timeline.add(
                SubjectRecorder.kindOf(cause.ending()),
                Lane.STEP,
                action.name(),
                (at(target) + (target == null || why.isEmpty() ? "" : ": ") + why).strip());
    }

    /** The runtime has no event for a change of goal, so this is called at each decision and as each tick ends. */
    void noteGoal() {
        String now = agent.currentGoal().map(Goal::name).orElse("");
        if (now.equals(goal)) return;
        if (!goal.isEmpty()) timeline.add(EventKind.NOTE, Lane.GOAL, goal, "is no longer the goal");
        if (!now.isEmpty()) timeline.add(EventKind.STARTED, Lane.GOAL, now, "");
        goal = now;
    }

    State capture() {
        Plan plan = agent.currentPlan().orElse(null);
        Object subject = agent.subject(Object.class);
        return new State(
                activityOf(agent),
                plan,
                plan == null ? null : plan.target().map(DisplayText::of).orElse(null),
                subject == null ? null : DisplayText.of(subject),
                agent.copy(),
                agent.isDebug(),
                decision,
                agent.loop().map(DisplayText::of).orElse(null),
                agent.orders().stream().limit(MOST_LISTED).map(Order::explain).toList(),
                agent.backOffs().stream()
                        .sorted(Comparator.comparingDouble(BackOff::untilSeconds)
                                .reversed())
                        .limit(MOST_LISTED)
                        .map(AgentRecorder::view)
                        .toList());
    }

    private static BackOffView view(BackOff backOff) {
        String what = backOff.name().orElse("Anything") + at(backOff.thing().orElse(null));
        return new BackOffView(what, backOff.cause(), backOff.times(), backOff.untilSeconds());
    }

    private static String at(@Nullable Object target) {
        return target == null ? "" : " at " + DisplayText.of(target);
    }

    void close() {
        watch.cancel();
    }
}
