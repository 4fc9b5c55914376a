import dev.wits.Wits;
import dev.wits.agent.Brain;
import dev.wits.agent.Target;
import dev.wits.behaviour.Behaviour;
import dev.wits.behaviour.Run;
import dev.wits.behaviour.Status;
import dev.wits.domain.Domain;
import dev.wits.domain.Flag;
import java.util.List;
import java.util.Locale;

/**
 * A flood carries a miner 40 m off while it digs a vein that it must be within 1.5 m of.
 * It should walk back and finish there, not finish from afar.
 */
public class SweptFromTheOre {
    static final double VEIN = 6;
    static final double REACH = 1.5;

    static double position;
    static double dugFrom = Double.POSITIVE_INFINITY;

    static class Walk implements Behaviour<String> {
        @Override
        public Status start(Run<String> run) {
            return perform(run, 0);
        }

        @Override
        public Status perform(Run<String> run, double delta) {
            double gap = run.target(Double.class) - position;
            if (Math.abs(gap) <= run.range()) return Status.SUCCESS;
            position += Math.signum(gap) * 3 * delta;
            return Status.RUNNING;
        }
    }

    static class Dig implements Behaviour<String> {
        double spent;

        @Override
        public Status start(Run<String> run) {
            spent = 0;
            return Status.RUNNING;
        }

        @Override
        public Status perform(Run<String> run, double delta) {
            spent += delta;
            if (spent < 9) return Status.RUNNING;
            dugFrom = Math.abs(VEIN - position);
            return Status.SUCCESS;
        }
    }

    public static void main(String[] args) {
        Domain.Builder mine = Domain.builder();
        Flag hasOre = mine.flag("has_ore");
        mine.action("Dig").effects(hasOre.set());
        mine.goal("Mine").wants(hasOre.isTrue());

        Target<String, Double> ore = Target.nearest(ask -> List.of(VEIN), (miner, vein) -> Math.abs(vein - position));
        Brain<String> brain = Brain.<String>of(mine.build())
                .mover(Walk::new)
                .target("Dig", ore.within(REACH).claimed())
                .behaviour("Dig", Dig::new)
                .build();

        try (Wits wits = Wits.builder().deterministic().build()) {
            wits.spawn(brain, "miner");
            wits.timers().after(5, () -> position -= 40);
            while (wits.clock().seconds() < 120) wits.tick(0.1);
        }
        verdict(
                dugFrom <= REACH,
                "ore dug from within 1.5 m",
                Double.isFinite(dugFrom) ? String.format(Locale.ROOT, "ore dug from %.1f m", dugFrom) : "no ore");
    }

    static void verdict(boolean holds, String expected, String got) {
        System.out.println(holds ? "HOLDS: " + got : "FAILS: expected " + expected + "; got " + got);
        System.exit(holds ? 0 : 1);
    }
}
