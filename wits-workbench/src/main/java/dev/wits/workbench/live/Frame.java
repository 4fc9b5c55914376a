package dev.wits.workbench.live;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What the game thread has copied for one page.
 *
 * @param topics values that are ready to send
 * @param selection null if nothing is selected, or the runtime has nothing of that number
 */
record Frame(
        long selected, Map<String, Object> topics, @Nullable Selection selection) {
    /** Later events than {@code lastEvent} wait for the next frame, so that all pages show the same tick. */
    record Selection(SubjectRecorder recorder, String name, String type, Moment moment, long lastEvent) {}
}
