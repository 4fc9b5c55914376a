package dev.wits.internal.agent.deciding;

import static dev.wits.internal.agent.core.SavedValues.bit;
import static dev.wits.internal.agent.core.SavedValues.has;

import dev.wits.agent.Report;
import dev.wits.domain.Action;
import dev.wits.internal.access.Internals;
import dev.wits.internal.access.PreparationBase;
import dev.wits.internal.agent.acting.ClaimSaves;
import dev.wits.internal.agent.binding.BoundAction;
import dev.wits.internal.agent.binding.BoundBrain;
import dev.wits.internal.agent.binding.BoundGoal;
import dev.wits.internal.agent.binding.BrainLayout;
import dev.wits.internal.agent.core.BackOffsSaves;
import dev.wits.internal.agent.core.GameQuery;
import dev.wits.internal.agent.core.SavedValues;
import dev.wits.internal.agent.scheduling.BacklogSaves;
import dev.wits.internal.runtime.Restoring;
import dev.wits.internal.runtime.Saving;
import dev.wits.internal.save.SaveReader;
import dev.wits.internal.save.SaveWriter;
import dev.wits.planner.Outcome;
import dev.wits.planner.PathCost;
import dev.wits.planner.PlanRequest;
import dev.wits.planner.PlanResult;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Writes and reads one search. Of one that is over, only what later decisions rest on is kept. One that is still wanted has its
 * request, its answers so far, and how many slices it has had, which are then done again.
 */
final class SearchSaves {
    private static final int WANTED = 1;
    private static final int PROVED_BEST = 1 << 1;
    private static final int ENDED = 1 << 2;
    private static final int RESTS_ON_GAME = 1 << 3;
    private static final int RESTS_ON_BACK_OFF = 1 << 4;
    private static final int OUTDATED = 1 << 5;
    private static final int WAITS_FOR_STEP = 1 << 6;
    private static final int GAVE_UP = 1 << 7;
    private static final int RESTS_ON_WHOLE_ACTION = 1 << 8;
    private static final int BORROWS_SUBJECT = 1 << 9;
    private static final int HAS_SUBJECT = 1 << 10;
    private static final int HAS_OWN_SUBJECT = 1 << 11;
    private static final int UNDER_WAY = 1 << 12;
    private static final int HAS_HAD_NEWS = 1 << 13;
    private static final int WAITS_FOR_BACK_OFF = 1 << 14;
    private static final int SKIPPED = 1 << 15;

    private static final Outcome[] OUTCOMES = Outcome.values();
    private static final PlanResult.Limit[] LIMITS = PlanResult.Limit.values();
    private static final Report.Unavailable[] HINDRANCES = Report.Unavailable.values();
    private static final Report.Verdict[] VERDICTS = Report.Verdict.values();

    /** For one save: searches that are over, each the last with its hash. Nothing but its goal and its bits tells one from another. */
    private static final class Remembered {
        private static final int HASH_BITS = 6;

        private final @Nullable GoalSearch[] searches = new GoalSearch[1 << HASH_BITS];
        private final int[] bitsOf = new int[searches.length];

        GoalSearch of(BoundGoal goal, int bits, Report.@Nullable Verdict skipped, Decider<?> decider) {
            int place = ((goal.index * 31 + bits) * 0x9E3779B9) >>> -HASH_BITS;
            GoalSearch search = searches[place];
            if (search != null && search.goal.equals(goal) && bitsOf[place] == bits && search.skipped == skipped)
                return search;
            search = searchOf(goal, bits, skipped, decider);
            searches[place] = search;
            bitsOf[place] = bits;
            return search;
        }
    }

    private SearchSaves() {}

    static void write(GoalSearch search, boolean isWanted, Decider<?> decider, Saving saving) {
        SaveWriter out = saving.out;
        boolean hasOwnSubject = search.subject != null && !search.subject.equals(decider.executor.subject());
        out.writeText(search.goal.goal.name());
        out.writeInt(bit(WANTED, isWanted)
                | bit(PROVED_BEST, search.provedBest)
                | bit(ENDED, search.hasEnded())
                | bit(RESTS_ON_GAME, search.restsOnGame)
                | bit(RESTS_ON_BACK_OFF, search.restsOnBackOff)
                | bit(OUTDATED, search.outdated)
                | bit(WAITS_FOR_STEP, search.waitsForStep)
                | bit(GAVE_UP, search.gaveUp())
                | bit(RESTS_ON_WHOLE_ACTION, search.restsOnWholeAction)
                | bit(BORROWS_SUBJECT, search.borrowsSubject)
                | bit(HAS_SUBJECT, search.subject != null)
                | bit(HAS_OWN_SUBJECT, hasOwnSubject)
                | bit(UNDER_WAY, search.decider != null)
                | bit(HAS_HAD_NEWS, search.decider != null && decider.scheduler.unfinished.contains(search))
                | bit(WAITS_FOR_BACK_OFF, search.waitsForBackOff)
                | bit(SKIPPED, search.skipped != null));
        if (search.skipped != null) SavedValues.writeConstant(out, search.skipped);
        if (!isWanted) return;
        if (hasOwnSubject) ClaimSaves.writeSubject(search.subject, out);
        BackOffsSaves.writeReference(decider.agent.backOffs, search.avoided, out);
        SavedValues.writeInstant(out, search.askedAtNanos, saving.host.clock().nanos());
        out.writeLong(search.patience);
        for (Action step : search.stepsDone) out.writeText(step.name());
        out.writeNull();
        writeRequest(search, out);
        writeResult(search.result, out);
        writeResult(search.latest, out);
        out.writeLong(BacklogSaves.numberOf(search));
        out.writeInt(search.decider == null ? 0 : search.slices);
        for (PreparationBase.Progress progress : search.preparedBefore) SchedulerSaves.writeProgress(progress, out);
        out.writeNull();
    }

    /**
     * Reads a search, and adds it to those that have been made.
     *
     * @param isRemembered whether only a past decision has it. Unless it is wanted it then never changes, and a crowd shares it.
     */
    static GoalSearch read(
            Decider<?> decider,
            BrainLayout layout,
            SaveReader in,
            Restoring restoring,
            boolean isRemembered,
            List<GoalSearch> made) {
        BoundGoal goal = GameQuery.require(decider.agent.bound().goal(in.readName()), "a search is for no goal");
        int bits = in.readInt();
        Report.Verdict skipped = has(bits, SKIPPED) ? SavedValues.readConstant(in, VERDICTS) : null;
        boolean isWanted = has(bits, WANTED);
        GoalSearch search = isRemembered && !isWanted
                ? restoring.shared(Remembered.class, Remembered::new).of(goal, bits, skipped, decider)
                : searchOf(goal, bits, skipped, decider);
        made.add(search);
        if (isWanted) readWanted(search, bits, decider, layout, in, restoring);
        return search;
    }

    private static GoalSearch searchOf(BoundGoal goal, int bits, Report.@Nullable Verdict skipped, Decider<?> decider) {
        GoalSearch search = new GoalSearch(decider, goal, decider.scheduler.unpausedNanos());
        search.decider = null;
        search.provedBest = has(bits, PROVED_BEST);
        if (has(bits, ENDED)) BacklogSaves.markEnded(search);
        search.restsOnGame = has(bits, RESTS_ON_GAME);
        search.restsOnBackOff = has(bits, RESTS_ON_BACK_OFF);
        search.outdated = has(bits, OUTDATED);
        search.waitsForStep = has(bits, WAITS_FOR_STEP);
        search.hasGivenUp = has(bits, GAVE_UP);
        search.restsOnWholeAction = has(bits, RESTS_ON_WHOLE_ACTION);
        search.borrowsSubject = has(bits, BORROWS_SUBJECT);
        search.waitsForBackOff = has(bits, WAITS_FOR_BACK_OFF);
        search.skipped = skipped;
        return search;
    }

    private static void readWanted(
            GoalSearch search, int bits, Decider<?> decider, BrainLayout layout, SaveReader in, Restoring restoring) {
        if (has(bits, HAS_OWN_SUBJECT))
            search.subject = ClaimSaves.readSubject(in, search.goal, decider.agent, restoring);
        else if (has(bits, HAS_SUBJECT)) search.subject = decider.executor.subject();
        search.avoided = BackOffsSaves.readReference(decider.agent.backOffs, in);
        search.askedAtNanos = SavedValues.readInstant(in, restoring.host.clock().nanos());
        search.patience = in.readLong();
        while (!in.readsNull()) search.noteStep(search.brain.domain.action(in.readText()));
        readRequest(search, layout, in, restoring);
        search.setResult(readResult(search, in));
        search.latest = readResult(search, in);
        long number = in.readLong();
        search.slices = in.readIndex(Integer.MAX_VALUE);
        search.preparedBefore = new ArrayList<>();
        while (!in.readsNull()) search.preparedBefore.add(SchedulerSaves.readProgress(in));
        if (!has(bits, UNDER_WAY)) return;
        search.redoSlices();
        search.decider = decider;
        if (has(bits, HAS_HAD_NEWS)) decider.scheduler.unfinished.add(search);
        SchedulerSaves.of(restoring).searches.put(number, search);
    }

    private static void writeRequest(GoalSearch search, SaveWriter out) {
        PlanRequest request = search.request;
        search.brain.factsWriter.write(request.start().copy(), out);
        if (!request.goal().changes().isEmpty())
            search.brain.factsWriter.write(request.baseline().copy(), out);
        writeNumbers(request.hasPathCosts() ? request.carried() : null, out);
        search.leftOut.forEach((action, hindrance) -> {
            out.writeText(action.name());
            SavedValues.writeConstant(out, hindrance.why());
        });
        out.writeNull();
        for (BoundAction asked : search.goal.askedActions) {
            if (asked.pricing == null || !request.isAvailable(asked.action)) continue;
            double[] captured = Internals.captured(request, asked.action.index());
            out.writeText(asked.action.name());
            writeNumbers(
                    captured != null
                            ? captured
                            : new double[] {request.stepCost(asked.action, request.start(), new double[0])},
                    out);
        }
        out.writeNull();
    }

    private static void readRequest(GoalSearch search, BrainLayout layout, SaveReader in, Restoring restoring) {
        PlanRequest request = search.request;
        BoundBrain brain = search.brain;
        request.start(layout.readFacts(in, request.start().copy(), restoring));
        if (!request.goal().changes().isEmpty())
            request.baseline(layout.readFacts(in, request.start().copy(), restoring));
        brain.bindings.limits.accept(request);
        if (!in.readsNull()) request.carry(readNumbers(in));
        search.leftOut = new LinkedHashMap<>();
        while (!in.readsNull())
            search.leftOut.put(
                    brain.domain.action(in.readText()), Report.Hindrance.of(SavedValues.readConstant(in, HINDRANCES)));
        search.leftOut.keySet().forEach(request::unavailable);
        while (!in.readsNull()) {
            BoundAction action = brain.action(brain.domain.action(in.readText()));
            double[] numbers = readNumbers(in);
            PathCost model = action.pricing == null ? null : action.pricing.alongPath();
            if (model != null) request.pathCost(action.action, model, numbers);
            else request.cost(action.action, numbers[0]);
        }
    }

    private static void writeNumbers(double @Nullable [] numbers, SaveWriter out) {
        if (numbers == null) {
            out.writeNull();
            return;
        }
        int group = out.beginGroup();
        for (double number : numbers) out.writeDouble(number);
        out.endGroup(group);
    }

    private static double[] readNumbers(SaveReader outer) {
        List<Double> numbers = new ArrayList<>();
        for (SaveReader in = outer.readGroup(); in.hasMore(); ) numbers.add(in.readDouble());
        return numbers.stream().mapToDouble(number -> number).toArray();
    }

    private static void writeResult(@Nullable PlanResult result, SaveWriter out) {
        SavedValues.writeConstant(out, result == null ? null : result.outcome());
        if (result == null) return;
        SavedValues.writeConstant(out, result.limit().orElse(null));
        out.writeInt(result.expanded());
        double[] costs = new double[result.stepCount()];
        Arrays.setAll(costs, result::stepCost);
        writeNumbers(costs, out);
        for (Action step : result.steps()) out.writeText(step.name());
    }

    private static @Nullable PlanResult readResult(GoalSearch search, SaveReader in) {
        Outcome outcome = SavedValues.readConstantOrNull(in, OUTCOMES);
        if (outcome == null) return null;
        PlanResult.Limit limit = SavedValues.readConstantOrNull(in, LIMITS);
        if (outcome == Outcome.LIMIT && limit == null)
            throw new IllegalArgumentException("a search gave up for no reason");
        int expanded = in.readInt();
        double[] costs = readNumbers(in);
        int[] steps = new int[costs.length];
        for (int i = 0; i < steps.length; i++)
            steps[i] = search.brain.domain.action(in.readText()).index();
        return Internals.result(search.request, outcome, steps, costs, expanded, limit);
    }
}
