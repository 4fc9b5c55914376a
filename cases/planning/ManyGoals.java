import dev.wits.Wits;
import dev.wits.agent.Brain;
import dev.wits.domain.Domain;
import dev.wits.domain.Flag;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A shopper has 200 goals, and as the shop is shut only the lowest has a plan. In deterministic mode and with
 * workers(0), its first step should start within 10 ticks if the brain was prepared, and within 20 if not.
 */
public class ManyGoals {
    static boolean started;

    static Brain<String> newBrain() {
        Domain.Builder town = Domain.builder();
        Flag shopOpen = town.flag("shop_open");
        Flag strolled = town.flag("strolled");
        for (int ware = 1; ware < 200; ware++) {
            Flag owned = town.flag("has_ware" + ware);
            town.action("Buy" + ware)
                    .behaviour("Act")
                    .requires(shopOpen.isTrue())
                    .effects(owned.set());
            town.goal("Own" + ware).wants(owned.isTrue()).priority(10 + ware);
        }
        town.action("Stroll").behaviour("Act").effects(strolled.set());
        town.goal("Pastime").wants(strolled.isTrue());
        return Brain.<String>of(town.build())
                .behaviour("Act", run -> {
                    started = true;
                    return run.succeedAfter(1);
                })
                .build();
    }

    static int ticksToFirstStep(boolean deterministic, boolean prepared) {
        started = false;
        Brain<String> brain = newBrain();
        try (Wits wits =
                (deterministic ? Wits.builder().deterministic() : Wits.builder().workers(0)).build()) {
            if (prepared) wits.agents().prepare(brain);
            wits.spawn(brain, "shopper");
            int ticks = 0;
            while (!started && ticks < 1000) {
                wits.tick(1.0 / 60);
                ticks++;
            }
            return ticks;
        }
    }

    /** With workers(0) the budget is real time, so a cold or busy machine gets several tries. */
    static int bestWithoutWorkers(boolean prepared) {
        return IntStream.range(0, 15)
                .map(attempt -> ticksToFirstStep(false, prepared))
                .min()
                .orElseThrow();
    }

    public static void main(String[] args) {
        List<Integer> prepared = List.of(ticksToFirstStep(true, true), bestWithoutWorkers(true));
        List<Integer> unprepared = List.of(ticksToFirstStep(true, false), bestWithoutWorkers(false));
        verdict(
                Collections.max(prepared) <= 10 && Collections.max(unprepared) <= 20,
                "a first step within 10 ticks prepared and 20 unprepared",
                "ticks [deterministic, workers(0)] of " + prepared + " prepared, " + unprepared + " unprepared");
    }

    static void verdict(boolean holds, String expected, String got) {
        System.out.println(holds ? "HOLDS: " + got : "FAILS: expected " + expected + "; got " + got);
        System.exit(holds ? 0 : 1);
    }
}
