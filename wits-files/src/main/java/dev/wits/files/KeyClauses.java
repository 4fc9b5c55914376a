package dev.wits.files;

import static dev.wits.files.syntax.ClauseText.OPERATOR;
import static dev.wits.files.syntax.ClauseText.isWord;
import static dev.wits.files.syntax.ClauseText.tidy;

import dev.wits.blackboard.Clause;
import dev.wits.blackboard.FlagKey;
import dev.wits.blackboard.Key;
import dev.wits.blackboard.NumberKey;
import dev.wits.blackboard.Write;
import dev.wits.files.syntax.Numbers;
import dev.wits.names.Names;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads clauses and effects on declared keys. What cannot be read is an {@link IllegalArgumentException}. */
final class KeyClauses {
    private static final Pattern TEXT = Pattern.compile("\"[^\"]*\"");

    /** Stops the parsing of a clause that names a key whose declaration has a problem, which is noted already. */
    static final class Misdeclared extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    private final Map<String, Key<?>> keys = new LinkedHashMap<>();
    private final Set<String> misdeclared = new HashSet<>();

    void misdeclare(String name) {
        misdeclared.add(Names.normalise(name));
    }

    void declare(Key<?> key) {
        keys.put(key.name(), key);
    }

    Key<?>[] all() {
        return keys.values().toArray(Key<?>[]::new);
    }

    boolean has(String name) {
        return keys.containsKey(Names.normalise(name));
    }

    Key<?> key(String name) {
        return key(name, "; declare it under 'keys'");
    }

    private Key<?> key(String written, String advice) {
        String name = Names.normalise(written);
        Key<?> key = keys.get(name);
        if (key != null) return key;
        if (misdeclared.contains(name)) throw new Misdeclared();
        throw new IllegalArgumentException(
                "undeclared key '" + name + "'" + advice + Names.suggestion(name, keys.keySet()));
    }

    Clause clause(String text) {
        return advising(text, this::parseClause);
    }

    Write effect(String text) {
        return advising(text, this::parseEffect);
    }

    private static <T> T advising(String text, Function<String, T> parser) {
        try {
            return parser.apply(text);
        } catch (IllegalArgumentException unread) {
            throw ClauseAdvice.on(tidy(text))
                    .map(advice -> new IllegalArgumentException("in '" + text + "': " + advice))
                    .orElse(unread);
        }
    }

    private Clause parseClause(String text) {
        Matcher operator = OPERATOR.matcher(text);
        if (!operator.find()) {
            String words = tidy(text);
            if (words.endsWith(" is not set"))
                return left(words.substring(0, words.length() - 11), text).isNotSet();
            if (words.endsWith(" is set"))
                return left(words.substring(0, words.length() - 7), text).isSet();
            FlagKey flag = flag(words, text, words.startsWith("not ") ? "%s is not set" : "%s is set");
            return words.startsWith("not ") ? flag.isNotTrue() : flag.isTrue();
        }
        Key<?> key = left(text.substring(0, operator.start()), text);
        String symbol = operator.group();
        if (Set.of("=", "+=", "-=").contains(symbol)) {
            throw new IllegalArgumentException(
                    "'" + text + "' is an effect; a clause compares, with ==, !=, <, <=, > or >=");
        }
        if (symbol.equals("==") || symbol.equals("!=")) {
            return equality(erased(key), symbol.equals("=="), right(key, text.substring(operator.end()), text));
        }
        NumberKey number = number(key, symbol, text);
        Object right = right(key, text.substring(operator.end()), text);
        return right instanceof NumberKey other ? order(number, symbol, other) : order(number, symbol, (Double) right);
    }

    private Write parseEffect(String text) {
        Matcher operator = OPERATOR.matcher(text);
        if (!operator.find()) {
            String words = tidy(text);
            if (words.startsWith("unset "))
                return left(words.substring("unset ".length()), text).unset();
            return flag(words, text, words.startsWith("not ") ? "unset %s" : "%s = ...")
                    .to(!words.startsWith("not "));
        }
        Key<?> key = left(text.substring(0, operator.start()), text);
        String symbol = operator.group();
        if (!Set.of("=", "+=", "-=").contains(symbol)) {
            throw new IllegalArgumentException("'" + text + "' is a clause; an effect writes, with =, += or -=");
        }
        if (symbol.equals("=")) {
            Object right = right(key, text.substring(operator.end()), text);
            return right instanceof Key<?> other
                    ? erased(key).to(other)
                    : erased(key).to(right);
        }
        NumberKey number = number(key, symbol, text);
        Object right = right(key, text.substring(operator.end()), text);
        if (right instanceof NumberKey other) return symbol.equals("+=") ? number.add(other) : number.subtract(other);
        return symbol.equals("+=") ? number.add((Double) right) : number.subtract((Double) right);
    }

    /** Reads true, false, a number, text in double quotes, or a key. */
    Object value(String written) {
        String bare = tidy(written).replaceAll("^['“‘]|['”’]$", "");
        return value(written, "; if it is text, put it in double quotes, as in \"" + bare + "\"");
    }

    private Object value(String written, String adviceOnUndeclared) {
        String word = tidy(written);
        if (word.isEmpty()) throw new IllegalArgumentException("a value is missing");
        if (TEXT.matcher(word).matches()) return written.substring(written.indexOf('"') + 1, written.lastIndexOf('"'));
        if (word.contains("\"")) {
            throw new IllegalArgumentException(word + " is not text, which has one double quote at each end and none"
                    + " inside; if it has a comma, a colon or a #, put the whole clause in single quotes");
        }
        if (has(word)) return key(word);
        if (word.equalsIgnoreCase("true") || word.equalsIgnoreCase("false")) return word.equalsIgnoreCase("true");
        if (word.matches("[-+.]*[0-9].*")) return Numbers.finite(word, "the value");
        return key(word, adviceOnUndeclared);
    }

    private Object right(Key<?> key, String written, String text) {
        Object right = key.kind() == Key.Kind.OBJECT ? value(written) : value(written, "; " + needOf(key));
        Key.Kind kind = right instanceof Key<?> other
                ? other.kind()
                : right instanceof Boolean
                        ? Key.Kind.FLAG
                        : right instanceof Double ? Key.Kind.NUMBER : Key.Kind.OBJECT;
        if (kind == key.kind()) return right;
        throw new IllegalArgumentException("in '" + text + "': " + needOf(key));
    }

    private static String needOf(Key<?> key) {
        String wanted =
                switch (key.kind()) {
                    case FLAG -> "true, false or another flag";
                    case NUMBER -> "a number or another number key";
                    case OBJECT -> "\"text\" in double quotes or another object key";
                };
        return describe(key) + ", so it needs " + wanted;
    }

    private Key<?> left(String written, String text) {
        String name = tidy(written);
        if (isWord(name)) return key(name);
        throw new IllegalArgumentException("'" + text + "' is no clause or effect that fits here; they look like"
                + " 'alert', 'not alert', 'enemy is set', 'health < 30', 'ammo -= 1' or 'unset enemy'");
    }

    private FlagKey flag(String words, String text, String instead) {
        Key<?> key = left(words.startsWith("not ") ? words.substring("not ".length()) : words, text);
        if (key instanceof FlagKey flag) return flag;
        throw new IllegalArgumentException("'" + text + "' needs a flag, but " + describe(key)
                + "; write something like '" + instead.replace("%s", key.name()) + "'");
    }

    private static NumberKey number(Key<?> key, String symbol, String text) {
        if (key instanceof NumberKey number) return number;
        throw new IllegalArgumentException("in '" + text + "': " + symbol + " needs a number, but " + describe(key));
    }

    private static Clause equality(Key<Object> key, boolean equal, Object right) {
        if (right instanceof Key<?> other) return equal ? key.is(other) : key.isNot(other);
        return equal ? key.is(right) : key.isNot(right);
    }

    private static Clause order(NumberKey key, String symbol, NumberKey other) {
        return switch (symbol) {
            case "<" -> key.below(other);
            case "<=" -> key.atMost(other);
            case ">" -> key.above(other);
            default -> key.atLeast(other);
        };
    }

    private static Clause order(NumberKey key, String symbol, double value) {
        return switch (symbol) {
            case "<" -> key.below(value);
            case "<=" -> key.atMost(value);
            case ">" -> key.above(value);
            default -> key.atLeast(value);
        };
    }

    @SuppressWarnings("unchecked") // A key checks each value's class for itself.
    private static Key<Object> erased(Key<?> key) {
        return (Key<Object>) key;
    }

    private static String describe(Key<?> key) {
        return "'" + key + "' is " + (key.kind() == Key.Kind.OBJECT ? "an " : "a ") + key.kind();
    }
}
