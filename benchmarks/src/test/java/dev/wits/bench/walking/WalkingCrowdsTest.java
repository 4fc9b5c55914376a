package dev.wits.bench.walking;

import static org.assertj.core.api.Assertions.assertThatNoException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import org.junit.jupiter.api.Test;

class WalkingCrowdsTest {
    private static final int SIZE = 100;

    @Test
    void witsAndTheBareLoopDoTheSameWork() {
        try (WitsCountryside wits = new WitsCountryside(SIZE)) {
            assertThatNoException().isThrownBy(() -> WalkingWorkload.requireSameWork(wits, new BareCountryside(SIZE)));
        }
    }

    @Test
    void agentsThatStandIdleAreCaught() {
        try (WitsCountryside wits = new WitsCountryside(SIZE)) {
            wits.wits.agents().list().subList(0, SIZE / 5).forEach(agent -> agent.suspend());
            assertThatThrownBy(() -> WalkingWorkload.requireSameWork(wits, new BareCountryside(SIZE)))
                    .hasMessageContaining("differ");
        }
    }

    @Test
    void aPeerThatSensesAndWalksAsMuchButDoesOtherJobsIsCaught() {
        BareCountryside peer = new BareCountryside(SIZE);
        // Nobody gets hungry or thirsty.
        peer.seconds = -1000;
        try (WitsCountryside wits = new WitsCountryside(SIZE)) {
            assertThatThrownBy(() -> WalkingWorkload.requireSameWork(wits, peer))
                    .hasMessageMatching("the (jobs|logs).* differ.*");
        }
    }

    @Test
    void aRestoredCrowdGoesOnAsTheSavedOneDoesAndAnOlderSaveIsCaught() throws IOException {
        try (WitsCountryside saved = new WitsCountryside(SIZE);
                WitsCountryside twin = new WitsCountryside(SIZE)) {
            saved.settle();
            twin.settle();
            byte[] bytes = SaveBenchmark.save(saved);
            assertThatNoException().isThrownBy(() -> SaveWorkload.requireGoesOnAlike(saved, bytes, twin));
            assertThatThrownBy(() -> SaveWorkload.requireGoesOnAlike(saved, bytes, twin))
                    .hasMessageContaining("went on otherwise");
        }
    }
}
