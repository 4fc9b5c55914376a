package dev.wits.course;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNoException;

import dev.wits.course.Page.Block;
import dev.wits.files.DomainFiles;
import dev.wits.files.TreeFiles;
import dev.wits.files.tree.TreeSource;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** What the manual of the {@link Release} shows still works on today's library, though it may print something else. */
@Tag("ci")
class CompatibilityTest {
    /** The game's own launcher needs libGDX. */
    private static final String PLAY_SURVIVAL = """
            import dev.wits.Wits;
            import dev.wits.survival.Game;
            import dev.wits.survival.world.Layout;

            public class Play {
                public static void main(String[] arguments) {
                    try (Game game = new Game(Layout.RANDOM.create(12, 1), Wits.builder().deterministic())) {
                        for (int step = 0; step < 120 / Game.STEP; step++) game.step();
                        if (game.errors() > 0) throw new AssertionError(game.errors() + " errors");
                    }
                }
            }
            """;

    private static Release release;

    @TempDir
    Path scratch;

    @BeforeAll
    static void unpack(@TempDir Path folder) throws Exception {
        release = Release.unpackIn(folder);
    }

    static Stream<Named<Path>> lessons() throws IOException {
        return release.manual().lessons().stream().map(CompatibilityTest::named);
    }

    static Stream<Block> programs() throws IOException {
        return release.manual().programs();
    }

    static Stream<Arguments> fragments() throws Exception {
        Path granted = release.compile(
                "examples/course/src/test/java", "dev/wits/course/Game.java", "dev/wits/course/Fragments.java");
        String imports = Release.importsIn(granted);
        return release.manual()
                .fragments()
                .map(page -> Arguments.argumentSet(page.toString(), page.source(imports), granted));
    }

    /** The files of the two games are loaded by the games. */
    static Stream<Named<Path>> files() throws IOException {
        List<Path> files = new ArrayList<>();
        for (String folder : List.of("examples", "cases/bench", "cases/plans", "cases/trees")) {
            List<Path> found = release.manual().filesIn(folder, ".yaml");
            assertThat(found).as(folder).isNotEmpty();
            files.addAll(found);
        }
        return files.stream().map(CompatibilityTest::named);
    }

    @ParameterizedTest
    @MethodSource("lessons")
    void aReleasedLessonRuns(Path lesson) throws Exception {
        release.run(Files.readString(lesson), scratch);
    }

    @ParameterizedTest
    @MethodSource("programs")
    void aReleasedProgramRuns(Block program) throws Exception {
        release.run(program.code(), scratch);
    }

    @ParameterizedTest
    @MethodSource("fragments")
    void theFragmentsOfAReleasedPageRunInTheReleasedGame(String source, Path granted) throws Exception {
        release.run(source, scratch, granted);
    }

    @Test
    void theSurvivalGameThatTheTutorialQuotesLoadsItsFilesAndPlays() throws Exception {
        Path classes = release.compile(
                "examples/survival/src/main/java",
                "dev/wits/survival/Game.java",
                "dev/wits/survival/Debugging.java",
                "dev/wits/survival/world/Layout.java");
        release.run(PLAY_SURVIVAL, scratch, classes, release.root().resolve("examples/survival/src/main/resources"));
    }

    @Test
    void theSeparateGameLoadsItsFilesAndPlays() throws Exception {
        Path game = release.root().resolve(".ci/game/src/main");
        String source = Files.readString(game.resolve("java/game/Game.java"));
        release.run(source.replace("package game;", ""), scratch, game.resolve("resources"));
    }

    @ParameterizedTest
    @MethodSource("files")
    void aReleasedFileLoads(Path file) {
        TreeSource tree = TreeFiles.at(file);
        assertThatNoException().isThrownBy(() -> {
            if (tree.isTree()) tree.check(List.of());
            else DomainFiles.load(file);
        });
    }

    private static Named<Path> named(Path file) {
        return Named.of(release.root().relativize(file).toString(), file);
    }
}
