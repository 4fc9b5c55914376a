package dev.wits.planner;

import dev.wits.domain.Action;
import dev.wits.domain.CostModel;
import dev.wits.domain.Counter;
import dev.wits.domain.Domain;
import dev.wits.domain.Flag;
import dev.wits.domain.Goal;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Seeded domains that are large enough to need tables, pruning and the greedy search. Each has one goal. */
final class LargeDomains {
    private LargeDomains() {}

    /** Goods made from one another, with tools that help and a shared store of energy. */
    static Domain crafting(long seed, int goods, boolean costsFromGame) {
        Random random = new Random(seed);
        Domain.Builder domain = Domain.builder();
        CostModel distance = CostModel.fromGame("distance");
        Counter energy = domain.gauge("energy", 0, 3, 3);
        domain.action("Rest").cost(2).effects(energy.add(2));
        List<Counter> stock = new ArrayList<>();
        for (int i = 0; i < goods; i++) {
            Counter good = domain.counter("good" + i, 0, 2);
            Flag tool = domain.flag("tool" + i % 3 + "_" + i);
            for (int recipe = 0; recipe < 2; recipe++) {
                Action.Builder make = domain.action("Make" + i + "_" + recipe)
                        .cost(1 + random.nextInt(4) + 3 * recipe)
                        .effects(good.add(1));
                if (costsFromGame) make.costModel(distance);
                if (i > 0)
                    make.effects(
                            stock.get(Math.max(0, i - 1 - random.nextInt(2))).subtract(1));
                if (random.nextBoolean()) make.requires(energy.atLeast(1)).effects(energy.subtract(1));
                if (recipe == 0 && i % 2 == 0) make.requires(tool.isTrue());
            }
            if (i % 2 == 0) domain.action("Fetch" + i).cost(2).effects(tool.set());
            stock.add(good);
        }
        domain.goal("Goal")
                .wants(stock.get(goods - 1).atLeast(2), stock.get(goods / 2).atLeast(1));
        return domain.build();
    }

    /** Errands that share one pair of hands, so that every order of them is a different path. */
    static Domain errands(int count) {
        Domain.Builder domain = Domain.builder();
        Counter hands = domain.counter("hands", 0, 2, 2);
        Flag tired = domain.flag("tired");
        domain.action("Nap").effects(tired.clear());
        Goal.Builder goal = domain.goal("Goal");
        for (int i = 0; i < count; i++) {
            Flag holding = domain.flag("holding" + i);
            Flag done = domain.flag("done" + i);
            domain.action("Take" + i)
                    .requires(holding.isFalse(), tired.isFalse())
                    .effects(holding.set(), hands.subtract(1));
            domain.action("Deliver" + i)
                    .cost(2)
                    .requires(holding.isTrue())
                    .effects(holding.clear(), hands.add(1), done.set(), tired.set());
            goal.wants(done.isTrue());
        }
        return domain.build();
    }

    /** Lamps that switch in pairs, so that an odd number is never lit: only a whole search can tell. */
    static Domain parity(int lamps) {
        Domain.Builder domain = Domain.builder();
        List<Flag> lit = new ArrayList<>();
        for (int i = 0; i < lamps; i++) lit.add(domain.flag("lamp" + i));
        Goal.Builder goal = domain.goal("Goal");
        for (int i = 0; i < lamps; i++) {
            Flag one = lit.get(i);
            Flag other = lit.get((i + 1) % lamps);
            for (int was = 0; was < 4; was++) {
                domain.action("Switch" + i + "_" + was)
                        .requires(
                                was % 2 == 0 ? one.isFalse() : one.isTrue(), was < 2 ? other.isFalse() : other.isTrue())
                        .effects(was % 2 == 0 ? one.set() : one.clear(), was < 2 ? other.set() : other.clear());
            }
            goal.wants(i == 0 ? one.isTrue() : one.isFalse());
        }
        return domain.build();
    }
}
