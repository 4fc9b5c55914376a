package dev.wits.workbench.live;

import dev.wits.agent.Report;
import dev.wits.workbench.server.HttpException;
import dev.wits.workbench.server.Request;
import dev.wits.workbench.server.Server;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What a page can ask of a runtime. */
final class Routes {
    private record Breakpoint(long number, String at, boolean on) {}

    private record KeyEdit(
            long number, String key, @Nullable String value) {}

    private record Debug(long number, boolean on) {}

    private record Press(String page, String heading, String label, long selected) {}

    private static final int MOST_BREAKPOINTS = 1000;

    private final Session session;
    private final GameThread game;

    /** Explanations take turns, so that together they take one core at most from the game. */
    private final Semaphore explaining = new Semaphore(1, true);

    Routes(Session session) {
        this.session = session;
        game = new GameThread(session.wits);
    }

    void addTo(Server server) {
        // Pausing needs no tick, so it works on a game that has stopped ticking too.
        pace(server, "pause", session.wits::pause);
        pace(server, "resume", session.wits::resume);
        pace(server, "step", session.wits::step);
        server.post("runtime/view", request -> {
            ViewRequest view = request.body(ViewRequest.class).checked();
            viewer(view.client()).view = view;
            return true;
        });
        server.get("runtime/moment", request -> MomentViews.of(pastMoment(request)));
        server.get("runtime/explanation", this::explain);
        command(server, "breakpoint", Breakpoint.class, this::set);
        command(
                server,
                "key",
                KeyEdit.class,
                edit -> recorder(edit.number).write(Request.given(edit.key, "key"), edit.value));
        command(server, "debug", Debug.class, debug -> recorder(debug.number).debug(debug.on));
        command(server, "reset", Object.class, nothing -> session.performance.reset());
        command(
                server,
                "press",
                Press.class,
                press -> session.pages
                        .draw(press.page, session.actorOf(press.selected))
                        .orElseThrow(() -> new HttpException(404, "The game has removed this page."))
                        .press(press.heading, press.label));
    }

    private static void pace(Server server, String name, Runnable change) {
        server.post("runtime/" + name, request -> {
            change.run();
            server.wake();
            return true;
        });
    }

    private <T> void command(Server server, String name, Class<T> type, Consumer<T> command) {
        server.post("runtime/" + name, request -> {
            T body = request.body(type);
            game.run(() -> {
                session.changed();
                command.accept(body);
            });
            return true;
        });
    }

    private void set(Breakpoint breakpoint) {
        if (breakpoint.on) session.record(breakpoint.number);
        var breakpoints = recorder(breakpoint.number).breakpoints;
        String at = Request.given(breakpoint.at, "at");
        if (!breakpoint.on) breakpoints.remove(at);
        else if (breakpoints.size() < MOST_BREAKPOINTS) breakpoints.add(at);
        else throw new HttpException(400, "A character can have " + MOST_BREAKPOINTS + " breakpoints at most.");
    }

    private Viewer viewer(long client) {
        return session.viewers.stream()
                .filter(viewer -> viewer.id() == client)
                .findFirst()
                .orElseThrow(() -> new HttpException(404, "This page's connection has ended."));
    }

    private SubjectRecorder recorder(long number) {
        SubjectRecorder recorder = session.recorders.find(number);
        if (recorder == null) throw new HttpException(404, "#" + number + " is not selected.");
        return recorder;
    }

    private Moment pastMoment(Request request) {
        Timeline.Entry entry = recorder(request.number("number")).timeline.find(request.number("event"));
        if (entry == null) throw new HttpException(410, "This event has been dropped from the timeline.");
        return entry.moment();
    }

    /** Explains a goal of the decision that was made in a tick. Null if that decision is no longer kept. */
    private DecisionViews.@Nullable ExplanationView explain(Request request) throws InterruptedException {
        Report report = recorder(request.number("number")).decisionAt(request.number("tick"));
        if (report == null) return null;
        Report.Search search = report.goal(request.parameter("goal"))
                .search()
                .orElseThrow(() -> new HttpException(404, "There was no search for this goal."));
        explaining.acquire();
        try {
            return DecisionViews.explain(report, search);
        } finally {
            explaining.release();
        }
    }
}
