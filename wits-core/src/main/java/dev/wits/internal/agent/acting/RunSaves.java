package dev.wits.internal.agent.acting;

import static dev.wits.internal.agent.core.SavedValues.bit;
import static dev.wits.internal.agent.core.SavedValues.has;

import dev.wits.internal.agent.core.SavedValues;
import dev.wits.internal.claims.ClaimRegistry;
import dev.wits.internal.definition.TargetRule;
import dev.wits.internal.runtime.Restoring;
import dev.wits.internal.runtime.SavedTimer;
import dev.wits.internal.runtime.Saving;
import dev.wits.internal.save.SaveReader;
import dev.wits.internal.save.SaveWriter;
import dev.wits.time.nanos.Durations;
import org.jspecify.annotations.Nullable;

/** Writes and reads a run with a target, for a step and a task alike. */
final class RunSaves {
    // The bits of its pace.
    private static final int FROZEN = 1;
    private static final int PACED = 1 << 1;
    private static final int DUE = 1 << 2;

    // Those of one that is running.
    private static final int MOVING = 1;
    private static final int HAS_TARGET = 1 << 1;
    private static final int CLAIMS_ONLY_TARGET = 1 << 2;
    private static final int LISTED = 1 << 3;
    private static final int HAS_CLAIMS = 1 << 4;
    private static final int HAS_RETURNED = 1 << 5;
    private static final int WATCHES_RANGE = 1 << 6;
    private static final int BLAMES_TARGET = 1 << 7;
    private static final int TIMER_FIRED = 1 << 8;
    private static final int STARTS_AGAIN = 1 << 9;

    private RunSaves() {}

    /** Writes whether and how it is held still or slowed, and its place among those that take turns. */
    static void writePace(TargetedRun<?> run, Saving saving) {
        SaveWriter out = saving.out;
        Pacing pacing = run.pacing;
        out.writeInt(bit(FROZEN, run.frozenAtNanos >= 0)
                | bit(PACED, pacing != null)
                | bit(DUE, pacing != null && pacing.isDue));
        SavedValues.writePosition(saving, run.position);
        if (pacing == null) return;
        out.writeLong(pacing.intervalNanos);
        SavedValues.writeInstant(out, pacing.paidUntilNanos, run.nanos());
        saving.timer(pacing.timer);
    }

    static void readPace(TargetedRun<?> run, SaveReader in, Restoring restoring) {
        long now = restoring.host.clock().nanos();
        int bits = in.readInt();
        if (has(bits, FROZEN)) run.frozenAtNanos = now;
        int position = SavedValues.readPosition(in);
        if (position >= 0) {
            run.steps.performing.restore(run, position);
            // If it stays idle, that is when it finds out whether it is over.
            run.requestTurn();
        }
        if (!has(bits, PACED)) return;
        Pacing pacing = new Pacing(restoring.host, now, run::requestTurn);
        run.pacing = pacing;
        pacing.isDue = has(bits, DUE);
        pacing.intervalNanos = in.readLong(0, Durations.MAX_NANOS);
        pacing.paidUntilNanos = Math.min(now, SavedValues.readInstant(in, now));
        pacing.timer = restoring.timer(SavedTimer.read(in), pacing.intervalNanos, pacing, 0);
    }

    /** Writes one that is running. */
    static void write(TargetedRun<?> run, Saving saving) {
        SaveWriter out = saving.out;
        boolean isMoving = run.phase == TargetedRun.Phase.MOVING;
        boolean claimsOnlyTarget = run.claims.size() == 1 && isPlainClaimOn(run.target, run.claims.get(0));
        int bits = bit(MOVING, isMoving)
                | bit(HAS_TARGET, run.target != null)
                | bit(CLAIMS_ONLY_TARGET, claimsOnlyTarget)
                | bit(LISTED, run.steps.performing.isWantedBy(run))
                | bit(HAS_CLAIMS, !claimsOnlyTarget && !run.claims.isEmpty())
                | bit(HAS_RETURNED, run.returns > 0)
                | bit(WATCHES_RANGE, !Double.isNaN(run.distanceInRange))
                | bit(BLAMES_TARGET, run.blamesTarget)
                | bit(TIMER_FIRED, run.timerFired)
                | bit(STARTS_AGAIN, run.startsAgain);
        out.writeInt(bits);
        out.writeObject(run.target);
        if (claimsOnlyTarget) out.writeInt(run.claims.get(0).most);
        if (has(bits, HAS_CLAIMS)) {
            for (ClaimRegistry.Hold claim : run.claims) {
                out.writeBoolean(true);
                ClaimSaves.write(claim, run.rule, out);
            }
            out.writeBoolean(false);
        }
        if (has(bits, HAS_RETURNED)) out.writeInt(run.returns);
        SavedValues.writeInstant(out, run.actingSinceNanos, run.nanos());
        if (has(bits, WATCHES_RANGE)) out.writeDouble(run.distanceInRange);
        if (!run.startsAgain) run.saveRun(saving, run.isShared(isMoving));
    }

    private static boolean isPlainClaimOn(@Nullable Object target, ClaimRegistry.Hold claim) {
        return claim.thing.equals(target) && claim.what == null && claim.place() == 0;
    }

    /** Has a run go on with what it is about. If it throws, the run is idle and has no claims. */
    static void read(TargetedRun<?> run, SaveReader in, Restoring restoring, String kind) {
        try {
            int bits = in.readInt();
            TargetRule rule = run.rule;
            boolean isMoving = has(bits, MOVING);
            run.target = in.readObject();
            if (has(bits, HAS_TARGET) != (rule != null) || (isMoving && !(rule != null && rule.needsMover())))
                throw new IllegalArgumentException("its target is picked or reached in another way now");
            if (rule != null && run.target == null) throw new ClaimSaves.LostException("its target no longer exists");
            if (has(bits, CLAIMS_ONLY_TARGET))
                run.claims.add(ClaimSaves.makeAgain(
                        run.target,
                        run.actor(),
                        in.readIndex(Integer.MAX_VALUE),
                        null,
                        0,
                        run.steps.services.claims,
                        restoring));
            while (has(bits, HAS_CLAIMS) && in.readBoolean()) {
                ClaimRegistry.Hold claim = ClaimSaves.read(in, rule, run.actor(), run.steps.services.claims, restoring);
                if (claim != null) run.claims.add(claim);
            }
            run.returns = has(bits, HAS_RETURNED) ? in.readIndex(Integer.MAX_VALUE) : 0;
            run.actingSinceNanos =
                    SavedValues.readInstant(in, restoring.host.clock().nanos());
            if (has(bits, WATCHES_RANGE)) run.distanceInRange = in.readDouble();
            SaveReader behaviour = has(bits, STARTS_AGAIN) ? null : in.readGroup();
            run.phase = isMoving ? TargetedRun.Phase.MOVING : TargetedRun.Phase.ACTING;
            run.startsAgain = behaviour == null
                    || !run.restoreRun(
                            behaviour,
                            restoring,
                            run.isShared(isMoving),
                            () -> (isMoving ? "the mover of " : "") + kind + " " + run.name());

            run.blamesTarget = has(bits, BLAMES_TARGET);
            run.timerFired = has(bits, TIMER_FIRED) && !run.startsAgain;
            // Restoring asks for a turn, which a paced run may not have had coming.
            if (run.startsAgain || has(bits, LISTED)) run.requestTurn();
            else run.withdrawTurn();
        } catch (RuntimeException unfit) {
            ClaimRegistry.releaseAll(run.claims);
            run.target = null;
            run.distanceInRange = Double.NaN;
            run.phase = TargetedRun.Phase.IDLE;
            throw unfit;
        }
    }
}
