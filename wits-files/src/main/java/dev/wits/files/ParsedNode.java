package dev.wits.files;

import dev.wits.tree.Decoration;
import dev.wits.tree.Node;
import dev.wits.tree.Nodes;
import dev.wits.tree.Place;
import dev.wits.tree.ServiceCall;
import java.util.List;
import java.util.stream.Stream;

/**
 * A node that has been read, with where its decorators are written. Only its parent can judge their abort modes. The
 * actor's class is left out while reading; the bindings vouch for it.
 */
record ParsedNode(Node<Object> node, List<DecoratorReader.Placed> decorators) {
    /** Stands in for a node whose problem is noted, so that reading can go on. */
    static final ParsedNode BROKEN = of(Nodes.waitForever());

    @SuppressWarnings("unchecked")
    static ParsedNode of(Node<?> node) {
        return new ParsedNode((Node<Object>) node, List.of());
    }

    ParsedNode renamed(String name) {
        return new ParsedNode(node.named(name), decorators);
    }

    ParsedNode asSubtree(String name) {
        return new ParsedNode(Nodes.subtree(name, node), decorators);
    }

    @SuppressWarnings("unchecked")
    ParsedNode decorated(DecoratorReader.Placed placed) {
        return new ParsedNode(
                node.decorate((Decoration<Object>) placed.decoration()),
                Stream.concat(decorators.stream(), Stream.of(placed)).toList());
    }

    @SuppressWarnings("unchecked")
    ParsedNode served(ServiceCall<?> call) {
        return new ParsedNode(node.service((ServiceCall<Object>) call), decorators);
    }

    /** Returns the node if its abort modes suit this place, else a stand-in. */
    Node<Object> in(Place place, ProblemCollector problems) {
        boolean fits = true;
        for (DecoratorReader.Placed placed : decorators) {
            fits &= problems.check(
                    placed.position(), () -> place.check(placed.decoration().abort()));
        }
        return fits ? node : BROKEN.node;
    }
}
