package dev.wits.files.tree;

import dev.wits.tree.Check;
import dev.wits.tree.Node;
import dev.wits.tree.Score;
import dev.wits.tree.Service;

/** Finds the code behind a name in a file. A name that has none is an {@link IllegalArgumentException}. */
public interface GameCode<A> {
    /** Returns the node of an action. */
    Node<A> action(String name);

    /** Returns a service. */
    Service<A> service(String name);

    /** Returns a check. */
    Check<A> check(String name);

    /** Returns a score. */
    Score<A> score(String name);
}
