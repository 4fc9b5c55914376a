package dev.wits.cli;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The {@code wits} command. */
@Command(
        name = "wits",
        description = "Makes game characters decide what to do, and tells you why.",
        synopsisSubcommandLabel = "COMMAND",
        footer = {
            "  edit   Opens domains and trees in the browser, to try and change them.",
            "%nIn a checkout, ./wits also has:",
            "  run    Runs a one-file Java program against the library.",
            "  demo   Plays the survival game.",
            "  colony Plays a day in a colony of thirty.",
            "  bench  Measures Wits beside its peers."
        })
public final class Main {
    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Shows this help.")
    boolean help;

    private Main() {}

    /** Runs one command and exits with its status. */
    public static void main(String[] arguments) {
        mainWith(List.of(), arguments);
    }

    /** Does as {@link #main} with more picocli commands, whose modules the other commands must not need. */
    public static void mainWith(List<?> moreCommands, String... arguments) {
        Terminal terminal = Terminal.ofThisProcess();
        // What a game's extension prints must not land among the results.
        System.setOut(System.err);
        System.exit(run(terminal, moreCommands, arguments));
    }

    static int run(Terminal terminal, String... arguments) {
        return run(terminal, List.of(), arguments);
    }

    private static int run(Terminal terminal, List<?> moreCommands, String... arguments) {
        CommandLine commands = new CommandLine(new Main());
        moreCommands.forEach(commands::addSubcommand);
        commands.addSubcommand(new PlanCommand(terminal))
                .addSubcommand(new TraceCommand(terminal))
                .addSubcommand(new CheckCommand(terminal))
                .setExpandAtFiles(false)
                .setUsageHelpWidth(100)
                .setOut(terminal.out())
                .setErr(terminal.err())
                .setColorScheme(CommandLine.Help.defaultColorScheme(terminal.hasColour() ? Ansi.ON : Ansi.OFF))
                .setParameterExceptionHandler((e, given) -> wrongCall(terminal, e))
                .setExecutionExceptionHandler((e, command, parsed) -> failed(terminal, e));
        try {
            if (arguments.length == 0) {
                commands.usage(terminal.err());
                return Status.ERROR;
            }
            int status = commands.execute(withHelpAsOption(arguments));
            return terminal.out().checkError() ? Status.ERROR : status;
        } catch (Error e) {
            return failed(terminal, e);
        } finally {
            terminal.err().flush();
        }
    }

    /** Reads {@code help plan} as {@code plan --help}. */
    private static String[] withHelpAsOption(String[] arguments) {
        if (!arguments[0].equals("help")) return arguments;
        return Stream.concat(Stream.of(arguments).skip(1), Stream.of("--help")).toArray(String[]::new);
    }

    private static int wrongCall(Terminal terminal, ParameterException e) {
        terminal.warn("wits: "
                + String.valueOf(e.getMessage())
                        .replaceFirst(
                                "is not (a long|an int)$", "is not a whole number in range, written in plain digits"));
        StringWriter suggestions = new StringWriter();
        UnmatchedArgumentException.printSuggestions(e, new PrintWriter(suggestions));
        suggestions.toString().lines().forEach(terminal::warn);
        terminal.warn("See '" + e.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
        return Status.ERROR;
    }

    private static int failed(Terminal terminal, Throwable failure) {
        if (failure instanceof OutOfMemoryError) {
            terminal.warn("wits: out of memory; give Java more, as in JAVA_OPTS=-Xmx4g");
        } else {
            terminal.warn("wits: " + (failure instanceof CommandException ? failure.getMessage() : failure));
        }
        return Status.ERROR;
    }
}
