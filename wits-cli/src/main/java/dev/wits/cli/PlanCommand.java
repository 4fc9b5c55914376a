package dev.wits.cli;

import dev.wits.domain.Domain;
import dev.wits.domain.Effect;
import dev.wits.domain.Goal;
import dev.wits.domain.WorldState;
import dev.wits.files.Clauses;
import dev.wits.files.LoadException;
import dev.wits.files.LoadedDomain;
import dev.wits.files.Problem;
import dev.wits.planner.PlanRequest;
import dev.wits.planner.PlanResult;
import dev.wits.planner.Planner;
import dev.wits.planner.Search;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "plan",
        description = "Finds the cheapest plan in a domain, or says why there is none.",
        sortOptions = false,
        footer = "%nExits with 2 on errors, 1 if a goal is left without a plan, else 0.")
final class PlanCommand implements Callable<Integer> {
    private static final Pattern SEVERAL = Pattern.compile(",(?![0-9])|;|&&| and ");

    private final Terminal terminal;

    @Parameters(arity = "1..*", paramLabel = "PATH", description = "A domain's YAML file or folder.")
    List<String> paths = new ArrayList<>();

    @Option(
            names = "--goal",
            paramLabel = "NAME",
            description = "Plans for this goal, not the one an agent would choose.")
    @Nullable
    String goalName;

    @Option(
            names = "--set",
            paramLabel = "EFFECT",
            description = "Changes the start, as in --set has_axe --set 'wood = 2'.")
    List<String> changes = new ArrayList<>();

    @Option(
            names = "--max-nodes",
            paramLabel = "N",
            description = "Expands at most N states for a goal. Default: " + PlanRequest.DEFAULT_MAX_NODES + ".")
    long maxNodes = PlanRequest.DEFAULT_MAX_NODES;

    @Option(names = "--alternatives", paramLabel = "N", description = "Shows why this plan: the N next cheapest.")
    int alternatives;

    @Option(names = "--json", description = "Prints one line of JSON for each path.")
    boolean json;

    @Mixin
    GameClassPath game = new GameClassPath();

    PlanCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        if (maxNodes < 1) throw new CommandException("--max-nodes must be 1 or more, not " + maxNodes);
        if (alternatives < 0) throw new CommandException("--alternatives must be 0 or more, not " + alternatives);
        int status = Status.OK;
        for (int i = 0; i < paths.size(); i++) {
            if (!json && paths.size() > 1) {
                if (i > 0) terminal.print("");
                terminal.print(new Line().add(Line.Style.STRONG, "== " + paths.get(i)));
            }
            status = Math.max(status, plan(paths.get(i)));
        }
        return status;
    }

    private int plan(String path) {
        Planner planner;
        Decision decision;
        try {
            LoadedDomain loaded = game.loadDomain(path);
            planner = new Planner(loaded.domain());
            decision = decide(loaded, planner);
        } catch (LoadException e) {
            if (json) terminal.print(PlanJson.failure(path, e.problems()).toString());
            else e.problems().forEach(problem -> terminal.warn(problem.toString()));
            return Status.ERROR;
        }
        Reasons reasons = Reasons.behind(decision, planner, alternatives);
        if (json) terminal.print(PlanJson.of(path, decision, reasons).toString());
        else new PlanPrinter(terminal, decision).print(reasons);
        return decision.result().map(PlanResult::hasPlan).orElse(true) ? Status.OK : Status.NO_PLAN_OR_WARNING;
    }

    private Decision decide(LoadedDomain loaded, Planner planner) {
        Domain domain = loaded.domain();
        List<Problem> problems = new ArrayList<>();
        WorldState start = domain.start();
        for (String change : changes) {
            try {
                apply(Clauses.effect(change, domain), start);
            } catch (IllegalArgumentException e) {
                String cause = SEVERAL.matcher(change).find()
                        ? "'" + change + "' is not one effect; give each its own --set"
                        : e.getMessage();
                problems.add(new Problem(loaded.start(), "in --set: " + cause));
            }
        }
        List<Goal> goals = List.of();
        try {
            goals = goalName == null ? domain.goalsToTry(start) : List.of(domain.goal(goalName));
        } catch (IllegalArgumentException e) {
            problems.add(new Problem(loaded.start(), "in --goal: " + e.getMessage()));
        }
        if (!problems.isEmpty()) throw new LoadException(problems);
        return new Decision(start, goalName != null, nodeLimit(), tryInTurn(planner, start, goals));
    }

    private int nodeLimit() {
        return (int) Math.min(maxNodes, Integer.MAX_VALUE);
    }

    private static void apply(Effect effect, WorldState start) {
        if (!effect.fits(start.code(effect.fact()))) {
            throw new IllegalArgumentException(
                    "'" + effect + "' takes '" + effect.fact() + "' out of its range, which is "
                            + effect.fact().min() + " to " + effect.fact().max());
        }
        start.apply(effect);
    }

    private List<PlanResult> tryInTurn(Planner planner, WorldState start, List<Goal> goals) {
        List<PlanResult> attempts = new ArrayList<>();
        Search search = planner.newSearch();
        try (Progress progress = new Progress(terminal, System::nanoTime)) {
            for (Goal goal : goals) {
                PlanRequest request = new PlanRequest(start, goal).maxNodes(nodeLimit());
                PlanResult result = progress.follow(search, request);
                attempts.add(result);
                if (result.hasPlan()) break;
            }
        }
        return attempts;
    }
}
