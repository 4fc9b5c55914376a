package dev.wits.agent;

import dev.wits.domain.Action;
import dev.wits.domain.Fact;
import dev.wits.domain.Facts;
import dev.wits.domain.Goal;
import dev.wits.planner.PlanRequest;
import dev.wits.planner.PlanResult;
import dev.wits.planner.Planner;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Collectors;

/**
 * What an agent decided at one request, and from which inputs. It is a copy, which any thread may read.
 *
 * @param tick the tick in which the request was answered
 * @param trigger why it was made
 * @param fact the fact whose change led to that, if one did
 * @param facts the facts when it was made
 * @param goals every goal: those to try, in the order of trying, and then the rest
 * @param planner the planner that answered, for explaining a search's request
 */
public record Report(long tick, Trigger trigger, Optional<Fact> fact, Facts facts, List<Entry> goals, Planner planner) {
    /** Returns the goal that was chosen, if any had a plan. */
    public Optional<Entry> chosen() {
        return goals.stream().filter(entry -> entry.verdict == Verdict.CHOSEN).findFirst();
    }

    /** Returns what was decided about the goal of this name. */
    public Entry goal(String name) {
        return goals.stream()
                .filter(entry -> entry.goal.equals(planner.domain().goal(name)))
                .findFirst()
                .orElseThrow();
    }

    /**
     * What was decided about one goal.
     *
     * @param goal the goal
     * @param priority its priority, with the bonus if it was in hand; 0 if it was met or not valid
     * @param verdict what became of it
     * @param search the search that decided it, which may be an earlier one whose answer still stood
     * @param hindrance why there was no subject, if there was none
     */
    public record Entry(
            Goal goal, double priority, Verdict verdict, Optional<Search> search, Optional<Hindrance> hindrance) {}

    /**
     * One search.
     *
     * @param request its inputs
     * @param result its answer
     * @param hindrances the actions that could have served the goal but were left out, and why
     * @param statistics what it took
     * @param trace a line for each of the first states that it expanded and one for its end, if the agent's {@code debug} was on
     */
    public record Search(
            PlanRequest request,
            PlanResult result,
            Map<Action, Hindrance> hindrances,
            SearchStatistics statistics,
            List<String> trace) {
        /** Returns the actions that were left out, each with the kind of its hindrance. */
        public Map<Action, Unavailable> unavailable() {
            Map<Action, Unavailable> kinds = new LinkedHashMap<>();
            hindrances.forEach((action, hindrance) -> kinds.put(action, hindrance.why));
            return Collections.unmodifiableMap(kinds);
        }
    }

    /**
     * Why an action was left out, or a goal had no subject. {@code toString} says it in words.
     *
     * @param why its kind
     * @param thing one of the things that were claimed or backed off
     * @param holders who had claimed that thing
     * @param untilSeconds the game's time at which the back-off ends
     */
    public record Hindrance(
            Unavailable why, Optional<Object> thing, List<Object> holders, OptionalDouble untilSeconds) {
        /** Returns one with no details. */
        public static Hindrance of(Unavailable why) {
            return new Hindrance(why, Optional.empty(), List.of(), OptionalDouble.empty());
        }

        @Override
        public String toString() {
            String names = holders.stream().map(Object::toString).collect(Collectors.joining(" and "));
            if (why == Unavailable.CLAIMED)
                return why
                        + thing.map(claimed -> ", " + claimed + " by " + names).orElse("");
            String until = untilSeconds.isEmpty()
                    ? ""
                    : String.format(Locale.ROOT, ", and is backed off until %.1f s", untilSeconds.getAsDouble());
            return why + thing.map(failed -> " at " + failed).orElse("") + until;
        }
    }

    /** What became of a goal. {@code toString} says it in words. */
    public enum Verdict {
        /** Its plan is the one in hand. */
        CHOSEN("chosen"),
        /** It is proved that it has no plan. */
        NO_PLAN("it has no plan"),
        /** Its search reached a limit with no plan, though there may be one. It is tried again in time. */
        LIMIT("its search gave up, though there may be a plan"),
        /** Its search is a long one, and goes on while lower goals have their turn. */
        SEARCHING("its search is still going on"),
        /** There is no subject to pick. */
        NO_SUBJECT("there is no subject to pick"),
        /** The game's code threw. */
        ERROR("the game's code threw"),
        /** A higher goal was chosen. */
        OUTRANKED("a higher goal was chosen"),
        /** Its priority has drifted past that of the goal in hand, but not far enough to stop a step. */
        WAITING("it waits for the running step to end"),
        /** It is met. */
        MET("it is met"),
        /** It is not valid. */
        INVALID("it is not valid"),
        /** Its priority is not above 0. */
        NO_PRIORITY("its priority is not above 0"),
        /** The task pursues another goal. */
        NOT_PURSUED("the task pursues another goal");

        private final String words;

        Verdict(String words) {
            this.words = words;
        }

        @Override
        public String toString() {
            return words;
        }
    }

    /** Why an action was left out of a search. {@code toString} says it in words. */
    public enum Unavailable {
        /** Its check says no. */
        CHECK("its check says no"),
        /** It failed a moment ago. */
        BACKING_OFF("it failed a moment ago"),
        /** It has no target to pick. */
        NO_TARGET("it has no target to pick"),
        /** Others have claimed all that it could pick. */
        CLAIMED("all that it could pick is claimed"),
        /** The plan that was found needed more of what it reserves than there is. */
        TOO_LITTLE("there is too little to reserve for all its steps"),
        /** It has led nowhere lately, so it is taken only if the goal has no other plan. */
        AVOIDED("it has led nowhere, and other ways come first"),
        /** Its cost is infinite. */
        COST("its cost is infinite"),
        /** It has no behaviour. */
        NO_BEHAVIOUR("it has no behaviour"),
        /** The game's code threw. */
        ERROR("the game's code threw");

        private final String words;

        Unavailable(String words) {
            this.words = words;
        }

        @Override
        public String toString() {
            return words;
        }
    }
}
