package dev.wits.agent.engine;

import dev.wits.agent.Report;
import dev.wits.agent.SearchStatistics;
import dev.wits.agent.schedule.Job;
import dev.wits.domain.Action;
import dev.wits.domain.Facts;
import dev.wits.planner.PlanRequest;
import dev.wits.planner.PlanResult;
import dev.wits.planner.Search;
import dev.wits.time.queue.Prefetch;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One search for one goal: its inputs, and then its answer. While it is in the backlog, a worker reads the request and
 * writes the result, and the game thread touches only the marks of what has changed since.
 */
final class Attempt<A> extends Job implements Prefetch {

    final Mind<A> mind;
    final PlanRequest request;
    Aim<A> aim;

    /** Null once it is answered, so that a pooled attempt holds on to no character. */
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

    long searchWork;
    long preparingNanos;
    long searchingNanos;
    long latencyNanos;

    @Nullable
    Trace trace;

    /** Why it has no plan, in words, once somebody has asked. */
    @Nullable
    List<String> rootCauses;

    private @Nullable Search search;
    private @Nullable PlanResult result;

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
        trace = null;
        result = null;
    }

    void askFor(LiveAgent<A> asker) {
        agent = asker;
        if (asker.debug) trace = new Trace();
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
        result = mind.planner.plan(request.reset(start, aim.goal).maxNodes(mind.bindings.maxNodes));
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
        long before = running.work();
        if (running.advance(work)) {
            result = running.result();
            searchWork = running.work();
            finish();
        }
        return running.work() - before;
    }

    private Search begin() {
        Search begun = mind.takeSearch().start(request);
        if (trace == null) return begun;
        // One that has had to wait for a seat starts over.
        trace = new Trace();
        return begun.trace(trace::add);
    }

    @Override
    protected void rewind() {
        if (search != null) mind.giveBack(search);
        search = null;
    }

    @Override
    protected boolean needsSeat() {
        return true;
    }
}
