package dev.wits.cli;

import dev.wits.files.DomainFiles;
import dev.wits.files.DomainSource;
import dev.wits.files.Extension;
import dev.wits.files.LoadException;
import dev.wits.files.LoadedDomain;
import dev.wits.files.Position;
import dev.wits.files.Problem;
import dev.wits.files.tree.Bindings;
import dev.wits.files.tree.TreeSource;
import java.io.File;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The {@code --classpath} option, which every command mixes in: loads files with what a game adds to them in code. */
public final class GameClassPath {
    @Option(
            names = "--classpath",
            paramLabel = "PATHS",
            description = "The game's jars and class folders, whose dev.wits.files.Extension adds to the files.")
    List<String> classPaths = new ArrayList<>();

    private @Nullable List<Extension> extensions;

    /** Returns the game's extensions, which are none without the option. */
    List<Extension> extensions() {
        if (extensions == null)
            extensions = classPaths.isEmpty() ? List.of() : Extensions.on(String.join(File.pathSeparator, classPaths));
        return extensions;
    }

    /** Returns a domain's files, with what the extensions add. */
    public DomainSource domainSource(String path) {
        return extended(DomainFiles.at(pathOf(path)));
    }

    private DomainSource extended(DomainSource files) {
        DomainSource source = files;
        String name = source.name();
        for (Extension extension : extensions()) source = source.adding(domain -> extension.addToDomain(name, domain));
        return source;
    }

    /** Loads a domain. Whatever goes wrong, in the files or in an extension, is a {@link LoadException}. */
    LoadedDomain loadDomain(String path) {
        return loadDomain(path, DomainFiles.at(pathOf(path)));
    }

    LoadedDomain loadDomain(String path, DomainSource files) {
        DomainSource source = extended(files);
        try {
            return source.loadWithPositions();
        } catch (LinkageError | AssertionError | StackOverflowError e) {
            throw failure(path, "the code that adds to this domain failed: " + e);
        }
    }

    /** Returns the extensions' bindings for a tree. If an extension fails, that is a {@link LoadException}. */
    public List<Bindings<?>> bindingsFor(TreeSource tree) {
        List<Bindings<?>> all = new ArrayList<>();
        for (Extension extension : extensions()) {
            try {
                extension.bindingsForTree(tree.name()).ifPresent(all::add);
            } catch (RuntimeException | LinkageError | AssertionError e) {
                throw failure(tree.file(), "the code that binds this tree failed: " + e);
            }
        }
        return all;
    }

    /** Turns an argument into a path, or throws a {@link LoadException}. */
    public static Path pathOf(String path) {
        if (path.isEmpty()) throw failure(path, "the path is empty");
        try {
            return Path.of(path);
        } catch (InvalidPathException e) {
            throw failure(path, "this is not a path: " + e.getReason());
        }
    }

    /** Returns a problem with a path as a whole. */
    private static LoadException failure(String path, String message) {
        return new LoadException(List.of(new Problem(Position.startOf(path), message)));
    }
}
