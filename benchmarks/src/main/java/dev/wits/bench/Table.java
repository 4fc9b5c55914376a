package dev.wits.bench;

import dev.wits.bench.harness.Finding;
import dev.wits.bench.harness.Measurement;
import dev.wits.bench.harness.Thresholds;
import dev.wits.bench.harness.Unit;
import dev.wits.bench.harness.Workload;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Results for a person. Columns have fixed widths, so that each row can be printed as soon as it is measured. */
final class Table {
    private Table() {}

    static List<String> heading() {
        Runtime runtime = Runtime.getRuntime();
        String machine = "Java " + Runtime.version() + " on " + System.getProperty("os.name") + " "
                + System.getProperty("os.arch") + ", " + runtime.availableProcessors() + " cores.";
        return List.of(
                machine + " Ratio is the peer's figure over Wits's: more is better.",
                "",
                row("Workload", "Wits", "Peer", "", "Ratio", "Floor", "Target", "Verdict"));
    }

    static List<String> rows(Workload workload, Measurement measurement) {
        List<String> rows = new ArrayList<>();
        Unit unit = measurement.unit();
        Thresholds ratio = workload.thresholds();
        rows.add(row(
                workload.name(),
                unit.format(measurement.wits()),
                unit.format(measurement.peer()),
                workload.peer(),
                Unit.NUMBER.format(measurement.ratio()),
                Unit.NUMBER.format(ratio.floor()),
                Unit.NUMBER.format(ratio.target()),
                ratio.judge(measurement.ratio())));
        for (Finding finding : measurement.findings()) {
            Optional<Thresholds> thresholds = finding.thresholds();
            rows.add(row(
                    "  " + finding.name(),
                    finding.unit().format(finding.value()),
                    "",
                    "",
                    "",
                    thresholds.map(each -> finding.unit().format(each.floor())).orElse(""),
                    thresholds.map(each -> finding.unit().format(each.target())).orElse(""),
                    thresholds
                            .map(each -> each.judge(finding.value()).toString())
                            .orElse("")));
        }
        return rows;
    }

    private static String row(Object... cells) {
        return String.format(Locale.ROOT, "%-24s %8s %8s %-12s %7s %7s %7s  %s", cells)
                .stripTrailing();
    }
}
