package dev.wits.bench.crowd;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNoException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wits.Wits;
import org.junit.jupiter.api.Test;

class AgentCrowdsTest {
    @Test
    void witsAndThePlainLoopDoTheSameWork() {
        try (WitsAgentCrowd wits = new WitsAgentCrowd(300, 3, WitsAgentCrowd.withoutBudget())) {
            assertThatNoException().isThrownBy(() -> CrowdWorkload.requireSameWork(wits, new PlainAgentCrowd(300, 3)));
        }
    }

    @Test
    void aPeerThatDoesLessIsCaught() {
        try (WitsAgentCrowd wits = new WitsAgentCrowd(100, 1, WitsAgentCrowd.withoutBudget())) {
            assertThatThrownBy(() -> CrowdWorkload.requireSameWork(wits, new PlainAgentCrowd(50, 1)))
                    .hasMessageContaining("differ");
        }
    }

    @Test
    void agentsSenseWhatTheBareLoopDoes() {
        assertThatNoException().isThrownBy(() -> SensingWorkload.requireSameAnswers(100));
    }

    @Test
    void anAlarmHasEveryAgentSearchOnce() {
        try (WitsAgentCrowd crowd = new WitsAgentCrowd(100, 0, Wits.builder().workers(0))) {
            crowd.settle();
            AlarmWorkload.AlarmTimes times = new AlarmWorkload.AlarmTimes();
            times.sound(crowd);
            assertThat(times.tickNanos).isNotEmpty();
        }
    }
}
