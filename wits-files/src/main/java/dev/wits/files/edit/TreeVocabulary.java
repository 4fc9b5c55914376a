package dev.wits.files.edit;

import dev.wits.blackboard.Key;
import dev.wits.files.tree.Bindings;
import dev.wits.files.tree.CustomKinds;
import dev.wits.files.tree.Settings;
import dev.wits.tree.Decoration;
import dev.wits.tree.Node;
import dev.wits.tree.Nodes;
import dev.wits.tree.Place;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a game adds to the words of tree files, for an editor to offer.
 *
 * @param names what is bound, under {@code action}, {@code service}, {@code check} and {@code score}
 */
public record TreeVocabulary(Map<String, List<String>> names, List<GameKind> nodes, List<GameKind> decorators) {
    /** How a kind's maker reads a field. */
    public enum FieldType {
        TEXT,
        NUMBER,
        NUMBERS,
        FLAG,
        KEY
    }

    /** One field of a game's kind. */
    public record GameField(String name, FieldType type, boolean required) {}

    /**
     * One of the game's own kinds.
     *
     * @param fields those that it takes, which include its own if that holds a value
     * @param placeOfChildren null unless it is a composite
     * @param isCondition whether it is a decorator that takes an abort mode
     */
    public record GameKind(
            String kind, List<GameField> fields, @Nullable Place placeOfChildren, boolean isCondition) {}

    /** Reads bindings. It runs each maker once, with made-up settings, to see what that asks for. */
    public static TreeVocabulary of(List<? extends Bindings<?>> all) {
        Map<String, List<String>> names = new TreeMap<>();
        for (Bindings<?> bindings : all) {
            bindings.names()
                    .forEach((what, bound) -> names.computeIfAbsent(what, unused -> new ArrayList<>())
                            .addAll(bound));
        }
        CustomKinds kinds = CustomKinds.of(all);
        List<GameKind> nodes = new ArrayList<>();
        kinds.nodes()
                .forEach((kind, node) -> nodes.add(new Probe()
                        .describe(
                                kind,
                                node.fields(),
                                node.placeOfChildren(),
                                settings -> node.maker().apply(settings, List.of(Nodes.waitForever())))));
        List<GameKind> decorators = new ArrayList<>();
        kinds.decorators()
                .forEach((kind, decorator) ->
                        decorators.add(new Probe().describe(kind, decorator.fields(), null, decorator.maker())));
        return new TreeVocabulary(names, nodes, decorators);
    }

    /** Notes what a maker asks for. */
    private static final class Probe extends Settings {
        private final Map<String, FieldType> types = new HashMap<>();
        private final Set<String> optional = new HashSet<>();

        GameKind describe(String kind, List<String> others, @Nullable Place place, Function<Settings, ?> maker) {
            Object made = attempt(maker);
            List<GameField> fields = Stream.concat(
                            Stream.of(kind).filter(own -> place == null && (types.containsKey(own) || made == null)),
                            others.stream())
                    .map(field -> new GameField(
                            field,
                            types.getOrDefault(field, FieldType.TEXT),
                            types.containsKey(field) && !optional.contains(field)))
                    .toList();
            boolean wraps = made instanceof Decoration<?> decoration && decoration.rule() instanceof Decoration.Wrapped;
            return new GameKind(kind, fields, place, !wraps && !(made instanceof Node));
        }

        /** A maker may refuse the made-up values. The fields that it had yet to ask for are then offered as text. */
        private @Nullable Object attempt(Function<Settings, ?> maker) {
            try {
                return maker.apply(this);
            } catch (RuntimeException | LinkageError | AssertionError refused) {
                return null;
            }
        }

        private <T> T answer(String field, FieldType type, T value) {
            types.put(field, type);
            return value;
        }

        @Override
        public boolean has(String field) {
            optional.add(field);
            return true;
        }

        @Override
        public double number(String field) {
            return answer(field, FieldType.NUMBER, 1.0);
        }

        @Override
        public List<Double> numbers(String field) {
            return answer(field, FieldType.NUMBERS, List.of(1.0));
        }

        @Override
        public boolean flag(String field) {
            return answer(field, FieldType.FLAG, true);
        }

        @Override
        public String text(String field) {
            return answer(field, FieldType.TEXT, field);
        }

        @Override
        public Key<?> key(String field) {
            return answer(field, FieldType.KEY, Key.object("key"));
        }
    }
}
