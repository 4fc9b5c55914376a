package dev.wits.files.patch;

import dev.wits.files.patch.Span.Member;
import dev.wits.files.syntax.ScalarText;
import dev.wits.names.Names;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;

/**
 * A YAML text that is being edited by path. A path has a key for each mapping, and a position from 0 for each list.
 *
 * <p>Each change is also made to the plain value of the text, and the new text must read as that. Otherwise it throws an
 * {@link UnsafePatchException}. A path that leads nowhere is an {@link IllegalArgumentException}.
 */
public final class YamlText {
    /** Holds a place until the next step fills it. */
    private static final Shape.Scalar GAP = Shape.number(0);

    private final YamlWriter writer;
    private YamlDocument document;

    /** Takes YAML that a loader reads without a problem. */
    public YamlText(String source) {
        this(new YamlDocument(source), null);
    }

    YamlText(YamlDocument document, @Nullable YamlWriter writer) {
        this.document = document;
        this.writer = writer != null ? writer : YamlWriter.matching(document);
    }

    /** Returns the text as it is now. */
    public String source() {
        return document.text.source();
    }

    /** Returns whether the text is JSON, and stays so. */
    public boolean isJson() {
        return writer.json();
    }

    /** Returns a path with more steps. */
    public static List<String> below(List<String> path, Object... steps) {
        return Stream.concat(path.stream(), Stream.of(steps).map(Object::toString))
                .toList();
    }

    /** Returns a path without its last step. */
    public static List<String> parentOf(List<String> path) {
        if (path.isEmpty()) throw nowhere(path);
        return path.subList(0, path.size() - 1);
    }

    /** Returns a path's last step. */
    public static String lastOf(List<String> path) {
        return path.get(parentOf(path).size());
    }

    /** Returns what is at a path, through any alias: a {@code Map}, a {@code List} or a {@link ScalarText}. */
    public Optional<Object> valueAt(List<String> path) {
        return document.find(path).map(document::valueOf);
    }

    /** Returns the scalar at a path. */
    public Optional<ScalarText> scalarAt(List<String> path) {
        return document.find(path)
                .filter(span -> span.isScalar() && !span.isNull())
                .map(Span::scalar);
    }

    /** Returns the keys of the mapping at a path, or none. */
    public List<String> keysAt(List<String> path) {
        return document.find(path).filter(Span::isMap).stream()
                .flatMap(map -> map.members().stream())
                .map(Member::key)
                .toList();
    }

    /** Returns whether there is a list at a path. */
    public boolean isList(List<String> path) {
        return document.find(path).filter(Span::isList).isPresent();
    }

    /** Returns the paths of a list's items. Any other value stands for a list of itself. */
    public List<List<String>> itemsAt(List<String> path) {
        Span span = document.find(path).orElse(null);
        if (span == null || span.isNull()) return List.of();
        if (!span.isList()) return List.of(path);
        return IntStream.range(0, span.members().size())
                .mapToObj(index -> below(path, index))
                .toList();
    }

    /** Gives what is at a path a shape, by the smallest steps. */
    public void patch(List<String> path, Shape shape) {
        YamlDocument next = Patcher.patch(document, writer, path, shape);
        if (path.isEmpty()) document = next;
        else advance(next.text, now -> expecting(path, (parent, step) -> set(parent, step, valueIn(now, path))));
    }

    /** Puts a shape in the place of a value, whose comments go with it. */
    public void replace(List<String> path, Shape shape) {
        clear(path);
        patch(path, shape);
    }

    /** Adds an item to a list, so that it has this path. */
    public void insert(List<String> path, Shape item) {
        Span list = document.own(parentOf(path));
        int index = Span.position(lastOf(path));
        if (!list.isList() || index < 0 || index > list.members().size()) throw nowhere(path);
        advance(
                splicer().insertItem(list, index, item),
                now -> expecting(path, (parent, step) -> items(parent).add(index, valueIn(now, path))));
    }

    /** Removes an item or an entry, with its comments. */
    public void remove(List<String> path) {
        requireWhollyOwn(path);
        Object expected = expecting(path, (parent, step) -> {
            if (parent instanceof Map<?, ?> map) map.remove(step);
            else items(parent).remove(Span.position(step));
        });
        Span collection = document.own(parentOf(path));
        Comments comments = new Comments(document);
        Member member = memberAt(path);
        restyle(comments.without(comments.start(collection, member), comments.end(collection, member)));
        collection = document.own(parentOf(path));
        Span parent = path.size() < 2 ? null : document.own(parentOf(parentOf(path)));
        advance(splicer().remove(collection, collection.members().indexOf(memberAt(path)), parent), now -> expected);
    }

    /** Gives an entry another key, which its mapping does not have. */
    public void rename(List<String> path, String key) {
        Member member = memberAt(path);
        String written = writer.like(document.text.at(member.start()), Shape.name(key));
        advance(
                document.text.splice(member.start(), member.keyEnd(), written),
                now -> expecting(
                        path,
                        (parent, step) -> entries(parent)
                                .put(Names.normalise(key), entries(parent).remove(step))));
    }

    /** Rewrites many scalars in one step. One that an alias shares is rewritten only if all its uses are. */
    public void rewrite(Map<List<String>, Shape.Scalar> scalars) {
        Map<Span, Shape.Scalar> lastFirst =
                new TreeMap<>(Comparator.comparingInt(Span::start).reversed());
        scalars.forEach((path, scalar) -> lastFirst.put(document.find(path).orElseThrow(() -> nowhere(path)), scalar));
        StringBuilder next = new StringBuilder(source());
        lastFirst.forEach((span, scalar) ->
                next.replace(span.start(), span.end(), writer.like(document.text.at(span.start()), scalar)));
        advance(new SourceText(next.toString()), now -> {
            Object expected = document.valueOf(document.root);
            scalars.forEach((path, scalar) -> {
                boolean plain = now.find(path)
                        .filter(span -> span.form() == Span.Form.PLAIN)
                        .isPresent();
                set(within(expected, parentOf(path)), lastOf(path), new ScalarText(scalar.text(), plain));
            });
            return expected;
        });
    }

    /** Returns a value with its comments, for {@link #paste}. */
    public Fragment copy(List<String> path) {
        requireWhollyOwn(path);
        return new Fragment(document, document.own(parentOf(path)), memberAt(path));
    }

    /** Puts a fragment in the place of a value. Lists and mappings around it lose their brackets if it needs that. */
    public void paste(List<String> path, Fragment fragment) {
        clear(path);
        boolean needsBlock = fragment.needsBlock(
                document.own(parentOf(path)), path.size() < 2 ? null : document.own(parentOf(parentOf(path))));
        for (int depth = 0; needsBlock && depth < path.size(); depth++) {
            Span span = document.own(path.subList(0, depth));
            if (span.isFlow())
                restyle(splicer().unbracket(span, depth == 0 ? null : document.own(path.subList(0, depth - 1))));
        }
        advance(
                fragment.writeOver(document.text, document.own(parentOf(path)), memberAt(path), writer.step()),
                now -> expecting(path, (parent, step) -> set(parent, step, fragment.value)));
    }

    /** Adds a fragment to a list, so that it has this path. */
    public void insert(List<String> path, Fragment fragment) {
        insert(path, GAP);
        paste(path, fragment);
    }

    /** Leaves a scalar in the place of a value and of the comments that {@link #copy} takes. */
    private void clear(List<String> path) {
        requireWhollyOwn(path);
        Span collection = document.own(parentOf(path));
        Comments comments = new Comments(document);
        Member member = memberAt(path);
        int start = collection.isList()
                ? comments.start(collection, member)
                : member.value().start();
        restyle(comments.without(start, comments.end(collection, member)));
        advance(
                splicer().replace(document.own(path), GAP, document.own(parentOf(path))),
                now -> expecting(path, (parent, step) -> set(parent, step, valueIn(now, path))));
    }

    private void requireWhollyOwn(List<String> path) {
        document.own(path).walk().forEach(document::requireOwn);
    }

    private Member memberAt(List<String> path) {
        return document.own(parentOf(path)).step(lastOf(path)).orElseThrow(() -> nowhere(path));
    }

    private Splicer splicer() {
        return new Splicer(document, writer);
    }

    private void restyle(SourceText next) {
        if (!next.equals(document.text)) advance(next, now -> document.valueOf(document.root));
    }

    private void advance(SourceText next, Function<YamlDocument, Object> expected) {
        try {
            YamlDocument now = new YamlDocument(next.source());
            if (!now.valueOf(now.root).equals(expected.apply(now)))
                throw UnsafePatchException.unusual(document.text, next);
            document = now;
        } catch (YamlEngineException e) {
            throw UnsafePatchException.unusual(document.text, next);
        }
    }

    /** Returns the plain value of the text, after a change to the collection that holds a path. */
    private Object expecting(List<String> path, BiConsumer<Object, String> change) {
        document.own(parentOf(path));
        Object root = document.valueOf(document.root);
        change.accept(within(root, parentOf(path)), lastOf(path));
        return root;
    }

    private Object valueIn(YamlDocument now, List<String> path) {
        return now.valueOf(now.find(path).orElseThrow(() -> UnsafePatchException.unusual(document.text, now.text)));
    }

    private static Object within(Object root, List<String> path) {
        Object value = root;
        for (String step : path) {
            value = value instanceof Map<?, ?> map
                    ? Objects.requireNonNull(map.get(step))
                    : items(value).get(Span.position(step));
        }
        return value;
    }

    private static void set(Object collection, String step, Object value) {
        if (collection instanceof Map) entries(collection).put(step, value);
        else items(collection).set(Span.position(step), value);
    }

    @SuppressWarnings("unchecked") // As valueOf makes it.
    private static List<Object> items(Object list) {
        return (List<Object>) list;
    }

    @SuppressWarnings("unchecked") // As valueOf makes it.
    private static Map<String, Object> entries(Object map) {
        return (Map<String, Object>) map;
    }

    static IllegalArgumentException nowhere(List<String> path) {
        return new IllegalArgumentException("the file has nothing at '" + String.join(" > ", path) + "'");
    }
}
