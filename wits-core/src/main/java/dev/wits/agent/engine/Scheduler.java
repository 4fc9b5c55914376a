package dev.wits.agent.engine;

import dev.wits.agent.PlanningStatistics;
import dev.wits.agent.Report;
import dev.wits.agent.schedule.Backlog;
import dev.wits.agent.schedule.Job;
import dev.wits.agent.schedule.Settings;
import dev.wits.agent.schedule.Workers;
import dev.wits.behaviour.host.Host;
import dev.wits.planner.Preparation;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Spends each tick's planning budget: serves the agents that have asked, oldest first, and hands them their answers. */
final class Scheduler {
    /** Requests are copied no further ahead of the workers than this, as they would only grow stale. */
    private static final int MOST_AHEAD = 4096;

    int waitingAgents;

    private final Crowd crowd;
    private final Settings settings;
    private final Backlog backlog;
    private final Workers workers;
    private final Deque<LiveAgent<?>> queue = new ArrayDeque<>();
    private final Answers answers = new Answers();

    /** In deterministic mode a worker must not see a cancellation sooner on one run than on another. */
    private final List<Job> cancellations = new ArrayList<>();

    /** The searches that have had news, and have not ended, with their agents. */
    private final Map<Attempt<?>, LiveAgent<?>> goingOn = new HashMap<>();

    private Tally tally = new Tally();
    private long spentNanos;

    /** The time as it was last read. Reading it is a good part of a small request's cost. */
    private long nowNanos;

    /** In deterministic mode: the work that the game thread has done in this tick. */
    private long workDoneHere;

    private boolean workingHere;
    private @Nullable Job answeredAtOnce;

    Scheduler(Crowd crowd, Host host, Settings settings) {
        this.crowd = crowd;
        this.settings = settings;
        backlog = new Backlog(settings.memoryBytes());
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

    void submit(LiveAgent<?> agent, Attempt<?> attempt) {
        attempt.preparingNanos = attempt.aim.preparingNanos;
        attempt.aim.preparingNanos = 0;
        if (addOrDo(agent, attempt)) answeredAtOnce = attempt;
    }

    /**
     * Queues a job, and returns whether it has ended already. Once a request has waited for one goal in vain, its later goals get
     * their first slices on this thread, or each that has no plan would cost a tick.
     */
    private boolean addOrDo(LiveAgent<?> agent, Job job) {
        boolean hasWaited = agent.hurdles != null && agent.hurdles.hasWaited;
        boolean hasWork = !settings.isDeterministic() || workDoneHere < settings.workPerTick() / 4 * 3;
        if ((hasWaited && hasWork) || (workingHere && backlog.isIdle())) workDoneHere += backlog.addAndTry(job);
        else backlog.add(job);
        return job.hasEnded();
    }

    void cancel(Job job) {
        if (settings.isDeterministic()) cancellations.add(job);
        else backlog.cancel(job);
    }

    /** Ends a search whose answers are no longer wanted. One that has given a plan counts as having ended with that. */
    <A> void abandon(Attempt<A> attempt) {
        LiveAgent<A> agent = attempt.agent;
        if (agent == null) return;
        attempt.agent = null;
        goingOn.remove(attempt);
        cancel(attempt);
        if (attempt.hasResult()) tally.searched(attempt);
    }

    /** In deterministic mode, waits for the work of the last tick, so that the caller may touch what it touches. */
    void awaitWorker() {
        workers.awaitGrant();
    }

    /** Returns whether a goal can be searched now. If not, the agent is served again when it can. */
    <A> boolean readyOrPark(LiveAgent<A> agent, Aim<A> aim) {
        Mind<A> mind = agent.mind;
        if (aim.readying == null && !mind.preparation(aim).isAnalysed()) {
            Readying<A> readying = new Readying<>(mind, aim);
            aim.readying = readying;
            if (addOrDo(agent, readying)) deliver(readying);
        } else if (aim.readying == null) {
            makeReady(mind, aim);
        }
        if (aim.readying != null) aim.readying.waiting.add(agent);
        return aim.ready;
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
        workDoneHere = 0;
        backlog.collect(answers, true);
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
                serveNextAndAnswer();
                if (isOutOfTime(readTime() - began)) break;
            }
            if (!workers.dispatch(nowNanos)) workHere(began);
        }
        tally.ticked(System.nanoTime() - began, settings.budgetNanos());
    }

    private void serveDeterministically() {
        long mostSearches = Math.max(1, settings.workPerTick() / (2 * Backlog.OVERHEAD));
        while (!queue.isEmpty() && backlog.freshCount() < mostSearches) serveNextAndAnswer();
        for (int i = 0; i < cancellations.size(); i++) backlog.cancel(cancellations.get(i));
        cancellations.clear();
        workers.grant(Math.max(1, settings.workPerTick() - workDoneHere));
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
                backlog.collect(answers, false);
                answered = answers.isEmpty() ? null : answers.remove();
                mayServe = backlog.freshCount() == 0;
            }
            if (answered instanceof Readying<?> readying && readying.thrown() == null)
                turnsLeft += readying.waiting.size();
            if (answered != null) deliver(answered);
        } while (!isOutOfTime((timeIsFresh ? nowNanos : readTime()) - began));
        workingHere = false;
        // Only now, so that a search that ends within the tick is not set out on half done.
        backlog.collect(answers, true);
        for (boolean first = true;
                !answers.isEmpty() && (first || readTime() - began < settings.budgetNanos());
                first = false) {
            deliver(answers.remove());
        }
    }

    /** Stops a little short of the budget, as the next piece of work would take it past. */
    private boolean isOutOfTime(long spent) {
        return spent >= settings.budgetNanos() - settings.budgetNanos() / 16;
    }

    private void serveNextAndAnswer() {
        serveNext();
        Job answered = answeredAtOnce;
        answeredAtOnce = null;
        if (answered != null) deliver(answered);
    }

    private void serveNext() {
        LiveAgent<?> agent = queue.removeFirst();
        agent.queued = false;
        Rounds.advance(agent);
    }

    private void deliver(Job job) {
        if (job instanceof Attempt<?> attempt) deliver(attempt);
        else if (job instanceof Readying<?> readying) deliver(readying);
        else tally.preparingNanos += job.nanos();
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
        LiveAgent<A> agent = attempt.agent;
        if (agent == null) return;
        attempt.receive();
        attempt.noteLatency(nowNanos);
        if (attempt.hasEnded()) noteEnd(agent, attempt);
        else if (goingOn.put(attempt, agent) == null) buildTables(attempt.mind, attempt.aim);

        Round<A> round = agent.round;
        Hurdles<A> hurdles = agent.hurdles;
        if (round != null && attempt.equals(round.searching)) Rounds.answer(agent, round, attempt);
        else if (attempt.equals(agent.improving)) Improvements.receive(agent, attempt);
        else if (hurdles != null && hurdles.takeDeferred(attempt)) Rounds.answerLate(agent, hurdles, attempt);
    }

    private <A> void buildTables(Mind<A> mind, Aim<A> aim) {
        Preparation preparation = mind.preparation(aim);
        if (preparation.isReady() || mind.searches.building.containsKey(preparation)) return;
        TableBuilding job = new TableBuilding(preparation);
        mind.searches.building.put(preparation, job);
        backlog.add(job);
    }

    private <A> void noteEnd(LiveAgent<A> agent, Attempt<A> attempt) {
        attempt.agent = null;
        if (attempt.answeredEarly) goingOn.remove(attempt);
        Throwable thrown = attempt.thrown();
        if (thrown != null) {
            attempt.skipped = Report.Verdict.ERROR;
            attempt.restsOnGame = true;
            agent.report("the search for goal " + attempt.aim.goal, thrown);
            return;
        }
        tally.preparingNanos += attempt.tablesNanos();
        tally.searched(attempt);
        if (attempt.gaveUp() && !attempt.aim.hasLoggedLimit) logLimit(agent, attempt);
        crowd.audience.tellSearched(agent, attempt);
    }

    /** Once for each goal of a brain, as a crowd would flood the log. */
    private static void logLimit(LiveAgent<?> agent, Attempt<?> attempt) {
        attempt.aim.hasLoggedLimit = true;
        System.getLogger("dev.wits")
                .log(
                        System.Logger.Level.WARNING,
                        agent.name() + ": the search for goal " + attempt.aim.goal
                                + " reached " + attempt.result().limit().orElseThrow()
                                + " and gave up, though there may be a plan. It will be tried again."
                                + " Raise the brain's maxNodes, or split the goal into nearer ones.");
    }

    PlanningStatistics statistics() {
        long searching = goingOn.values().stream()
                .filter(agent -> agent.wanted == null)
                .distinct()
                .count();
        return tally.snapshot(waitingAgents + (int) searching, settings, workers.busy());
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
