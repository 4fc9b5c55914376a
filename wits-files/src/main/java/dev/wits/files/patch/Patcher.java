package dev.wits.files.patch;

import static dev.wits.files.patch.YamlText.below;
import static dev.wits.files.patch.YamlText.parentOf;

import dev.wits.files.patch.Shape.Entries;
import dev.wits.files.patch.Shape.Entry;
import dev.wits.files.patch.Shape.Items;
import dev.wits.files.patch.Shape.Scalar;
import dev.wits.files.patch.Shape.ScalarOrItems;
import dev.wits.files.patch.Span.Form;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;

/** Gives a YAML text a shape, by the smallest steps. */
public final class Patcher {
    /** Each step parses the whole text, so this many characters bound the time of one patch. */
    private static final long MOST_PARSED = 100_000_000;

    private static final int MOST_STEPS = 1_000;

    private final YamlDocument document;
    private final ShapeMatcher matcher;
    private final Splicer splicer;
    private final YamlWriter writer;

    private Patcher(YamlDocument document, YamlWriter writer) {
        this.document = document;
        this.writer = writer;
        this.matcher = new ShapeMatcher(document);
        this.splicer = new Splicer(document, writer);
    }

    /**
     * Returns the text with that shape. It is the same text if that has the shape already.
     *
     * @param source YAML that a loader reads without a problem
     * @throws UnsafePatch if anything else would change
     */
    public static String patch(String source, Shape shape) {
        YamlDocument original = new YamlDocument(source);
        return patch(original, YamlWriter.matching(original), List.of(), shape)
                .text
                .source();
    }

    static YamlDocument patch(YamlDocument original, YamlWriter writer, List<String> path, Shape shape) {
        YamlDocument current = original;
        long parsed = 0;
        for (int steps = 0; !new ShapeMatcher(current).matches(current.own(path), shape); steps++) {
            parsed += original.text.source().length();
            if (steps == MOST_STEPS || parsed > MOST_PARSED) {
                throw new UnsafePatchException(
                        1, "this is too many changes at once for a file of this size; make fewer");
            }
            SourceText next = new Patcher(current, writer).patchNode(path, shape);
            try {
                current = new YamlDocument(next.source());
            } catch (YamlEngineException e) {
                throw UnsafePatchException.unusual(original.text, next);
            }
        }
        if (!new ShapeMatcher(original).keepsTheRest(original.own(path), current, current.own(path), shape)) {
            throw UnsafePatchException.unusual(original.text, current.text);
        }
        return current;
    }

    /** Writes a new file. */
    public static String write(Shape shape, String newline) {
        YamlWriter writer = new YamlWriter(false, newline, "  ");
        return (YamlWriter.suitsBlock(shape) ? writer.block(shape, "") : writer.flow(shape)) + newline;
    }

    /** Returns the line end that a text uses. */
    public static String newlineOf(String source) {
        return new SourceText(source).newline();
    }

    /** Removes the first difference between a node and a shape that it does not match. */
    private SourceText patchNode(List<String> path, Shape shape) {
        Span span = document.own(path);
        if (shape instanceof ScalarOrItems either)
            return patchNode(path, span.isList() ? either.items() : either.scalar());
        if (shape instanceof Entries map && span.isMap()) return patchEntries(path, span, map);
        if (shape instanceof Items list && span.isList()) return patchItems(path, span, list.items());
        if (shape instanceof Items list && span.isScalar() && !span.isNull() && isOfScalars(list)) {
            if (list.items().size() == 1) return patchNode(path, list.items().get(0));
            if (span.form() != Form.BLOCK_TEXT) return splicer.bracket(span);
        }
        span.walk().forEach(document::requireOwn);
        return splicer.replace(span, shape, path.isEmpty() ? null : document.own(parentOf(path)));
    }

    private static boolean isOfScalars(Items list) {
        return !list.items().isEmpty() && list.items().get(0) instanceof Scalar;
    }

    private SourceText patchEntries(List<String> path, Span span, Entries map) {
        for (Entry entry : map.entries()) {
            if (matcher.matches(span, entry)) continue;
            boolean isWritten = span.member(entry.key()).isPresent();
            if (isWritten && entry.value() != null) return patchNode(below(path, entry.key()), entry.value());
            requireBraces(span);
            return isWritten ? edited(text -> text.remove(below(path, entry.key()))) : splicer.appendEntry(span, entry);
        }
        requireBraces(span);
        return edited(text ->
                text.remove(below(path, matcher.surplus(span, map).orElseThrow().key())));
    }

    /** Items change in place, then come, then go, and then move. So each keeps its own comments. */
    private SourceText patchItems(List<String> path, Span list, List<? extends Shape> items) {
        int[] partners = matcher.pair(list, items);
        for (int item = 0; item < partners.length; item++) {
            if (partners[item] < 0) continue;
            if (!matcher.matches(list.members().get(partners[item]).value(), items.get(item)))
                return patchNode(below(path, partners[item]), items.get(item));
        }
        for (int item = 0; item < partners.length; item++) {
            if (partners[item] < 0)
                return splicer.insertItem(list, item == 0 ? 0 : partners[item - 1] + 1, items.get(item));
        }
        OptionalInt surplus = IntStream.range(0, list.members().size())
                .filter(at -> IntStream.of(partners).noneMatch(partner -> partner == at))
                .findFirst();
        if (surplus.isPresent()) return edited(text -> text.remove(below(path, surplus.getAsInt())));
        int place = IntStream.range(0, partners.length)
                .filter(item -> partners[item] != item)
                .findFirst()
                .orElseThrow();
        return edited(text -> {
            Fragment moved = text.copy(below(path, partners[place]));
            text.remove(below(path, partners[place]));
            text.insert(below(path, place), moved);
        });
    }

    private SourceText edited(Consumer<YamlText> edit) {
        YamlText text = new YamlText(document, writer);
        edit.accept(text);
        return new SourceText(text.source());
    }

    /** In a flow list, a mapping of one entry may go without braces. */
    private void requireBraces(Span map) {
        if (map.isFlow() && document.text.at(map.start()) != '{')
            throw UnsafePatchException.unusual(document.text.lineNumber(map.start()));
    }
}
