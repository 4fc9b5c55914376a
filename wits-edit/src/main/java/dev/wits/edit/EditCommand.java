package dev.wits.edit;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wits.cli.GameClassPath;
import dev.wits.cli.Main;
import dev.wits.files.TreeFiles;
import dev.wits.files.tree.TreeSource;
import dev.wits.workbench.design.DesignService;
import dev.wits.workbench.server.Server;
import dev.wits.workbench.server.ServerSettings;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The {@code wits edit} command. */
@Command(
        name = "edit",
        description = "Serves a page on which to try and change domains and trees.",
        footer = "%nIt prints the page's address, and runs until Ctrl+C.")
public final class EditCommand implements Callable<Integer> {
    /** A tree's file that is not valid YAML at the moment still opens as a tree, to show its errors. */
    private static final Pattern TREE_FIELD = Pattern.compile("(?m)^(tree|dry_run):|\"(tree|dry_run)\"\\s*:\\s*\\{");

    @Parameters(
            arity = "1..*",
            paramLabel = "PATH",
            description = "A YAML file, which need not exist yet, or a domain's folder.")
    List<String> paths = new ArrayList<>();

    @Option(
            names = "--port",
            paramLabel = "N",
            description = "The port to listen on. The default is 7457, or another if that is in use.")
    @Nullable
    Integer port;

    @Mixin
    GameClassPath game = new GameClassPath();

    @Spec
    CommandSpec spec = CommandSpec.create();

    EditCommand() {}

    /** Runs {@code wits} with this command among the others. */
    public static void main(String[] arguments) {
        Main.mainWith(List.of(new EditCommand()), arguments);
    }

    @Override
    public Integer call() throws InterruptedException {
        for (String path : paths) {
            if (!path.isEmpty() && (Files.exists(GameClassPath.pathOf(path)) || canBeNew(GameClassPath.pathOf(path))))
                continue;
            throw wrong("there is no file or folder '" + path
                    + "'; a new file's name ends in .yaml, and its folder must exist");
        }
        String title =
                paths.stream().map(path -> game.domainSource(path).name()).collect(Collectors.joining(", "));
        try (Server server = listen(title);
                DesignService design = new DesignService(server)) {
            for (String path : paths) open(path, design);
            spec.commandLine().getOut().println("Workbench: " + server.start().address());
            spec.commandLine().getOut().flush();
            spec.commandLine().getErr().println("Open that address in a browser. Ctrl+C stops the workbench.");
            spec.commandLine().getErr().flush();
            new CountDownLatch(1).await();
        }
        return 0;
    }

    private Server listen(String title) {
        if (port != null && (port < 0 || port > 65_535)) throw wrong("--port must be from 0 to 65535, not " + port);
        try {
            return new Server(
                    title,
                    port == null
                            ? ServerSettings.defaults()
                            : ServerSettings.defaults().onPort(port));
        } catch (UncheckedIOException e) {
            throw wrong(String.valueOf(e.getMessage()));
        }
    }

    private void open(String path, DesignService design) {
        Path file = GameClassPath.pathOf(path);
        if (!Files.exists(file)) {
            design.offer(file, () -> open(path, design));
            return;
        }
        TreeSource tree = TreeFiles.at(file);
        if (Files.isRegularFile(file) && (tree.isTree() || looksLikeATree(file)))
            design.open(tree, game.bindingsFor(tree));
        else design.open(game.domainSource(path));
    }

    private static boolean canBeNew(Path file) {
        return file.toString().matches("(?is).*\\.ya?ml")
                && Files.isDirectory(file.toAbsolutePath().resolveSibling("."));
    }

    private static boolean looksLikeATree(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            String text = new String(in.readNBytes(1 << 20), UTF_8);
            return TREE_FIELD.matcher(text).find() && !text.matches("(?s).*\\bfacts\"?\\s*:.*");
        } catch (IOException unreadable) {
            return false;
        }
    }

    private ParameterException wrong(String message) {
        return new ParameterException(spec.commandLine(), message);
    }
}
