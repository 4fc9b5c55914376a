package dev.wits.internal.agent.sensing;

import static dev.wits.internal.agent.core.SavedValues.bit;
import static dev.wits.internal.agent.core.SavedValues.has;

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
    private static final int OWES_OBSERVATION = 1;
    private static final int MAY_BE_LISTED_ONCE = 1 << 1;
    private static final int HAS_TIMER = 1 << 2;
    private static final int HAS_DECLARED = 1 << 3;
    private static final int HAS_CHECKS = 1 << 4;

    private BeliefsSaves() {}

    public static void write(Beliefs<?> beliefs, Saving saving) {
        SaveWriter out = saving.out;
        beliefs.agent.bound().factsWriter.write(beliefs.facts, out);
        int bits = bit(OWES_OBSERVATION, beliefs.owesObservation)
                | bit(MAY_BE_LISTED_ONCE, !beliefs.perception.once.isEmpty())
                | bit(HAS_TIMER, beliefs.intervalNanos() > 0)
                | bit(HAS_DECLARED, beliefs.declared != null)
                | bit(HAS_CHECKS, beliefs.unavailable != null || beliefs.checksOfGoal != null);
        out.writeInt(bits);
        if (beliefs.declared != null) {
            beliefs.declared.stream().forEach(out::writeInt);
            out.writeNull();
        }
        if (has(bits, HAS_CHECKS)) {
            writeActions(beliefs.unavailable, beliefs.agent.domain(), out);
            writeActions(beliefs.checksOfGoal, beliefs.agent.domain(), out);
        }
        if (has(bits, HAS_TIMER)) saving.timer(beliefs.timer);
        SavedValues.writePosition(saving, beliefs.position);
        if (has(bits, MAY_BE_LISTED_ONCE)) SavedValues.writePositions(saving, beliefs.perception.once, beliefs);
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
        int bits = in.readInt();
        while (has(bits, HAS_DECLARED) && !in.readsNull()) {
            Fact fact = layout.readFact(in);
            if (fact != null) beliefs.declare(fact.index());
        }
        if (has(bits, HAS_CHECKS)) {
            beliefs.unavailable = readActions(in, beliefs.agent.bound());
            beliefs.checksOfGoal = readActions(in, beliefs.agent.bound());
        }
        SavedTimer timer = has(bits, HAS_TIMER) ? SavedTimer.read(in) : null;
        if (beliefs.intervalNanos() > 0) beliefs.timer = restoring.timer(timer, beliefs.intervalNanos(), beliefs, 0);
        int position = SavedValues.readPosition(in);
        if (position >= 0 && beliefs.position < 0) beliefs.perception.eachTick.restore(beliefs, position);
        beliefs.owesObservation = has(bits, MAY_BE_LISTED_ONCE)
                && SavedValues.readPositions(in, restoring, beliefs.perception.once, beliefs)
                && has(bits, OWES_OBSERVATION);
    }

    private static @Nullable BitSet readActions(SaveReader in, BoundBrain brain) {
        BitSet actions = null;
        while (!in.readsNull()) {
            Action action = brain.action(in.readName());
            if (action == null || brain.action(action).check == null) continue;
            if (actions == null) actions = new BitSet();
            actions.set(action.index());
        }
        return actions;
    }
}
