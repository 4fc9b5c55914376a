package dev.wits.internal.agent.sensing;

import dev.wits.domain.Action;
import dev.wits.domain.Domain;
import dev.wits.domain.Fact;
import dev.wits.internal.access.Internals;
import dev.wits.internal.agent.binding.BoundBrain;
import dev.wits.internal.agent.binding.BrainLayout;
import dev.wits.internal.agent.core.SavedValues;
import dev.wits.internal.runtime.Restoring;
import dev.wits.internal.runtime.SavedTimer;
import dev.wits.internal.runtime.Saving;
import dev.wits.internal.save.SaveReader;
import dev.wits.internal.save.SaveWriter;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** Writes and reads what an agent knows, and when it next observes. Providers are the game's to add again. */
public final class BeliefsSaves {
    private BeliefsSaves() {}

    public static void write(Beliefs<?> beliefs, Saving saving) {
        SaveWriter out = saving.out;
        BrainLayout.writeFacts(beliefs.facts, out);
        out.writeBoolean(beliefs.owesObservation);
        for (int i = -1; beliefs.declared != null && (i = beliefs.declared.nextSetBit(i + 1)) >= 0; ) out.writeInt(i);
        out.writeNull();
        writeActions(beliefs.unavailable, beliefs.agent.domain(), out);
        writeActions(beliefs.checksOfGoal, beliefs.agent.domain(), out);
        saving.timer(beliefs.timer);
        SavedValues.writePositions(saving, beliefs.perception.eachTick, beliefs);
        SavedValues.writePositions(saving, beliefs.perception.once, beliefs);
    }

    private static void writeActions(@Nullable BitSet actions, Domain domain, SaveWriter out) {
        for (int i = -1; actions != null && (i = actions.nextSetBit(i + 1)) >= 0; )
            out.writeText(domain.actions().get(i).name());
        out.writeNull();
    }

    /** Has an agent take the handles of a brain that it once had. */
    public static void takeHandles(Beliefs<?> beliefs, BoundBrain earlier) {
        beliefs.facts = Internals.moved(Internals.moved(beliefs.facts, earlier.start), beliefs.agent.bound().start);
        beliefs.hasSwitched = true;
    }

    /** Reads it into an agent that is on no list yet. {@link Beliefs#schedule} must follow. */
    public static void read(Beliefs<?> beliefs, BrainLayout layout, SaveReader in, Restoring restoring) {
        layout.readFacts(in, beliefs.facts, restoring);
        boolean owes = in.readBoolean();
        while (!in.readsNull()) {
            Fact fact = layout.readFact(in);
            if (fact != null) beliefs.declare(fact.index());
        }
        beliefs.unavailable = readActions(in, beliefs.agent.bound());
        beliefs.checksOfGoal = readActions(in, beliefs.agent.bound());
        SavedTimer timer = SavedTimer.read(in);
        if (beliefs.intervalNanos() > 0) beliefs.timer = restoring.timer(timer, beliefs.intervalNanos(), beliefs, 0);
        beliefs.listed = SavedValues.readPositions(in, restoring, () -> beliefs.perception.eachTick.add(beliefs));
        beliefs.owesObservation =
                SavedValues.readPositions(in, restoring, () -> beliefs.perception.once.add(beliefs)) && owes;
    }

    private static @Nullable BitSet readActions(SaveReader in, BoundBrain brain) {
        BitSet actions = null;
        while (!in.readsNull()) {
            Action action = brain.domain.findAction(in.readText()).orElse(null);
            if (action == null || brain.action(action).check == null) continue;
            if (actions == null) actions = new BitSet();
            actions.set(action.index());
        }
        return actions;
    }
}
