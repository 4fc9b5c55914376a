package dev.wits.files;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Recognises, in a clause or effect that did not read, a habit from another language, and says what to write. */
final class ClauseAdvice {
    /** The advice may refer to the pattern's groups, which hold no more than a word. */
    private record ForeignSyntax(Pattern pattern, String advice) {
        ForeignSyntax(String pattern, String advice) {
            this(Pattern.compile(pattern, Pattern.CASE_INSENSITIVE), advice);
        }

        Optional<String> adviceOn(String words) {
            Matcher found = pattern.matcher(words);
            return found.matches() ? Optional.of(found.replaceFirst(advice)) : Optional.empty();
        }
    }

    private static final String KEY = "([^ !<>=]++) ?";
    private static final String NOTHING = " ?(?:null|nil|unset|~)";

    private static final List<ForeignSyntax> FOREIGN_SYNTAX = List.of(
            new ForeignSyntax(".*(?:\\|\\|| or ).*", "there is no 'or'; give a selector one child for each way"),
            new ForeignSyntax(".*(?:&&| and |, |;).*", "write several as a list: [a, b]"),
            new ForeignSyntax(".*=([<>]).*", "write the operator as $1="),
            new ForeignSyntax(".*(?:<>|!==).*", "write the operator as !="),
            new ForeignSyntax(".*===.*", "write the operator as =="),
            new ForeignSyntax(KEY + "(?:==|is)" + NOTHING, "write '$1 is not set'"),
            new ForeignSyntax(KEY + "(?:!=|is not)" + NOTHING, "write '$1 is set'"),
            new ForeignSyntax(KEY + "=" + NOTHING, "write 'unset $1'"),
            new ForeignSyntax("! ?" + KEY, "write 'not $1'"),
            new ForeignSyntax("not .*[<>=].*", "'not' goes only before a flag; use the opposite comparison"),
            new ForeignSyntax("[-+.]?[0-9].*[<>=].*", "the key goes on the left"),
            new ForeignSyntax(
                    ".*(?:[*/]=|\\+\\+|--$| [-+*/] ).*", "the only arithmetic is += and -=, as in 'ammo -= 1'"));

    private ClauseAdvice() {}

    /** Takes text whose spaces are tidied. Quoted text is skipped, and an unmatched quote has its own message. */
    static Optional<String> on(String words) {
        String bare = words.replaceAll("\"[^\"]*+\"", "text");
        if (bare.contains("\"")) return Optional.empty();
        return FOREIGN_SYNTAX.stream()
                .flatMap(syntax -> syntax.adviceOn(bare).stream())
                .findFirst();
    }
}
