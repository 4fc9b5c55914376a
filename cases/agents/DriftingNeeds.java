import dev.wits.Wits;
import dev.wits.agent.Brain;
import dev.wits.behaviour.Behaviour;
import dev.wits.behaviour.Run;
import dev.wits.behaviour.Status;
import dev.wits.domain.Domain;
import dev.wits.domain.Flag;

/**
 * A colonist is as hungry as it is tired. Meeting a need takes a 5 s walk and then 14 s, during which that need's
 * priority sinks below the other's. With default settings both should be met within 60 s, in at most four starts.
 */
public class DriftingNeeds {
    static final double ENOUGH = 90;
    static int starts;

    static class Need {
        double level = 20;
    }

    static class Satisfy implements Behaviour<String> {
        final Need need;
        double walkLeft;

        Satisfy(Need need) {
            this.need = need;
        }

        @Override
        public Status start(Run<String> run) {
            starts++;
            walkLeft = 5;
            return Status.RUNNING;
        }

        @Override
        public Status perform(Run<String> run, double delta) {
            walkLeft -= delta;
            if (walkLeft <= 0) need.level += 5 * delta;
            return need.level >= ENOUGH ? Status.SUCCESS : Status.RUNNING;
        }
    }

    public static void main(String[] args) {
        Domain.Builder colony = Domain.builder();
        Flag hungry = colony.flag("hungry", true);
        Flag tired = colony.flag("tired", true);
        colony.action("Eat").effects(hungry.clear());
        colony.action("Sleep").effects(tired.clear());
        colony.goal("Fed").wants(hungry.isFalse());
        colony.goal("Rested").wants(tired.isFalse());

        Need food = new Need();
        Need rest = new Need();
        Brain<String> brain = Brain.<String>of(colony.build())
                .priority("Fed", ask -> 100 - food.level)
                .priority("Rested", ask -> 100 - rest.level)
                .behaviour("Eat", () -> new Satisfy(food))
                .behaviour("Sleep", () -> new Satisfy(rest))
                .build();

        try (Wits wits = Wits.builder().deterministic().build()) {
            wits.spawn(brain, "colonist");
            while (wits.clock().seconds() < 60) wits.tick(0.1);
        }
        int met = (food.level >= ENOUGH ? 1 : 0) + (rest.level >= ENOUGH ? 1 : 0);
        verdict(
                met == 2 && starts <= 4,
                "2 needs met within 60 s, in at most 4 starts",
                met + " needs met, in " + starts + " starts");
    }

    static void verdict(boolean holds, String expected, String got) {
        System.out.println(holds ? "HOLDS: " + got : "FAILS: expected " + expected + "; got " + got);
        System.exit(holds ? 0 : 1);
    }
}
