package dev.wits.survival.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.survival.Java;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SaveOptionsTest {
    @TempDir
    Path folder;

    @Test
    void aGameGoesOnInANewJvmWithOtherWorkersAndEndsWithTheSameSummary() throws Exception {
        Path file = folder.resolve("game.save");
        String game = "--deterministic --agents 20 --seed 5 --json --workers 0 --seconds ";
        assertThat(Call.demo(game + "41.3 --save " + file).status()).isZero();

        Process later = new ProcessBuilder(Java.command(
                        Demo.class.getName(),
                        "--load",
                        file.toString(),
                        "--seconds",
                        "48.7",
                        "--workers",
                        "3",
                        "--json"))
                .redirectErrorStream(true)
                .start();
        assertThat(new String(later.getInputStream().readAllBytes(), UTF_8))
                .isEqualTo(Call.demo(game + "90").out());
        assertThat(later.waitFor()).isZero();
    }

    @Test
    void theSaveBringsItsOwnVillagers() {
        Path file = folder.resolve("game.save");
        Call.demo("--agents 3 --seconds 2 --save " + file);

        Call call = Call.demo("--agents 9 --seconds 3 --json --load " + file);
        assertThat(call.json().get("agents").getAsInt()).isEqualTo(3);
        assertThat(call.json().get("seconds").getAsInt()).isEqualTo(5);
        assertThat(call.err()).contains("--agents has no effect");
    }

    @Test
    void aBadSaveExitsWith2AndItsCause() throws IOException {
        Path file = folder.resolve("game.save");
        assertRefused(file, "there is no such file");
        assertRefused(folder, "it is not an ordinary file");
        Call.demo("--agents 1 --seconds 1 --save " + file);
        byte[] good = Files.readAllBytes(file);

        assertRefused(Files.writeString(file, "facts: {hungry: true}"), "it is not a save of this game");
        assertRefused(Files.write(file, new byte[0]), "it is not a save of this game");
        assertRefused(Files.write(file, Arrays.copyOf(good, 12)), "it is cut short");
        assertRefused(Files.write(file, Arrays.copyOf(good, good.length - 1)), "it is cut short");
        assertRefused(Files.write(file, changed(good, good.length / 2)), "it is damaged");
        assertRefused(Files.write(file, changed(good, 11)), "it has format 2, and this game reads format 1");
        try (RandomAccessFile huge =
                new RandomAccessFile(Files.write(file, good).toFile(), "rw")) {
            huge.setLength(100 << 20);
        }
        assertRefused(file, "it is larger than the limit of 64 MiB");
    }

    @Test
    void aPlaceThatCannotBeSavedToIsRefusedBeforeTheGameIsPlayed() {
        Call call = Call.demo("--seconds 1000000 --save " + folder.resolve("missing/game.save"));
        assertThat(call.status()).isEqualTo(2);
        assertThat(call.err()).contains("Cannot save to", "there is no folder");
    }

    private static byte[] changed(byte[] bytes, int position) {
        byte[] copy = bytes.clone();
        copy[position]++;
        return copy;
    }

    private static void assertRefused(Path file, String cause) {
        Call call = Call.demo("--seconds 1 --load " + file);
        assertThat(call.status()).isEqualTo(2);
        assertThat(call.err().strip()).isEqualTo("Cannot load " + file + ": " + cause);
        assertThat(call.out()).isEmpty();
    }
}
