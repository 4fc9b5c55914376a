package dev.wits.bench.crowd;

import dev.wits.agent.Agent;
import dev.wits.agent.Report;
import dev.wits.bench.harness.Effort;
import dev.wits.bench.harness.Jmh;
import dev.wits.bench.harness.Measurement;
import dev.wits.bench.harness.Workload;
import dev.wits.bench.plan.PlainPlanner;
import java.util.List;
import java.util.Map;

/** The game thread's mean time for a tick of a crowd. */
public final class CrowdWorkload extends Workload {
    static final int STEADY_SIZE = 10_000;
    static final int FLIPS_PER_TICK = 100;

    private static final int SOLDIERS_CHECKED = 500;
    private static final int TICKS_CHECKED = 600;

    private final int size;
    private final boolean paced;

    private CrowdWorkload(String name, int size, boolean paced, double floor, double target) {
        super(name, "plain loop", floor, target);
        this.size = size;
        this.paced = paced;
    }

    /** Returns the workload of 10,000 agents with no workers and no budget. */
    public static CrowdWorkload steady(double floor, double target) {
        return new CrowdWorkload("crowd-steady", STEADY_SIZE, false, floor, target);
    }

    /** Returns the workload of 100,000 agents with the defaults, at 60 ticks a second. */
    public static CrowdWorkload horde(double floor, double target) {
        return new CrowdWorkload("crowd-horde", 100_000, true, floor, target);
    }

    @Override
    public Measurement measure(Effort effort) {
        int flips = Math.max(1, FLIPS_PER_TICK * SOLDIERS_CHECKED / size);
        try (WitsAgentCrowd wits = new WitsAgentCrowd(SOLDIERS_CHECKED, flips, WitsAgentCrowd.withoutBudget())) {
            requireSameWork(wits, new PlainAgentCrowd(SOLDIERS_CHECKED, flips));
        }
        return Jmh.compare(
                CrowdBenchmark.class, Map.of("size", "" + size, "paced", "" + paced), effort.withLongWarmUp());
    }

    static void requireSameWork(WitsAgentCrowd wits, AgentCrowd peer) {
        for (AgentCrowd crowd : List.of(wits, peer)) {
            crowd.settle();
            crowd.stepsStarted = 0;
            crowd.goalsMet = 0;
            for (int i = 0; i < TICKS_CHECKED; i++) crowd.tick();
        }
        requireClose("steps started", wits.stepsStarted, peer.stepsStarted);
        requireClose("goals met", wits.goalsMet, peer.goalsMet);
        requireCheapestPlans(wits, SOLDIERS_CHECKED);
    }

    /** The two sides break ties between equal plans differently, so their soldiers' lives agree only on average. */
    private static void requireClose(String what, long witsSide, long peerSide) {
        require(
                isSameWork(witsSide, peerSide),
                "the " + what + " differ: " + witsSide + " for Wits and " + peerSide + " for the plain loop");
    }

    /** Checks the last answer of the first so many agents against the plain planner. */
    static void requireCheapestPlans(WitsAgentCrowd crowd, int count) {
        int avoiding = 0;
        for (Agent<?> agent : crowd.agents.subList(0, Math.min(count, crowd.size))) {
            Report.Search search = agent.lastReport()
                    .orElseThrow()
                    .goal(crowd.goal.name())
                    .search()
                    .orElseThrow();
            // Flips that break one step again and again are a loop, and the agent then avoids that action.
            if (!search.hindrances().isEmpty()) avoiding++;
            PlainPlanner plain = new PlainPlanner(crowd.domain, crowd.goal, search.request()::isAvailable);
            double least = plain.plan(PlainPlanner.stateOf(search.request().start()), Integer.MAX_VALUE)
                    .cost();
            double cost = search.result().cost();
            require(cost == least || Math.abs(cost - least) < 1e-9, agent + " planned at " + cost + ", not " + least);
        }
        require(avoiding <= count / 20, avoiding + " of " + count + " agents are avoiding an action");
    }
}
