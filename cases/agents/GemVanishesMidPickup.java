import dev.wits.Wits;
import dev.wits.agent.Agent;
import dev.wits.agent.Brain;
import dev.wits.agent.Target;
import dev.wits.behaviour.Behaviour;
import dev.wits.behaviour.Run;
import dev.wits.behaviour.Status;
import dev.wits.domain.Domain;
import dev.wits.domain.Flag;
import java.util.ArrayList;
import java.util.List;

/**
 * One gem is destroyed while a thief walks to it, and should be given up. The other leaves the world half-way
 * through the thief's own uninterruptible pick-up, which should play to its end and count as a success.
 */
public class GemVanishesMidPickup {
    static final double ANIMATION = 2;
    static final List<String> gems = new ArrayList<>(List.of("ruby", "topaz"));
    static final List<String> reachedFor = new ArrayList<>();
    static double played;

    static class PickUp implements Behaviour<String> {
        @Override
        public Status start(Run<String> run) {
            reachedFor.add(run.target(String.class));
            played = 0;
            return Status.RUNNING;
        }

        @Override
        public Status perform(Run<String> run, double delta) {
            played += delta;
            if (played >= ANIMATION / 2) gems.remove(run.target(String.class));
            return played >= ANIMATION ? Status.SUCCESS : Status.RUNNING;
        }
    }

    public static void main(String[] args) {
        Domain.Builder vault = Domain.builder();
        Flag hasGem = vault.flag("has_gem");
        vault.action("Collect").effects(hasGem.set());
        vault.goal("Loot").wants(hasGem.isTrue());

        Target<String, String> nearestGem = Target.nearest(ask -> gems, (thief, gem) -> gem.equals("ruby") ? 5 : 9);
        Brain<String> brain = Brain.<String>of(vault.build())
                .mover(run -> run.succeedAfter(3))
                .target("Collect", nearestGem.within(1).claimed().lostWhen(gem -> !gems.contains(gem)))
                .behaviour("Collect", PickUp::new)
                .uninterruptible("Collect")
                .build();

        boolean looted;
        try (Wits wits = Wits.builder().deterministic().build()) {
            Agent<String> thief = wits.spawn(brain, "thief");
            wits.timers().after(1, () -> gems.remove("ruby"));
            while (wits.clock().seconds() < 30) wits.tick(1.0 / 16);
            looted = thief.get(hasGem);
        }
        verdict(
                reachedFor.equals(List.of("topaz")) && played >= ANIMATION && looted,
                "a pick-up of [topaz], 2.0 s played, has_gem true",
                "a pick-up of " + reachedFor + ", " + played + " s played, has_gem " + looted);
    }

    static void verdict(boolean holds, String expected, String got) {
        System.out.println(holds ? "HOLDS: " + got : "FAILS: expected " + expected + "; got " + got);
        System.exit(holds ? 0 : 1);
    }
}
