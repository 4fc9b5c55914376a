package dev.wits.files.edit;

import dev.wits.files.syntax.ClauseText;
import dev.wits.names.Names;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Renames a word in a clause or an effect, of a domain or of a tree, and keeps the rest as it is spelt. */
final class ClauseNames {
    private static final String OPERATOR = "(?:" + ClauseText.OPERATOR.pattern() + ")";

    private ClauseNames() {}

    /** Renames the fact or the key that the clause is about. */
    static String subject(String clause, String old, String name) {
        return replace(
                clause,
                "^(\\s*(?:(?:not|unset)\\s+)?)" + Pattern.quote(old) + "(?=\\s*$|\\s*" + OPERATOR + "|\\s+is\\s)",
                name);
    }

    /** Renames the word after the operator. Text in quotes is no word. */
    static String operand(String clause, String old, String name) {
        return replace(clause, "^([^\"]*" + OPERATOR + "\\s*)" + Pattern.quote(old) + "(?=\\s*$)", name);
    }

    static boolean isAbout(String clause, String name) {
        return !subject(clause, name, "").equals(clause);
    }

    private static String replace(String clause, String pattern, String name) {
        Matcher word = Pattern.compile(pattern, Pattern.UNICODE_CHARACTER_CLASS).matcher(Names.normalise(clause));
        return word.find() ? word.replaceFirst("$1" + Matcher.quoteReplacement(name)) : clause;
    }
}
