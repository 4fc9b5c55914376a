package dev.wits.files.patch;

import dev.wits.files.patch.Span.Form;
import dev.wits.files.patch.Span.Member;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Makes one change to a document: replaces a node, or adds or removes a member. It drops no comment: see {@link Comments}. */
final class Splicer {
    private final YamlDocument document;
    private final SourceText text;
    private final YamlWriter writer;
    private final Comments comments;

    Splicer(YamlDocument document, YamlWriter writer) {
        this.document = document;
        this.text = document.text;
        this.writer = writer;
        this.comments = new Comments(document);
    }

    /** Replaces a node, whose parent is null if it is the root. */
    SourceText replace(Span old, Shape shape, @Nullable Span parent) {
        if (old.start() == old.end()) return fill(old, shape, parent);
        if (old.isBlock() && parent != null) {
            if (parent.isList()) return overwrite(old.start(), old.end(), writer.flow(shape));
            SourceText without = removeLines(old.start(), old.end());
            return without.splice(old.lead(), old.lead(), " " + writer.flow(shape));
        }
        if (parent != null && parent.form() == Form.BLOCK_MAP && old.isScalar() && YamlWriter.suitsBlock(shape)) {
            // The next step fills the gap, on lines of its own.
            return text.startsLine(old.start())
                    ? removeLines(old.start(), old.end())
                    : overwrite(text.backOverSpaces(old.start()), old.end(), "");
        }
        if (parent != null
                && parent.form() == Form.BLOCK_LIST
                && old.isScalar()
                && shape instanceof Shape.Entries map
                && !map.entries().isEmpty()) {
            return overwrite(old.start(), old.end(), writer.block(shape, text.indentTo(old.start())));
        }
        String written =
                shape instanceof Shape.Scalar scalar ? writer.like(text.at(old.start()), scalar) : writer.flow(shape);
        return overwrite(old.start(), old.end(), written);
    }

    /** Turns a scalar into a list of itself. */
    SourceText bracket(Span scalar) {
        return text.splice(scalar.end(), scalar.end(), "]").splice(scalar.start(), scalar.start(), "[");
    }

    /** Writes a list or a mapping that has members in block style. Its parent is a block, or null. */
    SourceText unbracket(Span flow, @Nullable Span parent) {
        boolean isEntry = parent != null && parent.isMap();
        String indent =
                parent != null && isEntry ? text.indentTo(parent.start()) + writer.step() : text.indentTo(flow.start());
        String nextLine = writer.newline() + indent;
        List<String> lines = new ArrayList<>();
        int done = flow.start();
        for (Member member : flow.members()) {
            int own = comments.start(flow, member);
            List<String> stray = document.commentsIn(done, own);
            // A blank line keeps these from becoming the member's.
            if (!stray.isEmpty()) lines.add(String.join(nextLine, stray) + writer.newline());
            lines.addAll(document.commentsIn(own, member.start()));
            done = comments.end(flow, member);
            String written = text.indented(
                    text.unindented(text.between(member.start(), member.end()), member.start()), indent + "  ");
            lines.add((flow.isList() ? "- " : "") + written + beside(member.end(), done));
        }
        lines.addAll(document.commentsIn(done, flow.end()));
        int end = text.lineEnd(flow.end());
        // The comment after the bracket is about the whole, so it goes to its head.
        String head = beside(Math.max(done, flow.end()), end);
        if (isEntry && !text.startsLine(flow.start())) {
            return text.splice(text.backOverSpaces(flow.start()), end, head + nextLine + String.join(nextLine, lines));
        }
        String apart = text.startsLine(flow.start()) ? writer.newline() : "";
        return text.splice(
                flow.start(),
                end,
                (head.isEmpty() ? "" : head.strip() + apart + nextLine) + String.join(nextLine, lines));
    }

    private String beside(int start, int end) {
        return document.commentsIn(start, end).stream()
                .map(comment -> " " + comment)
                .collect(Collectors.joining());
    }

    SourceText insertItem(Span list, int index, Shape item) {
        if (list.isFlow()) return insertInFlow(list, index, writer.flow(item));
        Member model = list.members().get(Math.max(0, index - 1));
        String dash = text.startsLine(model.value().start())
                ? "- "
                : text.between(model.start(), model.value().start());
        boolean block = item instanceof Shape.Entries
                && (model.value().form() == Form.BLOCK_MAP || YamlWriter.suitsBlock(item));
        String written = block
                ? writer.block(item, text.indentTo(model.start()) + " ".repeat(dash.length()))
                : writer.flow(item);
        return insertInBlock(list, index, dash + written);
    }

    SourceText appendEntry(Span map, Shape.Entry entry) {
        int size = map.members().size();
        if (map.isFlow()) return insertInFlow(map, size, writer.flow(entry));
        boolean oneLine = !map.equals(document.root)
                && entry.value() instanceof Shape.Entries
                && map.members().stream().allMatch(member -> member.value().form() == Form.FLOW_MAP);
        return insertInBlock(map, size, oneLine ? writer.flow(entry) : writer.block(entry, text.indentTo(map.start())));
    }

    SourceText remove(Span collection, int index, @Nullable Span parent) {
        if (collection.isFlow()) return removeFromFlow(collection, index);
        List<Member> members = collection.members();
        if (members.size() == 1) {
            return replace(collection, collection.isList() ? new Shape.Items(List.of()) : Shape.exactly(), parent);
        }
        Member member = members.get(index);
        if (text.startsLine(member.start())) return removeLines(member.start(), member.end());
        // It shares a line with its parent's dash, and the next member moves up.
        return overwrite(member.start(), members.get(index + 1).start(), "");
    }

    private SourceText fill(Span gap, Shape shape, @Nullable Span parent) {
        String newline = writer.newline();
        if (parent == null) {
            String written = YamlWriter.suitsBlock(shape) ? writer.block(shape, "") : writer.flow(shape);
            boolean fresh = text.lineStart(gap.end()) == gap.end();
            return text.splice(gap.end(), gap.end(), (fresh ? "" : newline) + written + newline);
        }
        if (parent.form() == Form.BLOCK_MAP && YamlWriter.suitsBlock(shape)) {
            String indent = text.indentTo(parent.start()) + writer.step();
            int end = text.lineEnd(gap.end());
            return text.splice(end, end, newline + indent + writer.block(shape, indent));
        }
        boolean lacksColon = parent.isMap() && gap.anchor().isEmpty() && text.at(gap.end() - 1) != ':';
        return text.splice(gap.end(), gap.end(), (lacksColon ? ": " : " ") + writer.flow(shape));
    }

    private SourceText insertInBlock(Span collection, int index, String written) {
        String nextLine = writer.newline() + text.indentTo(collection.start());
        if (index == 0) {
            if (!text.startsLine(collection.start()))
                return text.splice(collection.start(), collection.start(), written + nextLine);
            int start = comments.start(collection, collection.members().get(0));
            return text.splice(
                    text.lineStart(start),
                    text.lineStart(start),
                    text.indentTo(collection.start()) + written + writer.newline());
        }
        Member before = collection.members().get(index - 1);
        int own = comments.end(collection, before);
        int end = index == collection.members().size() ? comments.endOfBlock(collection) : own;
        // A comment that closed the block would read as the new member's heading.
        boolean apart = end > own || (index > 1 && followsBlankLine(comments.start(collection, before)));
        return text.splice(end, end, (apart ? writer.newline() : "") + nextLine + written);
    }

    private boolean followsBlankLine(int start) {
        return text.startsLine(text.previousLineEnd(start));
    }

    private SourceText insertInFlow(Span collection, int index, String written) {
        List<Member> members = collection.members();
        if (members.isEmpty()) return text.splice(collection.start() + 1, collection.start() + 1, written);
        Member neighbour = members.get(Math.max(0, index - 1));
        String nextLine = writer.newline() + text.indentTo(neighbour.start());
        int comma = commaAfter(neighbour);
        boolean ownLine = text.startsLine(neighbour.start()) && text.endsLine(comma < 0 ? neighbour.end() : comma + 1);
        boolean commented = comments.end(collection, neighbour) > neighbour.end();
        if (index == 0) {
            int start = comments.start(collection, neighbour);
            return text.splice(
                    start, start, written + "," + (ownLine || commented || start < neighbour.start() ? nextLine : " "));
        }
        if (commented && comma < 0 && !text.endsLine(neighbour.end())) {
            // The bracket is between the last member and its comment.
            int end = comments.end(collection, neighbour);
            return text.splice(
                    neighbour.end(),
                    end,
                    "," + beside(neighbour.end(), end) + nextLine + written + text.at(collection.end() - 1));
        }
        if (!ownLine && !commented) return text.splice(neighbour.end(), neighbour.end(), ", " + written);
        int end = text.lineEnd(Math.max(comma, neighbour.end()));
        if (comma >= 0) return text.splice(end, end, nextLine + written + ",");
        return text.splice(end, end, nextLine + written).splice(neighbour.end(), neighbour.end(), ",");
    }

    private SourceText removeFromFlow(Span collection, int index) {
        Member member = collection.members().get(index);
        int comma = commaAfter(member);
        int start = member.start();
        int end = comma < 0 ? member.end() : comma + 1;
        SourceText without;
        if (text.startsLine(start) && text.endsLine(end)) without = removeLines(start, end);
        else if (comma >= 0 && !text.endsLine(end)) without = overwrite(start, text.skipSpaces(end), "");
        else without = overwrite(text.startsLine(start) ? start : text.backOverSpaces(start), end, "");
        if (comma >= 0 || index == 0) return without;
        int previous = commaAfter(collection.members().get(index - 1));
        return without.splice(previous, previous + 1, "");
    }

    private int commaAfter(Member member) {
        int next = text.skipBlank(member.end());
        return text.at(next) == ',' ? next : -1;
    }

    /** Removes what fills some lines. Its comments stay, each on a line of its own. */
    private SourceText removeLines(int start, int end) {
        int lineEnd = text.lineEnd(end);
        List<String> kept = document.commentsIn(start, lineEnd);
        if (!kept.isEmpty() || !text.startsLine(start)) {
            return text.splice(start, lineEnd, String.join(writer.newline() + text.indentTo(start), kept));
        }
        if (lineEnd < text.source().length() || text.lineStart(start) == 0) {
            return text.splice(text.lineStart(start), text.nextLine(end), "");
        }
        return text.splice(text.previousLineEnd(start), lineEnd, "");
    }

    /** Writes over a range. Its comments follow what is written. */
    private SourceText overwrite(int start, int end, String written) {
        List<String> kept = document.commentsIn(start, end);
        if (kept.isEmpty()) return text.splice(start, end, written);
        String nextLine = writer.newline() + text.indentTo(start);
        boolean lineGoesOn = text.skipSpaces(end) != text.lineEnd(end);
        return text.splice(start, end, written + " " + String.join(nextLine, kept) + (lineGoesOn ? nextLine : ""));
    }
}
