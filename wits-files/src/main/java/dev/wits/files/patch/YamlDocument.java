package dev.wits.files.patch;

import dev.wits.files.patch.Span.Form;
import dev.wits.files.patch.Span.Member;
import dev.wits.files.syntax.YamlFiles;
import dev.wits.names.Names;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.common.Anchor;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.CollectionStartEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.NodeEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.parser.Parser;
import org.snakeyaml.engine.v2.parser.ParserImpl;
import org.snakeyaml.engine.v2.scanner.StreamReader;

/** A YAML text that has loaded before, parsed into spans. Immutable. */
final class YamlDocument {
    final SourceText text;
    final Span root;

    private final Parser parser;
    private final Map<String, Span> anchored = new HashMap<>();
    private final IdentityHashMap<Span, Span> targets = new IdentityHashMap<>();

    /** Where keys and scalars are, in which a {@code #} starts no comment. */
    private final BitSet inScalar = new BitSet();

    /** The last mark that was converted. The library counts code points. */
    private int markCodePoints;

    private int markChars;

    YamlDocument(String source) {
        text = new SourceText(source);
        LoadSettings settings = YamlFiles.settingsFor(source);
        parser = new ParserImpl(settings, new StreamReader(settings, source));
        Span found = new Span(Form.PLAIN, source.length(), source.length(), source.length(), "", "", List.of());
        while (parser.hasNext()) {
            if (parser.next().getEventId() != Event.ID.DocumentStart) continue;
            Span document = next(0);
            if (document.end() > document.start() && found.isNull()) found = document;
        }
        root = found;
    }

    /** Returns what an alias stands for, or else the node itself. */
    Span resolve(Span span) {
        return targets.getOrDefault(span, span);
    }

    /** Refuses a node that is an alias, or that one stands for. */
    void requireOwn(Span span) {
        String sharing;
        if (span.form() == Form.ALIAS) sharing = "this comes from elsewhere, through the alias *" + span.text();
        else if (!span.anchor().isEmpty() && targets.containsValue(span))
            sharing = "other parts of the file share this, through the anchor &" + span.anchor();
        else return;
        throw new UnsafePatchException(text.lineNumber(span.lead()), sharing + "; change it in a text editor");
    }

    /** Returns the node at a path, through any alias. */
    Optional<Span> find(List<String> path) {
        Optional<Span> span = Optional.of(root);
        for (String step : path)
            span = span.flatMap(parent -> parent.step(step)).map(member -> resolve(member.value()));
        return span;
    }

    /** Returns the node at a path, on which nothing may be shared. */
    Span own(List<String> path) {
        Span span = root;
        for (String step : path) {
            span = span.step(step).orElseThrow(() -> YamlText.nowhere(path)).value();
            requireOwn(span);
        }
        return span;
    }

    /** Returns what a node says, as new maps and lists, and {@link ScalarText}s. */
    Object valueOf(Span written) {
        Span span = resolve(written);
        if (span.isList())
            return span.members().stream()
                    .map(item -> valueOf(item.value()))
                    .collect(Collectors.toCollection(ArrayList::new));
        if (!span.isMap()) return span.scalar();
        Map<String, Object> entries = new LinkedHashMap<>();
        for (Member entry : span.members()) entries.put(entry.key(), valueOf(entry.value()));
        return entries;
    }

    /** Returns whether a comment starts at an offset. */
    boolean isComment(int offset) {
        if (text.at(offset) != '#' || inScalar.get(offset)) return false;
        for (int before = text.lineStart(offset); before < offset; before++) {
            if (text.at(before) == '#' && !inScalar.get(before)) return false;
        }
        return true;
    }

    /** Returns the comments that start between two offsets, each from its {@code #} to the end of its line. */
    List<String> commentsIn(int start, int end) {
        List<String> comments = new ArrayList<>();
        for (int at = start; at < end; at++) {
            if (text.at(at) != '#' || inScalar.get(at)) continue;
            comments.add(text.between(at, text.lineEnd(at)));
            at = text.lineEnd(at);
        }
        return comments;
    }

    private Span next(int introducedAt) {
        NodeEvent event = (NodeEvent) parser.next();
        int marked = offset(event.getStartMark());
        if (event instanceof AliasEvent alias) {
            String name = alias.getAlias().getValue();
            Span span = new Span(Form.ALIAS, introducedAt, marked, offset(event.getEndMark()), name, "", List.of());
            targets.put(span, anchored.getOrDefault(name, span));
            return span;
        }
        String anchor = event.getAnchor().map(Anchor::getValue).orElse("");
        int lead = anchor.isEmpty() ? introducedAt : marked + 1 + anchor.length();
        int start = anchor.isEmpty() ? marked : text.skipBlank(lead);
        Span span = event instanceof ScalarEvent scalar
                ? scalar(scalar, lead, start, anchor)
                : collection((CollectionStartEvent) event, lead, start, anchor);
        if (!anchor.isEmpty()) anchored.put(anchor, span);
        return span;
    }

    private Span scalar(ScalarEvent event, int lead, int start, String anchor) {
        if (event.isPlain() && event.getValue().isEmpty()) {
            return new Span(Form.PLAIN, lead, lead, lead, "", anchor, List.of());
        }
        Form form =
                event.isPlain() ? Form.PLAIN : event.isLiteral() || event.isFolded() ? Form.BLOCK_TEXT : Form.QUOTED;
        int end = offset(event.getEndMark());
        while (form == Form.BLOCK_TEXT && Character.isWhitespace(text.at(end - 1))) end--;
        inScalar.set(form == Form.BLOCK_TEXT ? Math.min(end, text.lineEnd(start)) : start, end);
        return new Span(form, lead, start, end, event.getValue(), anchor, List.of());
    }

    private Span collection(CollectionStartEvent event, int lead, int start, String anchor) {
        boolean list = event.getEventId() == Event.ID.SequenceStart;
        List<Member> members = new ArrayList<>();
        int end = start;
        while (!parser.checkEvent(list ? Event.ID.SequenceEnd : Event.ID.MappingEnd)) {
            Member member = list ? item(event.isFlow(), end) : entry(end);
            members.add(member);
            end = member.end();
        }
        Event closing = parser.next();
        if (event.isFlow()) end = offset(closing.getEndMark());
        Form flow = list ? Form.FLOW_LIST : Form.FLOW_MAP;
        Form block = list ? Form.BLOCK_LIST : Form.BLOCK_MAP;
        return new Span(event.isFlow() ? flow : block, lead, start, end, "", anchor, members);
    }

    private Member item(boolean flow, int after) {
        int start = flow ? offset(parser.peekEvent().getStartMark()) : text.skipBlank(after);
        return new Member(start, start, "", next(flow ? start : start + 1));
    }

    private Member entry(int after) {
        int start = offset(parser.peekEvent().getStartMark());
        Span key = next(after);
        int colon = text.skipBlank(key.end());
        return new Member(
                start,
                key.end(),
                Names.normalise(resolve(key).text()),
                next(text.at(colon) == ':' ? colon + 1 : key.end()));
    }

    private int offset(Optional<Mark> mark) {
        int codePoints = mark.orElseThrow().getIndex();
        markChars = text.source().offsetByCodePoints(markChars, codePoints - markCodePoints);
        markCodePoints = codePoints;
        return markChars;
    }
}
