package dev.wits.internal.agent.binding;

import dev.wits.domain.Choice;
import dev.wits.domain.Domain;
import dev.wits.domain.Fact;
import dev.wits.domain.WorldState;
import dev.wits.internal.runtime.Restoring;
import dev.wits.internal.save.SaveReader;
import dev.wits.internal.save.SaveWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A brain as a save knows it: its name, and the names of its facts in the order in which its agents' values are written. It is
 * written once, and matched once against the brain that stands for it now.
 */
public final class BrainLayout {
    public final String name;
    private final int fingerprint;
    private final List<String> facts = new ArrayList<>();
    private final List<String> kinds = new ArrayList<>();

    /** The places among those of the flags, and of the other facts. */
    private final int[] flags;

    private final int[] others;

    /** The brain that it was last matched against, and for each saved fact that brain's, if it has it. */
    private @Nullable BoundBrain brain;

    private @Nullable Fact[] matched = {};
    private FlagRuns matchedFlags = new FlagRuns(matched);

    public BrainLayout(SaveReader in) {
        name = in.readText();
        fingerprint = in.readInt();
        while (in.hasMore()) {
            if (facts.size() == Domain.MAX_FACTS)
                throw new IllegalArgumentException("a brain in it has too many facts");
            facts.add(in.readText());
            kinds.add(in.readText());
        }
        flags = placesOf("flag");
        others = placesOf("counter", "choice");
    }

    private int[] placesOf(String... wanted) {
        return IntStream.range(0, kinds.size())
                .filter(i -> List.of(wanted).contains(kinds.get(i)))
                .toArray();
    }

    public static void write(BoundBrain brain, SaveWriter out) {
        out.writeText(brain.bindings.name);
        out.writeInt(brain.fingerprint());
        for (Fact fact : brain.domain.facts()) {
            out.writeText(fact.name());
            out.writeText(fact.kind());
        }
    }

    public @Nullable BoundBrain brain() {
        return brain;
    }

    /** Returns whether a brain's domain is just as it was saved. */
    public boolean fits(BoundBrain now) {
        return fingerprint == now.fingerprint();
    }

    /** Takes the brain that its agents have now, and lists the facts that this has lost. */
    public void match(BoundBrain now, Restoring restoring) {
        if (now.equals(brain)) return;
        brain = now;
        matched = new Fact[facts.size()];
        Object who = restoring.about("brain '" + name + "'");
        for (int i = 0; i < matched.length; i++) {
            Fact fact = now.domain.findFact(facts.get(i)).orElse(null);
            if (fact != null && fact.kind().equals(kinds.get(i))) matched[i] = fact;
            else
                restoring.drop(
                        "fact '" + facts.get(i) + "'",
                        fact == null ? "it no longer exists" : "it is a " + fact.kind() + " now");
        }
        @Nullable Fact[] savedFlags = new Fact[flags.length];
        for (int i = 0; i < flags.length; i++) savedFlags[i] = matched[flags[i]];
        matchedFlags = new FlagRuns(savedFlags);
        restoring.about(who);
    }

    /** Returns the fact that stands for the one that had an index, if any does. */
    public @Nullable Fact readFact(SaveReader in) {
        return matched[in.readIndex(matched.length)];
    }

    /** Reads what a {@link FactsWriter} wrote into a state. Given {@code restoring}, it lists those that their facts can no longer hold. */
    public WorldState readFacts(SaveReader in, WorldState into, @Nullable Restoring restoring) {
        for (int i : others) {
            if (kinds.get(i).equals("counter")) setCounter(matched[i], in.readInt(), into, restoring);
            else setChoice(matched[i], in.readText(), into, restoring);
        }
        matchedFlags.read(in, into);
        return into;
    }

    private static void setCounter(@Nullable Fact fact, int value, WorldState into, @Nullable Restoring restoring) {
        if (fact == null) return;
        int nearest = Math.max(fact.min(), Math.min(fact.max(), value));
        if (nearest != value && restoring != null)
            restoring.drop("'" + fact + " = " + value + "'", "it is out of range now, and becomes " + nearest);
        into.setCode(fact, nearest);
    }

    private static void setChoice(@Nullable Fact fact, String value, WorldState into, @Nullable Restoring restoring) {
        if (!(fact instanceof Choice<?> choice)) return;
        int code = choice.valueNames().indexOf(value);
        if (code < 0 && restoring != null)
            restoring.drop("'" + fact + " = " + value + "'", "that value no longer exists");
        into.setCode(fact, code < 0 ? fact.startCode() : code);
    }
}
