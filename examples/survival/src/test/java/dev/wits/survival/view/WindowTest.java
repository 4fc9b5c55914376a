package dev.wits.survival.view;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.survival.Java;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Needs Xvfb, Mesa and xdotool. The checks are in {@link Player}, which runs on a display of its own. */
@Tag("ci")
class WindowTest {
    @Test
    void aPlayerClicksAVillagerAndPressesEachKey(@TempDir Path folder) throws Exception {
        List<String> command = new ArrayList<>(List.of("xvfb-run", "-a", "-s", "-screen 0 1280x780x24 -noreset"));
        command.addAll(Java.command(
                Player.class.getName(), folder.resolve("quick.save").toString()));
        Process player = new ProcessBuilder(command).redirectErrorStream(true).start();
        String output = new String(player.getInputStream().readAllBytes(), UTF_8);
        assertThat(player.waitFor()).as(output).isZero();
        assertThat(output).contains(Player.ALL_WELL);
    }
}
