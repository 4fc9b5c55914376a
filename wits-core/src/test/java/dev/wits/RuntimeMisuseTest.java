package dev.wits;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class RuntimeMisuseTest {
    private final List<String> errors = new ArrayList<>();
    private final Wits wits = Wits.builder()
            .onError((where, thrown) -> errors.add(thrown.getMessage()))
            .build();

    @Test
    void aDeltaThatIsNoDurationIsRefusedAndChangesNothing() {
        for (double delta : new double[] {-1, Double.NaN, Double.POSITIVE_INFINITY, 1e300}) {
            assertThatThrownBy(() -> wits.tick(delta)).isInstanceOf(IllegalArgumentException.class);
        }
        wits.tick(1);
        assertThat(wits.clock().seconds()).isEqualTo(1);
    }

    @Test
    void aTickInsideATickIsRefusedOnAnyThread() {
        wits.post(() -> wits.tick(1));
        wits.post(() -> CompletableFuture.runAsync(() -> wits.tick(1)).join());
        wits.tick(1);
        assertThat(errors).hasSize(2);
        assertThat(errors.get(0)).contains("inside a tick");
        assertThat(errors.get(1)).contains("is ticking this runtime");
    }

    @Test
    void anotherThreadCannotListTheBackOffsDuringATick() {
        wits.post(() -> CompletableFuture.runAsync(wits.agents()::backOffs).join());
        wits.tick(1);
        assertThat(errors).singleElement().asString().contains("is ticking this runtime");
        assertThat(CompletableFuture.supplyAsync(wits.agents()::backOffs).join())
                .isEmpty();
    }

    @Test
    void workPostedInATickWaitsForTheNext() {
        List<Long> ticks = new ArrayList<>();
        wits.post(() -> wits.post(() -> ticks.add(wits.clock().ticks())));
        wits.tick(1);
        wits.tick(1);
        assertThat(ticks).containsExactly(2L);
    }

    @Test
    void closingFromACallbackLandsWhenTheTickEnds() {
        wits.post(wits::close);
        wits.tick(1);
        assertThatThrownBy(() -> wits.tick(1)).hasMessageContaining("closed");
        assertThat(errors).isEmpty();
    }
}
