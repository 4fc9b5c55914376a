package dev.wits.files;

import dev.wits.files.tree.Bindings;
import dev.wits.files.tree.TreeSource;
import dev.wits.tree.Tree;
import java.nio.file.Path;
import java.util.List;

/**
 * Loads a behaviour tree that is written as a YAML file.
 *
 * <pre>{@code
 * Bindings<Guard> code = new Bindings<Guard>().action("Patrol", Patrol::new).service("Scan", Guard::scan);
 * Tree<Guard> watch = TreeFiles.load(Path.of("guard.yaml"), code);
 * }</pre>
 */
public final class TreeFiles {
    private TreeFiles() {}

    /**
     * Loads a file.
     *
     * @throws LoadException with every problem that was found
     */
    public static <A> Tree<A> load(Path path, Bindings<A> bindings) {
        return at(path).load(bindings);
    }

    /** Returns the source for a file, on any file system. */
    public static TreeSource at(Path path) {
        return from(new FileAssets(path.getFileSystem()), path.toString());
    }

    /** Returns the source for a file that a class's loader finds, by its path from the root: {@code ai/guard.yaml}. */
    public static TreeSource onClassPath(Class<?> game, String path) {
        String file = path.replaceFirst("^/", "");
        return from(new ClassPathAssets(game.getClassLoader(), file), file);
    }

    /** Returns the source for a file that an engine's asset system opens. */
    public static TreeSource from(Assets assets, String path) {
        return new TreeFile(assets, path);
    }

    /**
     * {@linkplain TreeSource#check Checks} a file, and returns its warnings.
     *
     * @throws LoadException with every problem that was found
     */
    public static List<Problem> warnings(TreeSource source, List<? extends Bindings<?>> kinds) {
        return DryRun.check(source, kinds);
    }
}
