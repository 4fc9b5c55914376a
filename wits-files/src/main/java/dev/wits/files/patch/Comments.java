package dev.wits.files.patch;

import dev.wits.files.patch.Span.Member;

/**
 * Says which comments belong to a member of a list or a mapping, and so move and go with it: those within it, the one beside
 * its last line, those directly above it, and those directly below that are indented further. What stands above the file's
 * first key is the file's.
 */
record Comments(YamlDocument document) {
    /** Returns where the comments above a member start, or else where it does. */
    int start(Span collection, Member member) {
        SourceText text = document.text;
        int start = member.start();
        if (!text.startsLine(start) || start == document.root.start()) return start;
        int limit = collection.isFlow() ? collection.start() : collection.lead();
        boolean isFirst = member.start() == collection.members().get(0).start();
        while (text.lineStart(start) > limit) {
            int above = text.skipSpaces(text.lineStart(text.previousLineEnd(start)));
            if (!document.isComment(above) || (!isFirst && text.column(above) > text.column(member.start()))) break;
            start = above;
        }
        return start;
    }

    /** Returns where the comments beside and below a member end, or else where it does. */
    int end(Span collection, Member member) {
        SourceText text = document.text;
        if (collection.isBlock()) return endOfLinesBelow(member.end(), text.column(member.start()) + 1);
        int after = text.skipSpaces(member.end());
        if (text.at(after) == ',') after = text.skipSpaces(after + 1);
        // On the collection's only line, the comment after the bracket is about all of it.
        if (after == collection.end() - 1 && text.startsLine(member.start())) after = text.skipSpaces(after + 1);
        boolean sharesLine = collection.members().stream()
                .anyMatch(other -> other.start() < member.start() && other.end() > text.lineStart(member.start()));
        return document.isComment(after) && !sharesLine ? text.lineEnd(after) : member.end();
    }

    /** Returns where the comments that close a block end, which are indented at least as far as its members. */
    int endOfBlock(Span block) {
        SourceText text = document.text;
        int column = text.column(block.start());
        int end = endOfLinesBelow(block.end(), column);
        int next = text.skipSpaces(text.nextLine(end));
        // A list may be level with its key, and then the comments that lead on to the next key are that one's.
        boolean leadsOn = !text.endsLine(next) && text.column(next) >= column;
        return leadsOn ? endOfLinesBelow(block.end(), column + 1) : end;
    }

    private int endOfLinesBelow(int offset, int leastColumn) {
        SourceText text = document.text;
        int end = text.lineEnd(offset);
        while (end < text.source().length()) {
            int below = text.skipSpaces(text.nextLine(end));
            if (!document.isComment(below) || text.column(below) < leastColumn) break;
            end = text.lineEnd(below);
        }
        return end;
    }

    /** Returns the text without the comments that start between two offsets, and without the lines that they filled. */
    SourceText without(int start, int end) {
        SourceText text = document.text;
        SourceText without = text;
        for (int at = end - 1; at >= start; at--) {
            if (!document.isComment(at)) continue;
            int from = text.startsLine(at) ? text.previousLineEnd(at) : text.backOverSpaces(at);
            without = without.splice(from, text.lineEnd(at), "");
        }
        return without;
    }
}
