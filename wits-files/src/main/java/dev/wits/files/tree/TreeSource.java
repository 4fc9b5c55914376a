package dev.wits.files.tree;

import dev.wits.tree.Tree;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * Where a tree's file is. Each call reads it afresh, and throws a {@code LoadException} with every problem that it
 * finds. {@code TreeFiles} makes one.
 */
public abstract class TreeSource {
    /** For the loader. */
    protected TreeSource() {}

    /** Returns the file's path, as messages spell it. */
    public abstract String file();

    /** Returns the file's name without its extension, which is the tree's name. */
    public abstract String name();

    /** Returns the file, if it is on a file system. */
    public abstract Optional<Path> path();

    /** Opens the file. The caller closes the stream. */
    public abstract InputStream open() throws IOException;

    /** Returns this source, with no link followed that replaces the file later. It must be on a file system. */
    public abstract TreeSource pinned();

    /** Returns the files that it imports, directly or not, by their paths from its folder, as far as they can be followed. Never throws. */
    public abstract List<String> imports();

    /** Returns whether the file can be read and is meant as a tree's, not a domain's. Never throws. */
    public abstract boolean isTree();

    /** Returns a new tree. A name that has no binding is a problem. */
    public abstract <A> Tree<A> load(Bindings<A> bindings);

    /**
     * Checks the file without the game's code, and its dry run if it has one.
     *
     * @param kinds bindings whose own kinds of node and decorator the file may use
     */
    public abstract void check(List<? extends Bindings<?>> kinds);
}
