package dev.wits.files.patch;

import dev.wits.files.patch.Span.Member;
import java.util.List;
import java.util.stream.Collectors;

/** A value as it is written, with its comments, on its way to another place in the same text. Immutable. */
public final class Fragment {
    private final List<String> above;
    private final List<String> lines;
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
        String after = collection.isBlock()
                ? text.between(span.end(), end)
                : document.commentsIn(span.end(), end).stream()
                        .map(comment -> " " + comment)
                        .collect(Collectors.joining());
        lines = text.unindented(text.between(span.start(), span.end()) + after, span.start());
        isBlock = span.isBlock() || span.form() == Span.Form.BLOCK_TEXT;
        hasComments =
                !above.isEmpty() || !document.commentsIn(span.start(), end).isEmpty();
        value = document.valueOf(span);
    }

    /** Returns whether it cannot stand between brackets, or its comments would be on the wrong thing there. */
    boolean needsBlock() {
        return isBlock || hasComments;
    }

    /** Writes it over a member's value, which has no comments. If it {@link #needsBlock}, the collection is one. */
    SourceText writeOver(SourceText text, Span collection, Member member, String step) {
        Span old = member.value();
        if (collection.isFlow()) {
            return text.splice(old.start(), old.end(), text.indented(lines, text.indentTo(old.start())));
        }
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

    private String withCommentsAbove(String written, String nextLine) {
        return above.stream().map(comment -> comment + nextLine).collect(Collectors.joining()) + written;
    }
}
