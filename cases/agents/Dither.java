import dev.wits.Wits;
import dev.wits.agent.Brain;
import dev.wits.domain.CostModel;
import dev.wits.domain.Counter;
import dev.wits.domain.Domain;
import dev.wits.domain.Flag;
import java.util.List;

/**
 * A hunter can aim for 3 s at a deer or at a boar, whose costs differ by a hair that keeps changing sign. A hunger
 * counter that ticks twice a second should leave it at least 90% of the meals that it gets while hunger is still.
 */
public class Dither {
    static double now;
    static int meals;

    static int mealsInTenMinutes(boolean hungerTicks) {
        Domain.Builder forest = Domain.builder();
        Counter hunger = forest.counter("hunger", 0, 100);
        Flag fed = forest.flag("fed");
        for (String prey : List.of("deer", "boar")) {
            forest.action("Shoot:" + prey)
                    .behaviour("Aim")
                    .costModel(CostModel.fromGame(prey))
                    .requires(hunger.atLeast(1))
                    .effects(fed.set());
        }
        forest.goal("Eat").wants(fed.isTrue());

        Brain<String> brain = Brain.<String>of(forest.build())
                .sense(hunger, hunter -> hungerTicks ? 1 + (int) (2 * now) % 90 : 50)
                .cost("deer", ask -> 10 + 0.05 * Math.sin(1.5 * now))
                .cost("boar", ask -> 10)
                .behaviour("Aim", run -> run.succeedAfter(3))
                .onGoalMet((agent, goal) -> {
                    meals++;
                    agent.set(fed, false);
                })
                .build();

        meals = 0;
        try (Wits wits = Wits.builder().deterministic().build()) {
            wits.spawn(brain, "hunter");
            for (now = 0; now < 600; now += 1.0 / 60) wits.tick(1.0 / 60);
        }
        return meals;
    }

    public static void main(String[] args) {
        int still = mealsInTenMinutes(false);
        int ticking = mealsInTenMinutes(true);
        verdict(
                still >= 150 && ticking >= 0.9 * still,
                "150 meals or more with hunger still, and 90% of them with hunger ticking",
                still + " meals with hunger still, " + ticking + " with hunger ticking");
    }

    static void verdict(boolean holds, String expected, String got) {
        System.out.println(holds ? "HOLDS: " + got : "FAILS: expected " + expected + "; got " + got);
        System.exit(holds ? 0 : 1);
    }
}
