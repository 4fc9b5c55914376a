package dev.wits.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Where a command writes. Every line goes through {@link #escapeControls}, so a name in a user's file cannot move the cursor
 * or forge a line.
 *
 * @param hasColour whether standard output takes colours
 * @param showsProgress whether standard error is a terminal, whose last line can be rewritten
 * @param columns the width of standard output, or 0 if it has none
 */
record Terminal(PrintWriter out, PrintWriter err, boolean hasColour, boolean showsProgress, int columns) {
    /** Controls, line separators, what reorders text, what passes for a space or for nothing, and halves of a code point. */
    private static final Pattern UNPRINTABLE =
            Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}\\p{Cs}\\u202A-\\u202E\\u2066-\\u2069\\u00A0\\u200B\\uFEFF]");

    /** Writes UTF-8, whatever the locale. */
    static Terminal ofThisProcess() {
        String terminals = System.getProperty("wits.terminals", "");
        boolean capable = !"dumb".equals(System.getenv("TERM"));
        boolean wantsColour = System.getenv().getOrDefault("NO_COLOR", "").isEmpty();
        return new Terminal(
                new PrintWriter(new FileOutputStream(FileDescriptor.out), true, UTF_8),
                new PrintWriter(new FileOutputStream(FileDescriptor.err), true, UTF_8),
                capable && wantsColour && terminals.contains("out"),
                capable && terminals.contains("err"),
                Integer.getInteger("wits.columns", 0));
    }

    /** Returns the text with each unprintable character as its escape, which means the same within a JSON string. */
    static String escapeControls(String text) {
        return UNPRINTABLE
                .matcher(text)
                .replaceAll(found -> Matcher.quoteReplacement(String.format(
                        Locale.ROOT, "\\u%04x", (int) found.group().charAt(0))));
    }

    /** Writes a line of the result. */
    void print(String text) {
        print(new Line().add(text));
    }

    /** Writes a line of the result, in colour if that can be seen. */
    void print(Line line) {
        out.print(line.render(hasColour) + "\n");
        out.flush();
    }

    /** Writes a line of the result after an empty one. */
    void paragraph(String text) {
        print("");
        print(text);
    }

    /** Writes a line to standard error. */
    void warn(String text) {
        err.print(escapeControls(text) + "\n");
        err.flush();
    }
}
