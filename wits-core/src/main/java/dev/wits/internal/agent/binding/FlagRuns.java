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

    private record Span(Fact first, int count, int shift) {}

    /** For each saved number, its spans. */
    private final Span[][] words;

    /** Takes the flags in their saved order, with null for one that no longer exists. */
    FlagRuns(@Nullable Fact[] flags) {
        words = new Span[(flags.length + FLAGS_A_WORD - 1) / FLAGS_A_WORD][];
        for (int word = 0; word < words.length; word++) words[word] = spansFrom(word * FLAGS_A_WORD, flags);
    }

    private static Span[] spansFrom(int from, @Nullable Fact[] flags) {
        List<Span> spans = new ArrayList<>();
        int end = Math.min(flags.length, from + FLAGS_A_WORD);
        for (int at = from, count; at < end; at += count) {
            Fact first = flags[at];
            count = 1;
            if (first == null) continue;
            while (at + count < end && hasIndex(flags[at + count], first.index() + count)) count++;
            spans.add(new Span(first, count, at - from));
        }
        return spans.toArray(new Span[0]);
    }

    private static boolean hasIndex(@Nullable Fact fact, int index) {
        return fact != null && fact.index() == index;
    }

    void write(WorldState values, SaveWriter out) {
        for (Span[] spans : words) {
            long word = 0;
            for (Span span : spans) word |= Internals.flags(values, span.first, span.count) << span.shift;
            out.writeLong(word);
        }
    }

    void read(SaveReader in, WorldState into) {
        for (Span[] spans : words) {
            long word = in.readLong();
            for (Span span : spans) Internals.setFlags(into, span.first, span.count, word >>> span.shift);
        }
    }
}
