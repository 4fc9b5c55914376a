package dev.wits.internal.agent.binding;

import dev.wits.domain.Counter;
import dev.wits.domain.Domain;
import dev.wits.domain.Fact;
import dev.wits.domain.Flag;
import dev.wits.domain.WorldState;
import dev.wits.internal.save.SaveWriter;

/** Writes the values of one domain's facts to a save: those of the counters and choices, and then the flags as the bits of numbers. */
public final class FactsWriter {
    private final Fact[] others;
    private final FlagRuns flags;

    FactsWriter(Domain domain) {
        others = domain.facts().stream().filter(fact -> !(fact instanceof Flag)).toArray(Fact[]::new);
        flags = new FlagRuns(
                domain.facts().stream().filter(fact -> fact instanceof Flag).toArray(Fact[]::new));
    }

    public void write(WorldState values, SaveWriter out) {
        for (Fact fact : others) {
            if (fact instanceof Counter) out.writeInt(values.code(fact));
            else out.writeText(fact.describe(values.code(fact)));
        }
        flags.write(values, out);
    }
}
