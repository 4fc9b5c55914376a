import dev.wits.Wits;
import dev.wits.WitsListener;
import dev.wits.agent.Agent;
import dev.wits.agent.Brain;
import dev.wits.agent.Plan;
import dev.wits.agent.StopCause;
import dev.wits.agent.Target;
import dev.wits.behaviour.Behaviour;
import dev.wits.behaviour.Status;
import dev.wits.domain.Action;
import dev.wits.domain.Domain;
import dev.wits.domain.Flag;
import java.util.ArrayList;
import java.util.List;

/**
 * A game logs each step from a listener, and a colonist sets out for the north pile but cannot reach it. In both
 * stepStarted and stepStopped, the agent's current plan or its explanation should name that pile.
 */
public class ListenerSeesTarget {
    static final String PILE = "north pile";
    static final List<Boolean> namedAtStart = new ArrayList<>();
    static final List<Boolean> namedAtStop = new ArrayList<>();

    static boolean namesThePile(Agent<?> agent) {
        return agent.currentPlan().flatMap(Plan::target).filter(PILE::equals).isPresent()
                || agent.explain().contains(PILE);
    }

    static class StepLog implements WitsListener {
        @Override
        public void stepStarted(Agent<?> agent, Action action) {
            namedAtStart.add(namesThePile(agent));
        }

        @Override
        public void stepStopped(Agent<?> agent, Action action, StopCause cause) {
            namedAtStop.add(namesThePile(agent));
        }
    }

    public static void main(String[] args) {
        Domain.Builder colony = Domain.builder();
        Flag hasWood = colony.flag("has_wood");
        colony.action("Take").effects(hasWood.set());
        colony.goal("Wood").wants(hasWood.isTrue());

        Target<String, String> nearestPile = Target.nearest(ask -> List.of(PILE), (colonist, pile) -> 10);
        Brain<String> brain = Brain.<String>of(colony.build())
                .mover(Behaviour.eachTick((run, delta) -> run.clock().seconds() < 1 ? Status.RUNNING : Status.FAILURE))
                .target("Take", nearestPile.within(1))
                .instant("Take")
                .build();

        try (Wits wits = Wits.builder().deterministic().build()) {
            wits.listen(new StepLog());
            wits.spawn(brain, "colonist").watch();
            while (wits.clock().seconds() < 3) wits.tick(0.1);
        }
        boolean atStart = !namedAtStart.isEmpty() && namedAtStart.get(0);
        boolean atStop = !namedAtStop.isEmpty() && namedAtStop.get(0);
        verdict(
                atStart && atStop,
                "the pile named in stepStarted and in stepStopped",
                "named in stepStarted: " + atStart + ", in stepStopped: " + atStop);
    }

    static void verdict(boolean holds, String expected, String got) {
        System.out.println(holds ? "HOLDS: " + got : "FAILS: expected " + expected + "; got " + got);
        System.exit(holds ? 0 : 1);
    }
}
