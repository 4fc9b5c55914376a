import dev.wits.Wits;
import dev.wits.agent.Agent;
import dev.wits.agent.Brain;
import dev.wits.agent.Step;
import dev.wits.agent.Target;
import dev.wits.behaviour.Status;
import dev.wits.domain.Domain;
import dev.wits.domain.Flag;
import java.util.List;
import java.util.Locale;

/**
 * A stockpile has meals but no wood, so every TakeWood there answers targetLost(). When the colonist gets hungry,
 * it should still take a meal from that stockpile, within two seconds.
 */
public class TargetBanIsForAllActions {
    static final double HUNGRY_AT = 160;
    static double ateAt = Double.POSITIVE_INFINITY;

    static Target<String, String> stockpile() {
        return Target.nearest(ask -> List.of("stockpile"), (colonist, pile) -> 1);
    }

    public static void main(String[] args) {
        Domain.Builder colony = Domain.builder();
        Flag hasWood = colony.flag("has_wood");
        Flag hungry = colony.flag("hungry");
        colony.action("TakeWood").effects(hasWood.set());
        colony.action("TakeMeal").effects(hungry.clear());
        colony.goal("Wood").wants(hasWood.isTrue()).priority(1);
        colony.goal("Eat").wants(hungry.isFalse()).priority(100);

        Brain<String> brain = Brain.<String>of(colony.build())
                .target("TakeWood", stockpile())
                .target("TakeMeal", stockpile())
                .behaviour("TakeWood", run -> Step.of(run).targetLost())
                .behaviour("TakeMeal", run -> {
                    ateAt = run.clock().seconds();
                    return Status.SUCCESS;
                })
                .build();

        try (Wits wits = Wits.builder().deterministic().build()) {
            Agent<String> colonist = wits.spawn(brain, "colonist");
            wits.timers().after(HUNGRY_AT, () -> colonist.set(hungry, true));
            while (wits.clock().seconds() < 600) wits.tick(0.1);
        }
        double waited = ateAt - HUNGRY_AT;
        verdict(
                waited <= 2,
                "a meal within 2 s",
                Double.isFinite(waited) ? String.format(Locale.ROOT, "a meal after %.1f s", waited) : "no meal");
    }

    static void verdict(boolean holds, String expected, String got) {
        System.out.println(holds ? "HOLDS: " + got : "FAILS: expected " + expected + "; got " + got);
        System.exit(holds ? 0 : 1);
    }
}
