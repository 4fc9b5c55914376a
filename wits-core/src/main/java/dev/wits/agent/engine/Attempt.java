package dev.wits.agent.engine;

import dev.wits.agent.Report;
import dev.wits.agent.SearchStatistics;
import dev.wits.agent.schedule.Job;
import dev.wits.domain.Action;
import dev.wits.domain.Facts;
import dev.wits.planner.Outcome;
import dev.wits.planner.PlanRequest;
import dev.wits.planner.PlanResult;
import dev.wits.planner.Search;
import dev.wits.time.queue.Prefetch;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One search for one goal: its inputs, and then its answers. While it is in the backlog, a worker reads the request and writes
 * {@link #latest}, and the game thread touches only its own marks.
 */
final class Attempt<A> extends Job implements Prefetch {

    /** A search with no plan after this much work is a long one, for which lower goals do not wait. */
    static final long PATIENCE = 100_000;

    /** The same for a goal whose last search gave up. */
    static final long PATIENCE_AFTER_LIMIT = 10_000;

    final Mind<A> mind;
    final PlanRequest request;
    Aim<A> aim;

    /** Null once its search has ended or been abandoned, so that a pooled attempt holds on to no character. */
    @Nullable
    LiveAgent<A> agent;

    @Nullable
    Subject subject;

    /** Whether the subject is the agent's own, whose claim is not this attempt's to end. */
    boolean borrowsSubject;

    /** Why it was never searched, if it was not. */
    Report.@Nullable Verdict skipped;

    Map<Action, Report.Unavailable> unavailable = Map.of();

    /** Whether its answer rests on things that change without telling: targets, costs, a subject. */
    boolean restsOnGame;

    boolean restsOnBackOff;

    /** Whether one of its inputs has changed. */
    boolean outdated;

    /** Whether the agent has finished a step since. */
    boolean overtaken;

    /** Whether it had news before its search ended. It is then never pooled, as a worker or a queue may still have it. */
    boolean answeredEarly;

    /** The steps that the agent has finished since it asked. */
    List<Action> stepsDone = List.of();

    /** The game's time of asking and, for a search that gave up, of trying again. */
    long askedAtNanos;

    long retryAtNanos;
    long patience;

    long askedNanos;
    long searchWork;
    long preparingNanos;
    long searchingNanos;
    long latencyNanos;

    @Nullable
    Trace trace;

    /** Why it has no plan, in words, once somebody has asked. */
    @Nullable
    List<String> rootCauses;

    private @Nullable PlanResult result;

    // The worker's.
    private @Nullable Search search;
    private Stage stage = Stage.AWAITED;
    private @Nullable PlanResult last;
    private long tablesNanos;

    /** The best plan so far, while the search goes on. */
    private volatile @Nullable PlanResult latest;

    Attempt(Mind<A> mind, Aim<A> aim) {
        this.mind = mind;
        this.aim = aim;
        request = new PlanRequest(mind.start, aim.goal);
    }

    void reset(Aim<A> goal) {
        if (!aim.equals(goal)) aim = goal;
        borrowsSubject = false;
        if (!unavailable.isEmpty()) unavailable = Map.of();
        restsOnGame = false;
        restsOnBackOff = false;
        outdated = false;
        overtaken = false;
        if (!stepsDone.isEmpty()) stepsDone = List.of();
        stage = Stage.AWAITED;
        tablesNanos = 0;
        latencyNanos = 0;
        searchingNanos = 0;
        last = null;
        if (latest != null) latest = null;
        trace = null;
        result = null;
    }

    void askFor(LiveAgent<A> asker) {
        agent = asker;
        askedNanos = asker.askedNanos;
        askedAtNanos = asker.crowd.host.clock().nanos();
        patience = asker.hurdles != null && asker.hurdles.hasGivenUpOn(aim) ? PATIENCE_AFTER_LIMIT : PATIENCE;
        if (asker.debug) trace = new Trace();
    }

    void noteStep(Action action) {
        if (stepsDone.isEmpty()) stepsDone = new ArrayList<>();
        stepsDone.add(action);
    }

    void leaveOut(Action action, Report.Unavailable why) {
        request.unavailable(action);
        if (unavailable.isEmpty()) unavailable = new LinkedHashMap<>();
        unavailable.putIfAbsent(action, why);
    }

    void releaseSubject() {
        if (subject != null && !borrowsSubject) subject.release();
        subject = null;
    }

    @Override
    public int prefetch(int depth) {
        if (depth == 0) return (int) nanos() + Prefetch.of(thrown()) + Prefetch.of(mind) + Prefetch.of(result);
        int own = depth == 1 && result != null ? result.stepCount() + request.maxNodes() : 0;
        return own + (agent == null ? 0 : agent.prefetchForPlanning(depth - 1));
    }

    /** Searches here and now, from facts and nothing else. */
    void answerNow(Facts start) {
        result = mind.planner.plan(mind.bindings.limit(request.reset(start, aim.goal)));
    }

    /** Takes over what the worker has found, once the backlog has handed this to the game thread. */
    void receive() {
        PlanResult found = hasEnded() ? last : latest;
        if (found != null) result = found;
        answeredEarly |= !hasEnded() || stage != Stage.AWAITED;
        if (!hasEnded()) return;
        preparingNanos += tablesNanos;
        searchingNanos = nanos() - tablesNanos;
    }

    /** The latency is that of the first answer. */
    void noteLatency(long nowNanos) {
        if (latencyNanos == 0) latencyNanos = Math.max(nowNanos, hasEnded() ? endedNanos() : nowNanos) - askedNanos;
    }

    /** Returns the time that it has spent on its goal's tables, once it has ended. */
    long tablesNanos() {
        return tablesNanos;
    }

    boolean gaveUp() {
        return result != null && result.outcome() == Outcome.LIMIT;
    }

    boolean hasResult() {
        return result != null;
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
        if (running.isFinished() || (best != null && !best.hasPlan())) {
            last = best;
            searchWork = running.totalWork();
            finish();
        } else {
            noteProgress(running, best);
        }
        return running.totalWork() - before;
    }

    private void noteProgress(Search running, @Nullable PlanResult best) {
        PlanResult known = latest;
        if (best != null && best != known && (known == null || best.cost() < known.cost())) {
            latest = best;
            if (stage == Stage.AWAITED) stage = Stage.IMPROVING;
            reportProgress();
        }
        boolean isLong =
                running.totalWork() >= (stage == Stage.AWAITED ? patience : PATIENCE) || running.bytes() > SMALL_BYTES;
        if (!isLong || stage == Stage.LONG) return;
        if (stage == Stage.AWAITED) reportProgress();
        stage = Stage.LONG;
    }

    private Search begin() {
        Search begun = mind.searches.take().start(request);
        if (trace == null) return begun;
        // One that has had to wait for memory starts over.
        trace.clear();
        return begun.trace(trace::add);
    }

    @Override
    protected void rewind() {
        if (search == null) return;
        tablesNanos += search.preparingNanos();
        mind.searches.giveBack(search);
        search = null;
    }

    @Override
    protected Stage stage() {
        return stage;
    }

    @Override
    protected long maxBytes(Stage at) {
        return at == Stage.LONG ? request.maxBytes() : SMALL_BYTES;
    }
}
