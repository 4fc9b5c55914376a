package dev.wits.cli;

import com.google.gson.JsonObject;
import dev.wits.cli.Line.Style;
import dev.wits.files.DomainFiles;
import dev.wits.files.DomainSource;
import dev.wits.files.LoadException;
import dev.wits.files.Problem;
import dev.wits.files.TreeFiles;
import dev.wits.files.tree.TreeSource;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "check",
        description = "Prints the errors and warnings of files, for a game's own CI.",
        footer = "%nExits with 2 on errors, 1 on warnings, else 0.")
final class CheckCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(arity = "1..*", paramLabel = "PATH", description = "A YAML file, or a domain's folder.")
    List<String> paths = new ArrayList<>();

    @Option(names = "--json", description = "Prints one line of JSON for each path.")
    boolean json;

    @Mixin
    GameClassPath game = new GameClassPath();

    CheckCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        int errorCount = 0;
        int warningCount = 0;
        for (String path : paths) {
            List<Problem> errors = List.of();
            List<Problem> warnings = List.of();
            try {
                warnings = warningsOf(path);
            } catch (LoadException e) {
                errors = e.problems();
            }
            print(path, errors, warnings);
            errorCount += errors.size();
            warningCount += warnings.size();
        }
        if (!json) {
            terminal.warn("Checked " + Words.count(paths.size(), "path") + ": " + Words.count(errorCount, "error")
                    + ", " + Words.count(warningCount, "warning") + ".");
        }
        if (errorCount > 0) return Status.ERROR;
        return warningCount > 0 ? Status.NO_PLAN_OR_WARNING : Status.OK;
    }

    /** Loads one path and returns its warnings. Its errors come as a {@link LoadException}. */
    private List<Problem> warningsOf(String path) {
        Path file = GameClassPath.pathOf(path);
        RereadablePipe pipe = RereadablePipe.isAt(file) ? new RereadablePipe() : null;
        TreeSource tree = pipe == null ? TreeFiles.at(file) : TreeFiles.from(pipe, path);
        if (tree.isTree()) return TreeFiles.warnings(tree, game.bindingsFor(tree));
        DomainSource domain = DomainFiles.at(file);
        return DomainWarnings.of(game.loadDomain(path, pipe == null ? domain : domain.openedBy(pipe)), terminal);
    }

    private void print(String path, List<Problem> errors, List<Problem> warnings) {
        if (json) {
            JsonObject line = Json.forPath(path);
            line.add("errors", Json.problems(errors));
            line.add("warnings", Json.problems(warnings));
            terminal.print(line.toString());
            return;
        }
        for (Problem error : errors) terminal.print(placeOf(error).add(error.message()));
        for (Problem warning : warnings) {
            terminal.print(placeOf(warning).add(Style.WARNING, "warning: ").add(warning.message()));
        }
    }

    private static Line placeOf(Problem problem) {
        return new Line().add(Style.STRONG, problem.position() + ": ");
    }
}
