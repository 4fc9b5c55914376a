package dev.wits.bench.tree;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNoException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TreeCrowdsTest {
    @ParameterizedTest
    @CsvSource({"1, false", "1, true", "25, false"})
    void witsAndGdxAiDoTheSameWorkInEveryTick(int percent, boolean moving) {
        TreeCrowd wits = new WitsTreeCrowd(200, percent, moving);
        assertThatNoException()
                .isThrownBy(() -> TreeWorkload.requireSameWork(wits, new GdxTreeCrowd(200, percent, moving)));
        assertThat(wits.guards).allMatch(guard -> guard.digest != 0 && (guard.position > 0) == moving);
    }

    @Test
    void aPeerThatDoesLessIsCaught() {
        assertThatThrownBy(() ->
                        TreeWorkload.requireSameWork(new WitsTreeCrowd(200, 1, true), new GdxTreeCrowd(200, 1, false)))
                .hasMessageContaining("differ");
    }
}
