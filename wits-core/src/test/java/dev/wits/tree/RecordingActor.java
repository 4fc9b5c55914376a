package dev.wits.tree;

import dev.wits.Wits;
import dev.wits.behaviour.Behaviour;
import dev.wits.behaviour.Ending;
import dev.wits.behaviour.Run;
import dev.wits.behaviour.Status;
import dev.wits.behaviour.Ticket;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** An actor that writes down what its tasks do. */
final class RecordingActor {
    private final List<String> history = new ArrayList<>();
    Ticket ticket;

    /** Returns a runtime whose ticks throw whatever game code has thrown. */
    static Wits strictRuntime() {
        return Wits.builder()
                .onError((where, thrown) -> {
                    throw new AssertionError(where, thrown);
                })
                .build();
    }

    /** Returns a task that waits until its ticket, which it leaves with the actor, is completed. */
    static Node<RecordingActor> task(String name) {
        return task(name, run -> {
            run.actor().ticket = run.ticket();
            return Status.WAITING;
        });
    }

    static Node<RecordingActor> task(String name, Behaviour<RecordingActor> body) {
        return Nodes.action(name, new Behaviour<RecordingActor>() {
            @Override
            public Status start(Run<RecordingActor> run) {
                run.actor().note("start " + name);
                return body.start(run);
            }

            @Override
            public Status perform(Run<RecordingActor> run, double deltaSeconds) {
                return body.perform(run, deltaSeconds);
            }

            @Override
            public void stop(Run<RecordingActor> run, Ending ending) {
                run.actor().note(ending.name().toLowerCase(Locale.ROOT) + " " + name);
                body.stop(run, ending);
            }
        });
    }

    static Behaviour<RecordingActor> onStop(Runnable action) {
        return new Behaviour<>() {
            @Override
            public Status start(Run<RecordingActor> run) {
                return Status.WAITING;
            }

            @Override
            public void stop(Run<RecordingActor> run, Ending ending) {
                action.run();
            }
        };
    }

    void note(String line) {
        history.add(line);
    }

    /** Returns what has happened since the last call. */
    List<String> takeHistory() {
        List<String> taken = List.copyOf(history);
        history.clear();
        return taken;
    }
}
