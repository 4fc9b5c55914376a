package dev.wits.internal.agent.deciding;

import dev.wits.agent.Trigger;
import dev.wits.domain.Fact;
import dev.wits.internal.agent.binding.BoundGoal;
import dev.wits.internal.agent.binding.BrainLayout;
import dev.wits.internal.agent.core.SavedValues;
import dev.wits.internal.runtime.Restoring;
import dev.wits.internal.runtime.SavedTimer;
import dev.wits.internal.runtime.Saving;
import dev.wits.internal.runtime.TimerQueue;
import dev.wits.internal.save.SaveReader;
import dev.wits.internal.save.SaveWriter;
import dev.wits.time.nanos.Durations;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Writes and reads one agent's planning just as it stands: its request, searches, blocked goals and last decision. That is only good
 * for the same domain in a whole runtime, and with searches under way only in deterministic mode. Any other agent asks afresh.
 */
public final class PlanningSaves {
    private static final Trigger[] TRIGGERS = Trigger.values();

    private final Decider<?> decider;

    /** Each search is written where it is first met, and after that goes by its place here. */
    private final List<GoalSearch> searches = new ArrayList<>(2);

    private PlanningSaves(Decider<?> decider) {
        this.decider = decider;
    }

    private static boolean hasWantedSearches(Decider<?> decider) {
        return decider.isPlanning() || Arrays.stream(decider.blocked.entries).anyMatch(entry -> entry.deferred != null);
    }

    public static void write(Decider<?> decider, Saving saving) {
        boolean isBusy = decider.blocked.isEmpty() ? decider.isPlanning() : hasWantedSearches(decider);
        if (!saving.isWhole || (isBusy && !decider.scheduler.isDeterministic())) {
            saving.out.writeNull();
            return;
        }
        int group = saving.out.beginGroup();
        saving.out.writeBoolean(isBusy);
        saving.about(decider.agent, "the subject of a search");
        new PlanningSaves(decider).writeAll(saving);
        saving.out.endGroup(group);
    }

    /** Returns false, with the agent planning nothing, if it has to ask afresh. */
    public static boolean read(Decider<?> decider, BrainLayout layout, @Nullable SaveReader in, Restoring restoring) {
        if (in == null || !layout.fits(decider.agent.bound())) return false;
        PlanningSaves reading = new PlanningSaves(decider);
        try {
            if (in.readBoolean() && !decider.scheduler.isDeterministic()) return false;
            reading.readAll(layout, in, restoring);
            return true;
        } catch (RuntimeException unfit) {
            restoring.drop("its planning", "it starts afresh, as " + Restoring.reason(unfit));
            reading.searches.forEach(decider.scheduler::discard);
            decider.stopPlanning();
            decider.lastDecision = null;
            return false;
        }
    }

    private void writeAll(Saving saving) {
        SaveWriter out = saving.out;
        SavedValues.writeConstant(out, decider.stale);
        writeSearch(decider.improvement, true, saving);
        writeRequest(decider.request, saving);
        writeBlocked(decider.blocked, saving);
        Decision last = decider.lastDecision;
        writeDecision(last != null && last.brain.equals(decider.agent.bound()) ? last : null, saving);
    }

    private void readAll(BrainLayout layout, SaveReader in, Restoring restoring) {
        decider.stale = SavedValues.readConstantOrNull(in, TRIGGERS);
        decider.improvement = readSearch(layout, in, restoring);
        readRequest(layout, in, restoring);
        readBlocked(decider.blocked, layout, in, restoring);
        decider.lastDecision = readDecision(layout, in, restoring);
    }

    private void writeSearch(@Nullable GoalSearch search, boolean isWanted, Saving saving) {
        if (search == null) {
            saving.out.writeNull();
            return;
        }
        int place = searches.indexOf(search);
        saving.out.writeInt(place < 0 ? searches.size() : place);
        if (place >= 0) return;
        searches.add(search);
        SearchSaves.write(
                search, isWanted || search.decider != null || decider.blocked.isDeferred(search), decider, saving);
    }

    private @Nullable GoalSearch readSearch(BrainLayout layout, SaveReader in, Restoring restoring) {
        if (in.readsNull()) return null;
        int place = in.readIndex(searches.size() + 1);
        return place < searches.size()
                ? searches.get(place)
                : SearchSaves.read(decider, layout, in, restoring, searches::add);
    }

    private void writeRequest(@Nullable PendingRequest request, Saving saving) {
        SaveWriter out = saving.out;
        SavedValues.writeConstant(out, request == null ? null : request.trigger);
        if (request == null) return;
        writeFact(request.fact, out);
        SavedValues.writeFlags(
                out, request.hasWaited, request.isRankedBetweenSteps, request.rankedAt == decider.changes);
        out.writeInt(request.restarts);
        writeSearch(request.late == null ? null : request.late.search(), true, saving);
        writeSearch(request.awaited(), true, saving);
        writeDecision(request.late == null ? null : request.late.decision(), saving);
        writeDecision(
                request.state instanceof PendingRequest.Searching searching
                        ? searching.decision()
                        : request.state instanceof PendingRequest.Choosing choosing ? choosing.decision() : null,
                saving);
    }

    private void readRequest(BrainLayout layout, SaveReader in, Restoring restoring) {
        Trigger trigger = SavedValues.readConstantOrNull(in, TRIGGERS);
        if (trigger == null) return;
        PendingRequest request = new PendingRequest(decider, trigger);
        decider.request = request;
        decider.scheduler.pendingRequests++;
        request.fact = in.readsNull() ? null : layout.readFact(in);
        int flags = in.readInt();
        request.hasWaited = SavedValues.flag(flags, 0);
        request.isRankedBetweenSteps = SavedValues.flag(flags, 1);
        request.rankedAt = decider.changes - (SavedValues.flag(flags, 2) ? 0 : 1);
        request.restarts = in.readInt();
        GoalSearch late = readSearch(layout, in, restoring);
        GoalSearch awaited = readSearch(layout, in, restoring);
        Decision lateDecision = readDecision(layout, in, restoring);
        Decision decision = readDecision(layout, in, restoring);
        if (late != null && late.hasPlan() && lateDecision != null)
            request.late = new PendingRequest.Searching(lateDecision, late);
        if (decision != null)
            request.state = awaited == null
                    ? new PendingRequest.Choosing(decision)
                    : new PendingRequest.Searching(decision, awaited);
    }

    private void writeFact(@Nullable Fact fact, SaveWriter out) {
        if (fact == null) out.writeNull();
        else out.writeInt(fact.index());
    }

    private void writeBlocked(BlockedGoals blocked, Saving saving) {
        SaveWriter out = saving.out;
        out.writeInt(blocked.misses);
        SavedValues.writeConstant(out, blocked.reason);
        saving.timer(blocked.timer);
        out.writeBoolean(!blocked.isEmpty());
        for (BlockedGoals.Entry entry : blocked.entries) {
            writeSearch(entry.deferred, true, saving);
            writeSearch(entry.refused, false, saving);
            SavedValues.writeFlags(out, entry.changed, entry.recheckDue, entry.opened);
            out.writeLong(entry.waitNanos);
            if (entry.refused != null && entry.refused.gaveUp())
                SavedValues.writeInstant(
                        out, entry.gaveUpAtNanos, saving.host.clock().nanos());
        }
    }

    private void readBlocked(BlockedGoals blocked, BrainLayout layout, SaveReader in, Restoring restoring) {
        blocked.misses = in.readInt();
        blocked.reason = SavedValues.readConstantOrNull(in, TRIGGERS);
        blocked.timer = restoring.timer(SavedTimer.read(in), TimerQueue.ONCE, blocked, 0);
        if (!in.readBoolean()) return;
        for (BoundGoal goal : decider.agent.bound().goals) {
            BlockedGoals.Entry entry = blocked.entry(goal);
            entry.deferred = readSearch(layout, in, restoring);
            entry.refused = readSearch(layout, in, restoring);
            int flags = in.readInt();
            entry.changed = SavedValues.flag(flags, 0);
            entry.recheckDue = SavedValues.flag(flags, 1);
            entry.opened = SavedValues.flag(flags, 2);
            entry.waitNanos = in.readLong(0, Durations.MAX_NANOS);
            if (entry.refused != null && entry.refused.gaveUp())
                entry.gaveUpAtNanos =
                        SavedValues.readInstant(in, restoring.host.clock().nanos());
        }
    }

    private void writeDecision(@Nullable Decision decision, Saving saving) {
        SaveWriter out = saving.out;
        SavedValues.writeConstant(out, decision == null ? null : decision.trigger);
        if (decision == null) return;
        writeFact(decision.fact, out);
        BrainLayout.writeFacts(decision.facts, out);
        out.writeLong(saving.host.clock().ticks() - decision.tick);
        for (int i = 0; i < decision.ranks.length; i++) {
            out.writeDouble(decision.ranks[i]);
            writeSearch(decision.searches[i], false, saving);
        }
        writeSearch(decision.chosen, false, saving);
        for (int i = -1; decision.heldBack != null && (i = decision.heldBack.nextSetBit(i + 1)) >= 0; ) out.writeInt(i);
        out.writeNull();
    }

    private @Nullable Decision readDecision(BrainLayout layout, SaveReader in, Restoring restoring) {
        Trigger trigger = SavedValues.readConstantOrNull(in, TRIGGERS);
        if (trigger == null) return null;
        Decision decision = new Decision(
                decider.agent.bound(), trigger, in.readsNull() ? null : layout.readFact(in), decider.beliefs.facts());
        layout.readFacts(in, decision.facts, restoring);
        decision.tick = restoring.host.clock().ticks() - in.readLong();
        for (int i = 0; i < decision.ranks.length; i++) {
            decision.ranks[i] = in.readDouble();
            decision.searches[i] = readSearch(layout, in, restoring);
        }
        decision.chosen = readSearch(layout, in, restoring);
        while (!in.readsNull()) {
            if (decision.heldBack == null) decision.heldBack = new BitSet();
            decision.heldBack.set(in.readIndex(decision.ranks.length));
        }
        return decision;
    }
}
