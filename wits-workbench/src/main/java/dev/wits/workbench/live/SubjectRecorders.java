package dev.wits.workbench.live;

import dev.wits.Wits;
import dev.wits.WitsListener;
import dev.wits.agent.Agent;
import dev.wits.agent.Report;
import dev.wits.agent.StopCause;
import dev.wits.agent.Trigger;
import dev.wits.domain.Action;
import dev.wits.domain.Fact;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/**
 * The recorders of the characters that were selected last, so that looking at another does not wipe a timeline. For the
 * game thread, but for {@link #find}.
 */
final class SubjectRecorders implements WitsListener {
    private static final int KEPT = 6;

    private final Wits wits;
    private final Consumer<SubjectRecorder.HitView> onHit;

    /** The one that was first selected longest ago comes first. */
    private final List<SubjectRecorder> recorders = new CopyOnWriteArrayList<>();

    SubjectRecorders(Wits wits, Consumer<SubjectRecorder.HitView> onHit) {
        this.wits = wits;
        this.onHit = onHit;
    }

    @Nullable
    SubjectRecorder find(long number) {
        for (SubjectRecorder recorder : recorders) {
            if (recorder.subject.number() == number) return recorder;
        }
        return null;
    }

    /** Starts a recorder, and stops the oldest that is neither selected nor holding a breakpoint, if there are enough. */
    void start(Subject subject, LongPredicate isSelected) {
        List<SubjectRecorder> idle = recorders.stream()
                .filter(old ->
                        !isSelected.test(old.subject.number()) && (old.breakpoints.isEmpty() || old.subject.isGone()))
                .toList();
        idle.subList(0, Math.max(0, idle.size() + 1 - KEPT)).forEach(this::stop);
        recorders.add(new SubjectRecorder(wits, subject, onHit));
    }

    private void stop(SubjectRecorder recorder) {
        recorder.close();
        recorders.remove(recorder);
    }

    List<SubjectRecorder.BreakpointView> breakpoints() {
        return recorders.stream()
                .flatMap(recorder -> recorder.listBreakpoints().stream())
                .toList();
    }

    void stopAll() {
        recorders.forEach(this::stop);
    }

    @Override
    public void tickEnded(boolean advanced) {
        recorders.forEach(SubjectRecorder::endTick);
    }

    private void tell(Agent<?> agent, BiConsumer<SubjectRecorder, AgentRecorder> event) {
        for (SubjectRecorder recorder : recorders) {
            AgentRecorder record = recorder.recordOf(agent);
            if (record != null) event.accept(recorder, record);
        }
    }

    @Override
    public void spawned(Agent<?> agent) {
        for (SubjectRecorder recorder : recorders) recorder.spawned(agent);
    }

    @Override
    public void factChanged(Agent<?> agent, Fact fact, int before, int after) {
        tell(agent, (recorder, record) -> record.factChanged(fact, before, after));
    }

    @Override
    public void requested(Agent<?> agent, Trigger trigger) {
        tell(
                agent,
                (recorder, record) -> recorder.timeline.add(Timeline.EventKind.REQUEST, null, "", trigger.toString()));
    }

    @Override
    public void decided(Agent<?> agent, Report report) {
        tell(agent, (recorder, record) -> record.decided(report));
    }

    @Override
    public void stepStarted(Agent<?> agent, Action action, @Nullable Object target) {
        tell(agent, (recorder, record) -> {
            record.stepStarted(action, target);
            recorder.stepStarted(action);
        });
    }

    @Override
    public void stepStopped(Agent<?> agent, Action action, @Nullable Object target, StopCause cause) {
        tell(agent, (recorder, record) -> record.stepStopped(action, target, cause));
    }
}
