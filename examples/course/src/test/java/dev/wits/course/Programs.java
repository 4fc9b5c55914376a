package dev.wits.course;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/** Compiles and runs a one-file program on its own, as {@code ./wits run} does, but in this JVM. */
final class Programs {
    static final Path ROOT = Path.of(System.getProperty("wits.root"));
    static final Path COURSE = ROOT.resolve("examples/course");

    private static final Pattern FIRST_CLASS = Pattern.compile("(?m)^(?:public )?(?:final )?class (\\w+)");

    /** Leaves out the other lessons, which a one-file program must do without. */
    static final List<Path> LIBRARIES = Arrays.stream(
                    System.getProperty("java.class.path").split(File.pathSeparator))
            .map(Path::of)
            .filter(entry -> !entry.equals(COURSE.resolve("target/classes")))
            .toList();

    private Programs() {}

    static String outputOf(String source, Path scratch) throws Exception {
        String name = compile(source, LIBRARIES, scratch);

        PrintStream before = System.out;
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {scratch.toUri().toURL()}, Programs.class.getClassLoader())) {
            Method main = loader.loadClass(name).getMethod("main", String[].class);
            main.setAccessible(true);
            System.setOut(new PrintStream(output, true, UTF_8));
            main.invoke(null, (Object) new String[0]);
        } finally {
            System.setOut(before);
        }
        return output.toString(UTF_8).replace("\r\n", "\n");
    }

    /** Compiles a one-file program into a folder, and returns the name of its class. */
    static String compile(String source, List<Path> classPath, Path into) throws IOException {
        Matcher name = FIRST_CLASS.matcher(source);
        assertThat(name.find()).as("the program has a class").isTrue();
        compile(List.of(Files.writeString(into.resolve(name.group(1) + ".java"), source)), classPath, into);
        return name.group(1);
    }

    /** Compiles files into a folder, with any sources on the class path that they need. */
    static void compile(List<Path> files, List<Path> classPath, Path into) {
        Stream<String> options =
                Stream.of("-encoding", "UTF-8", "-proc:none", "-cp", joined(classPath), "-d", into.toString());
        String[] arguments =
                Stream.concat(options, files.stream().map(Path::toString)).toArray(String[]::new);
        ByteArrayOutputStream messages = new ByteArrayOutputStream();
        int status = ToolProvider.getSystemJavaCompiler().run(null, messages, messages, arguments);
        assertThat(status).as("%s", messages.toString(UTF_8)).isZero();
    }

    static String joined(List<Path> classPath) {
        return classPath.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
    }
}
