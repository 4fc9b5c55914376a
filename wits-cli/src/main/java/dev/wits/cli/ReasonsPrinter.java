package dev.wits.cli;

import dev.wits.cli.Line.Style;
import dev.wits.cli.Table.Column;
import dev.wits.domain.Effect;
import dev.wits.planner.PlanResult;
import dev.wits.planner.explain.Alternative;
import dev.wits.planner.explain.Alternatives;
import dev.wits.planner.explain.Blocker;
import dev.wits.planner.explain.NoPlan;
import dev.wits.planner.explain.Remedy;
import java.util.stream.Collectors;

/** Tells a person which plans came next, or what blocks a goal and what would open a plan. */
final class ReasonsPrinter {
    private final Terminal terminal;

    ReasonsPrinter(Terminal terminal) {
        this.terminal = terminal;
    }

    void print(Reasons reasons, PlanResult result) {
        reasons.alternatives().ifPresent(alternatives -> printAlternatives(alternatives, result));
        reasons.noPlan().ifPresent(this::printNoPlan);
    }

    private void printAlternatives(Alternatives alternatives, PlanResult chosen) {
        if (!alternatives.list().isEmpty()) {
            Table table = new Table(Column.right(Style.PLAIN), Column.right(Style.FAINT), Column.left(Style.PLAIN))
                    .heading("Cost", "", "The next best plans");
            for (Alternative each : alternatives.list()) {
                table.row(Words.number(each.cost()), Words.difference(each.cost(), chosen.cost()), each.difference());
            }
            table.printTo(terminal);
        }
        if (alternatives.cutShort())
            terminal.paragraph("The search for other plans was cut short, so some may be missing.");
        else if (alternatives.list().isEmpty()) terminal.paragraph("There is no other way to meet this goal.");
    }

    private void printNoPlan(NoPlan noPlan) {
        if (!noPlan.blockers().isEmpty()) terminal.print("");
        for (Blocker blocker : noPlan.blockers()) {
            for (String line : blocker.lines()) terminal.print("  " + line);
        }
        if (!noPlan.remedies().isEmpty()) {
            Table table = new Table(Column.left(Style.GOOD), Column.right(Style.PLAIN), Column.left(Style.PLAIN))
                    .heading("What would open a plan", "Cost", "Steps");
            for (Remedy remedy : noPlan.remedies()) {
                table.row(
                        remedy.facts().stream().map(ReasonsPrinter::option).collect(Collectors.joining(" ")),
                        Words.number(remedy.plan().cost()),
                        Words.list(ActionRun.allOf(remedy.plan().steps())));
            }
            table.printTo(terminal);
        }
        if (noPlan.cutShort())
            terminal.paragraph("This explanation was cut short: there may be more causes, or smaller changes.");
    }

    /** Spells a change for pasting into a shell. Names have no character that a shell reads, so only spaces matter. */
    private static String option(Effect change) {
        String clause = change.toString();
        return "--set " + (clause.contains(" ") ? "'" + clause + "'" : clause);
    }
}
