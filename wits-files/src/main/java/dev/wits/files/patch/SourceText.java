package dev.wits.files.patch;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Finds lines, columns and blanks in a text. Lines end in LF, CRLF or CR. */
record SourceText(String source) {
    private static final Pattern LINE_END = Pattern.compile("\r\n|\n|\r");

    /** Returns the character there. Before the start and past the end there are line ends. */
    char at(int offset) {
        return offset >= 0 && offset < source.length() ? source.charAt(offset) : '\n';
    }

    String between(int start, int end) {
        return source.substring(start, end);
    }

    SourceText splice(int start, int end, String replacement) {
        return new SourceText(source.substring(0, start) + replacement + source.substring(end));
    }

    /** Returns the line end that the text uses first. */
    String newline() {
        Matcher first = LINE_END.matcher(source);
        return first.find() ? first.group() : "\n";
    }

    int lineStart(int offset) {
        int start = offset;
        while (!isBreak(start - 1)) start--;
        return start;
    }

    int lineEnd(int offset) {
        int end = offset;
        while (!isBreak(end)) end++;
        return end;
    }

    int nextLine(int offset) {
        int end = lineEnd(offset);
        return Math.min(source.length(), end + (source.startsWith("\r\n", end) ? 2 : 1));
    }

    /** Returns the end of the line before this one, which must exist. */
    int previousLineEnd(int offset) {
        int start = lineStart(offset);
        return start - (source.startsWith("\r\n", start - 2) ? 2 : 1);
    }

    int lineNumber(int offset) {
        return (int) LINE_END.matcher(source).region(0, offset).results().count() + 1;
    }

    int skipSpaces(int offset) {
        int next = offset;
        while (isSpace(next)) next++;
        return next;
    }

    int backOverSpaces(int offset) {
        int start = offset;
        while (isSpace(start - 1)) start--;
        return start;
    }

    /** Returns the first offset from here that is in neither white space nor a comment. */
    int skipBlank(int offset) {
        int next = skipSpaces(offset);
        while (next < source.length() && endsLine(next)) next = skipSpaces(nextLine(next));
        return next;
    }

    boolean startsLine(int offset) {
        return isBreak(backOverSpaces(offset) - 1);
    }

    /** Returns whether nothing but spaces and a comment follows on this line. */
    boolean endsLine(int offset) {
        int next = skipSpaces(offset);
        return isBreak(next) || at(next) == '#';
    }

    int column(int offset) {
        return offset - lineStart(offset);
    }

    /** Splits what was written from an offset on into lines, without the indentation that reached that offset. */
    List<String> unindented(String written, int offset) {
        Pattern indent = Pattern.compile("^[ \t]{0," + column(offset) + "}");
        return written.lines()
                .map(line -> indent.matcher(line).replaceFirst(""))
                .toList();
    }

    /** Joins lines, for a place where the first is indented already. */
    String indented(List<String> lines, String indent) {
        return lines.get(0)
                + lines.stream()
                        .skip(1)
                        .map(line -> newline() + (line.isEmpty() ? "" : indent + line))
                        .collect(Collectors.joining());
    }

    /** Returns white space that reaches this column on another line. */
    String indentTo(int offset) {
        return between(lineStart(offset), offset).replaceAll("[^\t]", " ");
    }

    private boolean isSpace(int offset) {
        return at(offset) == ' ' || at(offset) == '\t';
    }

    private boolean isBreak(int offset) {
        return at(offset) == '\n' || at(offset) == '\r';
    }
}
