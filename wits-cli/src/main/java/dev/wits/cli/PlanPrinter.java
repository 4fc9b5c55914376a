package dev.wits.cli;

import dev.wits.cli.Line.Style;
import dev.wits.cli.Table.Column;
import dev.wits.domain.Action;
import dev.wits.domain.Condition;
import dev.wits.domain.Effect;
import dev.wits.domain.Fact;
import dev.wits.domain.Flag;
import dev.wits.domain.Goal;
import dev.wits.domain.WorldState;
import dev.wits.planner.Outcome;
import dev.wits.planner.PlanRequest;
import dev.wits.planner.PlanResult;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Tells a person what was decided, and why. */
final class PlanPrinter {
    private final Terminal terminal;
    private final Decision decision;

    PlanPrinter(Terminal terminal, Decision decision) {
        this.terminal = terminal;
        this.decision = decision;
    }

    void print(Reasons reasons) {
        Optional<PlanResult> result = decision.result();
        if (result.isPresent()) printResult(result.get(), reasons);
        else if (decision.start().domain().goals().isEmpty()) terminal.print("Nothing to do: the domain has no goals.");
        else terminal.print("Nothing to do: no goal is valid, unmet and of a priority above 0.");
        printPassedOver();
    }

    private void printResult(PlanResult result, Reasons reasons) {
        Goal goal = result.goal();
        Line headline = new Line().add(Style.STRONG, goal.name());
        if (decision.start().domain().goals().size() > 1 && !decision.goalWasNamed()) {
            headline.add(" (priority " + Words.number(goal.priorityIn(decision.start())) + ")");
        }
        terminal.print(verdict(headline.add(": "), result));
        if (result.stepCount() > 0) printSteps(result);
        if (result.outcome() == Outcome.FEASIBLE || result.outcome() == Outcome.LIMIT) printLimit(result);
        new ReasonsPrinter(terminal).print(reasons, result);
        List<Condition> missing = decision.missingFor(goal);
        if (!missing.isEmpty())
            terminal.paragraph("An agent would not choose this goal now: it needs " + Words.list(missing) + ".");
    }

    private static Line verdict(Line line, PlanResult result) {
        if (result.outcome() == Outcome.UNREACHABLE) return line.add(Style.BAD, "no plan exists");
        if (result.outcome() == Outcome.LIMIT) return line.add(Style.WARNING, "no plan found, but there may be one");
        if (result.stepCount() == 0) return line.add(Style.GOOD, "already met");
        line.add(Words.count(result.stepCount(), "step") + ", cost " + Words.number(result.cost()) + ", ");
        return result.outcome() == Outcome.OPTIMAL
                ? line.add(Style.GOOD, "the cheapest plan")
                : line.add(Style.WARNING, "perhaps not the cheapest plan");
    }

    private void printSteps(PlanResult result) {
        Table table = new Table(
                        Column.right(Style.FAINT),
                        Column.left(Style.STRONG),
                        Column.right(Style.PLAIN),
                        Column.left(Style.PLAIN))
                .heading("", "Step", "Cost", "Changes");
        WorldState state = decision.start().copy();
        for (ActionRun run : ActionRun.allOf(result.steps())) {
            double cost = IntStream.range(run.start(), run.end())
                    .mapToDouble(result::stepCost)
                    .sum();
            table.row(run.numbers(), run.toString(), Words.number(cost), take(run, state));
        }
        table.printTo(terminal);
        List<Action> priced = result.steps().stream()
                .filter(Action::isCostFromGame)
                .distinct()
                .toList();
        if (!priced.isEmpty())
            terminal.paragraph("A running game supplies its own cost for " + Words.list(priced) + ".");
    }

    /** Applies the steps, and returns the changes that they really make, all told. */
    private static String take(ActionRun run, WorldState state) {
        List<String> changes = new ArrayList<>();
        for (Effect effect : run.action().effects()) {
            Fact fact = effect.fact();
            int before = state.code(fact);
            // An action has one effect on a fact, and that reads no other fact, so each can be repeated on its own.
            for (int i = 0; i < run.count(); i++) state.apply(effect);
            int after = state.code(fact);
            if (before == after) continue;
            changes.add(
                    fact instanceof Flag
                            ? effect.toString()
                            : fact + " " + fact.describe(before) + " → " + fact.describe(after));
        }
        return changes.isEmpty() ? "nothing" : Words.list(changes);
    }

    private void printLimit(PlanResult result) {
        String stopped = "The search stopped after " + Words.count(result.expanded(), "state");
        String further = "--max-nodes " + decision.maxNodes() * 100L;
        boolean heapIsFull = decision.maxNodes() > PlanRequest.DEFAULT_MAX_NODES
                && result.limit().equals(Optional.of(PlanResult.Limit.MEMORY));
        terminal.paragraph(
                heapIsFull
                        ? stopped + ", out of memory. Give it more, as in JAVA_OPTS=-Xmx8g, with " + further + "."
                        : stopped + ". Let it go further with " + further + ".");
    }

    private void printPassedOver() {
        List<Decision.PassedOver> goals = decision.passedOver();
        if (goals.isEmpty()) return;
        Table table = new Table(Column.left(Style.STRONG), Column.right(Style.PLAIN), Column.left(Style.PLAIN))
                .heading("Passed over", "Priority", "Why");
        for (Decision.PassedOver each : goals) table.row(each.goal().name(), Words.number(each.priority()), why(each));
        table.printTo(terminal);
    }

    private String why(Decision.PassedOver passed) {
        return switch (passed.reason()) {
            case UNREACHABLE -> "no plan exists; ask why with --goal";
            case LIMIT -> "the search stopped before it found a plan";
            case OUTRANKED ->
                whyOutranked(passed, decision.result().orElseThrow().goal());
            case MET -> "already met";
            case NOT_VALID -> "valid only when " + Words.list(decision.missingFor(passed.goal()));
            case NO_PRIORITY -> "its priority is not above 0";
        };
    }

    private String whyOutranked(Decision.PassedOver passed, Goal winner) {
        boolean tied = passed.priority() == winner.priorityIn(decision.start());
        return winner + (tied ? " is as urgent, and comes first by name" : " is more urgent");
    }
}
