import dev.wits.Wits;
import dev.wits.agent.Brain;
import dev.wits.agent.Target;
import dev.wits.behaviour.Behaviour;
import dev.wits.behaviour.Ending;
import dev.wits.behaviour.Run;
import dev.wits.behaviour.Status;
import dev.wits.domain.Domain;
import dev.wits.domain.Flag;
import java.util.ArrayList;
import java.util.List;

/**
 * Thirty colonists sweep, and every ten seconds one item appears that only one of them can claim and haul.
 * All 30 items should be hauled, at the price of at most 45 abandoned sweeps.
 */
public class ThunderingHerd {
    static final int ITEMS = 30;
    static final List<String> lyingAbout = new ArrayList<>();
    static int hauled;
    static int abandoned;

    static class Sweep implements Behaviour<Object> {
        @Override
        public Status start(Run<Object> run) {
            return run.succeedAfter(20);
        }

        @Override
        public void stop(Run<Object> run, Ending ending) {
            if (ending == Ending.ABORTED) abandoned++;
        }
    }

    public static void main(String[] args) {
        Domain.Builder colony = Domain.builder();
        Flag lifted = colony.flag("lifted");
        Flag swept = colony.flag("swept");
        colony.action("Lift").effects(lifted.set());
        colony.action("Sweep").effects(swept.set());
        colony.goal("Haul").wants(lifted.isTrue()).priority(10);
        colony.goal("Clean").wants(swept.isTrue()).priority(1);

        Target<Object, String> nearestItem = Target.nearest(ask -> lyingAbout, (colonist, item) -> 1);
        Brain<Object> brain = Brain.<Object>of(colony.build())
                .target("Lift", nearestItem.claimed())
                .behaviour("Lift", run -> {
                    if (lyingAbout.remove(run.target(String.class))) hauled++;
                    return Status.SUCCESS;
                })
                .behaviour("Sweep", Sweep::new)
                .onGoalMet((agent, goal) -> agent.set(goal.name().equals("Haul") ? lifted : swept, false))
                .build();

        try (Wits wits = Wits.builder().deterministic().build()) {
            for (int colonist = 0; colonist < 30; colonist++) wits.spawn(brain, new Object());
            for (int item = 1; item <= ITEMS; item++) {
                String name = "item " + item;
                wits.timers().after(10 * item, () -> lyingAbout.add(name));
            }
            while (wits.clock().seconds() < 10 * ITEMS + 30) wits.tick(0.1);
            // Judged before closing, which aborts every sweep.
            verdict(
                    hauled == ITEMS && abandoned <= 45,
                    "30 items hauled and at most 45 sweeps abandoned",
                    hauled + " items hauled and " + abandoned + " sweeps abandoned");
        }
    }

    static void verdict(boolean holds, String expected, String got) {
        System.out.println(holds ? "HOLDS: " + got : "FAILS: expected " + expected + "; got " + got);
        System.exit(holds ? 0 : 1);
    }
}
