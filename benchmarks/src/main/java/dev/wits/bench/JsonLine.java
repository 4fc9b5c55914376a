package dev.wits.bench;

import com.google.gson.JsonObject;
import dev.wits.bench.harness.Finding;
import dev.wits.bench.harness.Measurement;
import dev.wits.bench.harness.Thresholds;
import dev.wits.bench.harness.Unit;
import dev.wits.bench.harness.Workload;
import java.util.Locale;

/** One workload's results for a program. Times are in nanoseconds and sizes in bytes. */
final class JsonLine {
    private JsonLine() {}

    static String of(Workload workload, Measurement measurement) {
        JsonObject line = new JsonObject();
        line.addProperty("workload", workload.name());
        line.addProperty("peer", workload.peer());
        line.addProperty("ratio", measurement.ratio());
        addVerdict(line, workload.thresholds(), measurement.ratio());
        line.addProperty("wits_value", measurement.wits());
        line.addProperty("peer_value", measurement.peer());
        line.addProperty("unit", measurement.unit().symbol());
        JsonObject findings = new JsonObject();
        for (Finding finding : measurement.findings()) {
            JsonObject each = new JsonObject();
            each.addProperty("value", Double.isFinite(finding.value()) ? finding.value() : null);
            if (finding.unit() != Unit.NUMBER)
                each.addProperty("unit", finding.unit().symbol());
            finding.thresholds().ifPresent(thresholds -> addVerdict(each, thresholds, finding.value()));
            findings.add(finding.name().replace(' ', '_'), each);
        }
        line.add("findings", findings);
        return line.toString();
    }

    private static void addVerdict(JsonObject object, Thresholds thresholds, double figure) {
        object.addProperty("floor", thresholds.floor());
        object.addProperty("target", thresholds.target());
        object.addProperty("verdict", thresholds.judge(figure).name().toLowerCase(Locale.ROOT));
    }
}
