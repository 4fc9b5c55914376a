package dev.wits.workbench.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class ClientTest {
    @Test
    void routineNewsEndsTheWaitBeforeAHeartbeatIsDue() throws InterruptedException {
        ByteArrayOutputStream sent = new ByteArrayOutputStream();
        Client client = new Client(1, sent, new Watchdog(Duration.ofMinutes(1)));

        client.pollAndWait(List.of(Client::noteRoutineUpdate));
        assertThat(sent.toString(UTF_8)).isEmpty();
    }
}
