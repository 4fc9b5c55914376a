package dev.wits.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Each {@code types.ts} of the page is generated from the records that routes and topics send. */
class PageTypesTest {
    private static final String UPDATE =
            "mvn -pl wits-workbench -am test -Dtest=PageTypesTest -Dsurefire.failIfNoSpecifiedTests=false -Dwits.writeTypes";

    @Test
    void theLiveTypesMatchTheRecords() throws Exception {
        check(
                "live",
                "DecisionViews$ExplanationView",
                "GamePages$TabView",
                "MapDrawing$GameMapView",
                "PageDrawing$GamePageView",
                "Performance$PerformanceView",
                "Session$ClockView",
                "Session$PaceView",
                "Session$PickedView",
                "Session$LastErrorView",
                "SubjectList$RowView",
                "SubjectRecorder$BreakpointView",
                "Viewer$SelectionView",
                "Viewer$TimelineView");
    }

    @Test
    void theDesignTypesMatchTheRecords() throws Exception {
        check("design", "DomainView", "OpenDocument$DocumentSummary", "Preview$Answer", "TreeDocument$TreeFileView");
    }

    /** The records are named by text because they are private to their packages. */
    private static void check(String folder, String... records) throws Exception {
        List<Class<?>> roots = new ArrayList<>();
        for (String name : records) roots.add(Class.forName("dev.wits.workbench." + folder + "." + name));
        String expected = TypeScriptWriter.write(roots, folder);
        Path file = Path.of(System.getProperty("wits.root"), "wits-workbench/web/src", folder, "types.ts");
        if (Boolean.getBoolean("wits.writeTypes")) Files.writeString(file, expected);
        assertThat(file).as("%s is stale; run %s", file, UPDATE).hasContent(expected);
    }
}
