package dev.wits.files.tree;

import dev.wits.tree.Decoration;
import dev.wits.tree.Node;
import dev.wits.tree.Place;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The game's own kinds of node and decorator, by the field that names each in a file. */
public record CustomKinds(Map<String, NodeKind> nodes, Map<String, DecoratorKind> decorators) {
    /** A kind of node. It is a task if it has no place for children. */
    public record NodeKind(
            List<String> fields,
            @Nullable Place placeOfChildren,
            BiFunction<Settings, List<Node<Object>>, Node<?>> maker) {}

    /** A kind of decorator. */
    public record DecoratorKind(List<String> fields, Function<Settings, ? extends Decoration<?>> maker) {}

    /** Returns a copy of the kinds of all these bindings, for a loader. */
    public static CustomKinds of(List<? extends Bindings<?>> all) {
        CustomKinds kinds = new CustomKinds(new LinkedHashMap<>(), new LinkedHashMap<>());
        for (Bindings<?> bindings : all) {
            kinds.nodes.putAll(bindings.kinds().nodes);
            kinds.decorators.putAll(bindings.kinds().decorators);
        }
        return kinds;
    }
}
