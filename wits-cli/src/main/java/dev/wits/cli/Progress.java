package dev.wits.cli;

import dev.wits.planner.PlanRequest;
import dev.wits.planner.PlanResult;
import dev.wits.planner.Search;
import java.util.Locale;
import java.util.function.LongSupplier;

/** Shows long work on the last line of a terminal, and wipes that line when closed. Quick work shows nothing. */
final class Progress implements AutoCloseable {
    private static final long QUIET_NANOS = 500_000_000;
    private static final long REDRAW_NANOS = 100_000_000;

    /** Work for some milliseconds. */
    private static final long SLICE = 100_000;

    private final Terminal terminal;
    private final LongSupplier nanoClock;
    private final long began;
    private long nextDraw = QUIET_NANOS;
    private boolean drawn;

    Progress(Terminal terminal, LongSupplier nanoClock) {
        this.terminal = terminal;
        this.nanoClock = nanoClock;
        this.began = nanoClock.getAsLong();
    }

    /** Runs a search to its end. */
    PlanResult follow(Search search, PlanRequest request) {
        search.start(request);
        while (!search.advance(SLICE)) {
            long elapsed = nanoClock.getAsLong() - began;
            if (elapsed < nextDraw) continue;
            nextDraw = elapsed + REDRAW_NANOS;
            show(String.format(Locale.ROOT, "%.1f s  %s: %s", elapsed / 1e9, request.goal(), stageOf(search, request)));
        }
        return search.result();
    }

    private static String stageOf(Search search, PlanRequest request) {
        if (search.expanded() == 0) return "preparing";
        String limit = request.maxNodes() == Integer.MAX_VALUE
                ? ""
                : " (" + 100L * search.expanded() / request.maxNodes() + "% of the limit)";
        return Words.count(search.expanded(), "state") + limit + ", cost at least " + Words.number(search.lowerBound());
    }

    private void show(String text) {
        // Wrapping is off while it is written: a line that wrapped could not be wiped.
        rewriteLine("\033[?7l" + Terminal.escapeControls(text) + "\033[?7h");
        drawn = true;
    }

    private void rewriteLine(String text) {
        if (!terminal.showsProgress()) return;
        terminal.err().print("\r\033[K" + text);
        terminal.err().flush();
    }

    @Override
    public void close() {
        if (drawn) rewriteLine("");
    }
}
