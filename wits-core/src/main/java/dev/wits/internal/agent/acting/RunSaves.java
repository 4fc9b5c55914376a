package dev.wits.internal.agent.acting;

import dev.wits.internal.agent.core.SavedValues;
import dev.wits.internal.claims.ClaimRegistry;
import dev.wits.internal.definition.TargetRule;
import dev.wits.internal.runtime.Restoring;
import dev.wits.internal.runtime.SavedTimer;
import dev.wits.internal.runtime.Saving;
import dev.wits.internal.save.SaveReader;
import dev.wits.internal.save.SaveWriter;
import dev.wits.time.nanos.Durations;

/** Writes and reads a run with a target, for a step and a task alike. */
final class RunSaves {
    private RunSaves() {}

    /** Writes whether and how it is held still or slowed, and its place among those that take turns. */
    static void writePace(TargetedRun<?> run, Saving saving) {
        SaveWriter out = saving.out;
        Pacing pacing = run.pacing;
        SavedValues.writeFlags(out, run.frozenAtNanos >= 0, pacing != null, pacing != null && pacing.isDue);
        SavedValues.writePositions(saving, run.steps.performing, run);
        if (pacing == null) return;
        out.writeLong(pacing.intervalNanos);
        SavedValues.writeInstant(
                out,
                pacing.paidUntilNanos,
                run.frozenAtNanos >= 0 ? run.frozenAtNanos : saving.host.clock().nanos());
        saving.timer(pacing.timer);
    }

    static void readPace(TargetedRun<?> run, SaveReader in, Restoring restoring) {
        long now = restoring.host.clock().nanos();
        int flags = in.readInt();
        if (SavedValues.flag(flags, 0)) run.frozenAtNanos = now;
        run.listed = SavedValues.readPositions(in, restoring, () -> run.steps.performing.add(run));
        if (!SavedValues.flag(flags, 1)) return;
        Pacing pacing = new Pacing(restoring.host, run::requestTurn);
        run.pacing = pacing;
        pacing.isDue = SavedValues.flag(flags, 2);
        pacing.intervalNanos = in.readLong(0, Durations.MAX_NANOS);
        pacing.paidUntilNanos = Math.min(now, SavedValues.readInstant(in, now));
        pacing.timer = restoring.timer(SavedTimer.read(in), pacing.intervalNanos, pacing, 0);
    }

    /** Writes one that is running. */
    static void write(TargetedRun<?> run, Saving saving) {
        SaveWriter out = saving.out;
        boolean isMoving = run.phase == TargetedRun.Phase.MOVING;
        boolean watchesRange = !Double.isNaN(run.distanceInRange);
        SavedValues.writeFlags(
                out,
                isMoving,
                run.context.target != null,
                watchesRange,
                run.blamesTarget,
                run.timerFired,
                run.startsAgain,
                run.listed);
        out.writeObject(run.context.target);
        for (ClaimRegistry.Hold claim : run.claims) {
            out.writeBoolean(true);
            ClaimSaves.write(claim, run.context.rule, run.steps.services.claims, out);
        }
        out.writeBoolean(false);
        out.writeInt(run.returns);
        SavedValues.writeInstant(
                out,
                run.actingSinceNanos,
                run.frozenAtNanos >= 0 ? run.frozenAtNanos : saving.host.clock().nanos());
        if (watchesRange) out.writeDouble(run.distanceInRange);
        if (!run.startsAgain) run.saveRun(saving, run.isShared(isMoving));
    }

    /** Has a run go on with what its context is about. If it throws, the run is idle and has no claims. */
    static void read(TargetedRun<?> run, SaveReader in, Restoring restoring, String part) {
        try {
            int flags = in.readInt();
            TargetRule rule = run.context.rule;
            boolean isMoving = SavedValues.flag(flags, 0);
            run.context.target = in.readObject();
            if (SavedValues.flag(flags, 1) != (rule != null) || (isMoving && !(rule != null && rule.needsMover())))
                throw new IllegalArgumentException("its target is picked or reached in another way now");
            if (rule != null && run.context.target == null)
                throw new ClaimSaves.LostException("its target no longer exists");
            while (in.readBoolean()) {
                ClaimRegistry.Hold claim = ClaimSaves.read(in, rule, run.actor(), run.steps.services.claims, restoring);
                if (claim != null) run.claims.add(claim);
            }
            run.returns = in.readIndex(Integer.MAX_VALUE);
            run.actingSinceNanos =
                    SavedValues.readInstant(in, restoring.host.clock().nanos());
            if (SavedValues.flag(flags, 2)) run.distanceInRange = in.readDouble();
            SaveReader behaviour = SavedValues.flag(flags, 5) ? null : in.readGroup();
            run.phase = isMoving ? TargetedRun.Phase.MOVING : TargetedRun.Phase.ACTING;
            boolean wasListed = run.listed;
            // Restoring asks for a turn, which a paced run may not have had coming.
            run.listed = true;
            run.startsAgain = behaviour == null
                    || !run.restoreRun(
                            behaviour,
                            restoring,
                            run.isShared(isMoving),
                            () -> isMoving ? "the mover of " + part : part);
            run.listed = wasListed;

            run.blamesTarget = SavedValues.flag(flags, 3);
            run.timerFired = SavedValues.flag(flags, 4) && !run.startsAgain;
            if (run.startsAgain || SavedValues.flag(flags, 6)) run.requestTurn();
        } catch (RuntimeException unfit) {
            ClaimRegistry.releaseAll(run.claims);
            run.context.target = null;
            run.distanceInRange = Double.NaN;
            run.phase = TargetedRun.Phase.IDLE;
            throw unfit;
        }
    }
}
