package dev.wits.files;

import dev.wits.blackboard.Key;
import dev.wits.blackboard.Write;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What a file's {@code dry_run} says. Its events are in the order in which they apply. */
record DryRunScenario(
        Position position,
        double tickSeconds,
        long untilNanos,
        long seed,
        Map<Key<?>, Object> board,
        Map<String, Boolean> checks,
        Map<String, Double> scores,
        Map<String, List<Script>> actions,
        Map<String, List<Script>> services,
        List<Event> events) {

    /** One run of an action or a service. Infinite seconds are for ever. */
    record Script(double takesSeconds, boolean succeeds, List<Write> effects, List<Write> onAbort) {
        static final Script EMPTY = new Script(Double.POSITIVE_INFINITY, true, List.of(), List.of());
    }

    record Event(
            long atNanos,
            List<Write> effects,
            Map<String, Boolean> checks,
            Map<String, Double> scores,
            Optional<String> signal) {}
}
