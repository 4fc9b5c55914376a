package dev.wits.internal.agent.deciding;

import static dev.wits.internal.agent.core.SavedValues.bit;
import static dev.wits.internal.agent.core.SavedValues.has;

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
 * A save has one of these, which begins anew with each agent.
 */
public final class PlanningSaves {
    // The bits of the whole.
    private static final int BUSY = 1;
    private static final int UNSETTLED = 1 << 1;

    // Those of a request.
    private static final int HAS_WAITED = 1;
    private static final int RANKED_BETWEEN_STEPS = 1 << 1;
    private static final int RANKS_ARE_CURRENT = 1 << 2;

    // Those of a blocked goal.
    private static final int CHANGED = 1;
    private static final int RECHECK_DUE = 1 << 1;
    private static final int OPENED = 1 << 2;

    // Those of a decision.
    private static final int HAS_FACT = 1;
    private static final int HAS_OTHER_SEARCHES = 1 << 1;
    private static final int HAS_HELD_BACK = 1 << 2;
    private static final int HAS_OTHER_FACTS = 1 << 3;

    private static final Trigger[] TRIGGERS = Trigger.values();

    /** Each search is written where it is first met, and after that goes by its place here. */
    private final List<GoalSearch> searches = new ArrayList<>(2);

    /** A search that is first met there is only remembered. */
    private boolean isAtLastDecision;

    private PlanningSaves() {}

    private PlanningSaves begin() {
        searches.clear();
        isAtLastDecision = false;
        return this;
    }

    private static boolean hasWantedSearches(Decider<?> decider) {
        return decider.isPlanning() || Arrays.stream(decider.blocked.entries).anyMatch(entry -> entry.deferred != null);
    }

    /** Reads some of what writing will need, and returns a number that depends on it. */
    public static int prefetch(Decider<?> decider) {
        Decision last = decider.lastDecision;
        if (last == null || last.chosen == null) return 0;
        return last.facts.hashCode()
                + last.ranks.length
                + (last.chosen.hasEnded() ? 1 : 0)
                + (last.chosen.gaveUp() ? 1 : 0);
    }

    /** Writes it or, if it cannot be kept, nothing. It ends its group. */
    public static void write(Decider<?> decider, Saving saving) {
        boolean isBusy = decider.blocked.isEmpty() ? decider.isPlanning() : hasWantedSearches(decider);
        if (!saving.isWhole || (isBusy && !decider.scheduler.isDeterministic())) return;
        boolean isUnsettled = isBusy || !isSettled(decider);
        saving.out.writeInt(bit(BUSY, isBusy) | bit(UNSETTLED, isUnsettled));
        PlanningSaves writing =
                saving.shared(PlanningSaves.class, PlanningSaves::new).begin();
        if (isUnsettled) writing.writeUnsettled(decider, saving);
        Decision last = decider.lastDecision;
        writing.writeDecision(decider, last != null && last.brain.equals(decider.agent.bound()) ? last : null, saving);
    }

    /** Returns whether one that is not planning has nothing to write but its last decision. */
    private static boolean isSettled(Decider<?> decider) {
        BlockedGoals blocked = decider.blocked;
        return decider.stale == null
                && decider.staleFact == null
                && decider.outdatedBy == Trigger.FACT_CHANGED
                && blocked.isEmpty()
                && blocked.misses == 0
                && blocked.reason == null
                && !decider.agent.host.timers().isSet(blocked.timer);
    }

    /** Returns false, with the agent planning nothing, if it has to ask afresh. */
    public static boolean read(Decider<?> decider, BrainLayout layout, SaveReader in, Restoring restoring) {
        if (!in.hasMore() || !layout.fits(decider.agent.bound())) return false;
        PlanningSaves reading =
                restoring.shared(PlanningSaves.class, PlanningSaves::new).begin();
        try {
            int bits = in.readInt();
            if (has(bits, BUSY) && !decider.scheduler.isDeterministic()) return false;
            decider.stale = null;
            decider.staleFact = null;
            if (has(bits, UNSETTLED)) reading.readUnsettled(decider, layout, in, restoring);
            reading.isAtLastDecision = true;
            decider.lastDecision = reading.readDecision(decider, layout, in, restoring);
            return true;
        } catch (RuntimeException unfit) {
            restoring.drop("its planning", "it starts afresh, as " + Restoring.reason(unfit));
            reading.searches.forEach(decider.scheduler::discard);
            decider.stopPlanning();
            decider.lastDecision = null;
            return false;
        }
    }

    private void writeUnsettled(Decider<?> decider, Saving saving) {
        SaveWriter out = saving.out;
        saving.about(decider.agent, "the subject of a search");
        SavedValues.writeConstant(out, decider.stale);
        writeFact(decider, decider.staleFact, out);
        SavedValues.writeConstant(out, decider.outdatedBy);
        writeSearch(decider, decider.improvement, true, saving);
        writeRequest(decider, decider.request, saving);
        writeBlocked(decider, saving);
    }

    private void readUnsettled(Decider<?> decider, BrainLayout layout, SaveReader in, Restoring restoring) {
        decider.stale = SavedValues.readConstantOrNull(in, TRIGGERS);
        decider.staleFact = readFact(layout, in);
        decider.outdatedBy = SavedValues.readConstant(in, TRIGGERS);
        decider.improvement = readSearch(decider, layout, in, restoring);
        readRequest(decider, layout, in, restoring);
        readBlocked(decider, layout, in, restoring);
    }

    private void writeSearch(Decider<?> decider, @Nullable GoalSearch search, boolean isWanted, Saving saving) {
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

    private @Nullable GoalSearch readSearch(
            Decider<?> decider, BrainLayout layout, SaveReader in, Restoring restoring) {
        if (in.readsNull()) return null;
        int place = in.readIndex(searches.size() + 1);
        return place < searches.size()
                ? searches.get(place)
                : SearchSaves.read(decider, layout, in, restoring, isAtLastDecision, searches);
    }

    private void writeRequest(Decider<?> decider, @Nullable PendingRequest request, Saving saving) {
        SaveWriter out = saving.out;
        SavedValues.writeConstant(out, request == null ? null : request.trigger);
        if (request == null) return;
        writeFact(decider, request.fact, out);
        out.writeInt(bit(HAS_WAITED, request.hasWaited)
                | bit(RANKED_BETWEEN_STEPS, request.isRankedBetweenSteps)
                | bit(RANKS_ARE_CURRENT, request.rankedAt == decider.changes));
        out.writeInt(request.restarts);
        writeSearch(decider, request.late == null ? null : request.late.search(), true, saving);
        writeSearch(decider, request.awaited(), true, saving);
        writeDecision(decider, request.late == null ? null : request.late.decision(), saving);
        writeDecision(
                decider,
                request.state instanceof PendingRequest.Searching searching
                        ? searching.decision()
                        : request.state instanceof Decision choosing ? choosing : null,
                saving);
    }

    private void readRequest(Decider<?> decider, BrainLayout layout, SaveReader in, Restoring restoring) {
        Trigger trigger = SavedValues.readConstantOrNull(in, TRIGGERS);
        if (trigger == null) return;
        PendingRequest request = new PendingRequest(decider, trigger);
        decider.request = request;
        decider.scheduler.pendingRequests++;
        request.fact = readFact(layout, in);
        int bits = in.readInt();
        request.hasWaited = has(bits, HAS_WAITED);
        request.isRankedBetweenSteps = has(bits, RANKED_BETWEEN_STEPS);
        request.rankedAt = decider.changes - (has(bits, RANKS_ARE_CURRENT) ? 0 : 1);
        request.restarts = in.readInt();
        GoalSearch late = readSearch(decider, layout, in, restoring);
        GoalSearch awaited = readSearch(decider, layout, in, restoring);
        Decision lateDecision = readDecision(decider, layout, in, restoring);
        Decision decision = readDecision(decider, layout, in, restoring);
        if (late != null && late.hasPlan() && lateDecision != null)
            request.late = new PendingRequest.Searching(lateDecision, late);
        if (decision != null)
            request.state = awaited == null ? decision : new PendingRequest.Searching(decision, awaited);
    }

    private static void writeFact(Decider<?> decider, @Nullable Fact fact, SaveWriter out) {
        // One from before a reload has no place among the saved facts.
        if (fact == null || !decider.agent.domain().facts().contains(fact)) out.writeNull();
        else out.writeInt(fact.index());
    }

    private static @Nullable Fact readFact(BrainLayout layout, SaveReader in) {
        return in.readsNull() ? null : layout.readFact(in);
    }

    private void writeBlocked(Decider<?> decider, Saving saving) {
        BlockedGoals blocked = decider.blocked;
        SaveWriter out = saving.out;
        out.writeInt(blocked.misses);
        SavedValues.writeConstant(out, blocked.reason);
        writeFact(decider, blocked.reason == null ? null : blocked.fact, out);
        saving.timer(blocked.timer);
        out.writeBoolean(!blocked.isEmpty());
        for (BlockedGoals.Entry entry : blocked.entries) {
            writeSearch(decider, entry.deferred, true, saving);
            writeSearch(decider, entry.refused, false, saving);
            out.writeInt(bit(CHANGED, entry.changed) | bit(RECHECK_DUE, entry.recheckDue) | bit(OPENED, entry.opened));
            out.writeLong(entry.waitNanos);
            if (entry.refused != null && entry.refused.gaveUp())
                SavedValues.writeInstant(
                        out, entry.gaveUpAtNanos, saving.host.clock().nanos());
        }
    }

    private void readBlocked(Decider<?> decider, BrainLayout layout, SaveReader in, Restoring restoring) {
        BlockedGoals blocked = decider.blocked;
        blocked.misses = in.readInt();
        blocked.reason = SavedValues.readConstantOrNull(in, TRIGGERS);
        blocked.fact = readFact(layout, in);
        blocked.timer = restoring.timer(SavedTimer.read(in), TimerQueue.ONCE, blocked, 0);
        if (!in.readBoolean()) return;
        for (BoundGoal goal : decider.agent.bound().goals) {
            BlockedGoals.Entry entry = blocked.entry(goal);
            entry.deferred = readSearch(decider, layout, in, restoring);
            entry.refused = readSearch(decider, layout, in, restoring);
            int bits = in.readInt();
            entry.changed = has(bits, CHANGED);
            entry.recheckDue = has(bits, RECHECK_DUE);
            entry.opened = has(bits, OPENED);
            entry.waitNanos = in.readLong(0, Durations.MAX_NANOS);
            if (entry.refused != null && entry.refused.gaveUp())
                entry.gaveUpAtNanos =
                        SavedValues.readInstant(in, restoring.host.clock().nanos());
        }
    }

    private void writeDecision(Decider<?> decider, @Nullable Decision decision, Saving saving) {
        SaveWriter out = saving.out;
        SavedValues.writeConstant(out, decision == null ? null : decision.trigger);
        if (decision == null) return;
        int bits = bit(HAS_FACT, decision.fact != null)
                | bit(HAS_OTHER_SEARCHES, decision.hasOtherSearches())
                | bit(HAS_HELD_BACK, decision.heldBack != null)
                | bit(HAS_OTHER_FACTS, !decision.facts.equals(decider.beliefs.facts()));
        out.writeInt(bits);
        if (decision.fact != null) out.writeInt(decision.fact.index());
        if (has(bits, HAS_OTHER_FACTS)) decision.brain.factsWriter.write(decision.facts, out);
        out.writeLong(saving.host.clock().ticks() - decision.tick);
        for (double rank : decision.ranks) out.writeDouble(rank);
        writeSearch(decider, decision.chosen, false, saving);
        if (has(bits, HAS_OTHER_SEARCHES))
            for (int i = 0; i < decision.ranks.length; i++) writeSearch(decider, decision.searchFor(i), false, saving);
        if (decision.heldBack == null) return;
        decision.heldBack.stream().forEach(out::writeInt);
        out.writeNull();
    }

    private @Nullable Decision readDecision(
            Decider<?> decider, BrainLayout layout, SaveReader in, Restoring restoring) {
        Trigger trigger = SavedValues.readConstantOrNull(in, TRIGGERS);
        if (trigger == null) return null;
        int bits = in.readInt();
        Decision decision = new Decision(
                decider.agent.bound(),
                trigger,
                has(bits, HAS_FACT) ? layout.readFact(in) : null,
                decider.beliefs.facts());
        if (has(bits, HAS_OTHER_FACTS)) layout.readFacts(in, decision.facts, restoring);
        decision.tick = restoring.host.clock().ticks() - in.readLong();
        for (int i = 0; i < decision.ranks.length; i++) decision.ranks[i] = in.readDouble();
        decision.chosen = readSearch(decider, layout, in, restoring);
        if (decision.chosen != null) decision.record(decision.chosen);
        for (int i = 0; has(bits, HAS_OTHER_SEARCHES) && i < decision.ranks.length; i++) {
            GoalSearch search = readSearch(decider, layout, in, restoring);
            if (search != null) decision.record(search);
        }
        while (has(bits, HAS_HELD_BACK) && !in.readsNull()) {
            if (decision.heldBack == null) decision.heldBack = new BitSet();
            decision.heldBack.set(in.readIndex(decision.ranks.length));
        }
        return decision;
    }
}
