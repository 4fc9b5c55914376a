package dev.wits.files;

import static dev.wits.files.syntax.ClauseText.OPERATOR;
import static dev.wits.files.syntax.ClauseText.isWord;
import static dev.wits.files.syntax.ClauseText.tidy;

import dev.wits.domain.Declarations;
import dev.wits.domain.Fact;
import dev.wits.names.Names;
import java.util.regex.Matcher;

/**
 * A condition or an effect, split into its words but not yet looked up in a domain.
 *
 * @param operator empty for a flag's clause, and then the value is empty too
 */
record ClauseTokens(String text, boolean negated, String name, String operator, String value) {
    static ClauseTokens parse(String written) {
        String text = tidy(Names.normalise(written));
        if (text.isEmpty()) throw new IllegalArgumentException("this clause is empty");
        Matcher operator = OPERATOR.matcher(text);
        if (!operator.find()) {
            boolean negated = text.startsWith("not ");
            String name = negated ? text.substring("not ".length()) : text;
            if (!isWord(name)) throw malformed(text);
            return new ClauseTokens(text, negated, name, "", "");
        }
        String name = text.substring(0, operator.start()).strip();
        String value = text.substring(operator.end()).strip();
        // Signs and decimal commas pass, to be named for what they are when the number is read.
        if (!isWord(name) || !(isWord(value) || value.matches("[-+]?[0-9][0-9.,]*"))) throw malformed(text);
        return new ClauseTokens(text, false, name, operator.group(), value);
    }

    Fact factIn(Declarations domain) {
        return domain.findFact(name).orElseThrow(() -> {
            String hint = name.matches("[0-9]+")
                    ? "; a comma ends a clause, so write numbers without one"
                    : Names.suggestion(
                            name, domain.facts().stream().map(Fact::name).toList());
            return new IllegalArgumentException(
                    "undeclared fact '" + name + "'" + (hint.isEmpty() ? "; declare it under facts" : hint));
        });
    }

    private static IllegalArgumentException malformed(String text) {
        return new IllegalArgumentException("'" + text + "' is not a clause; " + advice(text));
    }

    private static String advice(String text) {
        if (text.startsWith("!") && isWord(text.substring(1).strip())) {
            return "write 'not " + text.substring(1).strip() + "'";
        }
        if (text.matches(".*(,|;|&&| and ).*")) return "write several clauses as a list: [a, b]";
        if (text.matches(".*(\\|\\|| or ).*")) return "there is no 'or': write one action or case for each way";
        if (text.startsWith("not ") && OPERATOR.matcher(text).find()) {
            return "'not' goes only before a flag, so use the opposite comparison";
        }
        return "clauses look like 'hungry', 'not hungry', 'wood >= 2', 'wood += 1' or 'place == camp'";
    }
}
