package dev.wits.internal.agent.binding;

import dev.wits.domain.Fact;
import dev.wits.domain.WorldState;
import dev.wits.internal.access.Internals;
import dev.wits.internal.save.SaveReader;
import dev.wits.internal.save.SaveWriter;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Copies flags between a world state and the bits of a save's numbers. Those that lie in a row in both are copied together. */
final class FlagRuns {
    private static final int FLAGS_A_WORD = 56;

    private record Run(Fact first, int count, int shift) {}

    /** For each saved number, its runs. */
    private final Run[][] words;

    /** Takes the flags in their saved order, with null for one that no longer exists. */
    FlagRuns(@Nullable Fact[] flags) {
        words = new Run[(flags.length + FLAGS_A_WORD - 1) / FLAGS_A_WORD][];
        for (int word = 0; word < words.length; word++) words[word] = runsFrom(word * FLAGS_A_WORD, flags);
    }

    private static Run[] runsFrom(int from, @Nullable Fact[] flags) {
        List<Run> runs = new ArrayList<>();
        int end = Math.min(flags.length, from + FLAGS_A_WORD);
        for (int at = from, count; at < end; at += count) {
            Fact first = flags[at];
            count = 1;
            if (first == null) continue;
            while (at + count < end && hasIndex(flags[at + count], first.index() + count)) count++;
            runs.add(new Run(first, count, at - from));
        }
        return runs.toArray(new Run[0]);
    }

    private static boolean hasIndex(@Nullable Fact fact, int index) {
        return fact != null && fact.index() == index;
    }

    void write(WorldState values, SaveWriter out) {
        for (Run[] runs : words) {
            long word = 0;
            for (Run run : runs) word |= Internals.flags(values, run.first, run.count) << run.shift;
            out.writeLong(word);
        }
    }

    void read(SaveReader in, WorldState into) {
        for (Run[] runs : words) {
            long word = in.readLong();
            for (Run run : runs) Internals.setFlags(into, run.first, run.count, word >>> run.shift);
        }
    }
}
