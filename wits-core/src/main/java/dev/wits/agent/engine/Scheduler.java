package dev.wits.agent.engine;

import dev.wits.agent.PlanningStatistics;
import dev.wits.agent.Report;
import dev.wits.agent.schedule.Backlog;
import dev.wits.agent.schedule.Job;
import dev.wits.agent.schedule.Settings;
import dev.wits.agent.schedule.Workers;
import dev.wits.behaviour.host.Host;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Spends each tick's planning budget: serves the agents that have asked, oldest first, and hands them their answers. */
final class Scheduler {
    /** Requests are copied no further ahead of the workers than this, as they would only grow stale. */
    private static final int MOST_AHEAD = 4096;

    int waitingAgents;

    private final Crowd crowd;
    private final Settings settings;
    private final Backlog backlog = new Backlog();
    private final Workers workers;
    private final Deque<LiveAgent<?>> queue = new ArrayDeque<>();
    private final Answers answers = new Answers();

    /** In deterministic mode a worker must not see a cancellation sooner on one run than on another. */
    private final List<Job> cancellations = new ArrayList<>();

    private Tally tally = new Tally();
    private long spentNanos;

    /** The time as it was last read. Reading it is a good part of a small request's cost. */
    private long nowNanos;

    private boolean workingHere;
    private @Nullable Job answeredAtOnce;

    Scheduler(Crowd crowd, Host host, Settings settings) {
        this.crowd = crowd;
        this.settings = settings;
        workers = new Workers(backlog, settings, refusal -> host.report("the executor for planning", refusal));
    }

    void enqueue(LiveAgent<?> agent) {
        if (!agent.queued) queue.addLast(agent);
        agent.queued = true;
    }

    /** For an agent whose request has had its turn, and goes on to its next goal. */
    void enqueueFirst(LiveAgent<?> agent) {
        if (!agent.queued) queue.addFirst(agent);
        agent.queued = true;
    }

    void submit(Attempt<?> attempt) {
        attempt.preparingNanos = attempt.aim.preparingNanos;
        attempt.aim.preparingNanos = 0;
        if (!workingHere) backlog.add(attempt);
        else if (backlog.addAndTry(attempt)) answeredAtOnce = attempt;
    }

    void cancel(Job job) {
        if (settings.isDeterministic()) cancellations.add(job);
        else backlog.cancel(job);
    }

    /** Returns whether a goal can be searched now. If not, the agent is served again when it can. */
    <A> boolean readyOrPark(LiveAgent<A> agent, Aim<A> aim) {
        Mind<A> mind = agent.mind;
        if (!settings.isDeterministic() && mind.preparation(aim).isReady()) {
            makeReady(mind, aim);
            return true;
        }
        if (aim.readying == null) {
            aim.readying = new Readying<>(mind, aim, settings.isDeterministic());
            backlog.add(aim.readying);
        }
        aim.readying.waiting.add(agent);
        return false;
    }

    <A> void makeReady(Mind<A> mind, Aim<A> aim) {
        if (!aim.ready) aim.learn(mind);
        releaseWaiting(aim);
    }

    private void releaseWaiting(Aim<?> aim) {
        if (aim.readying != null) aim.readying.waiting.forEach(this::enqueue);
        aim.readying = null;
    }

    /** Hands out the answers that have come since the last tick. It leaves half the budget for new requests. */
    void collect() {
        long began = readTime();
        workers.awaitGrant();
        backlog.collect(answers);
        if (!answers.isEmpty()) readTime();
        while (!answers.isEmpty()) {
            deliver(answers.remove());
            if (readTime() - began >= settings.budgetNanos() / 2 && !settings.isDeterministic()) break;
        }
        spentNanos = nowNanos - began;
    }

    private long readTime() {
        nowNanos = System.nanoTime();
        return nowNanos;
    }

    /** Returns the time at which this tick's answers had been handed out, or a later one. */
    long recentNanos() {
        return nowNanos;
    }

    void serve() {
        long began = readTime() - spentNanos;
        if (settings.isDeterministic()) {
            serveDeterministically();
        } else if (settings.workers() == 0) {
            workHere(began);
        } else {
            while (!queue.isEmpty() && backlog.freshCount() < MOST_AHEAD) {
                serveNext();
                if (isOutOfTime(readTime() - began)) break;
            }
            if (!workers.dispatch(nowNanos)) workHere(began);
        }
        tally.ticked(System.nanoTime() - began, settings.budgetNanos());
    }

    private void serveDeterministically() {
        long mostSearches = Math.max(1, settings.workPerTick() / (2 * Backlog.OVERHEAD));
        while (!queue.isEmpty() && backlog.freshCount() < mostSearches) serveNext();
        for (int i = 0; i < cancellations.size(); i++) backlog.cancel(cancellations.get(i));
        cancellations.clear();
        workers.grant(settings.workPerTick());
    }

    private void workHere(long began) {
        workingHere = true;
        // An agent that asks again from a callback waits for the next tick, so that a tick ends with no budget too.
        int turnsLeft = queue.size();
        boolean mayServe = backlog.freshCount() == 0;
        boolean timeIsFresh;
        do {
            if (mayServe && !queue.isEmpty() && (queue.getFirst().round != null || turnsLeft-- > 0)) serveNext();
            else if (backlog.readyCount() == 0 && answers.isEmpty()) break;
            Job answered = answeredAtOnce;
            answeredAtOnce = null;
            timeIsFresh = answered != null;
            if (answered != null) {
                nowNanos = answered.endedNanos();
            } else {
                backlog.work(1);
                backlog.collect(answers);
                answered = answers.isEmpty() ? null : answers.remove();
                mayServe = backlog.freshCount() == 0;
            }
            if (answered instanceof Readying<?> readying && readying.thrown() == null)
                turnsLeft += readying.waiting.size();
            if (answered != null) deliver(answered);
        } while (!isOutOfTime((timeIsFresh ? nowNanos : readTime()) - began));
        workingHere = false;
    }

    /** Stops a little short of the budget, as the next piece of work would take it past. */
    private boolean isOutOfTime(long spent) {
        return spent >= settings.budgetNanos() - settings.budgetNanos() / 16;
    }

    private void serveNext() {
        LiveAgent<?> agent = queue.removeFirst();
        agent.queued = false;
        Rounds.advance(agent);
    }

    private void deliver(Job job) {
        if (job instanceof Attempt<?> attempt) deliver(attempt);
        else deliver((Readying<?>) job);
    }

    private <A> void deliver(Readying<A> readying) {
        tally.preparingNanos += readying.nanos();
        readying.aim.preparingNanos = readying.nanos();
        Throwable thrown = readying.thrown();
        if (thrown == null) {
            makeReady(readying.mind, readying.aim);
        } else {
            releaseWaiting(readying.aim);
            crowd.host.report("preparing goal " + readying.aim.goal, thrown);
        }
    }

    private <A> void deliver(Attempt<A> attempt) {
        LiveAgent<A> agent = Objects.requireNonNull(attempt.agent);
        attempt.agent = null;
        Round<A> round = agent.round;
        if (round == null || !attempt.equals(round.searching)) return;
        attempt.searchingNanos = attempt.nanos();
        attempt.latencyNanos = Math.max(nowNanos - agent.askedNanos, attempt.endedNanos() - agent.askedNanos);
        Throwable thrown = attempt.thrown();
        if (thrown != null) {
            attempt.skipped = Report.Verdict.ERROR;
            attempt.restsOnGame = true;
            agent.report("the search for goal " + attempt.aim.goal, thrown);
        } else {
            tally.searched(attempt);
            crowd.audience.tellSearched(agent, attempt);
        }
        if (round.equals(agent.round)) Rounds.answer(agent, round, attempt);
    }

    PlanningStatistics statistics() {
        return tally.snapshot(waitingAgents, settings, workers.busy());
    }

    void resetStatistics() {
        tally = new Tally();
    }

    void close() {
        workers.close();
        queue.clear();
        answers.clear();
    }
}
