package dev.wits.cli;

import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import dev.wits.cli.Line.Style;
import dev.wits.files.DryRun;
import dev.wits.files.LoadException;
import dev.wits.files.Problem;
import dev.wits.files.TreeFiles;
import dev.wits.files.tree.TreeSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "trace",
        description = "Runs a tree file's dry_run, with scripts in place of game code, and prints what happens.",
        footer = "%nExits with 2 if a file has errors, else 0.")
final class TraceCommand implements Callable<Integer> {
    private static final Set<String> ONLY_IN_TIMELINE = Set.of("key", "refused", "error");

    private final Terminal terminal;

    @Parameters(arity = "1..*", paramLabel = "FILE", description = "A tree's YAML file.")
    List<String> paths = new ArrayList<>();

    @Option(names = "--json", description = "Prints one line of JSON for each file.")
    boolean json;

    @Mixin
    GameClassPath game = new GameClassPath();

    TraceCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        int status = Status.OK;
        for (String path : paths) {
            try {
                TreeSource source = TreeFiles.at(GameClassPath.pathOf(path));
                List<DryRun.Event> events =
                        DryRun.of(source, game.bindingsFor(source)).trace();
                if (json) printJson(path, events);
                else printTimeline(path, events);
            } catch (LoadException e) {
                printErrors(path, e.problems());
                status = Status.ERROR;
            }
        }
        return status;
    }

    private void printErrors(String path, List<Problem> errors) {
        if (!json) {
            errors.forEach(error -> terminal.warn(error.toString()));
            return;
        }
        JsonObject line = Json.forPath(path);
        line.add("errors", Json.problems(errors));
        terminal.print(line.toString());
    }

    /** Joins the events' texts, as half a million of them do not fit a small heap as JSON objects. */
    private void printJson(String path, List<DryRun.Event> events) {
        StringBuilder line = new StringBuilder("{\"path\":" + new JsonPrimitive(path) + ",\"trace\":[");
        String comma = "";
        for (DryRun.Event event : events) {
            if (event.event().equals("error")) terminal.warn(path + ": " + event.name() + ": " + event.detail());
            if (ONLY_IN_TIMELINE.contains(event.event())) continue;
            JsonObject each = new JsonObject();
            each.addProperty("tick", event.tick());
            each.addProperty("event", event.event());
            each.addProperty("name", event.name());
            line.append(comma).append(each);
            comma = ",";
        }
        terminal.print(line.append("]}").toString());
    }

    private void printTimeline(String path, List<DryRun.Event> events) {
        if (paths.size() > 1) terminal.print(new Line().add(Style.STRONG, path));
        terminal.print(new Line().add(Style.FAINT, columns("Tick", "Seconds") + "Event"));
        int lastTick = -1;
        for (DryRun.Event event : events) {
            String when = event.tick() == lastTick
                    ? columns("", "")
                    : columns(String.valueOf(event.tick()), Words.number(event.seconds()));
            lastTick = event.tick();
            Line line = new Line()
                    .add(when)
                    .add(styleOf(event), String.format(Locale.ROOT, "%-9s", event.event()))
                    .add(event.name());
            terminal.print(event.detail().isEmpty() ? line : line.add(Style.FAINT, "  (" + event.detail() + ")"));
        }
    }

    private static String columns(String tick, String seconds) {
        return String.format(Locale.ROOT, "%6s  %8s  ", tick, seconds);
    }

    private static Style styleOf(DryRun.Event event) {
        return switch (event.event()) {
            case "start" -> Style.STRONG;
            case "success" -> Style.GOOD;
            case "aborted" -> Style.WARNING;
            case "failure", "error" -> Style.BAD;
            default -> Style.FAINT;
        };
    }
}
