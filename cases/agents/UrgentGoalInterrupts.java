import dev.wits.Wits;
import dev.wits.agent.Brain;
import dev.wits.domain.Domain;
import dev.wits.domain.Flag;

/**
 * A farmer is two seconds into a minute of ploughing, at priority 40. It should turn to a fire within five ticks
 * when that goal becomes unmet at priority 100, when its priority jumps from 5 to 100, or when it is unmet at 41.
 */
public class UrgentGoalInterrupts {
    static final int NEVER = 1000;
    static boolean alarm;
    static boolean ploughing;
    static boolean dousing;

    static int ticksToReact(double fixedPriority, boolean priorityJumps) {
        alarm = false;
        ploughing = false;
        dousing = false;

        Domain.Builder farm = Domain.builder();
        Flag ploughed = farm.flag("ploughed");
        Flag burning = farm.flag("burning");
        farm.action("Plough").effects(ploughed.set());
        farm.action("Douse").effects(burning.clear());
        farm.goal("Field").wants(ploughed.isTrue()).priority(40);
        farm.goal("Fire").wants(burning.isFalse()).priority(fixedPriority);

        var brain = Brain.<String>of(farm.build())
                .sense(burning, farmer -> alarm || priorityJumps)
                .behaviour("Plough", run -> {
                    ploughing = true;
                    return run.succeedAfter(60);
                })
                .behaviour("Douse", run -> {
                    dousing = true;
                    return run.succeedAfter(10);
                });
        if (priorityJumps) brain.priority("Fire", ask -> alarm ? 100 : 5);

        try (Wits wits = Wits.builder().deterministic().build()) {
            wits.spawn(brain.build(), "farmer");
            while (wits.clock().seconds() < 2) wits.tick(1.0 / 60);
            if (!ploughing || dousing) verdict(false, "only ploughing before the alarm", "something else");
            alarm = true;
            int ticks = 0;
            while (!dousing && ticks < NEVER) {
                wits.tick(1.0 / 60);
                ticks++;
            }
            return ticks;
        }
    }

    public static void main(String[] args) {
        int unmet = ticksToReact(100, false);
        int jumped = ticksToReact(5, true);
        int justAbove = ticksToReact(41, false);
        verdict(
                unmet <= 5 && jumped <= 5 && justAbove <= 5,
                "each reaction within 5 ticks",
                unmet + " ticks (unmet at 100), " + jumped + " (from 5 to 100), " + justAbove + " (unmet at 41)");
    }

    static void verdict(boolean holds, String expected, String got) {
        System.out.println(holds ? "HOLDS: " + got : "FAILS: expected " + expected + "; got " + got);
        System.exit(holds ? 0 : 1);
    }
}
