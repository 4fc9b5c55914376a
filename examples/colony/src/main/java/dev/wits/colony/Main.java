package dev.wits.colony;

import dev.wits.workbench.Workbench;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The {@code wits colony} command. */
@Command(name = "wits colony", description = "Plays a day in a colony of thirty, and prints a summary.")
public final class Main implements Callable<Integer> {
    @Option(names = "--seed", paramLabel = "N", description = "Chooses the map and the recipes. The default is 1.")
    long seed = 1;

    @Option(names = "--watch", description = "Plays in real time with the workbench, until Ctrl+C.")
    boolean watch;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Shows this help.")
    boolean help;

    private Main() {}

    /** Runs the command, and exits with 0, with 1 if a colonist stalled, or with 2 for a wrong call. */
    public static void main(String[] arguments) {
        System.exit(new CommandLine(new Main()).execute(arguments));
    }

    @Override
    public Integer call() throws InterruptedException {
        World world = new World(seed);
        try (Colony colony = new Colony(world, ColonistBrain.of(world))) {
            if (watch) watch(colony);
            colony.playDay();
            colony.tally.stalls.forEach(System.out::println);
            System.out.print(colony.tally.summary());
            return colony.tally.stalls.isEmpty() ? 0 : 1;
        }
    }

    private static void watch(Colony colony) throws InterruptedException {
        Workbench.builder().title("Colony").attach(colony.wits).map(map -> ColonyMap.paint(colony, map));
        while (true) {
            colony.tick();
            Thread.sleep((long) (1000 * Colony.TICK_SECONDS));
        }
    }
}
