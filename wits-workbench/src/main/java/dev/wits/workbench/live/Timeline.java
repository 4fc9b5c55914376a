package dev.wits.workbench.live;

import dev.wits.time.Clock;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.NavigableMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One character's latest events, each with how things stood when its tick ended. The game thread writes; any reads. */
final class Timeline {
    static final int MOST_EVENTS = 2000;

    /** Counted in facts, keys and nodes, so that a huge tree or domain has a shorter past instead of more memory. */
    private static final int MOST_WEIGHT = 400_000;

    enum EventKind {
        FACT,
        KEY,
        REQUEST,
        DECISION,
        STARTED,
        SUCCEEDED,
        FAILED,
        ABORTED,
        NOTE
    }

    enum Lane {
        GOAL,
        STEP,
        TASK
    }

    /**
     * @param id counts from 1 with no gaps, so the first that is kept tells how many were dropped
     * @param lane where {@code name} begins or ends a stretch, if it does
     * @param detail a change of value, or a cause
     */
    record TimelineEventView(
            long id,
            long tick,
            double seconds,
            EventKind kind,
            @Nullable Lane lane,
            String name,
            String detail) {}

    record Entry(TimelineEventView event, Moment moment) {}

    private record PendingEvent(EventKind kind, @Nullable Lane lane, String name, String detail) {}

    private final Clock clock;
    private final NavigableMap<Long, Entry> entries = new ConcurrentSkipListMap<>();
    private final Deque<PendingEvent> ofThisTick = new ArrayDeque<>();
    private long lastId;
    private long weight;

    /** A loop whose task ends at once does the same in every tick, which would soon push all else out. */
    private List<PendingEvent> pattern = List.of();

    private long patternTick;
    private long repeats;

    Timeline(Clock clock) {
        this.clock = clock;
    }

    void add(EventKind kind, @Nullable Lane lane, String name, String detail) {
        if (ofThisTick.size() == MOST_EVENTS) {
            ofThisTick.remove();
            lastId++;
        }
        ofThisTick.add(new PendingEvent(kind, lane, name, detail));
    }

    /** Returns whether there are new events, or a run of repeating ticks has ended. */
    boolean hasUpdate() {
        return !ofThisTick.isEmpty() || (repeats > 0 && clock.ticks() > patternTick + repeats);
    }

    /** Publishes the events since the last call. Ticks that only repeat the one before become one note, when they end. */
    void endTick(Supplier<Moment> capture) {
        long sinceRepeat = clock.ticks() - (patternTick + repeats);
        List<PendingEvent> happenings = List.copyOf(ofThisTick);
        ofThisTick.clear();
        if (sinceRepeat == 1 && happenings.equals(pattern)) {
            repeats++;
            return;
        }
        Moment moment = capture.get();
        if (repeats > 0) {
            String ticks = repeats == 1 ? "the next tick" : "each of the next " + repeats + " ticks";
            publish(
                    new PendingEvent(EventKind.NOTE, null, "Repeated", "all of tick " + patternTick + ", in " + ticks),
                    moment);
        }
        happenings.forEach(pending -> publish(pending, moment));
        pattern = happenings;
        patternTick = clock.ticks();
        repeats = 0;
    }

    private void publish(PendingEvent it, Moment moment) {
        var event =
                new TimelineEventView(++lastId, clock.ticks(), clock.seconds(), it.kind, it.lane, it.name, it.detail);
        entries.put(lastId, new Entry(event, moment));
        weight += moment.weight();
        while (entries.firstKey() < lastId && (lastId - entries.firstKey() >= MOST_EVENTS || weight > MOST_WEIGHT)) {
            weight -= entries.pollFirstEntry().getValue().moment.weight();
        }
    }

    long dropped() {
        Long first = entries.ceilingKey(0L);
        return first == null ? 0 : first - 1;
    }

    /** For the game thread. */
    long lastId() {
        return lastId;
    }

    List<TimelineEventView> between(long after, long until) {
        return entries.subMap(after, false, until, true).values().stream()
                .map(Entry::event)
                .toList();
    }

    Stream<Moment> momentsNewestFirst() {
        return entries.descendingMap().values().stream().map(Entry::moment);
    }

    @Nullable
    Entry find(long id) {
        return entries.get(id);
    }
}
