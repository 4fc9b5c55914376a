package dev.wits.files.patch;

import dev.wits.files.patch.Shape.Entries;
import dev.wits.files.patch.Shape.Entry;
import dev.wits.files.patch.Shape.Items;
import dev.wits.files.patch.Shape.Scalar;
import dev.wits.files.patch.Shape.ScalarOrItems;
import dev.wits.files.patch.Span.Form;
import dev.wits.files.patch.Span.Member;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;

/** Gives a YAML text a shape, by the smallest steps. */
public final class Patcher {
    /** Each step parses the whole text, so this many characters bound the time of one patch. */
    private static final long MOST_PARSED = 100_000_000;

    private static final int MOST_STEPS = 1_000;

    private final YamlDocument document;
    private final ShapeMatcher matcher;
    private final Splicer splicer;

    private Patcher(YamlDocument document, YamlWriter writer) {
        this.document = document;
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
        YamlWriter writer = YamlWriter.matching(original);
        YamlDocument current = original;
        long parsed = 0;
        for (int steps = 0; !new ShapeMatcher(current).matches(current.root, shape); steps++) {
            parsed += source.length();
            if (steps == MOST_STEPS || parsed > MOST_PARSED) {
                throw new UnsafePatchException(
                        1, "this is too many changes at once for a file of this size; make fewer");
            }
            SourceText next = new Patcher(current, writer).patchNode(current.root, shape, null);
            try {
                current = new YamlDocument(next.source());
            } catch (YamlEngineException e) {
                throw unusual(original, next);
            }
        }
        if (!new ShapeMatcher(original).keepsTheRest(original.root, current, current.root, shape)) {
            throw unusual(original, current.text);
        }
        return current.text.source();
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

    private static UnsafePatchException unusual(YamlDocument original, SourceText changed) {
        int first = Arrays.mismatch(
                original.text.source().toCharArray(), changed.source().toCharArray());
        return unusual(original.text.lineNumber(Math.max(0, first)));
    }

    private static UnsafePatchException unusual(int line) {
        return new UnsafePatchException(
                line, "this is written in a way that cannot be changed safely; change it in a text editor");
    }

    /** Removes the first difference between a node and a shape that it does not match. */
    private SourceText patchNode(Span span, Shape shape, @Nullable Span parent) {
        requireOwn(span);
        if (shape instanceof ScalarOrItems either) {
            return patchNode(span, span.isList() ? either.items() : either.scalar(), parent);
        }
        if (shape instanceof Entries map && span.isMap()) return patchEntries(span, map, parent);
        if (shape instanceof Items list && span.isList()) return patchItems(span, list.items(), parent);
        if (shape instanceof Items list && span.isScalar() && !span.isNull() && isOfScalars(list)) {
            if (list.items().size() == 1) return patchNode(span, list.items().get(0), parent);
            if (span.form() != Form.BLOCK_TEXT) return splicer.bracket(span);
        }
        span.walk().forEach(this::requireOwn);
        return splicer.replace(span, shape, parent);
    }

    private static boolean isOfScalars(Items list) {
        return !list.items().isEmpty() && list.items().get(0) instanceof Scalar;
    }

    private SourceText patchEntries(Span span, Entries map, @Nullable Span parent) {
        for (Entry entry : map.entries()) {
            if (matcher.matches(span, entry)) continue;
            Optional<Member> member = span.member(entry.key());
            if (member.isPresent() && entry.value() != null)
                return patchNode(member.get().value(), entry.value(), span);
            requireBraces(span);
            return member.isEmpty() ? splicer.appendEntry(span, entry) : remove(span, member.get(), parent);
        }
        requireBraces(span);
        return remove(span, matcher.surplus(span, map).orElseThrow(), parent);
    }

    private SourceText patchItems(Span list, List<? extends Shape> items, @Nullable Span parent) {
        int at = matcher.matchingPrefix(list, items);
        List<Member> written = list.members().subList(at, list.members().size());
        List<? extends Shape> wanted = items.subList(at, items.size());
        if (written.isEmpty()) return splicer.insertItem(list, at, wanted.get(0));
        Member first = written.get(0);
        if (wanted.isEmpty() || written.stream().anyMatch(later -> matcher.matches(later.value(), wanted.get(0)))) {
            return remove(list, first, parent);
        }
        if (wanted.stream().anyMatch(later -> matcher.matches(first.value(), later))) {
            return splicer.insertItem(list, at, wanted.get(0));
        }
        if (written.size() == wanted.size() || matcher.isReplacedBy(first.value(), wanted.get(0))) {
            return patchNode(first.value(), wanted.get(0), list);
        }
        return written.size() > wanted.size()
                ? remove(list, first, parent)
                : splicer.insertItem(list, at, wanted.get(0));
    }

    private SourceText remove(Span collection, Member member, @Nullable Span parent) {
        member.value().walk().forEach(this::requireOwn);
        return splicer.remove(collection, collection.members().indexOf(member), parent);
    }

    /** In a flow list, a mapping of one entry may go without braces. */
    private void requireBraces(Span map) {
        if (map.isFlow() && document.text.at(map.start()) != '{') throw unusual(document.text.lineNumber(map.start()));
    }

    private void requireOwn(Span span) {
        String sharing;
        if (span.form() == Form.ALIAS) sharing = "this comes from elsewhere, through the alias *" + span.text();
        else if (document.isShared(span))
            sharing = "other parts of the file share this, through the anchor &" + span.anchor();
        else return;
        throw new UnsafePatchException(document.text.lineNumber(span.lead()), sharing + "; change it in a text editor");
    }
}
