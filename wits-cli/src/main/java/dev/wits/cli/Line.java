package dev.wits.cli;

/** One line for a person, built from pieces of text that may each have a style. */
final class Line {
    /** How a piece looks on a terminal that has colours. */
    enum Style {
        PLAIN("0"),
        STRONG("1"),
        FAINT("2"),
        GOOD("32"),
        WARNING("33"),
        BAD("31");

        private final String code;

        Style(String code) {
            this.code = code;
        }
    }

    private final StringBuilder plain = new StringBuilder();
    private final StringBuilder coloured = new StringBuilder();

    Line add(String text) {
        String safe = Terminal.escapeControls(text);
        plain.append(safe);
        coloured.append(safe);
        return this;
    }

    Line add(Style style, String text) {
        coloured.append("\033[").append(style.code).append('m');
        add(text);
        coloured.append("\033[0m");
        return this;
    }

    String render(boolean inColour) {
        return (inColour ? coloured : plain).toString();
    }

    /** Returns how many columns a terminal gives the text. */
    static int width(String text) {
        return Terminal.escapeControls(text).codePoints().map(Line::width).sum();
    }

    private static int width(int codePoint) {
        int type = Character.getType(codePoint);
        if (type == Character.NON_SPACING_MARK || type == Character.FORMAT) return 0;
        boolean wide = Character.isIdeographic(codePoint)
                || (codePoint >= 0x3000 && codePoint <= 0x33FF) // kana and East Asian punctuation
                || (codePoint >= 0xAC00 && codePoint <= 0xD7A3) // Hangul
                || (codePoint >= 0xFF01 && codePoint <= 0xFF60) // full-width forms
                || (codePoint >= 0x1F300 && codePoint <= 0x1FAFF); // emoji
        return wide ? 2 : 1;
    }
}
