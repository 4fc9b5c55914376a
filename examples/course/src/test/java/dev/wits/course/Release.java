package dev.wits.course;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.Field;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** The files of the released commit, taken from Git, and a way to run its programs on today's library. */
record Release(Path root) {
    static final String COMMIT = "4d909802c4478cee25baa81f3dfc7bf99e7daf07";

    /** Leaves out today's {@link Game} and {@link Cast}, which change with the library and so would hide a break. */
    private static final List<Path> LIBRARIES = Programs.LIBRARIES.stream()
            .filter(entry -> !entry.startsWith(Programs.COURSE))
            .toList();

    static Release unpackIn(Path folder) throws Exception {
        Path zip = folder.resolve("release.zip");
        execute(
                "git archive, which needs a clone with the released commit " + COMMIT,
                new ProcessBuilder("git", "archive", "--output=" + zip, COMMIT).directory(Programs.ROOT.toFile()),
                folder);
        Path root = folder.resolve("release");
        try (FileSystem archive = FileSystems.newFileSystem(zip);
                Stream<Path> entries = Files.walk(archive.getPath(""))) {
            for (Path entry : entries.toList()) Files.copy(entry, root.resolve(entry.toString()));
        }
        return new Release(root);
    }

    Manual manual() {
        return new Manual(root);
    }

    /** Compiles some of a module's sources, with the others that they need, and returns the folder of classes. */
    Path compile(String sourceFolder, String... files) throws IOException {
        Path sources = root.resolve(sourceFolder);
        Path classes = Files.createTempDirectory(root.getParent(), "classes");
        Programs.compile(Stream.of(files).map(sources::resolve).toList(), withLibraries(sources), classes);
        return classes;
    }

    /** Returns the imports of the {@link Fragments} that were compiled into a folder. */
    static String importsIn(Path classes) throws Exception {
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {classes.toUri().toURL()}, ClassLoader.getPlatformClassLoader())) {
            Field imports = loader.loadClass(Fragments.class.getName()).getDeclaredField("IMPORTS");
            imports.setAccessible(true);
            return (String) imports.get(null);
        }
    }

    /**
     * Compiles and runs a one-file program, which must end well. It gets a JVM of its own, as it names files from
     * the root of its own checkout.
     */
    void run(String source, Path scratch, Path... classPath) throws Exception {
        List<Path> all = Stream.concat(Stream.of(scratch), withLibraries(classPath).stream())
                .toList();
        String name = Programs.compile(source, all, scratch);
        ProcessBuilder java = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-Duser.home=" + scratch,
                "-cp",
                Programs.joined(all),
                name);
        // A runtime logs what is thrown inside it and carries on, so the exit status does not tell all.
        assertThat(execute(name, java.directory(root.toFile()), scratch))
                .as("no stack trace is printed")
                .doesNotContain("\tat ");
    }

    private static List<Path> withLibraries(Path... folders) {
        return Stream.concat(Stream.of(folders), LIBRARIES.stream()).toList();
    }

    private static String execute(String what, ProcessBuilder command, Path scratch) throws Exception {
        Path log = scratch.resolve("output.txt");
        Process process =
                command.redirectErrorStream(true).redirectOutput(log.toFile()).start();
        try {
            assertThat(process.waitFor(2, TimeUnit.MINUTES)).as("%s ends", what).isTrue();
        } finally {
            process.destroyForcibly();
        }
        String output = new String(Files.readAllBytes(log), UTF_8);
        assertThat(process.exitValue())
                .as("the exit status of %s:%n%s", what, output)
                .isZero();
        return output;
    }
}
