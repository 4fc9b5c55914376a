import dev.wits.Wits;
import dev.wits.agent.Brain;
import dev.wits.agent.Target;
import dev.wits.behaviour.Behaviour;
import dev.wits.behaviour.Run;
import dev.wits.behaviour.Status;
import dev.wits.domain.Domain;
import dev.wits.domain.Flag;
import java.util.List;

/**
 * The four nearest pines stand on a ledge, and the mover gives up on each after 45 s. The worker should fell the
 * farther pine that it can reach, within twice the time that it takes to try every pine once.
 */
public class TreesOnALedge {
    static final double CLIFF = 5;
    static final double SPEED = 3;
    static final double PATIENCE = 45;
    static final List<Double> PINES = List.of(8.0, 8.5, 9.0, 9.5, -30.0);
    static final double ONE_TRY_OF_EACH = CLIFF / SPEED + 4 * PATIENCE + (CLIFF + 30) / SPEED;

    static double position;
    static double felledAt = Double.POSITIVE_INFINITY;
    static int givenUp;

    static class Walk implements Behaviour<String> {
        double stuckFor;

        @Override
        public Status start(Run<String> run) {
            stuckFor = 0;
            return Status.RUNNING;
        }

        @Override
        public Status perform(Run<String> run, double delta) {
            double gap = run.target(Double.class) - position;
            if (Math.abs(gap) <= run.range()) return Status.SUCCESS;
            position = Math.min(CLIFF, position + Math.signum(gap) * SPEED * delta);
            if (position == CLIFF) stuckFor += delta;
            if (stuckFor < PATIENCE) return Status.RUNNING;
            givenUp++;
            return Status.FAILURE;
        }
    }

    public static void main(String[] args) {
        Domain.Builder forest = Domain.builder();
        Flag hasLog = forest.flag("has_log");
        forest.action("Fell").effects(hasLog.set());
        forest.goal("Timber").wants(hasLog.isTrue());

        Target<String, Double> nearestPine = Target.nearest(ask -> PINES, (worker, pine) -> Math.abs(pine - position));
        Brain<String> brain = Brain.<String>of(forest.build())
                .mover(Walk::new)
                .target("Fell", nearestPine.within(1).claimed())
                .behaviour("Fell", run -> {
                    felledAt = run.clock().seconds();
                    return Status.SUCCESS;
                })
                .build();

        try (Wits wits = Wits.builder().deterministic().build()) {
            wits.spawn(brain, "worker");
            while (wits.clock().seconds() < 3600) wits.tick(0.1);
        }
        String felled = Double.isFinite(felledAt) ? "felled at " + Math.round(felledAt) + " s" : "none in an hour";
        verdict(
                felledAt <= 2 * ONE_TRY_OF_EACH,
                "a pine felled within " + Math.round(2 * ONE_TRY_OF_EACH) + " s",
                felled + ", after giving up " + givenUp + " times");
    }

    static void verdict(boolean holds, String expected, String got) {
        System.out.println(holds ? "HOLDS: " + got : "FAILS: expected " + expected + "; got " + got);
        System.exit(holds ? 0 : 1);
    }
}
