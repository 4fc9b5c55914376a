package dev.wits.time;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.sun.management.ThreadMXBean;
import dev.wits.Wits;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TimersTest {
    private final List<Object> fired = new ArrayList<>();
    private final Wits wits = Wits.builder()
            .onError((where, thrown) -> fired.add(thrown.getMessage()))
            .build();
    private final Timers timers = wits.timers();

    @Test
    void thirtyTicksOfAThirtiethMakeASecond() {
        timers.after(1, () -> fired.add(wits.clock().ticks()));
        for (int tick = 0; tick < 30; tick++) wits.tick(1.0 / 30);
        assertThat(wits.clock().nanos()).isEqualTo(1_000_000_000);
        assertThat(fired).containsExactly(30L);
    }

    /** A year of frames is a billion ticks, so the first 364 days pass in longer ones that are no whole nanosecond. */
    @Test
    void timersAreExactAfterAYear() {
        long day = 86_400;
        long second = 1_000_000_000;
        List<Long> hours = new ArrayList<>();
        long beat = timers.every(0.1, () -> {});
        timers.every(3600, () -> hours.add(wits.clock().nanos()));
        timers.after(365 * day + 1e-3, () -> fired.add("a year and a millisecond"));
        for (long tick = 0; tick < 364 * day * 3 / 100; tick++) wits.tick(100.0 / 3);
        // A double is a little off a third, which no clock can know. That comes to 2 ns in a year.
        assertThat(wits.clock().nanos()).isCloseTo(364 * day * second, within(3L));
        wits.tick((364 * day * second + second - wits.clock().nanos()) / 1e9);
        for (long tick = 30; tick < day * 30; tick++) wits.tick(1.0 / 30);

        assertThat(wits.clock().nanos()).isEqualTo(365 * day * second);
        assertThat(hours).hasSize(365 * 24).endsWith(365 * day * second);
        assertThat(timers.secondsLeft(beat)).isEqualTo(0.1);
        assertThat(fired).isEmpty();

        long now = wits.clock().ticks();
        timers.after(1, () -> fired.add(wits.clock().ticks() - now));
        for (int tick = 0; tick < 30; tick++) wits.tick(1.0 / 30);
        assertThat(fired).containsExactly("a year and a millisecond", 30L);
    }

    @Test
    void aTimerNeverFiresInTheTickThatSetIt() {
        timers.after(1, () -> timers.after(0, () -> fired.add("inner")));
        timers.after(1, () -> fired.add("outer"));
        wits.tick(1);
        assertThat(fired).containsExactly("outer");
        wits.tick(0);
        assertThat(fired).containsExactly("outer", "inner");
    }

    @Test
    void aRepeatingTimerKeepsItsPhaseAndSkipsMissedBeats() {
        long timer = timers.every(2, () -> fired.add(wits.clock().seconds()));
        wits.tick(7);
        assertThat(timers.secondsLeft(timer)).isEqualTo(1);
        wits.tick(1);
        assertThat(fired).containsExactly(7.0, 8.0);
    }

    @Test
    void aStaleHandleIsHarmlessAfterItsSlotIsReused() {
        long stale = timers.after(1, () -> {});
        timers.cancel(stale);
        timers.after(1, () -> fired.add("new"));
        assertThat(List.of(timers.cancel(stale), timers.pause(stale), timers.cancel(Timers.NONE), timers.cancel(-1)))
                .containsOnly(false);
        wits.tick(1);
        assertThat(fired).containsExactly("new");
    }

    @Test
    void aCallbackMayCancelItselfOrThrow() {
        long[] self = new long[1];
        self[0] = timers.every(1, () -> {
            timers.cancel(self[0]);
            throw new IllegalStateException("thrown");
        });
        timers.after(1, () -> fired.add("next"));
        wits.tick(1);
        wits.tick(1);
        assertThat(fired).containsExactly("thrown", "next");
    }

    private static final class Plain {
        long handle;
        long due;
        long period;
        boolean paused;
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, 0.003, 1e-9})
    void theQueueAgreesWithAPlainList(double unitSeconds) {
        Random random = new Random(1);
        List<Plain> plain = new ArrayList<>();
        long now = 0;
        for (int step = 0; step < 30_000; step++) {
            int choice = plain.isEmpty() ? 0 : random.nextInt(12);
            if (choice < 5) {
                Plain timer = new Plain();
                int units = random.nextInt(random.nextBoolean() ? 5 : 2_000);
                double seconds = units * unitSeconds;
                timer.due = now + units;
                timer.period = choice == 4 ? units : -1;
                Runnable callback = () -> fired.add(timer);
                timer.handle = choice == 4 ? timers.every(seconds, callback) : timers.after(seconds, callback);
                plain.add(timer);
            } else if (choice < 7) {
                assertThat(timers.cancel(plain.remove(random.nextInt(plain.size())).handle))
                        .isTrue();
            } else if (choice < 9) {
                Plain timer = plain.remove(random.nextInt(plain.size()));
                assertThat(timer.paused ? timers.resume(timer.handle) : timers.pause(timer.handle))
                        .isTrue();
                timer.due += timer.paused ? now : -now;
                timer.paused = !timer.paused;
                plain.add(timer);
            } else {
                int delta = random.nextInt(random.nextInt(50) == 0 ? 3_000 : 4);
                now += delta;
                fired.clear();
                wits.tick(delta * unitSeconds);
                assertThat(fired).isEqualTo(fire(plain, now));
                assertThat(timers.count()).isEqualTo(plain.size());
            }
        }
    }

    private static List<Plain> fire(List<Plain> plain, long now) {
        List<Plain> due = plain.stream()
                .filter(timer -> !timer.paused && timer.due <= now)
                .sorted(Comparator.comparingLong(timer -> timer.due))
                .toList();
        for (Plain timer : due) {
            plain.remove(timer);
            if (timer.period == 0) timer.due = now;
            while (timer.period > 0 && timer.due <= now) timer.due += timer.period;
            if (timer.period >= 0) plain.add(timer);
        }
        return due;
    }

    @Test
    void timersThatAreCancelledLongBeforeTheyAreDueLeaveNothingBehind() {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        Runnable never = () -> fired.add("cancelled");
        timers.after(1_000, () -> fired.add("first"));
        timers.after(1_000, () -> fired.add("second"));
        long before = threads.getCurrentThreadAllocatedBytes();
        for (int i = 0; i < 1_000_000; i++) timers.cancel(timers.after(1_000, never));
        assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(1_000_000);
        wits.tick(1_000);
        assertThat(fired).containsExactly("first", "second");
    }
}
