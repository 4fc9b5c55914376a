import dev.wits.Wits;
import dev.wits.agent.Brain;
import dev.wits.agent.Target;
import dev.wits.behaviour.Status;
import dev.wits.domain.Domain;
import dev.wits.domain.Flag;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Serving the nearest of five customers always fails, or always throws. Whether the customer is the step's target
 * or the goal's subject, the other four should be served within two minutes.
 */
public class FailingCustomer {
    static final int AWKWARD = 0;

    static int servedInTwoMinutes(boolean asSubject, boolean throwing) {
        Domain.Builder shop = Domain.builder();
        Flag sold = shop.flag("sold");
        shop.action("Serve").effects(sold.set());
        shop.goal("Sell").wants(sold.isTrue());

        List<Integer> queue = new ArrayList<>(List.of(AWKWARD, 1, 2, 3, 4));
        Target<String, Integer> nearest = Target.nearest(ask -> queue, (clerk, customer) -> customer);
        var brain = Brain.<String>of(shop.build())
                .target("Serve", asSubject ? Target.<String, Integer>subject(Integer.class) : nearest)
                .behaviour("Serve", run -> {
                    Integer customer = run.target(Integer.class);
                    if (customer != AWKWARD) return Status.of(queue.remove(customer));
                    if (throwing) throw new IllegalStateException("this customer has no purse");
                    return Status.FAILURE;
                })
                .onGoalMet((agent, goal) -> agent.set(sold, false));
        if (asSubject) brain.subject("Sell", nearest);

        try (Wits wits =
                Wits.builder().deterministic().onError((where, thrown) -> {}).build()) {
            wits.spawn(brain.build(), "clerk");
            while (wits.clock().seconds() < 120) wits.tick(0.1);
        }
        return 5 - queue.size();
    }

    public static void main(String[] args) {
        Map<String, Integer> served = new TreeMap<>();
        served.put("subject fails", servedInTwoMinutes(true, false));
        served.put("subject throws", servedInTwoMinutes(true, true));
        served.put("target fails", servedInTwoMinutes(false, false));
        served.put("target throws", servedInTwoMinutes(false, true));
        verdict(served.values().stream().allMatch(count -> count == 4), "4 served in each mode", "served " + served);
    }

    static void verdict(boolean holds, String expected, String got) {
        System.out.println(holds ? "HOLDS: " + got : "FAILS: expected " + expected + "; got " + got);
        System.exit(holds ? 0 : 1);
    }
}
