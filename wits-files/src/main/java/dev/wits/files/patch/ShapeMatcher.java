package dev.wits.files.patch;

import dev.wits.files.patch.Shape.Entries;
import dev.wits.files.patch.Shape.Entry;
import dev.wits.files.patch.Shape.Items;
import dev.wits.files.patch.Shape.Scalar;
import dev.wits.files.patch.Shape.ScalarOrItems;
import dev.wits.files.patch.Span.Member;
import dev.wits.files.syntax.ScalarText;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Compares a document's nodes with shapes, and with the nodes of another document. It follows aliases. */
record ShapeMatcher(YamlDocument document) {
    boolean matches(Span written, Shape shape) {
        Span span = document.resolve(written);
        if (shape instanceof Scalar scalar) {
            return span.isScalar() && scalar.same().test(span.scalar());
        }
        if (shape instanceof Shape.Quoted text)
            return span.isScalar() && span.scalar().equals(new ScalarText(text.text(), false));
        if (shape instanceof ScalarOrItems either)
            return matches(span, span.isList() ? either.items() : either.scalar());
        if (shape instanceof Entries map) {
            return (span.isMap() || span.isNull())
                    && map.entries().stream().allMatch(entry -> matches(span, entry))
                    && surplus(span, map).isEmpty();
        }
        List<? extends Shape> items = ((Items) shape).items();
        if (span.isNull()) return items.isEmpty();
        if (span.isScalar()) return items.size() == 1 && items.get(0) instanceof Scalar only && matches(span, only);
        return span.isList() && span.members().size() == items.size() && matchingPrefix(span, items) == items.size();
    }

    boolean matches(Span map, Entry entry) {
        Optional<Member> member = map.member(entry.key());
        if (member.isEmpty()) return entry.implied();
        return entry.value() != null && matches(member.get().value(), entry.value());
    }

    /** Returns for each wanted item the position of the written one that it is, or is a new version of; or else -1. */
    int[] pair(Span list, List<? extends Shape> items) {
        List<BiPredicate<Span, Shape>> likenesses = List.of(this::matches, this::isReplacedBy, this::hasMainKeyOf);
        int[] partners = new int[items.size()];
        Arrays.fill(partners, -1);
        BitSet taken = new BitSet();
        for (BiPredicate<Span, Shape> alike : likenesses) {
            // Of several that are alike, the one that stays in its place comes first.
            pairBy(
                    list,
                    partners,
                    taken,
                    (at, item) ->
                            at.equals(item) && alike.test(list.members().get(at).value(), items.get(item)));
            pairBy(
                    list,
                    partners,
                    taken,
                    (at, item) -> alike.test(list.members().get(at).value(), items.get(item)));
        }
        return partners;
    }

    private static void pairBy(Span list, int[] partners, BitSet taken, BiPredicate<Integer, Integer> alike) {
        for (int item = 0; item < partners.length; item++) {
            for (int at = taken.nextClearBit(0);
                    partners[item] < 0 && at < list.members().size();
                    at = taken.nextClearBit(at + 1)) {
                if (!alike.test(at, item)) continue;
                partners[item] = at;
                taken.set(at);
            }
        }
    }

    /** A mapping is known by its first entry, as a case is by its conditions. */
    private boolean isReplacedBy(Span written, Shape shape) {
        Span span = document.resolve(written);
        if (shape instanceof Entries map)
            return span.isMap()
                    && !map.entries().isEmpty()
                    && matches(span, map.entries().get(0));
        return shape instanceof Scalar scalar
                && span.isScalar()
                && scalar.replaces().test(span.scalar());
    }

    private boolean hasMainKeyOf(Span written, Shape shape) {
        return shape instanceof Entries map
                && map.entries().stream()
                        .limit(1)
                        .anyMatch(entry ->
                                document.resolve(written).member(entry.key()).isPresent());
    }

    private int matchingPrefix(Span list, List<? extends Shape> items) {
        int most = Math.min(list.members().size(), items.size());
        int count = 0;
        while (count < most && matches(list.members().get(count).value(), items.get(count))) count++;
        return count;
    }

    /** Returns the first written entry that a whole mapping has no place for. */
    Optional<Member> surplus(Span span, Entries map) {
        return map.whole() ? others(span, map).stream().findFirst() : Optional.empty();
    }

    /** Returns whether all that a shape does not speak of reads the same in the other document. */
    boolean keepsTheRest(Span before, YamlDocument other, Span after, Shape shape) {
        if (!(shape instanceof Entries map) || map.whole()) return true;
        Span old = document.resolve(before);
        Span now = other.resolve(after);
        if (!same(others(old, map), other, others(now, map))) return false;
        for (Entry entry : map.entries()) {
            Optional<Member> was = old.member(entry.key());
            Optional<Member> is = now.member(entry.key());
            if (entry.value() != null
                    && was.isPresent()
                    && is.isPresent()
                    && !keepsTheRest(was.get().value(), other, is.get().value(), entry.value())) return false;
        }
        return true;
    }

    private boolean same(List<Member> before, YamlDocument other, List<Member> after) {
        return before.size() == after.size()
                && IntStream.range(0, before.size()).allMatch(i -> {
                    Span old = document.resolve(before.get(i).value());
                    Span now = other.resolve(after.get(i).value());
                    return before.get(i).key().equals(after.get(i).key())
                            && old.form() == now.form()
                            && old.text().equals(now.text())
                            && same(old.members(), other, now.members());
                });
    }

    private static List<Member> others(Span span, Entries map) {
        Set<String> named = map.entries().stream().map(Entry::key).collect(Collectors.toSet());
        return span.members().stream()
                .filter(member -> !named.contains(member.key()))
                .toList();
    }
}
