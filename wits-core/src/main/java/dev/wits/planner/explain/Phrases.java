package dev.wits.planner.explain;

import dev.wits.domain.Action;
import dev.wits.domain.Condition;
import dev.wits.domain.Fact;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Puts names, lists and numbers into sentences. */
final class Phrases {
    /** Hides what rounding adds to a sum of costs. */
    private static final MathContext DIGITS = new MathContext(12);

    private static final int MAX_LISTED = 8;

    private Phrases() {}

    static String number(double value) {
        return new BigDecimal(value, DIGITS).stripTrailingZeros().toPlainString();
    }

    static String count(int count, String noun) {
        return String.format(Locale.ROOT, "%,d %s%s", count, noun, count == 1 ? "" : "s");
    }

    /** Returns {@code a, b and c}. */
    static String list(List<?> items) {
        List<String> words = new ArrayList<>();
        int shown = items.size() > MAX_LISTED ? MAX_LISTED - 1 : items.size();
        for (Object item : items.subList(0, shown)) words.add(item.toString());
        if (shown < items.size()) words.add((items.size() - shown) + " more");
        String last = words.remove(words.size() - 1);
        return words.isEmpty() ? last : String.join(", ", words) + " and " + last;
    }

    /** Returns {@code 'a', 'b' and 'c'}. */
    static String quoted(List<?> items) {
        return list(items.stream().map(item -> "'" + item + "'").toList());
    }

    /** Returns {@code Walk and Chop (3 times)}. */
    static String steps(List<Action> steps) {
        List<String> words = new ArrayList<>();
        CandidatePlan.usesIn(steps)
                .forEach((action, count) -> words.add(count == 1 ? action.name() : action + " (" + count + " times)"));
        return list(words);
    }

    /** Says why no facts meet these conditions, to follow them in a sentence. */
    static String impossible(List<Condition> clash) {
        if (clash.size() > 1) return "cannot hold at once";
        Fact fact = clash.get(0).fact();
        if (fact.min() == fact.max()) return "cannot hold, as " + fact + " is always " + fact.describe(fact.min());
        return "cannot hold, as " + fact + " runs from " + fact.min() + " to " + fact.max();
    }
}
