import dev.wits.Wits;
import dev.wits.agent.Agent;
import dev.wits.agent.Brain;
import dev.wits.agent.Target;
import dev.wits.domain.Domain;
import dev.wits.domain.Flag;
import java.util.List;

/**
 * Somebody else holds the only bench for ten minutes. A carpenter needs wood and the bench for a chair, and empty
 * hands to sweep. It should get the sweeping done, and not take wood and put it back more than three times.
 */
public class BusyBench {
    static int takes;
    static int putBacks;

    public static void main(String[] args) {
        Domain.Builder workshop = Domain.builder();
        Flag hasWood = workshop.flag("has_wood");
        Flag hasChair = workshop.flag("has_chair");
        Flag swept = workshop.flag("swept");
        workshop.action("Take").effects(hasWood.set());
        workshop.action("PutBack").effects(hasWood.clear());
        workshop.action("Craft").requires(hasWood.isTrue()).effects(hasWood.clear(), hasChair.set());
        workshop.action("Sweep").requires(hasWood.isFalse()).effects(swept.set());
        workshop.goal("Make").wants(hasChair.isTrue()).priority(20);
        workshop.goal("Clean").wants(swept.isTrue()).priority(10);

        Target<String, String> nearestBench = Target.nearest(ask -> List.of("bench"), (carpenter, bench) -> 1);
        Brain<String> brain = Brain.<String>of(workshop.build())
                .target("Craft", nearestBench.claimed())
                .behaviour("Take", run -> {
                    takes++;
                    return run.succeedAfter(2);
                })
                .behaviour("PutBack", run -> {
                    putBacks++;
                    return run.succeedAfter(2);
                })
                .behaviour("Craft", run -> run.succeedAfter(2))
                .behaviour("Sweep", run -> run.succeedAfter(2))
                .build();

        boolean clean;
        try (Wits wits = Wits.builder().deterministic().build()) {
            wits.agents().claims().claim("bench", "somebody else");
            Agent<String> carpenter = wits.spawn(brain, "carpenter");
            while (wits.clock().seconds() < 600) wits.tick(0.1);
            clean = carpenter.get(swept);
        }
        verdict(
                clean && Math.min(takes, putBacks) <= 3 && Math.max(takes, putBacks) <= 4,
                "a swept floor and at most 3 rounds of taking and putting back",
                (clean ? "a swept" : "an unswept") + " floor, " + takes + " takes and " + putBacks + " put-backs");
    }

    static void verdict(boolean holds, String expected, String got) {
        System.out.println(holds ? "HOLDS: " + got : "FAILS: expected " + expected + "; got " + got);
        System.exit(holds ? 0 : 1);
    }
}
