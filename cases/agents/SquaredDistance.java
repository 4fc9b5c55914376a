import dev.wits.Wits;
import dev.wits.agent.Agent;
import dev.wits.agent.Brain;
import dev.wits.agent.Target;
import dev.wits.behaviour.Behaviour;
import dev.wits.behaviour.Run;
import dev.wits.behaviour.Status;
import dev.wits.domain.Domain;
import dev.wits.domain.Flag;
import java.util.List;

/**
 * A picker ranks veins by squared distance, its target is within(1.5), and the mover stops 1.5 m away.
 * The miner should walk once and dig once, although the picker's number for that spot is 2.25.
 */
public class SquaredDistance {
    static double position;
    static int walks;
    static int digs;

    /** Counts a run as a walk only if it has some way to go. */
    static class Walk implements Behaviour<String> {
        @Override
        public Status start(Run<String> run) {
            if (Math.abs(run.target(Double.class) - position) <= run.range()) return Status.SUCCESS;
            walks++;
            return Status.RUNNING;
        }

        @Override
        public Status perform(Run<String> run, double delta) {
            double stopAt = run.target(Double.class) - run.range();
            position = Math.min(stopAt, position + 3 * delta);
            return position == stopAt ? Status.SUCCESS : Status.RUNNING;
        }
    }

    public static void main(String[] args) {
        Domain.Builder mine = Domain.builder();
        Flag hasOre = mine.flag("has_ore");
        mine.action("Dig").effects(hasOre.set());
        mine.goal("Mine").wants(hasOre.isTrue());

        Target<String, Double> ore =
                Target.nearest(ask -> List.of(6.0, 20.0), (miner, vein) -> (vein - position) * (vein - position));
        Brain<String> brain = Brain.<String>of(mine.build())
                .mover(Walk::new)
                .target("Dig", ore.within(1.5))
                .behaviour("Dig", run -> {
                    digs++;
                    return run.succeedAfter(9);
                })
                .build();

        boolean dug;
        try (Wits wits = Wits.builder().deterministic().build()) {
            Agent<String> miner = wits.spawn(brain, "miner");
            while (wits.clock().seconds() < 30) wits.tick(0.1);
            dug = miner.get(hasOre);
        }
        verdict(
                dug && walks == 1 && digs == 1,
                "ore after 1 walk and 1 dig",
                (dug ? "ore" : "no ore") + " after " + walks + " walk(s) and " + digs + " dig(s)");
    }

    static void verdict(boolean holds, String expected, String got) {
        System.out.println(holds ? "HOLDS: " + got : "FAILS: expected " + expected + "; got " + got);
        System.exit(holds ? 0 : 1);
    }
}
