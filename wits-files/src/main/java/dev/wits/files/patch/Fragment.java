package dev.wits.files.patch;

import dev.wits.files.patch.Span.Member;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A value as it is written, with its comments, on its way to another place in the same text. Immutable. */
public final class Fragment {
    private final List<String> above;
    private final List<String> lines;
    private final List<String> bareLines;
    private final List<String> trailing;
    private final boolean isBlock;
    private final boolean hasComments;

    /** What it says, in the form of {@link YamlDocument#valueOf}. */
    final Object value;

    /** Copies a member's value. An item's comments are its value's, but those above a key stay with the key. */
    Fragment(YamlDocument document, Span collection, Member member) {
        SourceText text = document.text;
        Comments comments = new Comments(document);
        Span span = member.value();
        int end = comments.end(collection, member);
        above = collection.isList() ? document.commentsIn(comments.start(collection, member), span.start()) : List.of();
        trailing = document.commentsIn(span.end(), end);
        String after = collection.isBlock()
                ? text.between(span.end(), end)
                : trailing.stream().map(comment -> " " + comment).collect(Collectors.joining());
        lines = text.unindented(text.between(span.start(), span.end()) + after, span.start());
        bareLines = text.unindented(text.between(span.start(), span.end()), span.start());
        isBlock = span.isBlock() || span.form() == Span.Form.BLOCK_TEXT;
        hasComments =
                !above.isEmpty() || !document.commentsIn(span.start(), end).isEmpty();
        value = document.valueOf(span);
    }

    /**
     * Returns whether a collection must be a block to hold it. Comments read better in one, but not so much that the brackets
     * around the collection should go too.
     */
    boolean needsBlock(Span collection, @Nullable Span parent) {
        return isBlock || (hasComments && !(collection.isList() && parent != null && parent.isFlow()));
    }

    /** Writes it over a member's value, which has no comments. If it {@link #needsBlock}, the collection is one. */
    SourceText writeOver(SourceText text, Span collection, Member member, String step) {
        Span old = member.value();
        if (collection.isFlow()) return writeInFlow(text, collection, old);
        String indent = text.indentTo(member.start());
        if (collection.isList()) {
            String item = "- " + text.indented(lines, indent + "  ");
            return text.splice(member.start(), old.end(), withCommentsAbove(item, text.newline() + indent));
        }
        String nextLine = text.newline() + indent + step;
        String written = withCommentsAbove(text.indented(lines, indent + step), nextLine);
        if (!isBlock && above.isEmpty()) return text.splice(old.lead(), old.end(), " " + written);
        return text.splice(
                old.lead(),
                text.lineEnd(old.end()),
                text.between(old.end(), text.lineEnd(old.end())) + nextLine + written);
    }

    private SourceText writeInFlow(SourceText text, Span collection, Span old) {
        if (above.isEmpty() && trailing.isEmpty())
            return text.splice(old.start(), old.end(), text.indented(bareLines, text.indentTo(old.start())));
        // It takes lines of its own, so that its comments are beside nothing else.
        boolean startsLine = text.startsLine(old.start());
        String indent = text.indentTo(startsLine ? old.start() : collection.start() + 1);
        String nextLine = text.newline() + indent;
        int end = text.at(old.end()) == ',' ? old.end() + 1 : old.end();
        String below =
                trailing.stream().skip(1).map(comment -> comment + nextLine).collect(Collectors.joining());
        String written = withCommentsAbove(below + text.indented(bareLines, indent), nextLine)
                + text.between(old.end(), end)
                + (trailing.isEmpty() ? "" : " " + trailing.get(0));
        int rest = text.skipSpaces(end);
        return text.splice(
                startsLine ? old.start() : text.backOverSpaces(old.start()),
                rest,
                (startsLine ? "" : nextLine) + written + (rest == text.lineEnd(rest) ? "" : nextLine));
    }

    private String withCommentsAbove(String written, String nextLine) {
        return above.stream().map(comment -> comment + nextLine).collect(Collectors.joining()) + written;
    }
}
