package dev.wits.internal.agent.deciding;

import dev.wits.agent.Report;
import dev.wits.agent.SearchStatistics;
import dev.wits.domain.Action;
import dev.wits.internal.agent.acting.PlanExecutor;
import dev.wits.internal.agent.acting.Subject;
import dev.wits.internal.agent.binding.BoundBrain;
import dev.wits.internal.agent.binding.BoundGoal;
import dev.wits.internal.agent.core.BackOffs;
import dev.wits.internal.agent.scheduling.Job;
import dev.wits.planner.Outcome;
import dev.wits.planner.PlanRequest;
import dev.wits.planner.PlanResult;
import dev.wits.planner.Search;
import java.util.ArrayList;
import java.util.List;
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
    final long askedAtNanos;

    /** Null once it has ended or been abandoned. */
    @Nullable
    Decider<?> decider;

    @Nullable
    Subject subject;

    /** Whether the subject is the agent's own, whose claim is not this search's to end. */
    boolean borrowsSubject;

    /** Why it was never searched, if it was not. */
    Report.@Nullable Verdict skipped;

    /** Why there was no subject, and whether there would have been one between two steps. */
    Report.@Nullable Hindrance noSubject;

    boolean subjectWaitsForStep;

    /** Null if no action had to be asked about. */
    @Nullable
    ActionScreening screening;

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

    private final long patience;
    private final long askedNanos;
    private long preparingNanos;
    private long searchingNanos;
    private long latencyNanos;
    private @Nullable PlanResult result;

    // The worker's.
    private @Nullable Search search;
    private long tablesNanos;
    private volatile @Nullable PlanResult latest;

    GoalSearch(Decider<?> decider, BoundGoal goal, long askedNanos) {
        this.decider = decider;
        this.goal = goal;
        this.askedNanos = askedNanos;
        patience = decider.blocked.wasLong(goal) ? SHORT_PATIENCE : PATIENCE;
        preparingNanos = goal.analysisNanos;
        goal.analysisNanos = 0;
        brain = decider.agent.bound();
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

    boolean waitsForStep() {
        return subjectWaitsForStep || (screening != null && screening.waitsForStep);
    }

    /** Has the next search take the action that has been avoided for longest, and returns whether there is one. */
    boolean stopsAvoiding(BackOffs backOffs) {
        if (screening == null || screening.avoided == null) return false;
        backOffs.stopAvoiding(screening.avoided);
        return true;
    }

    void releaseSubject() {
        if (subject != null && !borrowsSubject) subject.release();
        subject = null;
    }

    /** Takes over what the worker has found, and returns the time that an ended search has spent on its goal's tables. */
    long receive(long nowNanos) {
        result = latest;
        if (latencyNanos == 0) latencyNanos = nowNanos - askedNanos;
        if (!hasEnded()) return 0;
        preparingNanos += tablesNanos;
        searchingNanos = nanos() - tablesNanos;
        return tablesNanos;
    }

    boolean hasResult() {
        return result != null;
    }

    boolean hasPlan() {
        return result != null && result.hasPlan();
    }

    boolean gaveUp() {
        return result != null && result.outcome() == Outcome.LIMIT;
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
        long before = running.totalWork();
        running.advance(work);
        PlanResult best =
                running.isFinished() ? running.result() : running.bestSoFar().orElse(null);
        finished = running.isFinished() || (best != null && !best.hasPlan());
        if (finished) latest = best;
        else noteProgress(running, best);
        return running.totalWork() - before;
    }

    private void noteProgress(Search running, @Nullable PlanResult best) {
        PlanResult known = latest;
        if (best != null && (known == null || best.cost() < known.cost())) {
            latest = best;
            hasNews = true;
            if (stage == Stage.AWAITED) stage = Stage.IMPROVING;
        }
        if (running.totalWork() < (stage == Stage.AWAITED ? patience : PATIENCE) && running.bytes() <= SMALL_BYTES)
            return;
        hasNews |= stage == Stage.AWAITED;
        stage = Stage.LONG;
    }

    private Search begin() {
        Search begun = brain.searches.take().start(request);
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
        if (stage != Stage.LONG) brain.searches.giveBack(search);
        search = null;
    }

    @Override
    protected long maxBytes() {
        return stage == Stage.LONG ? request.maxBytes() : SMALL_BYTES;
    }
}
