package dev.wits.internal.agent.deciding;

import dev.wits.agent.Report;
import dev.wits.agent.SearchStatistics;
import dev.wits.domain.Action;
import dev.wits.internal.access.Internals;
import dev.wits.internal.access.PreparationBase;
import dev.wits.internal.agent.acting.PlanExecutor;
import dev.wits.internal.agent.acting.Subject;
import dev.wits.internal.agent.binding.BoundBrain;
import dev.wits.internal.agent.binding.BoundGoal;
import dev.wits.internal.agent.core.BackOffs;
import dev.wits.internal.agent.core.Failure;
import dev.wits.internal.agent.scheduling.Backlog;
import dev.wits.internal.agent.scheduling.Job;
import dev.wits.planner.Outcome;
import dev.wits.planner.PlanRequest;
import dev.wits.planner.PlanResult;
import dev.wits.planner.Search;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One search for one goal: its inputs, and then its answers. While it is in the backlog, a worker reads the request and writes its own fields, and the game thread touches only the others. */
final class GoalSearch extends Job {
    /** A search with no plan after this much work is a long one, for which lower goals do not wait. */
    private static final long PATIENCE = 100_000;

    /** The same for a goal whose last search was long too. */
    private static final long SHORT_PATIENCE = 10_000;

    final BoundBrain brain;
    final BoundGoal goal;
    final PlanRequest request;
    final @Nullable SearchTrace trace;

    /** The game's time of asking. */
    long askedAtNanos;

    /** Null once it has ended or been abandoned. */
    @Nullable
    Decider<?> decider;

    @Nullable
    Subject subject;

    /** Whether the subject is the agent's own, whose claim is not this search's to end. */
    boolean borrowsSubject;

    /** Why it was never searched, if it was not. */
    Report.@Nullable Verdict skipped;

    /** Why there was no subject, if there was none. */
    Report.@Nullable Hindrance noSubject;

    Map<Action, Report.Hindrance> leftOut = Map.of();

    /** The longest avoided of the actions that were left out only as avoided. */
    @Nullable
    Failure avoided;

    /** Whether something would not have been left out between two steps. */
    boolean waitsForStep;

    /** Whether an order would try an action again, once its back-off is over. */
    boolean waitsForBackOff;

    /** Whether an action is backed off whatever the subject. */
    boolean restsOnWholeAction;

    /** Whether its answer rests on things that change without telling: targets, costs, a subject. */
    boolean restsOnGame;

    boolean restsOnBackOff;

    /** Whether one of its inputs has changed. */
    boolean outdated;

    /** Whether, when it was chosen, its plan was proved the best with no action left out for having failed. */
    boolean provedBest;

    /** The steps that the agent has finished since it asked. */
    List<Action> stepsDone = List.of();

    /** Why it has no plan, in words, once somebody has asked. */
    @Nullable
    List<String> rootCauses;

    long patience;
    private final long askedNanos;
    private long preparingNanos;
    private long searchingNanos;
    private long latencyNanos;

    @Nullable
    PlanResult result;

    /** Whether its result is that it gave up. One that had ended when it was saved has this, and no result. */
    boolean hasGivenUp;

    private final boolean isDeterministic;

    // The worker's.
    private @Nullable Search search;
    private long tablesNanos;
    volatile @Nullable PlanResult latest;

    /**
     * The slices since it began or started over. With the progress of its goal's preparation before each of the first ones, which
     * other searches advance too, that is enough to bring a new search to the same point. It is kept only in deterministic mode.
     */
    int slices;

    List<PreparationBase.Progress> preparedBefore = List.of();

    GoalSearch(Decider<?> decider, BoundGoal goal, long askedNanos) {
        this.decider = decider;
        this.goal = goal;
        this.askedNanos = askedNanos;
        patience = decider.blocked.wasLong(goal) ? SHORT_PATIENCE : PATIENCE;
        preparingNanos = goal.analysisNanos;
        goal.analysisNanos = 0;
        brain = decider.agent.bound();
        isDeterministic = decider.scheduler.isDeterministic();
        request = new PlanRequest(decider.beliefs.facts(), goal.goal);
        trace = decider.agent.isDebug() ? new SearchTrace() : null;
        askedAtNanos = decider.agent.host.clock().nanos();
    }

    void noteStep(Action action) {
        if (stepsDone.isEmpty()) stepsDone = new ArrayList<>();
        stepsDone.add(action);
    }

    /** Returns whether the agent is still as it was when it asked. */
    boolean isCurrent() {
        return !outdated && stepsDone.isEmpty();
    }

    /** Takes the agent's own subject, and returns true. */
    boolean borrow(Subject own) {
        subject = own;
        borrowsSubject = true;
        return true;
    }

    /** Returns whether it is for the goal and the subject in hand. */
    boolean isInHand(PlanExecutor<?> executor) {
        return goal.equals(executor.goal()) && Objects.equals(subject, executor.subject());
    }

    /** Has the next search take the action that has been avoided for longest, and returns whether there is one. */
    boolean stopsAvoiding(BackOffs backOffs) {
        if (avoided != null) backOffs.stopAvoiding(avoided);
        return avoided != null;
    }

    void releaseSubject() {
        if (subject != null && !borrowsSubject) subject.release();
        subject = null;
    }

    /** Takes over what the worker has found, and returns the time that an ended search has spent on its goal's tables. */
    long receive(long nowNanos) {
        setResult(latest);
        if (latencyNanos == 0) latencyNanos = nowNanos - askedNanos;
        if (!hasEnded()) return 0;
        preparingNanos += tablesNanos;
        searchingNanos = nanos() - tablesNanos;
        return tablesNanos;
    }

    void setResult(@Nullable PlanResult found) {
        result = found;
        if (found != null) hasGivenUp = found.outcome() == Outcome.LIMIT;
    }

    boolean hasResult() {
        return result != null;
    }

    boolean hasPlan() {
        return result != null && result.hasPlan();
    }

    boolean gaveUp() {
        return hasGivenUp;
    }

    PlanResult result() {
        return Objects.requireNonNull(result);
    }

    SearchStatistics statistics() {
        return new SearchStatistics(
                result().outcome(), result().expanded(), preparingNanos, searchingNanos, latencyNanos);
    }

    @Override
    protected long advance(long work) {
        if (search == null) search = begin();
        Search running = search;
        if (isDeterministic && !goal.preparation.isReady()) {
            if (preparedBefore.isEmpty()) preparedBefore = new ArrayList<>();
            preparedBefore.add(Internals.progress(goal.preparation));
        }
        slices++;
        long before = running.totalWork();
        running.advance(work);
        PlanResult best =
                running.isFinished() ? running.result() : running.bestSoFar().orElse(null);
        finished = running.isFinished() || (best != null && !best.hasPlan());
        if (finished) latest = best;
        else noteProgress(running, best);
        if (!finished && isBeingTried) brain.searches.keep();
        return running.totalWork() - before;
    }

    private void noteProgress(Search running, @Nullable PlanResult best) {
        PlanResult known = latest;
        if (best != null && (known == null || best.cost() < known.cost())) {
            latest = best;
            hasNews = true;
            if (stage == Stage.AWAITED) stage = Stage.IMPROVING;
        }
        // A search that is used again holds what earlier ones have grown, which a restored runtime could not repeat.
        boolean isLarge = !isDeterministic && running.bytes() > SMALL_BYTES;
        if (running.totalWork() < (stage == Stage.AWAITED ? patience : PATIENCE) && !isLarge) return;
        hasNews |= stage == Stage.AWAITED;
        stage = Stage.LONG;
    }

    /** Does the saved slices again. That leaves its goal's preparation at any point. */
    void redoSlices() {
        if (slices == 0) return;
        Search running = begin();
        search = running;
        for (int i = 0; i < slices && !running.isFinished(); i++) {
            if (i <= preparedBefore.size())
                Internals.setProgress(
                        goal.preparation,
                        i < preparedBefore.size() ? preparedBefore.get(i) : PreparationBase.Progress.READY);
            running.advance(Backlog.SLICE);
            running.bestSoFar();
        }
    }

    private Search begin() {
        Search begun = (isBeingTried ? brain.searches.borrow() : brain.searches.take()).start(request);
        if (trace == null) return begun;
        // One that has had to wait for memory starts over.
        trace.clear();
        return begun.trace(trace::add);
    }

    @Override
    protected void rewind() {
        if (search == null) return;
        tablesNanos += search.preparingNanos();
        // A long search may have grown large.
        boolean isSmall = stage != Stage.LONG && search.bytes() <= SMALL_BYTES;
        if (isBeingTried && !isSmall) brain.searches.keep();
        else if (!isBeingTried && isSmall) brain.searches.giveBack(search);
        search = null;
        slices = 0;
        preparedBefore = List.of();
    }

    @Override
    protected long maxBytes() {
        return stage == Stage.LONG ? request.maxBytes() : SMALL_BYTES;
    }
}
