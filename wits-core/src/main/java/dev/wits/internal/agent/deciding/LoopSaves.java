package dev.wits.internal.agent.deciding;

import static dev.wits.internal.agent.core.SavedValues.bit;
import static dev.wits.internal.agent.core.SavedValues.has;

import dev.wits.agent.Loop;
import dev.wits.agent.StopCause;
import dev.wits.domain.Action;
import dev.wits.domain.Domain;
import dev.wits.domain.Goal;
import dev.wits.internal.agent.binding.BoundBrain;
import dev.wits.internal.agent.binding.BoundGoal;
import dev.wits.internal.agent.core.SavedValues;
import dev.wits.internal.runtime.Saving;
import dev.wits.internal.save.SaveReader;
import dev.wits.internal.save.SaveWriter;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Writes and reads what an agent's {@link LoopDetector} remembers. What is about a goal or an action that is gone is forgotten. */
public final class LoopSaves {
    // The bits of what is kept.
    private static final int HAS_SETBACKS = 1;
    private static final int HAS_LEADING_UP = 1 << 1;
    private static final int HAS_LOOP = 1 << 2;

    // What the last step to start is.
    private static final int JUDGED = 0;
    private static final int RUNNING_STEP = 1;
    private static final int OTHER_STEP = 2;

    private static final StopCause[] STOP_CAUSES = StopCause.values();
    private static final int NUMBERS_OF_SETBACKS = 7;

    private LoopSaves() {}

    static void write(LoopDetector loops, Saving saving) {
        SaveWriter out = saving.out;
        long now = saving.host.clock().nanos();
        Loop loop = loops.loop == null ? null : loops.loop().orElse(null);
        out.writeInt(bit(HAS_SETBACKS, loops.kept != null)
                | bit(HAS_LEADING_UP, !loops.leadingUp.isEmpty())
                | bit(HAS_LOOP, loop != null));
        if (loops.kept != null) {
            for (LoopDetector.Setbacks each = loops.kept; each != null; each = each.later)
                writeSetbacks(each, now, out);
            out.writeNull();
        }
        if (!loops.leadingUp.isEmpty()) {
            for (Loop.Attempt each : loops.leadingUp) writeAttempt(each, out);
            out.writeNull();
        }
        if (loop == null) return;
        SavedValues.writeInstant(out, loops.loopAtNanos, now);
        out.writeInt(loop.times());
        writeAttempt(loop.attempt(), out);
        loop.between().ifPresentOrElse(other -> writeAttempt(other, out), out::writeNull);
    }

    static void read(LoopDetector loops, BoundBrain brain, SaveReader in, long now) {
        int bits = in.readInt();
        while (has(bits, HAS_SETBACKS) && !in.readsNull()) readSetbacks(loops, brain, now, in);
        while (has(bits, HAS_LEADING_UP) && !in.readsNull())
            readAttempt(brain.domain, in).ifPresent(loops::noteLeadingUp);
        if (!has(bits, HAS_LOOP)) return;
        long atNanos = SavedValues.readInstant(in, now);
        int times = in.readInt();
        Optional<Loop.Attempt> attempt = readAttempt(brain.domain, in);
        Optional<Loop.Attempt> between = in.readsNull() ? Optional.empty() : readAttempt(brain.domain, in);
        attempt.ifPresent(first -> loops.show(new Loop(first, between, times), atNanos));
    }

    /** Writes the last step to start. Mostly that is the running one, which has been written already. */
    public static void writeLastStep(Decider<?> decider, SaveWriter out) {
        LoopDetector loops = decider.loops;
        BoundGoal goal = loops.goal;
        int kind = goal == null
                ? JUDGED
                : loops.describesRunningStep(decider.commitment.rankAtStepStart) ? RUNNING_STEP : OTHER_STEP;
        out.writeInt(kind);
        if (goal == null) return;
        out.writeInt(loops.factsHash);
        if (kind == RUNNING_STEP) return;
        writeAttempt(goal.goal, Objects.requireNonNull(loops.action), loops.target, out);
        SavedValues.writeRemembered(out, loops.subject);
        SavedValues.writeConstant(out, loops.cause);
        out.writeDouble(loops.secondsWorked);
        out.writeInt(loops.planLength);
        out.writeDouble(loops.rank);
    }

    /** Reads it, once the agent has its step back. */
    public static void readLastStep(Decider<?> decider, SaveReader in) {
        LoopDetector loops = decider.loops;
        int kind = in.readInt();
        if (kind == JUDGED) return;
        int factsHash = in.readInt();
        if (kind == RUNNING_STEP) loops.describeRunningStep(decider.commitment.rankAtStepStart);
        else readOtherStep(loops, decider.agent.bound(), in);
        loops.factsHash = factsHash;
    }

    private static void readOtherStep(LoopDetector loops, BoundBrain brain, SaveReader in) {
        BoundGoal goal = brain.goal(in.readName());
        loops.action = brain.action(in.readName());
        loops.goal = loops.action == null ? null : goal;
        loops.target = SavedValues.readRemembered(in);
        loops.subject = SavedValues.readRemembered(in);
        loops.cause = SavedValues.readConstantOrNull(in, STOP_CAUSES);
        loops.secondsWorked = in.readDouble();
        loops.planLength = in.readInt();
        loops.rank = in.readDouble();
    }

    private static void writeSetbacks(LoopDetector.Setbacks each, long now, SaveWriter out) {
        writeAttempt(each.goal.goal, each.action, each.target, out);
        out.writeText(each.displacedBy == null ? null : each.displacedBy.goal.name());
        out.writeInt(each.score);
        out.writeInt(each.replacedScore);
        out.writeInt(each.times);
        out.writeInt(each.loops);
        out.writeInt(each.waits);
        out.writeInt(each.shortestPlan);
        SavedValues.writeInstant(out, each.atNanos, now);
    }

    private static void readSetbacks(LoopDetector loops, BoundBrain brain, long now, SaveReader in) {
        BoundGoal goal = brain.goal(in.readName());
        Action action = brain.action(in.readName());
        Object target = SavedValues.readRemembered(in);
        BoundGoal displacedBy = in.readsNull() ? null : brain.goal(in.readName());
        if (goal == null || action == null) {
            for (int i = 0; i < NUMBERS_OF_SETBACKS; i++) in.readLong();
            return;
        }
        LoopDetector.Setbacks each = new LoopDetector.Setbacks(goal, action, target);
        each.displacedBy = displacedBy;
        each.score = in.readInt();
        each.replacedScore = in.readInt();
        each.times = in.readInt();
        each.loops = in.readInt();
        each.waits = in.readInt();
        each.shortestPlan = in.readInt();
        each.atNanos = SavedValues.readInstant(in, now);
        loops.keep(each);
    }

    private static void writeAttempt(Loop.Attempt attempt, SaveWriter out) {
        writeAttempt(attempt.goal(), attempt.action(), attempt.target().orElse(null), out);
    }

    private static void writeAttempt(Goal goal, Action action, @Nullable Object target, SaveWriter out) {
        out.writeText(goal.name());
        out.writeText(action.name());
        SavedValues.writeRemembered(out, target);
    }

    private static Optional<Loop.Attempt> readAttempt(Domain domain, SaveReader in) {
        Goal goal = domain.findGoal(in.readText()).orElse(null);
        Action action = domain.findAction(in.readText()).orElse(null);
        Optional<Object> target = Optional.ofNullable(SavedValues.readRemembered(in));
        return goal == null || action == null ? Optional.empty() : Optional.of(new Loop.Attempt(goal, action, target));
    }
}
