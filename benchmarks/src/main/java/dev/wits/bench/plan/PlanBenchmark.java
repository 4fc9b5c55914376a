package dev.wits.bench.plan;

import dev.wits.planner.PlanRequest;
import dev.wits.planner.Planner;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.infra.Blackhole;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.runner.IterationType;

/**
 * A measured call plans once from every start, so that both sides time the very same requests. A call of the warm-up
 * plans from the next two starts only, since a whole round can take the peer seconds.
 */
public class PlanBenchmark {
    /** The starts, and which of them a call covers. */
    @State(Scope.Thread)
    public static class StartBatch {
        @Param("SOLDIER")
        public Scenario scenario = Scenario.SOLDIER;

        @SuppressWarnings("NullAway.Init") // JMH calls load first.
        Inputs inputs;

        int perCall;
        private int count;
        private int next;

        /** Reads the inputs. */
        @Setup(Level.Trial)
        public void load() {
            inputs = scenario.load();
            count = inputs.starts().size();
        }

        /** Sets how many starts a call covers. */
        @Setup(Level.Iteration)
        public void pace(IterationParams iteration) {
            perCall = iteration.getType() == IterationType.WARMUP ? 2 : count;
        }

        int nextStart() {
            if (next == count) next = 0;
            return next++;
        }
    }

    /** Wits, prepared and with its defaults. */
    @State(Scope.Thread)
    @SuppressWarnings("NullAway.Init") // JMH calls prepare first.
    public static class WitsSide {
        Planner planner;
        PlanRequest request;
        Start[] starts;

        /** Prepares the goal, which is measured apart. */
        @Setup(Level.Trial)
        public void prepare(StartBatch round) {
            planner = new Planner(round.inputs.domain());
            planner.preparation(round.inputs.goal()).finish();
            request = new PlanRequest(round.inputs.domain().start(), round.inputs.goal());
            starts = round.inputs.starts().toArray(Start[]::new);
        }
    }

    /** The plain planner, and its last answer for each start. */
    @State(Scope.Thread)
    @SuppressWarnings("NullAway.Init") // JMH calls prepare first.
    public static class PeerSide {
        Peer peer;
        PlainPlanner.Result[] answers;

        /** Reads the domain into the plain planner's arrays. */
        @Setup(Level.Trial)
        public void prepare(StartBatch round) {
            peer = new Peer(round.scenario, round.inputs);
            answers = new PlainPlanner.Result[round.inputs.starts().size()];
        }

        /** Checks the answers that were timed. */
        @TearDown(Level.Trial)
        public void check() {
            for (int start = 0; start < answers.length; start++) peer.check(start, answers[start]);
        }
    }

    /** Fills in a request, costs included, and plans. */
    @Benchmark
    public void wits(StartBatch round, WitsSide side, Blackhole sink) {
        for (int i = 0; i < round.perCall; i++) {
            sink.consume(side.planner.plan(side.starts[round.nextStart()].fill(side.request)));
        }
    }

    /** Plans. */
    @Benchmark
    public void peer(StartBatch round, PeerSide side) {
        for (int i = 0; i < round.perCall; i++) {
            int start = round.nextStart();
            side.answers[start] = side.peer.plan(start);
        }
    }
}
