package dev.wits.files.syntax;

import java.util.List;
import java.util.stream.Stream;

/** The words that have a meaning in tree files, most of which a game's own kinds may not take. */
public final class TreeKeywords {
    /** The built-in kinds of node. */
    public static final List<String> NODES = List.of(
            "action",
            "selector",
            "sequence",
            "random_selector",
            "utility",
            "parallel",
            "simple_parallel",
            "wait",
            "log",
            "set",
            "unset",
            "subtree");

    /** The fields that any node may have. */
    public static final List<String> COMMON_NODE_FIELDS = List.of("decorators", "services", "name");

    /** The fields that some node may have besides its kind. */
    public static final List<String> NODE_FIELDS = Stream.concat(
                    COMMON_NODE_FIELDS.stream(),
                    Stream.of("with", "succeed", "deviation", "score", "weight", "every", "margin", "for", "params"))
            .toList();

    /** The built-in decorators that are written with no value. */
    public static final List<String> BARE_DECORATORS =
            List.of("invert", "force_success", "force_failure", "uninterruptible");

    /** The other built-in decorators. */
    public static final List<String> DECORATORS =
            List.of("when", "check", "cooldown", "time_limit", "loop", "retry", "chance", "claim");

    /** The fields that some decorator may have besides its kind. */
    public static final List<String> DECORATOR_FIELDS = List.of("abort", "notify", "every", "with", "key", "slots");

    /** The words of nodes that a game may take for a kind or for its field, which hides their built-in meaning. */
    public static final List<String> FREE_NODE_WORDS =
            List.of("utility", "score", "weight", "every", "margin", "for", "params");

    /** Likewise of decorators. */
    public static final List<String> FREE_DECORATOR_WORDS =
            List.of("chance", "claim", "uninterruptible", "key", "slots");

    private TreeKeywords() {}

    /** Returns whether a word has a meaning in a node. */
    public static boolean isNodeWord(String word) {
        return NODES.contains(word) || NODE_FIELDS.contains(word);
    }

    /** Returns whether a word has a meaning in a decorator. */
    public static boolean isDecoratorWord(String word) {
        return BARE_DECORATORS.contains(word) || DECORATORS.contains(word) || DECORATOR_FIELDS.contains(word);
    }
}
