import dev.wits.Wits;
import dev.wits.agent.Agent;
import dev.wits.agent.Brain;
import dev.wits.domain.Condition;
import dev.wits.domain.Counter;
import dev.wits.domain.Domain;
import dev.wits.domain.Flag;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Twenty gamblers would like all 21 coins heads up, but each paid turn flips two, so no plan exists, which is hard
 * to prove. Otherwise they whistle. With their gold changing each second, they should start at least half as many
 * steps in 40 s as with their gold still.
 */
public class HopelessGoalStarvesNobody {
    static final int COINS = 21;
    static int steps;

    static Domain domain() {
        Domain.Builder fair = Domain.builder();
        Counter gold = fair.counter("gold", 0, 1000);
        Flag whistled = fair.flag("whistled");
        List<Flag> heads = IntStream.range(0, COINS)
                .mapToObj(coin -> fair.flag("heads" + coin))
                .toList();
        for (int coin = 0; coin < COINS; coin++) {
            Flag left = heads.get(coin);
            Flag right = heads.get((coin + 1) % COINS);
            for (String faces : List.of("HH", "HT", "TH", "TT")) {
                boolean leftUp = faces.startsWith("H");
                boolean rightUp = faces.endsWith("H");
                fair.action("Flip" + coin + faces)
                        .behaviour("Act")
                        .requires(leftUp ? left.isTrue() : left.isFalse(), rightUp ? right.isTrue() : right.isFalse())
                        .effects(
                                leftUp ? left.clear() : left.set(),
                                rightUp ? right.clear() : right.set(),
                                gold.subtract(1));
            }
        }
        fair.action("Whistle").behaviour("Act").effects(whistled.set());
        fair.goal("Jackpot")
                .wants(heads.stream().map(Flag::isTrue).toArray(Condition[]::new))
                .priority(10);
        fair.goal("Pastime").wants(whistled.isTrue()).priority(1);
        return fair.build();
    }

    static int stepsInFortySeconds(boolean goldChanges) {
        Domain domain = domain();
        Brain<Integer> brain = Brain.<Integer>of(domain)
                .behaviour("Act", run -> {
                    steps++;
                    return run.succeedAfter(1);
                })
                .onGoalMet((agent, goal) -> agent.set(domain.flag("whistled"), false))
                .build();

        steps = 0;
        try (Wits wits = Wits.builder().deterministic().build()) {
            wits.agents().prepare(brain);
            List<Agent<Integer>> gamblers =
                    IntStream.range(0, 20).mapToObj(id -> wits.spawn(brain, id)).toList();
            for (int second = 0; second < 40; second++) {
                for (Agent<Integer> gambler : gamblers) {
                    gambler.set(domain.counter("gold"), goldChanges ? 200 + second : 200);
                }
                for (int tick = 0; tick < 60; tick++) wits.tick(1.0 / 60);
            }
        }
        return steps;
    }

    public static void main(String[] args) {
        int still = stepsInFortySeconds(false);
        int changing = stepsInFortySeconds(true);
        verdict(
                still >= 200 && 2 * changing >= still,
                "200 steps or more with gold still, and half of them with gold changing",
                still + " steps with gold still, " + changing + " with gold changing");
    }

    static void verdict(boolean holds, String expected, String got) {
        System.out.println(holds ? "HOLDS: " + got : "FAILS: expected " + expected + "; got " + got);
        System.exit(holds ? 0 : 1);
    }
}
