package dev.wits.files.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Fuzzes with Jazzer, which the ci profile brings. {@code -Dwits.fuzzRuns=1000000} tries more inputs. An input
 * that crashes or hangs is kept under {@code target/}.
 */
@Tag("ci")
class FuzzTest {
    private static final int RUNS = Integer.getInteger("wits.fuzzRuns", 5000);
    private static final Path CASES = Path.of(System.getProperty("wits.root"), "cases");

    @TempDir
    Path work;

    @Test
    void aDomainLoadsOrGivesProblems() throws Exception {
        fuzz(FuzzTargets.Domains.class, CASES.resolve("plans"));
    }

    @Test
    void aTreeLoadsOrGivesProblems() throws Exception {
        fuzz(FuzzTargets.Trees.class, CASES.resolve("trees"));
    }

    @Test
    void aClauseIsReadOrRefused() throws Exception {
        fuzz(
                FuzzTargets.BothClauses.class,
                seeds(
                        "f",
                        "not f",
                        "n >= -2",
                        "n += 0x1",
                        "n -= 1.5e3",
                        "o != a",
                        "o = \"a\"",
                        "o is not set",
                        "unset n"));
    }

    private Path seeds(String... texts) throws IOException {
        Path seeds = Files.createDirectory(work.resolve("seeds"));
        for (int i = 0; i < texts.length; i++) Files.writeString(seeds.resolve("seed" + i), texts[i]);
        return seeds;
    }

    private void fuzz(Class<?> target, Path seeds) throws Exception {
        Path log = Path.of("target", "fuzz-" + target.getSimpleName() + ".log");
        List<String> command = List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx256m",
                "-cp",
                System.getProperty("java.class.path"),
                "com.code_intelligence.jazzer.Jazzer",
                "--target_class=" + target.getName(),
                "--instrumentation_includes=dev.wits.**:org.snakeyaml.**",
                "--reproducer_path=" + work,
                "-artifact_prefix=target/",
                "-seed=1",
                "-timeout=30",
                "-runs=" + RUNS,
                // Jazzer writes what it finds into the first folder, and only reads the second.
                Files.createDirectory(work.resolve("corpus")).toString(),
                seeds.toString());
        Process jazzer = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        try {
            assertThat(jazzer.waitFor(300 + RUNS / 50, TimeUnit.SECONDS)).isTrue();
        } finally {
            jazzer.destroyForcibly();
        }
        String said = new String(Files.readAllBytes(log), UTF_8);
        assertThat(jazzer.exitValue())
                .as(said.substring(Math.max(0, said.length() - 6000)))
                .isZero();
        assertThat(said).contains("Done " + RUNS + " runs");
    }
}
