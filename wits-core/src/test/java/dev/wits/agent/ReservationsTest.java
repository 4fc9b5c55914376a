package dev.wits.agent;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.behaviour.Status;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

class ReservationsTest extends Camp {
    private final Map<String, Integer> piles = new TreeMap<>(Map.of("near", 5));
    private final Target<Villager, String> pile =
            Target.<Villager, String>nearest(ask -> piles.keySet(), (who, name) -> name.length());
    private final Claims claims = wits.agents().claims();

    private Agent<Villager> hauler(int logs) {
        gather.requires(birdsong.isTrue());
        stock.wants(wood.atLeast(logs));
        return spawn(brain().target("TakeAxe", Target.of(ask -> "rack"))
                .target("Chop", pile.reserved("logs", 2, piles::get)));
    }

    @Test
    void aLaterStepsTargetIsHeldFromTheStartAndIsTheOneThatItUses() {
        Agent<Villager> agent = spawn(brain().target("Chop", pile.reserved()));
        Agent<Villager> late = wits.spawn(agent.brain(), new Villager());
        tick();
        assertThat(claims.holders("near")).containsExactly(villager);
        assertThat(remaining(late)).containsExactly("Gather");
        piles.put("new", 5);
        finish("TakeAxe", Status.SUCCESS);
        assertThat(agent.currentPlan().orElseThrow().target()).contains("near");
        finish("Chop", Status.SUCCESS);
        assertThat(claims.holders("near")).doesNotContain(villager);
    }

    @Test
    void aPileServesAsManyAsItsStockAllowsAndTheNextWhenOneGivesUp() {
        Agent<Villager> first = hauler(1);
        wits.spawn(first.brain(), new Villager());
        Agent<Villager> third = wits.spawn(first.brain(), new Villager());
        tick();
        assertThat(claims.reserved("near", "logs")).isEqualTo(4);
        assertThat(claims.reserved("near", "meals")).isZero();
        assertThat(decided(third, "Stock").search().orElseThrow().unavailable())
                .containsValue(Report.Unavailable.CLAIMED);
        first.suspend();
        tick();
        assertThat(remaining(third)).containsExactly("TakeAxe", "Chop");
    }

    @Test
    void aPlanGetsAllItsAmountsOrNone() {
        Agent<Villager> agent = hauler(3);
        tick(3);
        assertThat(villager.news()).isEmpty();
        assertThat(claims.count()).isZero();
        piles.put("farther", 2);
        tick(10);
        assertThat(remaining(agent)).containsExactly("TakeAxe", "Chop", "Chop", "Chop");
        assertThat(claims.reserved("near", "logs")).isEqualTo(4);
        assertThat(claims.reserved("farther", "logs")).isEqualTo(2);
    }

    @Test
    void anAgentsOwnReservationsAreNotInTheWayOfItsNextPlan() {
        Agent<Villager> agent = hauler(2);
        tick();
        agent.set(hasAxe, true);
        tick();
        assertThat(villager.news()).containsExactly("start TakeAxe", "aborted TakeAxe", "start Chop");
        assertThat(claims.reserved("near", "logs")).isEqualTo(4);
        agent.set(wolf, true);
        tick();
        assertThat(claims.count()).isZero();
    }

    @Test
    void aStepWhoseStockWasTakenPicksAgain() {
        Agent<Villager> agent = hauler(1);
        tick();
        piles.putAll(Map.of("near", 1, "farther", 9));
        finish("TakeAxe", Status.SUCCESS);
        assertThat(agent.currentPlan().orElseThrow().target()).contains("farther");
        assertThat(claims.reserved("near", "logs")).isZero();
    }

    @Test
    void aStepGoesOnIfTheNewPlansFirstTargetIsTakenWhileItIsMade() {
        planOnHeldWorkers();
        Agent<Villager> agent = chopping(brain().target("Flee", pile.claimed()));
        agent.set(wolf, true);
        tick();
        Claims.Claim claim = wits.agents().claims().claim("near", "Bob").orElseThrow();
        for (int i = 0; i < 5; i++) answer();
        assertThat(villager.news()).isEmpty();
        claim.release();
        for (int i = 0; i < 3; i++) answer();
        assertThat(villager.news()).containsExactly("aborted Chop", "start Flee");
    }

    @Test
    void aSmallAmountDoesNotTakeThePileThatALargeOneNeeds() {
        gather.requires(birdsong.isTrue());
        piles.putAll(Map.of("near", 2, "farther", 1));
        spawn(brain().target("TakeAxe", pile.reserved("logs", 1, piles::get))
                .target("Chop", pile.reserved("logs", 2, piles::get)));
        tick();
        assertThat(claims.reserved("near", "logs")).isEqualTo(2);
        assertThat(claims.reserved("farther", "logs")).isEqualTo(1);
    }
}
