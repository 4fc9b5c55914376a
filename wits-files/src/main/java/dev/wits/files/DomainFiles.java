package dev.wits.files;

import dev.wits.domain.Domain;
import java.nio.file.Path;
import java.util.List;

/**
 * Loads a domain that is written as one YAML file or as a folder of them.
 *
 * <pre>{@code
 * Domain hunter = DomainFiles.load(Path.of("hunter.yaml"));
 * Domain villager = DomainFiles.onClassPath(Game.class, "ai/villager").adding(Game::addRecipes).load();
 * }</pre>
 */
public final class DomainFiles {
    private DomainFiles() {}

    /**
     * Loads a file or a folder.
     *
     * @throws LoadException with every problem that was found
     */
    public static Domain load(Path path) {
        return at(path).load();
    }

    /** Returns the source for a file or a folder, on any file system. */
    public static DomainSource at(Path path) {
        return new DomainSource(new FileAssets(path.getFileSystem()), path.toString(), path, List.of());
    }

    /**
     * Returns the source for a file or a folder on the class path, in a jar or not.
     *
     * @param game any class of the game, whose class loader finds the files
     * @param path the path from the root of the class path, such as {@code ai/villager}
     */
    public static DomainSource onClassPath(Class<?> game, String path) {
        return onClassPath(game.getClassLoader(), path);
    }

    /** Returns the source for a file or a folder that a class loader finds, by its path from the root. */
    public static DomainSource onClassPath(ClassLoader loader, String path) {
        String root = path.replaceAll("^/|/$", "");
        return from(new ClassPathAssets(loader, root), root);
    }

    /** Returns the source for a file or a folder that an engine's asset system opens. */
    public static DomainSource from(Assets assets, String path) {
        return new DomainSource(assets, path.replaceAll("/$", ""), null, List.of());
    }
}
