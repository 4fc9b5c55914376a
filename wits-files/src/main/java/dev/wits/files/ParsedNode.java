package dev.wits.files;

import dev.wits.tree.Decoration;
import dev.wits.tree.Node;
import dev.wits.tree.Nodes;
import dev.wits.tree.Place;
import dev.wits.tree.ServiceCall;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A node that has been read, with where its decorators are written. Only its parent can judge their abort modes, and its weight or score. The
 * actor's class is left out while reading; the bindings vouch for it.
 *
 * @param rankPosition where its weight or score is written, or else itself; null if that has a problem already
 */
record ParsedNode(
        Node<Object> node,
        List<DecoratorReader.Placed> decorators,
        @Nullable Position rankPosition) {
    /** Stands in for a node whose problem is noted, so that reading can go on. */
    static final ParsedNode BROKEN = of(Nodes.waitForever());

    @SuppressWarnings("unchecked")
    static ParsedNode of(Node<?> node) {
        return new ParsedNode((Node<Object>) node, List.of(), null);
    }

    ParsedNode renamed(String name) {
        return new ParsedNode(node.named(name), decorators, rankPosition);
    }

    ParsedNode ranked(Node<?> withRank, @Nullable Position position) {
        return new ParsedNode(of(withRank).node, decorators, position);
    }

    ParsedNode asSubtree(String name) {
        return new ParsedNode(Nodes.subtree(name, node), decorators, rankPosition);
    }

    @SuppressWarnings("unchecked")
    ParsedNode decorated(DecoratorReader.Placed placed) {
        return new ParsedNode(
                node.decorate((Decoration<Object>) placed.decoration()),
                Stream.concat(decorators.stream(), Stream.of(placed)).toList(),
                rankPosition);
    }

    @SuppressWarnings("unchecked")
    ParsedNode served(ServiceCall<?> call) {
        return new ParsedNode(node.service((ServiceCall<Object>) call), decorators, rankPosition);
    }

    /** Returns the node if its abort modes and its rank suit this place, else a stand-in. */
    Node<Object> in(Place place, ProblemCollector problems) {
        boolean fits = true;
        for (DecoratorReader.Placed placed : decorators) {
            fits &= problems.check(
                    placed.position(), () -> place.check(placed.decoration().abort()));
        }
        if (rankPosition != null) fits &= problems.check(rankPosition, () -> place.checkRank(node));
        if (fits && rankPosition != null) return node;
        return place == Place.SCORED ? BROKEN.node.score(0) : BROKEN.node;
    }
}
