import dev.wits.Wits;
import dev.wits.agent.Agent;
import dev.wits.agent.Brain;
import dev.wits.behaviour.Run;
import dev.wits.behaviour.Status;
import dev.wits.domain.Domain;
import dev.wits.domain.Flag;
import java.util.ArrayList;
import java.util.List;

/**
 * A courier is one second into a walk that costs 30 when it is given a horse, and riding costs 10.
 * It should give up the walk and be riding within a second.
 */
public class MuchCheaperPlanTakesOver {
    static final List<String> started = new ArrayList<>();

    static Status travel(Run<String> run) {
        started.add(run.name());
        return run.succeedAfter(run.number("seconds"));
    }

    public static void main(String[] args) {
        Domain.Builder road = Domain.builder();
        Flag hasHorse = road.flag("has_horse");
        Flag arrived = road.flag("arrived");
        road.action("Walk").behaviour("Travel").with("seconds", 30).cost(30).effects(arrived.set());
        road.action("Ride")
                .behaviour("Travel")
                .with("seconds", 10)
                .cost(10)
                .requires(hasHorse.isTrue())
                .effects(arrived.set());
        road.goal("Deliver").wants(arrived.isTrue());

        Brain<String> brain = Brain.<String>of(road.build())
                .behaviour("Travel", MuchCheaperPlanTakesOver::travel)
                .build();

        try (Wits wits = Wits.builder().deterministic().build()) {
            Agent<String> courier = wits.spawn(brain, "courier");
            while (wits.clock().seconds() < 1) wits.tick(1.0 / 60);
            courier.set(hasHorse, true);
            while (wits.clock().seconds() < 2) wits.tick(1.0 / 60);
        }
        verdict(started.equals(List.of("Walk", "Ride")), "[Walk, Ride] started by 2 s", started + " started by 2 s");
    }

    static void verdict(boolean holds, String expected, String got) {
        System.out.println(holds ? "HOLDS: " + got : "FAILS: expected " + expected + "; got " + got);
        System.exit(holds ? 0 : 1);
    }
}
